//! The bots. Each picks at random among the squares that it likes equally.

use super::habit::Habit;
use super::playout::Simulation;
use super::{Territories, perfect, search};
use crate::game::{Game, TimeUp};
use crate::grid::{Square, SquareSet};
use crate::random::Dice;

fn by_habit(habit: Habit, game: &Territories, dice: &mut Dice) -> Option<Square> {
    dice.pick(habit.choices(Simulation::new(game)?.movers_view()))
}

pub fn random(game: &Territories, dice: &mut Dice) -> Option<Square> {
    by_habit(Habit::Random, game, dice)
}

pub fn offensive(game: &Territories, dice: &mut Dice) -> Option<Square> {
    by_habit(Habit::Offensive, game, dice)
}

pub fn defensive(game: &Territories, dice: &mut Dice) -> Option<Square> {
    by_habit(Habit::Defensive, game, dice)
}

pub fn combo(game: &Territories, dice: &mut Dice) -> Option<Square> {
    by_habit(Habit::Combo, game, dice)
}

/// For two players: answers a square with its 180° image.
pub fn mirror(game: &Territories, dice: &mut Dice) -> Option<Square> {
    let (size, free) = (game.size(), game.legal());
    let images: SquareSet = game.land(game.mover()?.opponent()).iter().map(|s| size.turned(s)).collect();
    let centre = size.centre().filter(|&centre| free.contains(centre));
    dice.pick(images & free).or(centre).or_else(|| perfect_square(game, dice))
}

pub fn expert(game: &Territories, dice: &mut Dice, time_up: Option<TimeUp>) -> Option<Square> {
    match game.players() {
        // Alone, every order ends in the same score, so it just builds.
        1 => by_habit(Habit::Shrewd, game, dice),
        2 => perfect_square(game, dice),
        _ => search::best(game, dice, time_up),
    }
}

/// Among equally perfect squares, one that joins its own land is the easiest to understand.
fn perfect_square(game: &Territories, dice: &mut Dice) -> Option<Square> {
    dice.best(game.legal(), |square, _| 16 * perfect::worth(game, square) + game.gain(square))
}
