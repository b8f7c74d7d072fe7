//! Territories' verdicts: exact for one or two players, and by playouts for more.

use std::cell::Cell;

use super::{Grade, Judge, Verdict};
use crate::game::{Game, Seat};
use crate::grid::Square;
use crate::random::Dice;
use crate::territories::{Territories, bots, final_lead, mean_lead_tenths};

/// A quick pass, and a careful one.
const PASSES: [Pass; 2] = [Pass { playouts: 250, noise: 30 }, Pass { playouts: 1_200, noise: 20 }];
/// The points of the lead that are graded like one square of Jintori.
const UNIT: i32 = 2;
const SEED: u32 = 0;

#[derive(Clone, Copy)]
struct Pass {
    /// For each of the two squares that it compares.
    playouts: usize,
    /// It must find this much of the lead lost, in tenths of a point, before it finds fault.
    noise: i32,
}

pub struct Examiner {
    /// One more than the squares: the start comes first.
    positions: Vec<Territories>,
    squares: Vec<Square>,
    /// The moves judged, over all passes.
    judged: usize,
}

impl Examiner {
    pub fn new(start: Territories, squares: &[Square]) -> Self {
        let positions = super::replay(start, squares, Territories::after);
        Self { positions, squares: squares.to_vec(), judged: 0 }
    }
}

impl Judge for Examiner {
    fn step(&mut self, verdicts: &mut Vec<Verdict>) -> bool {
        if self.positions[0].players() <= 2 {
            verdicts
                .extend(self.positions.iter().zip(&self.squares).filter_map(|(game, &at)| exact(game, at)));
            return false;
        }
        let (pass, index) = (self.judged / self.squares.len(), self.judged % self.squares.len());
        if let Some(verdict) = estimated(&self.positions[index], self.squares[index], PASSES[pass]) {
            super::put(verdicts, index, verdict);
        }
        self.judged += 1;
        self.judged < PASSES.len() * self.squares.len()
    }
}

fn exact(game: &Territories, square: Square) -> Option<Verdict> {
    let seat = game.mover()?;
    let better = bots::expert(game, &mut Dice::at(SEED, game.legal()), None)?;
    let lead_after = final_lead(&game.after(square), seat);
    Some(verdict(seat, [square, better], lead_after, final_lead(game, seat) - lead_after, true))
}

/// Expert names a square, and fresh playouts weigh it against the one played. Its own would flatter its choice.
fn estimated(game: &Territories, square: Square, Pass { playouts, noise }: Pass) -> Option<Verdict> {
    let dice = &mut Dice::at(SEED, game.legal());
    let batches = Cell::new(0);
    let spent = || batches.replace(batches.get() + 1) >= playouts;
    let better = bots::expert(game, dice, Some(&spent))?;
    let played = mean_lead_tenths(game, square, playouts, dice)?;
    let lost = if better == square { 0 } else { mean_lead_tenths(game, better, playouts, dice)? - played };
    let points = |tenths: i32| (tenths + 5).div_euclid(10);
    let given_away = if lost < noise { 0 } else { points(lost) };
    // The last square is the only choice, and leaves nothing to estimate.
    Some(verdict(game.mover()?, [square, better], points(played), given_away, game.legal().len() == 1))
}

fn verdict(
    seat: Seat,
    [square, better]: [Square; 2],
    lead_after: i32,
    given_away: i32,
    proven: bool,
) -> Verdict {
    Verdict {
        seat,
        square,
        grade: Grade::of(given_away / UNIT, proven),
        given_away,
        proven,
        lead_before: lead_after + given_away,
        lead_after,
        line: if given_away > 0 { vec![(seat, better)] } else { Vec::new() },
    }
}
