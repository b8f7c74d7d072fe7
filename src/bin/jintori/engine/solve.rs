//! The protocol's `solve` and `values`.

use anyhow::{Result, ensure};
use jintori::jintori::Jintori;
use jintori::jintori::solver::{Limit, Solver, Unproven};
use jintori::territories::{Territories, perfect_lead};
use jintori::{Game, Position, Square};

use super::options::Options;
use crate::clock;

const MOST_THREADS: u32 = 64;

/// The reply to `solve`, or with `each_square` to `values`.
pub fn answer(position: &Position, words: &[&str], each_square: bool) -> Result<String> {
    let options = Options::read(words, &["ms", "threads"])?;
    let (ms, threads) = (options.number("ms")?, options.number("threads")?.unwrap_or(1));
    ensure!((1..=MOST_THREADS).contains(&threads), "threads is from 1 to {MOST_THREADS}, not {threads}");
    ensure!(position.mover().is_some(), "the game is over");
    ensure!(position.players() == 2, "only a game of two has a value, not one of {}", position.players());
    // A new solver, so that the reply never depends on what was asked before.
    let mut solver = Solver::with_threads(Solver::NATIVE_TABLE, threads as usize);
    let values = match position {
        Position::Territories(game) => Ok(territories(game)),
        Position::Jintori(game) => clock::within(ms, |time_up| {
            jintori(game, &mut solver, Limit { time_up, ..Limit::NONE }, each_square)
        }),
        _ => unreachable!("there are two games"),
    };
    let (values, nodes) = (values.unwrap_or_default(), solver.nodes());
    let Some((square, value)) = values.iter().min_by_key(|(_, value)| -value) else {
        return Ok(format!("proven=no nodes={nodes}"));
    };
    let each = values.iter().filter(|_| each_square).map(|(square, value)| format!(" {square}={value}"));
    Ok(format!("proven=yes value={value} move={square} nodes={nodes}{}", each.collect::<String>()))
}

fn jintori(
    game: &Jintori,
    solver: &mut Solver,
    limit: Limit,
    each_square: bool,
) -> Result<Vec<(Square, i32)>, Unproven> {
    if each_square { solver.values(game, limit) } else { solver.best(game, limit).map(Vec::from_iter) }
}

fn territories(game: &Territories) -> Vec<(Square, i32)> {
    let valued = |square| {
        let (mover, next) = (game.mover()?, game.play(square).ok()?);
        Some((square, perfect_lead(&next).map_or(next.lead(mover), |reply| -reply)))
    };
    game.legal().iter().filter_map(valued).collect()
}
