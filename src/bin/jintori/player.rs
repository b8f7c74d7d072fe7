//! A level, a bot or the rated opponent, behind one call.

use std::fmt;
use std::str::FromStr;

use anyhow::{Context, Error, Result};
use jintori::jintori::Jintori;
use jintori::jintori::master::Master;
use jintori::jintori::{Rating, rated};
use jintori::play::{Cpu, CpuError};
use jintori::{Position, Square};

use crate::clock;

#[derive(Clone, Copy)]
pub enum Player {
    Named(Cpu),
    Rated(Rating),
}

impl Player {
    pub fn plays_jintori(self) -> bool {
        match self {
            Self::Named(cpu) => cpu.is_level(),
            Self::Rated(_) => true,
        }
    }

    /// Checks that this player can take a seat in the position's game.
    pub fn plays(self, position: &Position) -> Result<()> {
        match self {
            Self::Named(cpu) => Ok(cpu.plays(position)?),
            Self::Rated(_) => jintori_of(position).map(drop),
        }
    }

    /// `master` keeps what Master has learned from one timed move to the next.
    pub fn choose(
        self,
        position: &Position,
        seed: u32,
        ms: Option<u32>,
        master: &mut Master,
    ) -> Result<Square> {
        Ok(match (self, position) {
            (Self::Named(Cpu::Master), Position::Jintori(game)) => {
                clock::within(ms, |time_up| master.choose(game, seed, time_up)).ok_or(CpuError::GameOver)?
            }
            (Self::Named(cpu), _) => clock::within(ms, |time_up| cpu.choose(position, seed, time_up))?,
            (Self::Rated(rating), _) => {
                rated::choose(jintori_of(position)?, rating, seed).ok_or(CpuError::GameOver)?
            }
        })
    }
}

fn jintori_of(position: &Position) -> Result<&Jintori> {
    position.jintori().context("rated plays Jintori, not Territories")
}

impl FromStr for Player {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let is_number = text.starts_with(|first: char| first.is_ascii_digit());
        Ok(if is_number { Self::Rated(text.parse()?) } else { Self::Named(text.parse()?) })
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Named(cpu) => cpu.fmt(f),
            Self::Rated(rating) => rating.fmt(f),
        }
    }
}
