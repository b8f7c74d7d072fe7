//! How early in a game the solver can prove it.

use super::{Clock, Figure, figure, game, timed};
use crate::date::Date;
use crate::game::Seat;
use crate::jintori::solver::{Limit, Solver};
use crate::jintori::{BoardSize, Jintori, Rules, daily_rocks};

const YEAR: i32 = 2027;

/// The year's daily boards, before the first move.
fn daily_boards(size: BoardSize, rules: Rules) -> impl Iterator<Item = Jintori> {
    let dates = (1..=12).flat_map(|month| (1..=31).filter_map(move |day| Date::new(YEAR, month, day)));
    dates.map(move |date| Jintori::start(size.size(), rules, daily_rocks(date, size), Seat::BLUE))
}

/// Solves them as the page would: each with a new table, in slices.
pub fn dailies(clock: Clock) -> Vec<Figure> {
    let solve = |start| {
        let ((), ms) = timed(clock, || {
            let mut solver = Solver::new(Solver::PAGE_TABLE);
            while solver.value(&start, Limit::SLICE).is_err() {}
        });
        ms
    };
    let figures = |size: BoardSize| {
        let mut times: Vec<f64> = daily_boards(size, Rules::Standard).map(solve).collect();
        times.sort_by(f64::total_cmp);
        [("median", 50), ("95th percentile", 95), ("worst", 100)].map(|(name, percent)| {
            let ms = times[(times.len() * percent).div_ceil(100) - 1];
            figure(format!("{0}×{0} {name}", size.side()), ms, "ms")
        })
    };
    [BoardSize::SMALL, BoardSize::MEDIUM].into_iter().flat_map(figures).collect()
}

/// Whether a new solver with the page's table proves the position within `ms`.
fn is_proven_in(ms: f64, position: &Jintori, clock: Clock) -> bool {
    let deadline = clock() + ms;
    Solver::new(Solver::PAGE_TABLE).value(position, Limit::time(&|| clock() > deadline)).is_ok()
}

/// The largest boards on which the other rule sets are mostly proven at once.
pub fn variants(clock: Clock) -> Vec<Figure> {
    let share = |(size, rules): (BoardSize, Rules)| {
        let proven = daily_boards(size, rules).filter(|start| is_proven_in(2000.0, start, clock)).count();
        let percent = 100.0 * proven as f64 / daily_boards(size, rules).count() as f64;
        figure(format!("{0}×{0} {rules}", size.side()), percent, "%")
    };
    [(BoardSize::MEDIUM, Rules::Double), (BoardSize::SMALL, Rules::Diagonal)].map(share).into()
}

/// Walks a game backwards two squares at a time, with a new table each time, until a proof takes too long.
pub fn reach(clock: Clock) -> Vec<Figure> {
    let in_time = |position: &&Jintori| is_proven_in(10_000.0, position, clock);
    let mut figures = Vec::new();
    for size in [BoardSize::MEDIUM, BoardSize::LARGE] {
        for rules in Rules::ALL {
            let positions: Vec<Jintori> = game(size, rules, 1).step_by(2).collect();
            let earliest = positions.iter().rev().take_while(in_time).last();
            let [solved, all] =
                [earliest, positions.first()].map(|at| at.map_or(0, |at| at.contested().len()));
            figures.push(figure(format!("{0}×{0} {rules}, of {all}", size.side()), solved as f64, "squares"));
        }
    }
    figures
}
