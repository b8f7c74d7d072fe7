//! The opponents of Jintori that are not one of the levels.

use serde::{Deserialize, Serialize};

use super::{Colour, Cpu, Name, Player};
use crate::jintori::Rating;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub enum Persona {
    Rated(Rating),
    /// The host of a stage of Journey, by the stage's number.
    Host(u8),
}

impl Persona {
    pub const STAGES: u8 = 80;
    /// From this stage on, the hosts defend perfectly.
    const FIRST_PERFECT: u8 = 61;
    /// What each earlier stage adds to its host's rating.
    const RATING_STEP: u32 = 23;

    /// The strength at which the rated opponent plays for this one, unless perfect defence does.
    pub fn rating(self) -> Option<Rating> {
        match self {
            Self::Rated(rating) => Some(rating),
            Self::Host(Self::FIRST_PERFECT..) => None,
            Self::Host(stage) => Some(Rating::nearest(
                Rating::LOWEST.points() + Self::RATING_STEP * u32::from(stage.saturating_sub(1)),
            )),
        }
    }

    /// The level whose search it uses, and whose games it can play.
    pub(super) fn cpu(self) -> Cpu {
        if self.rating().is_some() { Cpu::Master } else { Cpu::Perfect }
    }

    pub(super) fn exists(self) -> bool {
        matches!(self, Self::Rated(_) | Self::Host(1..=Self::STAGES))
    }

    pub fn player(self, colour: Colour) -> Player {
        Player { cpu: Some(self.cpu()), persona: Some(self), colour, name: Name::default() }
    }
}
