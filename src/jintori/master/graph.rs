//! Best-first search over a graph of positions, which averages the network's opinions and so evens out its errors.
//!
//! Only operations that IEEE 754 defines exactly are used, so every machine makes the same choice.

use super::index::Index;
use crate::grid::vector::Native;
use crate::grid::{Square, SquareSet};
use crate::jintori::limit::Limit;
use crate::jintori::network::features::Features;
use crate::jintori::network::shortlist::Shortlist;
use crate::jintori::network::{EVALUATION_NODES, Network, UNIT};
use crate::jintori::node::Node;
use crate::random::Dice;

/// How strongly a promising square that has had few visits draws more, in squares.
const EXPLORATION: f32 = 3.0;
/// An untried square is taken to be this much worse than its position.
const UNTRIED_LOSS: f32 = 0.5;
/// How quickly a square that trails the most visited one stops counting in the average.
const DISCOUNT: f32 = 0.12;
/// How far the value of a square with one visit is distrusted in the final choice.
const DOUBT: f32 = 2.2;
/// A seed favours each square by less than this, in 64ths of a square.
const NOISE: usize = 4;
/// The visits that go down from the root together.
const BATCH: u32 = 24;
/// The search ends at this many positions, which take about 400 MB. Only several seconds on a clock get there.
const MOST_VERTICES: usize = 1 << 22;
/// A graph that has grown past this is not kept for the next move, since most of it lies behind.
const MOST_KEPT: usize = 1 << 19;

/// A square's odds by its policy gap. They are the square root of the network's, which is too sure of itself.
static ODDS: [f32; 256] = {
    let (mut odds, mut gap) = ([1.0; 256], 1);
    while gap < odds.len() {
        odds[gap] = odds[gap - 1] * (31.0 / 32.0);
        gap += 1;
    }
    odds
};

/// A position. Its values are the mover's lead over the contested squares.
#[derive(Clone, Copy)]
struct Vertex {
    shortlist: Shortlist,
    /// The network's value.
    guess: f32,
    value: f32,
    visits: f32,
    /// The sum of its squares' odds.
    all_odds: f32,
    /// Its edges, in the shortlist's order, are made on the second visit. The first `tried` of them lead somewhere.
    first_edge: u32,
    edges: u8,
    tried: u8,
}

/// A square of a position. Several edges may lead to one vertex, so each counts its own visits.
#[derive(Clone, Copy)]
struct Edge {
    child: u32,
    value: f32,
    visits: f32,
    square: Square,
    policy_gap: u8,
    /// The squares that the claim wins at once.
    gain: u8,
    noise: u8,
}

impl Edge {
    fn odds(&self) -> f32 {
        ODDS[usize::from(self.policy_gap)]
    }
}

pub struct Graph {
    network: &'static Network,
    features: Box<Features<Native>>,
    vertices: Vec<Vertex>,
    edges: Vec<Edge>,
    index: Index,
    /// The position to choose a square in, and its vertex.
    root: (Node, u32),
    /// The work done since the root was set.
    pub nodes: u64,
}

impl Graph {
    /// The dice decide between squares that are all but equal.
    pub fn new(network: &'static Network, root: Node, dice: &mut Dice) -> Self {
        let (vertices, edges, index) = Default::default();
        let features = Box::new(Features::new());
        Self { network, features, vertices, edges, index, root: (root, 0), nodes: 0 }.with_root(root, dice)
    }

    /// Turns to another position under the same rules, with what has been learned so far.
    pub fn with_root(mut self, root: Node, dice: &mut Dice) -> Self {
        if self.vertices.len() > MOST_KEPT {
            return Self::new(self.network, root, dice);
        }
        let (id, _) = self.vertex(&root);
        (self.root, self.nodes) = ((root, id), 0);
        let Vertex { first_edge, edges, .. } = self.expanded(id);
        for edge in &mut self.edges[first_edge as usize..][..edges.into()] {
            edge.noise = dice.below(NOISE) as u8;
        }
        self
    }

    /// Searches until the limit, and tells whether there is room to search more.
    pub fn run(&mut self, limit: Limit) -> bool {
        let (budget, (node, id)) = (limit.starting_at(self.nodes), self.root);
        while self.vertices.len() + (BATCH as usize) < MOST_VERTICES {
            let before = self.nodes;
            self.visit(id, &node, BATCH);
            if budget.check(before, self.nodes).is_err() {
                return true;
            }
        }
        false
    }

    /// Every legal square, the best first.
    pub fn ranking(&self) -> Vec<Square> {
        let (node, root) = (self.root.0, &self.vertices[self.root.1 as usize]);
        let mut tried = self.tried(root).to_vec();
        let assured = |edge: &Edge| edge.value - DOUBT / edge.visits.sqrt();
        tried.sort_by(|a, b| assured(b).total_cmp(&assured(a)));
        let tried = tried.iter().map(|edge| edge.square);
        let untried = node.frontier[0].squares() - tried.clone().collect::<SquareSet>();
        tried.chain(root.shortlist.ranking(untried).map(|(square, _)| square)).collect()
    }

    fn tried(&self, vertex: &Vertex) -> &[Edge] {
        &self.edges[vertex.first_edge as usize..][..vertex.tried.into()]
    }

    /// A node's vertex, and whether it is new.
    fn vertex(&mut self, node: &Node) -> (u32, bool) {
        let id = self.index.number(node.key());
        let is_new = id as usize == self.vertices.len();
        if is_new {
            let (lead, shortlist) = match node.contested.len() {
                last @ 0..=1 => (last as i32 * UNIT, Shortlist::EMPTY),
                _ => self.network.evaluate(node, &mut self.features),
            };
            let guess = lead as f32 / UNIT as f32;
            let (value, visits, all_odds) = (guess, 1.0, 0.0);
            self.vertices.push(Vertex {
                shortlist,
                guess,
                value,
                visits,
                all_odds,
                first_edge: 0,
                edges: 0,
                tried: 0,
            });
            self.nodes += EVALUATION_NODES;
        }
        (id, is_new)
    }

    /// A vertex with its edges made. One at the end of the game has none.
    fn expanded(&mut self, id: u32) -> Vertex {
        let vertex = &mut self.vertices[id as usize];
        if vertex.edges == 0 {
            vertex.first_edge = self.edges.len() as u32;
            for (square, gap) in vertex.shortlist.iter() {
                let policy_gap = gap.min(u8::MAX.into()) as u8;
                let edge = Edge { child: 0, value: 0.0, visits: 0.0, square, policy_gap, gain: 0, noise: 0 };
                vertex.all_odds += edge.odds();
                vertex.edges += 1;
                self.edges.push(edge);
            }
        }
        *vertex
    }

    /// Shares out some visits among a position's squares. Each ends at a new position, or at the end of the game.
    fn visit(&mut self, id: u32, node: &Node, mut visits: u32) {
        let mut vertex = self.expanded(id);
        self.nodes += 1;
        while visits > 0 && vertex.edges > 0 {
            let place = self.most_urgent(&vertex);
            let at = vertex.first_edge as usize + place;
            let mut edge = self.edges[at];
            let next = node.after(edge.square, self.network.rules);
            let mut is_new = false;
            if place == usize::from(vertex.tried) {
                vertex.tried += 1;
                (edge.child, is_new) = self.vertex(&next);
                edge.gain = (node.contested.len() - next.contested.len()) as u8;
            }
            // One more visit would hardly change a much visited square, so several go down together.
            let share = visits.min(1 + edge.visits as u32 / 2);
            if !is_new {
                self.visit(edge.child, &next, share);
            }
            let later = self.vertices[edge.child as usize].value;
            let at_once = f32::from(edge.gain) + f32::from(edge.noise) / UNIT as f32;
            edge.value = if node.moves_again { at_once + later } else { at_once - later };
            edge.visits += share as f32;
            self.edges[at] = edge;
            vertex.visits += share as f32;
            vertex.value = self.average(&vertex);
            visits -= share;
        }
        self.vertices[id as usize] = vertex;
    }

    /// The place of the edge to visit next, by the PUCT rule. Of the untried ones, only the first can be that.
    fn most_urgent(&self, vertex: &Vertex) -> usize {
        let curiosity = EXPLORATION * vertex.visits.sqrt() / vertex.all_odds;
        let edges = &self.edges[vertex.first_edge as usize..][..vertex.edges.min(vertex.tried + 1).into()];
        let mut most = (0, f32::MIN);
        for (place, edge) in edges.iter().enumerate() {
            let value = if edge.visits > 0.0 { edge.value } else { vertex.value - UNTRIED_LOSS };
            let urgency = value + curiosity * edge.odds() / (1.0 + edge.visits);
            most = if urgency > most.1 { (place, urgency) } else { most };
        }
        most.0
    }

    /// The mean of a position's squares by their visits, in which the network's own value counts as one. A square that
    /// has been shown to be worse than the most visited counts for less, since nobody would play it.
    fn average(&self, vertex: &Vertex) -> f32 {
        let edges = self.tried(vertex);
        let main =
            edges.iter().fold(&edges[0], |main, edge| if edge.visits > main.visits { edge } else { main });
        let (sum, weights) = edges.iter().fold((vertex.guess, 1.0), |(sum, weights), edge| {
            let shortfall = if edge.value < main.value { main.value - edge.value } else { 0.0 };
            let weight = edge.visits / (1.0 + DISCOUNT * shortfall * shortfall * edge.visits.sqrt());
            (sum + weight * edge.value, weights + weight)
        });
        sum / weights
    }
}
