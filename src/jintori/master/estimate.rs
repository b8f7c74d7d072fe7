//! Master's opinion of a position, for a coach to use where the solver cannot reach.

use super::deepening::Deepening;
use crate::game::Game;
use crate::grid::{Square, SquareSet};
use crate::jintori::Jintori;
use crate::jintori::limit::Limit;
use crate::jintori::network::UNIT;
use crate::jintori::network::network;
use crate::jintori::node::Node;

/// What a search expects. Nothing in it is proven.
#[derive(Clone, Debug, PartialEq)]
pub struct Estimate {
    /// The mover's final lead, as the nearest lead that the game can end with.
    pub lead: i32,
    /// The same lead in hundredths of a square, unrounded, for comparing close squares.
    pub hundredths: i32,
    /// The square to claim.
    pub square: Square,
    /// Play to the end of the game, starting with `square`. Its later squares are searched little or not at all.
    pub line: Vec<Square>,
    /// The nodes searched, which pass the budget by a few at most.
    pub nodes: u64,
}

/// The best square and the lead that it keeps, or `None` once the game is over.
///
/// The answer depends only on the position and `nodes`. See [`NODES_PER_MS`](super::NODES_PER_MS).
pub fn estimate(position: &Jintori, nodes: u64) -> Option<Estimate> {
    best_among(position, position.legal(), nodes)
}

/// The same for one given square, or `None` if it is not legal.
pub fn estimate_square(position: &Jintori, square: Square, nodes: u64) -> Option<Estimate> {
    position.legal().contains(square).then(|| best_among(position, square.into(), nodes))?
}

fn best_among(position: &Jintori, squares: SquareSet, nodes: u64) -> Option<Estimate> {
    let mut deepening = Deepening::new(network(position.rules()), Node::of(position)?, squares);
    // The first round replaces the network's value of the position by that of a square, whatever the budget.
    deepening.first_round();
    deepening.run(Limit::nodes(nodes.saturating_sub(deepening.search.nodes)));
    let (square, nodes) = (deepening.best(), deepening.search.nodes);

    let (mut line, mut later) = (vec![square], position.after(square));
    while let Some(node) = Node::of(&later) {
        let reply = deepening.search.entry(&node).best;
        line.push(reply);
        later = later.after(reply);
    }
    let lead_now = position.lead(position.mover()?);
    // Every contested square ends up owned, so final leads are two apart.
    let contested = position.contested().len() as i32;
    let taken = (deepening.value + (contested + 1) * UNIT) / (2 * UNIT);
    let hundredths = 100 * lead_now + 100 * deepening.value / UNIT;
    Some(Estimate { lead: lead_now + 2 * taken - contested, hundredths, square, line, nodes })
}
