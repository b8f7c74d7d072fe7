//! How fast the two searches run, and how long they go without a pause.

use super::{Clock, Figure, figure, game, timed};
use crate::jintori::solver::{Limit, Solver};
use crate::jintori::{BoardSize, Jintori, Rules, master};

/// An early position on the largest board for each rule set, far from any proof.
fn early() -> impl Iterator<Item = Jintori> {
    Rules::ALL.into_iter().filter_map(|rules| game(BoardSize::LARGE, rules, 1).nth(8))
}

/// The same nodes on every build, so that rates compare directly.
pub fn rates(clock: Clock) -> Vec<Figure> {
    let positions: Vec<Jintori> = early().collect();
    let rate = |search: fn(&Jintori) -> u64| {
        let (nodes, ms) = timed(clock, || positions.iter().map(search).sum::<u64>());
        nodes as f64 / ms / 1000.0
    };
    let master = rate(|position| master::estimate(position, 300_000).map_or(0, |estimate| estimate.nodes));
    let solver = rate(|position| {
        let mut solver = Solver::new(Solver::PAGE_TABLE);
        (0..4).any(|_| solver.value(position, Limit::SLICE).is_ok());
        solver.nodes()
    });
    vec![figure("Master", master, "M nodes/s"), figure("solver", solver, "M nodes/s")]
}

/// Master's whole moves, and then the solver for long enough to fill its largest table.
pub fn slices(clock: Clock) -> Vec<Figure> {
    let (mut master_ms, mut move_ms, mut solver_ms) = (0.0f64, 0.0f64, 0.0f64);
    for mut thinking in early().filter_map(|position| master::Thinking::new(&position, 1)) {
        let (start, mut square) = (clock(), None);
        while square.is_none() {
            master_ms = master_ms.max(timed(clock, || square = thinking.step()).1);
        }
        move_ms = move_ms.max(clock() - start);
    }
    let mut solver = Solver::new(Solver::PAGE_TABLE);
    for position in early() {
        for _ in 0..60 {
            solver_ms = solver_ms.max(timed(clock, || solver.values(&position, Limit::SLICE)).1);
        }
    }
    vec![
        figure("Master's longest move", move_ms, "ms"),
        figure("Master's longest slice", master_ms, "ms"),
        figure("the solver's longest slice", solver_ms, "ms"),
    ]
}
