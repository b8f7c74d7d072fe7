//! The baseline: alpha-beta with a table and a simple move order, on the checked rules.

use std::collections::HashMap;

use super::{Clock, Figure, figure, game};
use crate::game::Game;
use crate::grid::SquareSet;
use crate::jintori::solver::{Limit, Solver};
use crate::jintori::{BoardSize, Jintori, Rules};

const POSITIONS: usize = 9;

#[derive(Default)]
struct Plain {
    /// Bounds on the mover's gain, by the contested squares, the two frontiers and the squares left in the turn.
    bounds: HashMap<([SquareSet; 3], u8), (i32, i32)>,
}

impl Plain {
    /// How many more of the contested squares the mover takes than the opponent, or a bound outside the window.
    fn gain(&mut self, position: &Jintori, alpha: i32, beta: i32) -> i32 {
        let Some(mover) = position.mover() else { return 0 };
        let (contested, theirs) = (position.contested(), position.frontier(mover.opponent()));
        let key = ([contested, position.legal(), theirs], position.left());
        let all = contested.len() as i32;
        let (low, high) = self.bounds.get(&key).copied().unwrap_or((-all, all));
        if high <= alpha || low == high {
            return high;
        } else if low >= beta {
            return low;
        }
        let mut children: Vec<_> =
            position.legal().iter().map(|square| (square, position.after(square))).collect();
        children.sort_by_key(|(square, child)| (child.contested().len(), !theirs.contains(*square)));
        let mut best = -all;
        for (_, child) in children {
            let (taken, floor) = (all - child.contested().len() as i32, alpha.max(best));
            let rest = if child.mover() == Some(mover) {
                self.gain(&child, floor - taken, beta - taken)
            } else {
                -self.gain(&child, taken - beta, taken - floor)
            };
            best = best.max(taken + rest);
            if best >= beta {
                break;
            }
        }
        self.bounds
            .insert(key, (if best > alpha { best } else { low }, if best < beta { best } else { high }));
        best
    }
}

/// Repeats work that is quicker than a browser's clock can tell.
fn mean_time<T>(clock: Clock, work: impl Fn() -> T) -> (T, f64) {
    let (start, mut runs) = (clock(), 0.0);
    loop {
        let (result, elapsed) = (work(), clock() - start);
        runs += 1.0;
        if elapsed >= 20.0 {
            return (result, elapsed / runs);
        }
    }
}

/// For each rule set, the geometric mean of the two solvers' times and of their ratio.
pub fn compare(clock: Clock) -> Vec<Figure> {
    let mut figures = Vec::new();
    for (rules, most) in Rules::ALL.into_iter().zip([30, 30, 19]) {
        let positions = (0..).filter_map(|seed| {
            game(BoardSize::ALL[seed % 3], rules, seed as u32)
                .find(|position| position.contested().len() <= most)
                .filter(|position| position.contested().len() + 3 > most)
        });
        let (mut ours, mut theirs) = (1.0, 1.0);
        for position in positions.take(POSITIONS) {
            let (gain, plain_ms) = mean_time(clock, || Plain::default().gain(&position, -999, 999));
            let (value, solver_ms) = mean_time(clock, || Solver::new(16 << 20).value(&position, Limit::NONE));
            assert_eq!(value.ok(), position.mover().map(|mover| position.lead(mover) + gain), "{position}");
            ours *= solver_ms.powf(1.0 / POSITIONS as f64);
            theirs *= plain_ms.powf(1.0 / POSITIONS as f64);
        }
        figures.push(figure(format!("{rules}, plain"), theirs, "ms"));
        figures.push(figure(format!("{rules}, solver"), ours, "ms"));
        figures.push(figure(format!("{rules}, speed-up"), theirs / ours, "×"));
    }
    figures
}
