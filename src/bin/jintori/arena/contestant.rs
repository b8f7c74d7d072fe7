//! Whoever takes a seat in the arena: one of the engine's players, or someone else's program.

use std::fmt;

use anyhow::Result;
use jintori::jintori::master::Master;
use jintori::{Position, Square};

use crate::player::Player;
use crate::program::{DEFAULT_MS, Fault, Program};

pub enum Contestant {
    Own(Player, Box<Master>),
    /// With its name in the table.
    Guest(String, Program),
}

impl Contestant {
    /// The programs come last. One alone is called `bot`, and several are numbered.
    pub fn all(players: &[Player], commands: &[String]) -> Result<Vec<Self>> {
        let guest = |(command, number): (&String, usize)| {
            let name = if commands.len() == 1 { "bot".to_owned() } else { format!("bot{number}") };
            Ok(Self::Guest(name, Program::start(command)?))
        };
        players
            .iter()
            .map(|&player| Ok(Self::Own(player, Box::default())))
            .chain(commands.iter().zip(1..).map(guest))
            .collect()
    }

    /// A fault loses the game, while an error ends the match.
    pub fn choose(
        &mut self,
        position: &Position,
        seed: u32,
        ms: Option<u32>,
    ) -> Result<Result<Square, Fault>> {
        match self {
            Self::Own(player, master) => player.choose(position, seed, ms, master).map(Ok),
            Self::Guest(_, program) => Ok(program.choose(position, seed, ms.unwrap_or(DEFAULT_MS))),
        }
    }
}

impl fmt::Display for Contestant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Own(player, _) => player.fmt(f),
            Self::Guest(name, _) => name.fmt(f),
        }
    }
}
