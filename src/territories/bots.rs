//! The bots. Each picks at random among the squares that it likes equally.

use super::position::neighbours;
use super::{Territories, perfect};
use crate::game::{Game, TimeUp};
use crate::grid::{Square, SquareSet};
use crate::random::Dice;

fn most_beside(land: SquareSet, game: &Territories, dice: &mut Dice) -> Option<Square> {
    dice.best(game.legal(), |square, _| neighbours(square, land) as i32)
}

fn owned(game: &Territories) -> SquareSet {
    game.size().squares() - game.legal()
}

pub fn random(game: &Territories, dice: &mut Dice) -> Option<Square> {
    dice.pick(game.legal())
}

pub fn offensive(game: &Territories, dice: &mut Dice) -> Option<Square> {
    most_beside(game.land(game.mover()?), game, dice)
}

pub fn defensive(game: &Territories, dice: &mut Dice) -> Option<Square> {
    most_beside(owned(game) - game.land(game.mover()?), game, dice)
}

pub fn combo(game: &Territories, dice: &mut Dice) -> Option<Square> {
    most_beside(owned(game), game, dice)
}

/// For two players: answers a square with its 180° image.
pub fn mirror(game: &Territories, dice: &mut Dice) -> Option<Square> {
    let (size, free) = (game.size(), game.legal());
    let images: SquareSet = game.land(game.mover()?.opponent()).iter().map(|s| size.turned(s)).collect();
    let centre = size.centre().filter(|&centre| free.contains(centre));
    dice.pick(images & free).or(centre).or_else(|| expert(game, dice, None))
}

pub fn expert(game: &Territories, dice: &mut Dice, _time_up: Option<TimeUp>) -> Option<Square> {
    // Among equally perfect squares, one that joins its own land is the easier to understand.
    dice.best(game.legal(), |square, _| 16 * perfect::worth(game, square) + game.gain(square))
}
