//! The puzzle rating, worked out from the first try at each puzzle, and the puzzle that it picks next.

use serde::Serialize;
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

const NEWCOMER: Glicko2Rating = Glicko2Rating { rating: 800.0, deviation: 500.0, volatility: 0.1 };
/// A puzzle's rating is only what its grade and size suggest.
const PUZZLE_DEVIATION: f64 = 150.0;
const SETTLED_DEVIATION: f64 = 130.0;
/// How far below the player the next puzzle is, so that they solve about two in three.
const EDGE: f64 = 120.0;
/// A try's code leaves room for this many puzzles.
const NUMBERS: u32 = 4096;

/// The table runs from the smallest Easy puzzle to the largest Fiendish one.
fn difficulty(number: u32) -> f64 {
    f64::from(700 + 4 * number)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct PuzzleRating {
    pub rating: i32,
    /// What the latest try did to it.
    pub change: i32,
    pub provisional: bool,
}

/// A player's tries, each as a number that holds its place in order, its puzzle, and whether it was right.
/// Two devices' tries merge as sets do.
#[derive(Clone, Copy)]
pub struct Tries<'a>(pub &'a [u32]);

impl Tries<'_> {
    /// The first at each puzzle, in order.
    fn firsts(self) -> Vec<(u32, bool)> {
        let mut firsts: Vec<(u32, bool)> = Vec::new();
        for code in self.0 {
            let number = code / 2 % NUMBERS;
            if firsts.iter().all(|&(earlier, _)| earlier != number) {
                firsts.push((number, code % 2 == 1));
            }
        }
        firsts
    }

    /// The number that keeps a new try, if it counts: a puzzle that was tried or solved before does not.
    pub fn code(self, solved: &[u32], number: u32, right: bool) -> Option<u32> {
        let is_first = !solved.contains(&number) && self.firsts().iter().all(|&(tried, _)| tried != number);
        is_first.then(|| (self.0.len() as u32 * NUMBERS + number % NUMBERS) * 2 + u32::from(right))
    }

    /// The rating before the latest try, and after it.
    fn ratings(self) -> [Glicko2Rating; 2] {
        self.firsts().into_iter().fold([NEWCOMER; 2], |[_, player], (number, right)| {
            let puzzle =
                Glicko2Rating { rating: difficulty(number), deviation: PUZZLE_DEVIATION, ..NEWCOMER };
            let outcome = if right { Outcomes::WIN } else { Outcomes::LOSS };
            [player, glicko2(&player, &puzzle, &outcome, &Glicko2Config::new()).0]
        })
    }

    /// `None` before the first try.
    pub fn rating(self) -> Option<PuzzleRating> {
        let [before, now] = self.ratings();
        let [before, rating] = [before.rating.round() as i32, now.rating.round() as i32];
        let provisional = now.deviation > SETTLED_DEVIATION;
        (!self.0.is_empty()).then_some(PuzzleRating { rating, change: rating - before, provisional })
    }

    /// The unsolved puzzle `among` some that suits the rating best. Those that were tried come last.
    pub fn next(self, solved: &[u32], among: &[u32]) -> Option<u32> {
        let (wanted, tried) = (self.ratings()[1].rating - EDGE, self.firsts());
        let misfit = |&number: &u32| {
            (tried.iter().any(|&(other, _)| other == number), (difficulty(number) - wanted).abs() as u32)
        };
        among.iter().copied().filter(|number| !solved.contains(number)).min_by_key(misfit)
    }
}
