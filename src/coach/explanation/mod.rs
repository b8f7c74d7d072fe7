//! Why a square of Jintori gives land away: two perfect lines whose endings differ as little as can be found.

mod closest;
mod idea;

use serde::Serialize;

pub use idea::Idea;

use super::best_play::{BestPlay, Line, blues_sign, in_order};
use crate::game::{Game, Illegal, Seat};
use crate::grid::Square;
use crate::jintori::Jintori;
use crate::jintori::solver::Unproven;
use closest::Closest;

/// The solver's nodes for looking for a closer pair of lines, once there is one.
const REFINING_NODES: u64 = 1_000_000;
/// How often each line is fitted to the other, for each better square.
const FITTINGS: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Explanation {
    /// How many squares it gives away.
    pub cost: i32,
    /// Perfect play after the square, to the end.
    pub line: Vec<Square>,
    /// Perfect play in its place, to the end.
    pub better: Vec<Square>,
    /// What the mover owns after `better` and not after `line`. Any beyond `cost` are made up for by `gained`.
    pub lost: Vec<Square>,
    pub gained: Vec<Square>,
    /// `None` if it gives nothing away.
    pub idea: Option<Idea>,
}

/// Two lines from the same position. The first starts with the square that is explained.
#[derive(Clone)]
struct Pair {
    played: Line,
    better: Line,
}

/// An explanation in the making. It rests on exact values alone, unless refining runs out of nodes.
pub struct Explaining {
    position: Jintori,
    mover: Seat,
    square: Square,
    best_play: BestPlay,
    closest: Option<Pair>,
    /// The node count at which refining stops.
    last_node: u64,
}

impl Explaining {
    pub fn new(position: &Jintori, square: Square) -> Result<Self, Illegal> {
        position.play(square)?;
        let mover = position.mover().ok_or(Illegal::GameOver)?;
        Ok(Self {
            position: *position,
            mover,
            square,
            best_play: BestPlay::new(),
            closest: None,
            last_node: u64::MAX,
        })
    }

    /// Works for some tens of milliseconds, and gives the explanation once it is ready.
    pub fn step(&mut self) -> Option<Explanation> {
        self.best_play.start_slice();
        let is_done = self.search().is_ok() || self.best_play.nodes() >= self.last_node;
        self.closest.as_ref().filter(|_| is_done).map(|pair| self.explanation(pair))
    }

    /// Takes every step that is left.
    pub fn finish(mut self) -> Explanation {
        loop {
            if let Some(explanation) = self.step() {
                return explanation;
            }
        }
    }

    /// How many squares the mover has only in the worse line.
    fn blur(&self, Pair { played, better }: &Pair) -> usize {
        (played.end.land(self.mover) - better.end.land(self.mover)).len()
    }

    /// Keeps the pair if it is the closest yet, and tells whether none could be closer.
    fn offer(&mut self, pair: &Pair) -> bool {
        if self.closest.as_ref().is_none_or(|closest| self.blur(pair) < self.blur(closest)) {
            self.closest = Some(pair.clone());
        }
        self.last_node = self.last_node.min(self.best_play.nodes() + REFINING_NODES);
        self.blur(pair) == 0
    }

    fn search(&mut self) -> Result<(), Unproven> {
        let (start, mover) = (Line::empty(self.position), self.mover);
        let after = start.clone().then(self.square);
        let [best, worse] = [self.best_play.lead(&start.end)?, self.best_play.lead(&after.end)?];
        let natural = self.best_play.finish(after.clone(), worse, |_, _| ())?;
        if best == worse {
            self.offer(&Pair { played: natural.clone(), better: natural });
            return Ok(());
        }
        let cost = (best - worse).unsigned_abs() as usize / 2;
        for square in in_order(&start.end, |_, _| ()) {
            if !self.best_play.is_perfect(&start.end, square, best)? {
                continue;
            }
            let instead = start.clone().then(square);
            let better = self.best_play.finish(instead.clone(), best, |_, _| ())?;
            let mut pair = Pair { played: natural.clone(), better };
            for _ in 0..FITTINGS {
                if self.offer(&pair) {
                    return Ok(());
                }
                let blur = self.blur(&pair);
                pair.played = Closest::new(&mut self.best_play, worse, &pair.better, mover.opponent(), cost)
                    .improve(pair.played, &after)?;
                pair.better = Closest::new(&mut self.best_play, best, &pair.played, mover, cost)
                    .improve(pair.better, &instead)?;
                if self.blur(&pair) == blur {
                    break;
                }
            }
            if self.offer(&pair) {
                break;
            }
        }
        Ok(())
    }

    fn explanation(&self, Pair { played, better }: &Pair) -> Explanation {
        let [with, without] = [played, better].map(|line| line.end.land(self.mover));
        let cost =
            blues_sign(&self.position) * (better.end.lead(Seat::BLUE) - played.end.lead(Seat::BLUE)) / 2;
        Explanation {
            cost,
            line: played.squares[1..].to_vec(),
            better: better.squares.clone(),
            lost: (without - with).iter().collect(),
            gained: (with - without).iter().collect(),
            idea: (cost > 0).then(|| Idea::of(&self.position, self.mover, played, better)),
        }
    }
}
