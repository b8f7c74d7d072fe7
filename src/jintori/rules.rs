use std::fmt;
use std::str::FromStr;

use crate::game::PositionError;
use crate::grid::Adjacency;
use crate::text::excerpt;

/// A rule set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub enum Rules {
    #[default]
    Standard,
    /// Two squares a turn, but one on the game's first.
    Double,
    /// Squares touch at their corners too.
    Diagonal,
}

impl Rules {
    pub const ALL: [Self; 3] = [Self::Standard, Self::Double, Self::Diagonal];

    pub const fn adjacency(self) -> Adjacency {
        match self {
            Self::Standard | Self::Double => Adjacency::Sides,
            Self::Diagonal => Adjacency::SidesAndCorners,
        }
    }

    /// The squares in a full turn.
    pub const fn turn_length(self) -> u8 {
        match self {
            Self::Standard | Self::Diagonal => 1,
            Self::Double => 2,
        }
    }

    const fn name(self) -> &'static str {
        match self {
            Self::Standard => "standard",
            Self::Double => "double",
            Self::Diagonal => "diagonal",
        }
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Rules {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Self, PositionError> {
        let named = Self::ALL.into_iter().find(|rules| rules.name().eq_ignore_ascii_case(text));
        named.ok_or_else(|| PositionError::Rules(excerpt(text)))
    }
}
