//! Chooses each day's opening. Every test here is of exact values and frozen players, so the table can be made
//! again by any release.

use std::collections::HashSet;
use std::fmt::Write;
use std::ops::RangeInclusive;

use super::trial::Style;
use super::{bare_board, date_of_line};
use crate::game::{Game, Seat};
use crate::jintori::solver::{Limit, Solver, Unproven};
use crate::jintori::{Jintori, instinct};
use crate::random::Dice;

pub const PARS: RangeInclusive<i32> = 3..=11;
/// The depths of the players that measure difficulty: the more of them miss par, the harder the day.
const JURY: RangeInclusive<usize> = 2..=6;
/// How many of the jury should miss par, from Monday to Sunday.
const MISSES: [RangeInclusive<usize>; 7] = [0..=0, 0..=1, 1..=2, 2..=3, 3..=4, 4..=5, 5..=5];

/// One way to draw openings.
struct Round {
    draws: usize,
    /// The squares that each side claims.
    lengths: &'static [usize],
    /// Each is one of this many most natural squares.
    breadth: usize,
}

/// The first two rounds seek the day's difficulty. The last is only for a board that has had no challenge at all.
const ROUNDS: [Round; 3] = [
    Round { draws: 100, lengths: &[3, 4], breadth: 4 },
    Round { draws: 200, lengths: &[4, 4, 5], breadth: 6 },
    Round { draws: 20_000, lengths: &[3, 4, 5, 6, 7], breadth: 10 },
];

/// A line of the table, which count from 0, or `None` if the board has no challenge.
pub fn line(solver: &mut Solver, line: u16) -> Result<Option<String>, Unproven> {
    let date = date_of_line(line);
    let (bare, wanted) = (bare_board(date), &MISSES[date.weekday()]);
    let dice = &mut Dice::new(line.into());
    let mut seen = HashSet::new();
    let mut closest: Option<(usize, Jintori, i32)> = None;
    for (round, good_enough) in ROUNDS.iter().zip([0, 0, usize::MAX]) {
        for _ in 0..round.draws {
            if closest.is_some_and(|(off, ..)| off <= good_enough) {
                break;
            }
            if let Some(start) = round.opening(bare, dice).filter(|&start| seen.insert(start))
                && let Some(par) = fair_par(solver, &start)?
            {
                let misses = misses(solver, &start, par)?;
                let off = wanted.start().saturating_sub(misses) + misses.saturating_sub(*wanted.end());
                if closest.is_none_or(|(least, ..)| off < least) {
                    closest = Some((off, start, par));
                }
            }
        }
    }
    Ok(closest.map(|(_, start, par)| written(&bare, &start, par)))
}

impl Round {
    /// An opening, unless it encloses something. That would shrink the game.
    fn opening(&self, bare: Jintori, dice: &mut Dice) -> Option<Jintori> {
        let length = self.lengths[dice.below(self.lengths.len())];
        (0..2 * length).try_fold(bare, |position, _| {
            let choices = instinct::ranked(&position);
            let next = choices.get(dice.below(choices.len().min(self.breadth)))?.next;
            (next.contested().len() + 1 == position.contested().len()).then_some(next)
        })
    }
}

/// The opening's par, if it makes a challenge.
fn fair_par(solver: &mut Solver, start: &Jintori) -> Result<Option<i32>, Unproven> {
    // A short look spares most of the proofs that would fail.
    let promising = instinct::look(start, 2).is_some_and(|(_, lead)| (0..=*PARS.end()).contains(&lead));
    if !promising || !solver.at_least(start, *PARS.start(), Limit::NONE)? {
        return Ok(None);
    }
    let par = solver.value(start, Limit::NONE)?;
    for recipe in Style::RECIPES {
        if !PARS.contains(&par) || recipe.reaches(solver, start, par)? {
            return Ok(None);
        }
    }
    Ok(Some(par))
}

fn misses(solver: &mut Solver, start: &Jintori, par: i32) -> Result<usize, Unproven> {
    JURY.map(|depth| Ok(usize::from(!Style::Look(depth).reaches(solver, start, par)?))).sum()
}

fn written(bare: &Jintori, start: &Jintori, par: i32) -> String {
    let mut line = par.to_string();
    for square in
        [Seat::BLUE, Seat::RED].into_iter().flat_map(|seat| (start.land(seat) - bare.land(seat)).iter())
    {
        write!(line, " {square}").expect("a string takes any text");
    }
    line
}
