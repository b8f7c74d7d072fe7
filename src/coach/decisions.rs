//! How much a position asks of its mover: the turns on which a one-move look gives squares away.

use crate::game::{Game, Seat};
use crate::grid::SquareSet;
use crate::jintori::solver::{Limit, Solver, Unproven};
use crate::jintori::{Jintori, defence};
use crate::random::Dice;

/// Perfect play has many lines, so this many are drawn and their counts are added up.
pub const LINES: usize = 4;

/// A position, and what is proven about its squares.
#[derive(Clone, Copy, Debug)]
pub struct Turn {
    pub position: Jintori,
    /// The squares that give nothing away.
    pub best: SquareSet,
}

impl Turn {
    /// Proves which squares keep `value`, the position's own.
    pub fn proven(solver: &mut Solver, position: &Jintori, value: i32) -> Result<Self, Unproven> {
        Ok(Self { position: *position, best: keeping(solver, position, position.legal(), value)? })
    }

    /// Whether every obvious square gives something away, however a player chose among them.
    pub fn is_trap(&self) -> bool {
        (obvious(&self.position) & self.best).is_empty()
    }
}

/// The legal squares that leave the greatest lead in a race for the contested squares.
pub fn obvious(position: &Jintori) -> SquareSet {
    let Some(seat) = position.mover() else { return SquareSet::EMPTY };
    let leads: Vec<_> =
        position.legal().iter().map(|square| (square, race_lead(&position.after(square), seat))).collect();
    let top = leads.iter().map(|&(_, lead)| lead).max();
    leads.into_iter().filter(|&(_, lead)| Some(lead) == top).map(|(square, _)| square).collect()
}

/// A side's lead if both spread a step at a time. A square that they reach together stops them both.
fn race_lead(position: &Jintori, seat: Seat) -> i32 {
    let (mut lands, mut open) =
        ([seat, seat.opponent()].map(|side| position.land(side)), position.contested());
    loop {
        let [ours, theirs] = lands.map(|land| land.grow(position.rules().adjacency()) & open);
        if (ours | theirs).is_empty() {
            return lands[0].len() as i32 - lands[1].len() as i32;
        }
        lands = [lands[0] | (ours - theirs), lands[1] | (theirs - ours)];
        open -= ours | theirs;
    }
}

/// Those of the legal `squares` after which the mover can still force a final lead of `value`.
pub fn keeping(
    solver: &mut Solver,
    position: &Jintori,
    squares: SquareSet,
    value: i32,
) -> Result<SquareSet, Unproven> {
    let mut kept = SquareSet::EMPTY;
    let Some(seat) = position.mover() else { return Ok(kept) };
    for square in squares.iter() {
        if defence::secures(solver, &position.after(square), seat, value, Limit::NONE)? {
            kept |= square;
        }
    }
    Ok(kept)
}

/// The mover's decisions along each of the perfect lines from a position whose value is `par`.
pub fn along_lines(solver: &mut Solver, start: &Jintori, par: i32) -> Result<Vec<Turn>, Unproven> {
    let lines = (0..LINES).map(|line| along_line(solver, start, par, line));
    Ok(lines.collect::<Result<Vec<_>, _>>()?.concat())
}

/// The same along one line, in which each side takes its first obvious square. Where that is wrong, chance picks
/// a right one.
pub fn along_line(
    solver: &mut Solver,
    start: &Jintori,
    par: i32,
    line: usize,
) -> Result<Vec<Turn>, Unproven> {
    let dice = &mut Dice::at(line as u32, start.contested());
    let (mut position, mut decisions) = (*start, Vec::new());
    loop {
        let is_ours = position.mover() == start.mover();
        let value = if is_ours { par } else { -par };
        let first = obvious(&position).iter().take(1).collect();
        let mut choices = keeping(solver, &position, first, value)?;
        if choices.is_empty() && position.mover().is_some() {
            let turn = Turn::proven(solver, &position, value)?;
            choices = turn.best;
            decisions.extend(is_ours.then_some(turn));
        }
        let Some(square) = dice.pick(choices) else { return Ok(decisions) };
        position = position.after(square);
    }
}
