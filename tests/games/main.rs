#![cfg(not(target_arch = "wasm32"))]
//! The rules, notation, boards and computer players of both games.

mod boards;
mod bots;
mod levels;
mod naive;
mod notation;
mod rated;
mod rules;
mod sessions;

use jintori::play::Cpu;
use jintori::{Game, Position};

fn position(text: &str) -> Position {
    text.parse().unwrap()
}

/// Every position of a game between computer players, from the start to the end.
fn game(start: impl Into<Position>, seats: &[Cpu], seed: u32) -> Vec<Position> {
    let next = |position: &Position| {
        let square = seats[position.mover()?.index()].choose(position, seed, None).unwrap();
        Some(position.play(square).unwrap())
    };
    std::iter::successors(Some(start.into()), next).collect()
}

fn ending(start: impl Into<Position>, seats: &[Cpu], seed: u32) -> Position {
    game(start, seats, seed).pop().unwrap()
}
