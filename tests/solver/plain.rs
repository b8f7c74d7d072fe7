//! Alpha-beta with a table. It knows only the public rules, and shares none of the solver's prunings.

use std::collections::HashMap;

use jintori::jintori::Jintori;
use jintori::{Game, SquareSet};

/// All that the rest of a game depends on: the contested squares, those that the mover and the opponent touch,
/// and the squares left in the turn.
type Future = (SquareSet, SquareSet, SquareSet, u8);

/// For one rule set. It holds bounds on how many of the contested squares the mover takes.
#[derive(Default)]
pub struct Plain(HashMap<Future, (i32, i32)>);

impl Plain {
    /// The mover's final lead.
    pub fn value(&mut self, position: &Jintori) -> i32 {
        let open = position.contested().len() as i32;
        let taken = (1..=open).take_while(|&need| self.takes(position, need)).count() as i32;
        position.lead(position.mover().unwrap()) + 2 * taken - open
    }

    fn takes(&mut self, position: &Jintori, need: i32) -> bool {
        let open = position.contested();
        if need <= 0 || need > open.len() as i32 {
            return need <= 0;
        }
        let mover = position.mover().unwrap();
        let touched = position.land(mover.opponent()).grow(position.rules().adjacency()) & open;
        let future = (open, position.legal(), touched, position.left());
        let (low, high) = self.0.get(&future).copied().unwrap_or((0, i32::MAX));
        if need <= low || need > high {
            return need <= low;
        }
        let mut squares: Vec<_> =
            position.legal().iter().map(|square| (square, position.after(square))).collect();
        squares.sort_by_key(|(square, next)| (next.contested().len(), !touched.contains(*square)));
        let takes = squares.iter().any(|(_, next)| {
            let still = need - (next.score(mover) - position.score(mover));
            if next.mover() == Some(mover) {
                self.takes(next, still)
            } else {
                !self.takes(next, next.contested().len() as i32 - still + 1)
            }
        });
        self.0.insert(future, if takes { (need, high) } else { (low, need - 1) });
        takes
    }
}
