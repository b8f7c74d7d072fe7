use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::text::excerpt;

/// The rated opponent's strength, from 600 to 2000.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u32")]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Rating(u32);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a rating is a whole number from {} to {}, not '{}'", Rating::LOWEST, Rating::HIGHEST, .0)]
pub struct RatingError(String);

impl Rating {
    pub const LOWEST: Self = Self(600);
    pub const HIGHEST: Self = Self(2000);

    /// The rating in range that is nearest to `points`.
    pub fn nearest(points: u32) -> Self {
        Self(points).clamp(Self::LOWEST, Self::HIGHEST)
    }

    pub fn points(self) -> u32 {
        self.0
    }
}

impl TryFrom<u32> for Rating {
    type Error = RatingError;

    fn try_from(points: u32) -> Result<Self, RatingError> {
        let in_range = (Self::LOWEST..=Self::HIGHEST).contains(&Self(points));
        if in_range { Ok(Self(points)) } else { Err(RatingError(points.to_string())) }
    }
}

impl FromStr for Rating {
    type Err = RatingError;

    fn from_str(text: &str) -> Result<Self, RatingError> {
        text.parse::<u32>().map_err(|_| RatingError(excerpt(text)))?.try_into()
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
