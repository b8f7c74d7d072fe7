//! Which square to try first. It changes only the time that a proof takes.
//!
//! The best square is often not the one that is quickest to prove, so this is not Master's network. It is a smaller
//! one, which has learned from what proofs cost.

mod features;
#[cfg(not(target_arch = "wasm32"))]
pub mod train;
mod weights;

use std::sync::Arc;

use features::Features;
use weights::Weights;
pub use weights::weights_for;

use super::frame::Frame;
use super::question::{Move, Outlook};
use crate::grid::Square;

#[derive(Clone)]
pub(super) struct Order {
    weights: Arc<Weights>,
    /// The square that last won at each depth.
    killers: [Option<Square>; DEEPEST],
    /// The square that last won after each move.
    replies: [Option<Square>; Square::COUNT + 1],
}

/// Deeper frames share their killers with others.
const DEEPEST: usize = 128;

#[inline(always)]
fn move_index(chosen: Move) -> usize {
    chosen.map_or(Square::COUNT, Square::index)
}

impl Order {
    pub fn new() -> Self {
        Self { weights: Weights::trained(), killers: [None; DEEPEST], replies: [None; Square::COUNT + 1] }
    }

    pub fn clear(&mut self) {
        self.killers.fill(None);
        self.replies.fill(None);
    }

    #[inline(always)]
    pub fn note_win(&mut self, frame: &Frame, depth: usize, square: Square) {
        self.killers[depth % DEEPEST] = Some(square);
        self.replies[move_index(frame.last)] = Some(square);
    }

    #[inline(always)]
    fn features<'a>(&self, frame: &'a Frame, outlook: &'a Outlook, depth: usize) -> Features<'a> {
        Features::new(frame, outlook, [self.killers[depth % DEEPEST], self.replies[move_index(frame.last)]])
    }

    /// For each of the frame's squares, the logarithm of its odds of being the quickest win, in 16ths.
    #[inline(always)]
    pub fn priorities<'a, const CORNERS: bool>(
        &'a self,
        frame: &'a Frame,
        outlook: &'a Outlook,
        depth: usize,
    ) -> impl Fn(Square) -> i32 {
        let (network, features) =
            (self.weights.network(&frame.question), self.features(frame, outlook, depth));
        let base = network.sum(Default::default(), features.of_node());
        #[inline(always)]
        move |square| network.score(network.sum(base, features.of_square::<CORNERS>(square)))
    }
}
