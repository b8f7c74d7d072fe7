//! How much the solver or Master may search.

use crate::game::TimeUp;

/// How much one question may cost.
#[derive(Clone, Copy)]
pub struct Limit<'a> {
    /// The most nodes to search.
    pub nodes: u64,
    /// Asked every few dozen nodes.
    pub time_up: Option<TimeUp<'a>>,
}

/// The limit was reached before the proof was complete.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not proven within the limit")]
pub struct Unproven;

impl<'a> Limit<'a> {
    /// Search until the answer is proven.
    pub const NONE: Self = Self::nodes(u64::MAX);

    /// About 20 ms in a desktop's browser: as much as the page should ask for at once.
    pub const SLICE: Self = Self::nodes(10_000);

    pub const fn nodes(nodes: u64) -> Self {
        Self { nodes, time_up: None }
    }

    pub const fn time(time_up: TimeUp<'a>) -> Self {
        Self { nodes: u64::MAX, time_up: Some(time_up) }
    }

    pub(super) fn starting_at(self, nodes: u64) -> Budget<'a> {
        Budget { last_node: nodes.saturating_add(self.nodes), time_up: self.time_up }
    }
}

/// A limit fixed against a search's node count, so that all the searches of one question share it.
#[derive(Clone, Copy)]
pub(super) struct Budget<'a> {
    last_node: u64,
    time_up: Option<TimeUp<'a>>,
}

impl Budget<'_> {
    const NODES_PER_CLOCK_READING: u64 = 64;

    /// Whether a search may go on, now that its count has gone from `before` to `nodes`.
    #[inline(always)]
    pub fn check(&self, before: u64, nodes: u64) -> Result<(), Unproven> {
        let readings = |nodes: u64| nodes.div_ceil(Self::NODES_PER_CLOCK_READING);
        let is_late = || readings(before) != readings(nodes) && self.time_up.is_some_and(|time_up| time_up());
        if nodes > self.last_node || is_late() { Err(Unproven) } else { Ok(()) }
    }
}
