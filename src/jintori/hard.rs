//! Hard: a plain alpha-beta search, small enough for the module that every visitor downloads.

use super::Jintori;
use super::evaluation::{SQUARE, evaluate};
use super::levels::noise;
use crate::game::{Game, Seat};
use crate::grid::Square;
use crate::random::Dice;

/// Counted in squares claimed. Any deeper, and a good player could rarely beat it.
const DEPTH: i32 = 5;
const NODES: u32 = 30_000;
const INFINITE: i32 = 10_000;

/// The best square of the deepest search that the budget allows, give or take some noise.
pub fn hard(game: &Jintori, dice: &mut Dice) -> Option<Square> {
    let mover = game.mover()?;
    let mut search = Search { nodes_left: NODES, history: [[0; Square::COUNT]; 2] };
    // A free hand in the opening varies the game at little cost. Later the noise only breaks ties.
    let freedom = if game.score(mover) < 4 { 2 * SQUARE } else { SQUARE / 2 };
    let mut squares: Vec<_> = game.legal().iter().map(|square| (square, noise(dice, freedom))).collect();
    // The favourite is searched first and gives way only to a better square, so half a pass is safe to use.
    'deepening: for depth in 1..=DEPTH {
        let mut top = -INFINITE;
        for index in 0..squares.len() {
            let (square, noise) = squares[index];
            let Some(value) = search.square(game, mover, square, depth, top - noise, INFINITE) else {
                break 'deepening;
            };
            if value + noise > top {
                top = value + noise;
                squares.swap(0, index);
            }
        }
    }
    squares.first().map(|&(square, _)| square)
}

/// Values are the mover's. One strictly between `alpha` and `beta` is exact for its depth, any other is a bound,
/// and `None` means that the budget ran out.
struct Search {
    nodes_left: u32,
    /// How well each square has served each side, so that the best are tried first.
    history: [[i32; Square::COUNT]; 2],
}

impl Search {
    fn square(
        &mut self,
        game: &Jintori,
        mover: Seat,
        square: Square,
        depth: i32,
        alpha: i32,
        beta: i32,
    ) -> Option<i32> {
        self.nodes_left = self.nodes_left.checked_sub(1)?;
        let next = game.after(square);
        match next.mover().filter(|_| depth > 1) {
            Some(seat) if seat == mover => self.position(&next, seat, depth - 1, alpha, beta),
            Some(seat) => self.position(&next, seat, depth - 1, -beta, -alpha).map(|value| -value),
            None => Some(evaluate(&next, mover)),
        }
    }

    fn position(
        &mut self,
        game: &Jintori,
        mover: Seat,
        depth: i32,
        mut alpha: i32,
        beta: i32,
    ) -> Option<i32> {
        let mut untried = game.legal();
        while alpha < beta
            && let Some(square) = untried.iter().max_by_key(|next| self.history[mover.index()][next.index()])
        {
            untried -= square;
            let value = self.square(game, mover, square, depth, alpha, beta)?;
            if value > alpha {
                alpha = value;
                self.history[mover.index()][square.index()] += depth * depth;
            }
        }
        Some(alpha)
    }
}
