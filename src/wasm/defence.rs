//! Perfect defence, a slice at a time. Each function gives work to call until it has an answer.

use crate::coach::Continuation;
use crate::game::Game;
use crate::grid::Square;
use crate::jintori::solver::{Limit, Solver};
use crate::jintori::{Jintori, defence};
use crate::play::{Cpu, CpuError, Position};

pub fn reply(position: Jintori) -> Result<impl FnMut() -> Option<Square>, CpuError> {
    position.mover().ok_or(CpuError::GameOver)?;
    let mut solver = solver_for(position)?;
    Ok(move || defence::reply(&mut solver, &position, Limit::SLICE).ok()?)
}

pub fn continuation(position: Position) -> Result<impl FnMut() -> Option<Continuation>, CpuError> {
    let start = *position.jintori().ok_or(CpuError::TooOpen)?;
    let mut solver = solver_for(start)?;
    // Each slice starts over, but the squares that are already proven cost nothing.
    Ok(move || {
        Continuation::by(start, |position| defence::reply(&mut solver, position, Limit::SLICE).ok()?)
    })
}

fn solver_for(position: Jintori) -> Result<Solver, CpuError> {
    Cpu::Perfect.plays(&position.into()).map(|()| Solver::new(Solver::PAGE_TABLE))
}
