//! The levels. Easy and Normal weigh one square at a time, as a person new to the game does.

use super::Jintori;
use super::evaluation::{SQUARE, evaluate};
pub use super::hard::hard;
use crate::game::{Game, Seat};
use crate::grid::Square;
use crate::random::Dice;

/// Follows one simple wish a turn, and never asks what the opponent could do next.
pub fn easy(game: &Jintori, dice: &mut Dice) -> Option<Square> {
    let seat = game.mover()?;
    let corner = if seat == Seat::BLUE { game.size().bottom_left() } else { game.size().top_right() };
    let middle = middle(game)?;
    let mood = dice.below(100);
    dice.best(game.legal(), |square, dice| {
        let wish = match mood {
            0..35 => -distance(square, corner),
            35..70 => -distance(square, middle),
            _ => evaluate(&game.after(square), seat),
        };
        wish + enclosure_bonus(game, square) + noise(dice, SQUARE)
    })
}

/// Takes the square that brings the most land nearer, leaning to the middle and to the opponent's front.
/// Now and then it plays on those leanings alone, and so misses a hole or grabs a small enclosure too early.
pub fn normal(game: &Jintori, dice: &mut Dice) -> Option<Square> {
    let seat = game.mover()?;
    let (middle, in_the_way) = (middle(game)?, game.frontier(seat.opponent()));
    // The middle draws it most while it is still on its way there.
    let pull = if game.score(seat) < game.size().width().into() { 3 } else { 1 };
    let hasty = dice.chance(14);
    dice.best(game.legal(), |square, dice| {
        let leaning = SQUARE * i32::from(in_the_way.contains(square)) - pull * distance(square, middle) / 2;
        let judgement =
            if hasty { enclosure_bonus(game, square) } else { evaluate(&game.after(square), seat) };
        leaning + judgement + noise(dice, SQUARE * 3 / 2)
    })
}

/// The pull of land that a square would enclose at once.
fn enclosure_bonus(game: &Jintori, square: Square) -> i32 {
    SQUARE / 2 * game.enclosed_by(square).len() as i32
}

/// A small liking for no reason, which makes one game differ from the next.
pub(super) fn noise(dice: &mut Dice, limit: i32) -> i32 {
    dice.below(limit as usize) as i32
}

fn middle(game: &Jintori) -> Option<Square> {
    Square::new(game.size().width() / 2, game.size().height() / 2)
}

/// Distance as the eye judges it, rocks ignored: 2 for a straight step and 3 for a diagonal one.
fn distance(a: Square, b: Square) -> i32 {
    let (across, up) = (a.file().abs_diff(b.file()), a.rank().abs_diff(b.rank()));
    (across + up + across.max(up)).into()
}
