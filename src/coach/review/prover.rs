//! Proves what each move of a game of Jintori gave away, alone or as one of several workers.
//!
//! Given the value after a move, one proof shows that its mover had nothing better. So the work runs from the last
//! move backwards. A worker need not wait for the later moves: it supposes that those still open gave nothing away,
//! and asks again where that turns out to be wrong. Only bounds that the solver has proven are ever kept or shared.

use serde::{Deserialize, Serialize};

use crate::coach::best_play::blues_sign;
use crate::game::{Game, Seat};
use crate::grid::Square;
use crate::jintori::Jintori;
use crate::jintori::solver::{Limit, Solver, Unproven};

/// The solver's nodes in one step.
const SLICE: u64 = 20_000;
/// How many moves before the latest open one a worker looks for one of its own. Earlier ones may be beyond proof.
const LOOKAHEAD: usize = 6;
/// Three of these and the first worker's 128 MB keep the page within 256 MB.
const HELPER_TABLE: usize = 32 << 20;

/// A worker's place among those on one review.
#[derive(Clone, Copy, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Share {
    pub worker: usize,
    pub workers: usize,
}

impl Share {
    pub const ALONE: Self = Self { worker: 0, workers: 1 };
}

/// What is proven of the mover's final lead before one move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Finding {
    low: i32,
    high: i32,
    /// Perfect play from there. It is looked for only where the move gave something away.
    line: Vec<Square>,
}

/// A move of which everything is proven. Its leads are its mover's.
pub struct ProvenMove<'a> {
    pub index: usize,
    pub lead_before: i32,
    pub lead_after: i32,
    pub line: &'a [Square],
}

enum Need {
    /// Whether the mover could have had this lead.
    Lead(i32),
    Line,
}

pub struct Prover {
    /// One more than the moves: the start comes first.
    positions: Vec<Jintori>,
    findings: Vec<Finding>,
    /// Blue's final lead after the last move, once it is proven.
    last_lead: Option<i32>,
    solver: Solver,
    share: Share,
}

impl Prover {
    pub fn new(start: Jintori, squares: &[Square], share: Share) -> Self {
        Self {
            positions: super::replay(start, squares, Jintori::after),
            findings: vec![Finding { low: i32::MIN, high: i32::MAX, line: Vec::new() }; squares.len()],
            last_lead: None,
            solver: Solver::new(if share.worker == 0 { Solver::PAGE_TABLE } else { HELPER_TABLE }),
            share,
        }
    }

    /// One for each move.
    pub fn findings(&self) -> &[Finding] {
        &self.findings
    }

    /// Takes in the findings of another worker on the same game.
    pub fn hear(&mut self, findings: &[Finding]) {
        for (own, other) in self.findings.iter_mut().zip(findings) {
            (own.low, own.high) = (own.low.max(other.low), own.high.min(other.high));
            if own.line.is_empty() {
                own.line.clone_from(&other.line);
            }
        }
    }

    /// Works until every move is proven, or the slice runs out.
    pub fn step(&mut self) -> Result<(), Unproven> {
        let last_node = self.solver.nodes() + SLICE;
        let limit = |solver: &Solver| Limit::nodes(last_node.saturating_sub(solver.nodes()));
        if self.last_lead.is_none() {
            let end = &self.positions[self.findings.len()];
            self.last_lead = Some(blues_sign(end) * self.solver.value(end, limit(&self.solver))?);
        }
        while let Some((index, need)) = self.next_need() {
            let (position, finding) = (&self.positions[index], &mut self.findings[index]);
            let limit = limit(&self.solver);
            match need {
                Need::Lead(lead) if self.solver.at_least(position, lead, limit)? => finding.low = lead,
                Need::Lead(lead) => finding.high = lead - 2,
                Need::Line => finding.line = self.solver.line(position, limit)?,
            }
        }
        Ok(())
    }

    /// The moves from the last backwards, as far as they are proven.
    pub fn proven(&self) -> impl Iterator<Item = ProvenMove<'_>> {
        self.supposed().map_while(|(supposed, need)| need.is_none().then_some(supposed))
    }

    /// The moves from the last backwards, each as it would be if no open move gave more away, and what it lacks.
    fn supposed(&self) -> impl Iterator<Item = (ProvenMove<'_>, Option<Need>)> {
        let (mut blue_lead, mut is_exact) = (self.last_lead, true);
        self.findings.iter().enumerate().rev().map_while(move |(index, Finding { low, high, line })| {
            let sign = blues_sign(&self.positions[index]);
            let lead_after = sign * blue_lead?;
            let lead_before = lead_after.max(*low).min(*high);
            blue_lead = Some(sign * lead_before);
            is_exact &= lead_before == *high;
            let need = if lead_before < *high {
                Some(Need::Lead(lead_before + 2))
            } else {
                (is_exact && lead_before > lead_after && line.is_empty()).then_some(Need::Line)
            };
            Some((ProvenMove { index, lead_before, lead_after, line }, need))
        })
    }

    /// The latest need of this worker's own moves, or else the latest of all.
    fn next_need(&self) -> Option<(usize, Need)> {
        let mut needs = self.supposed().filter_map(|(supposed, need)| Some((supposed.index, need?)));
        let latest = needs.next()?;
        if self.is_own(latest.0) {
            return Some(latest);
        }
        let mut near = needs.take_while(|(index, _)| index + LOOKAHEAD >= latest.0);
        near.find(|&(index, _)| self.is_own(index)).or(Some(latest))
    }

    /// An even number of workers each keep to one seat, as the proofs against one seat build on each other.
    fn is_own(&self, index: usize) -> bool {
        let mover = self.positions[index].mover();
        let earlier = self.positions[..index].iter().filter(|position| position.mover() == mover).count();
        (2 * earlier + usize::from(mover == Some(Seat::RED))) % self.share.workers.max(1) == self.share.worker
    }
}
