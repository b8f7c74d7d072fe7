//! Easy, Normal and Hard.

use super::Jintori;
use crate::game::Game;
use crate::grid::Square;
use crate::random::Dice;

fn nearer_lead(game: &Jintori, seat: crate::game::Seat) -> i32 {
    let adjacency = game.rules().adjacency();
    let (mut ours, mut theirs, mut open) = (game.land(seat), game.land(seat.opponent()), game.contested());
    let mut lead = game.lead(seat);
    while !open.is_empty() {
        (ours, theirs) = (ours.grow(adjacency) & open, theirs.grow(adjacency) & open);
        lead += ours.len() as i32 - theirs.len() as i32;
        open -= ours | theirs;
    }
    lead
}

fn looks_ahead(game: &Jintori, seat: crate::game::Seat, depth: u32) -> i32 {
    let Some(mover) = game.mover().filter(|_| depth > 0) else { return nearer_lead(game, seat) };
    let values = game.legal().iter().map(|square| looks_ahead(&game.after(square), seat, depth - 1));
    if mover == seat { values.max() } else { values.min() }.unwrap_or(0)
}

fn best(game: &Jintori, dice: &mut Dice, depth: u32, noise: usize) -> Option<Square> {
    let seat = game.mover()?;
    dice.best(game.legal(), |square, dice| {
        4 * looks_ahead(&game.after(square), seat, depth) + dice.below(noise) as i32
    })
}

pub fn easy(game: &Jintori, dice: &mut Dice) -> Option<Square> {
    best(game, dice, 0, 100)
}

pub fn normal(game: &Jintori, dice: &mut Dice) -> Option<Square> {
    best(game, dice, 0, 8)
}

pub fn hard(game: &Jintori, dice: &mut Dice) -> Option<Square> {
    best(game, dice, 2, 1)
}
