//! Finishes a game quickly, with each player following the habit that their land suggests.

use super::Territories;
use super::habit::{Guess, Habit, View};
use super::sides::{Beside, contacts};
use crate::game::{Game, Seat};
use crate::grid::{Square, SquareSet};
use crate::random::Dice;

/// A position prepared for playouts. The players are listed in order of play, from the mover.
pub(super) struct Simulation {
    players: usize,
    land: [SquareSet; 4],
    habits: [Guess; 4],
    board: SquareSet,
    free: SquareSet,
    rim: SquareSet,
}

impl Simulation {
    /// `None` once the game is over.
    pub(super) fn new(game: &Territories) -> Option<Self> {
        let (mover, players, board) = (game.mover()?, game.players(), game.size().squares());
        let (free, rim) = (game.legal(), board - Beside::count(board, board).four);
        let mut simulation =
            Self { players, land: [SquareSet::EMPTY; 4], habits: [Habit::BUILDER; 4], board, free, rim };
        for turn in 0..players {
            simulation.land[turn] = game.land(Seat::ALL[(mover.index() + turn) % players]);
            if turn > 0 {
                simulation.habits[turn] = Habit::guess(simulation.view(simulation.land[turn], free));
            }
        }
        Some(simulation)
    }

    pub(super) fn movers_view(&self) -> View {
        self.view(self.land[0], self.free)
    }

    #[inline]
    fn view(&self, own: SquareSet, free: SquareSet) -> View {
        View { own, others: self.board - free - own, free, rim: self.rim }
    }

    /// How many playouts fit in a budget of squares claimed. Starting and scoring one costs about ten squares.
    pub(super) fn playouts_within(&self, budget: usize) -> usize {
        budget / (self.free.len() + 10)
    }

    /// The mover's lead over the best of the others, at the end of one game that goes on with `square`.
    pub(super) fn play_out(&self, square: Square, dice: &mut Dice) -> i32 {
        let habits = self.habits.map(|guess| guess[dice.below(guess.len())]);
        let (mut land, mut free, mut turn) = (self.land, self.free - square, 0);
        land[0] |= square;
        while !free.is_empty() {
            turn = if turn + 1 == self.players { 0 } else { turn + 1 };
            let claimed = any_of(habits[turn].choices(self.view(land[turn], free)), dice);
            land[turn] |= claimed;
            free -= claimed;
        }
        let [own, second, third, fourth] = land.map(|land| contacts(land, land) as i32);
        own - second.max(third).max(fourth)
    }
}

/// One square of a set that is not empty. It stays a set, as a 128-bit shift by a variable is slow in wasm.
#[inline]
fn any_of(squares: SquareSet, dice: &mut Dice) -> SquareSet {
    let mut rest = squares.bits();
    if rest & (rest - 1) != 0 {
        for _ in 0..dice.below(squares.len()) {
            rest &= rest - 1;
        }
    }
    SquareSet::from_bits(rest & rest.wrapping_neg())
}
