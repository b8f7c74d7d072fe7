//! Perfect defence, a slice at a time. Each function gives work to call until it has an answer.

use crate::game::Game;
use crate::grid::Square;
use crate::jintori::solver::{Limit, Solver};
use crate::jintori::{Jintori, defence};
use crate::play::{Cpu, CpuError};

const SLICE: Limit = Limit::nodes(5_000);

pub fn reply(position: Jintori) -> Result<impl FnMut() -> Option<Square>, CpuError> {
    position.mover().ok_or(CpuError::GameOver)?;
    let mut solver = solver_for(position)?;
    Ok(move || defence::reply(&mut solver, &position, SLICE).ok()?)
}

fn solver_for(position: Jintori) -> Result<Solver, CpuError> {
    Cpu::Perfect.plays(&position.into()).map(|()| Solver::new(Solver::PAGE_TABLE))
}
