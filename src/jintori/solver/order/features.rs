//! What the move order's network is told. None of it needs the child to be made.

use std::array::from_fn;

use crate::grid::Square;
use crate::grid::vector::VectorSet;
use crate::jintori::network::SPREAD;
use crate::jintori::solver::frame::Frame;
use crate::jintori::solver::question::{HALF, ONE, Outlook};
use crate::jintori::solver::reach::{around, count, grow, holds};

pub type Row = u16;

pub const NODE_FEATURES: usize = 6;
pub const SQUARE_FEATURES: usize = TALLIES + 8;
/// How many of a square's features are, like the node's, one of [`LEVELS`] choices.
const TALLIES: usize = 6;
const LEVELS: usize = 16;
/// A cell is closed (0); or untouched and nearer to the mover, the opponent or neither (1 to 3); or touched by the
/// mover, the opponent or both (4 to 6).
const STATES: usize = 7;
const SHARED: u8 = 6;
/// The four directions share their rows, so the network is the same however the board is turned.
const RAYS: usize = (NODE_FEATURES + TALLIES) * LEVELS;
const CORNERS_START: usize = RAYS + STATES * STATES;
pub const ROWS: usize = CORNERS_START + STATES * (STATES + 1) / 2 * STATES;

/// The cells beside a square, those at its corners, and those two steps away, each four in the same turning.
#[rustfmt::skip]
const STEPS: [(i8, i8); 12] = [
    (1, 0), (0, 1), (-1, 0), (0, -1),
    (1, 1), (-1, 1), (-1, -1), (1, -1),
    (2, 0), (0, 2), (-2, 0), (0, -2),
];

/// For each square, the indices of those cells. No square has the index 127, so that is always closed.
static CELLS: [[u8; STEPS.len()]; 128] = {
    let (mut cells, mut index) = ([[127; STEPS.len()]; 128], 0);
    while index < Square::COUNT * STEPS.len() {
        let (centre, (x, y)) = (Square::from_index(index / STEPS.len()), STEPS[index % STEPS.len()]);
        if let Some(square) = Square::new((centre.file() as i8 + x) as u8, (centre.rank() as i8 + y) as u8) {
            cells[centre.index()][index % STEPS.len()] = square.index() as u8;
        }
        index += 1;
    }
    cells
};

/// Small tallies are told apart exactly, and large ones roughly.
#[inline(always)]
fn level(tally: i32) -> usize {
    static LEVEL: [u8; 128] =
        crate::jintori::network::levels([0, 1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 19, 24, 31, 40, 52]);
    LEVEL[tally.clamp(0, 127) as usize].into()
}

/// A number for two others, in whichever order.
#[inline(always)]
fn pair(a: usize, b: usize) -> usize {
    a.max(b) * (a.max(b) + 1) / 2 + a.min(b)
}

pub struct Features<'a> {
    frame: &'a Frame,
    outlook: &'a Outlook,
    /// The squares that last won at this depth, and after the same move.
    winners: [Option<Square>; 2],
    states: [u8; 128],
}

impl<'a> Features<'a> {
    #[inline(always)]
    pub fn new(frame: &'a Frame, outlook: &'a Outlook, winners: [Option<Square>; 2]) -> Self {
        let (question, [mine, theirs]) = (&frame.question, outlook.nearer);
        let planes = [question.open - theirs, question.open - mine, question.mine | question.theirs];
        let planes = planes.map(|plane| plane.squares().bits().to_le_bytes());
        let mut states = [0; 128];
        for (byte, eight) in states.chunks_exact_mut(8).enumerate() {
            let plane = |plane: usize| SPREAD[usize::from(planes[plane][byte])];
            eight.copy_from_slice(&(plane(0) + 2 * plane(1) + 3 * plane(2)).to_le_bytes());
        }
        Self { frame, outlook, winners, states }
    }

    #[inline(always)]
    pub fn of_node(&self) -> [Row; NODE_FEATURES] {
        let (question, Outlook { nearer: [mine, theirs], slack }) = (&self.frame.question, *self.outlook);
        let choices = [
            level(slack / HALF + 2),
            (question.open.len() / 5).min(LEVELS - 1),
            level(count(question.mine)),
            level(count(question.theirs)),
            level(count(question.open - mine - theirs)),
            (question.need % ONE * 4 / ONE) as usize,
        ];
        from_fn(|feature| (feature * LEVELS + choices[feature]) as Row)
    }

    #[inline(always)]
    pub fn of_square<const CORNERS: bool>(&self, square: Square) -> [Row; SQUARE_FEATURES] {
        let (question, [mine, theirs]) = (&self.frame.question, self.outlook.nearer);
        let index = square.index() % 128;
        // What the square would open to a side within three steps.
        let opened = |frontier: VectorSet| {
            let beyond = question.open - frontier;
            grow::<CORNERS>(grow::<CORNERS>(around::<CORNERS>(square) & beyond) & beyond) & beyond
        };
        let (to_mover, to_opponent) = (opened(question.mine), opened(question.theirs));
        let apart = |a: u8, b: u8| usize::from(a.abs_diff(b).min(4));
        let role = usize::from(self.states[index] == SHARED)
            + 2 * usize::from(holds(self.frame.witnesses, square))
            + 4 * usize::from(self.winners[0] == Some(square))
            + 8 * usize::from(self.winners[1] == Some(square));
        let tallies: [usize; TALLIES] = [
            role,
            self.frame
                .last
                .map_or(0, |last| pair(apart(last.file(), square.file()), apart(last.rank(), square.rank()))),
            level(count(to_mover & mine)),
            level(count(to_mover - mine)),
            level(count(to_opponent & theirs)),
            level(count(to_opponent - theirs)),
        ];
        let cell = |cell: usize| usize::from(self.states[usize::from(CELLS[index][cell]) % 128]);
        let mut rows = [0; SQUARE_FEATURES];
        for (tally, choice) in tallies.into_iter().enumerate() {
            rows[tally] = ((NODE_FEATURES + tally) * LEVELS + choice) as Row;
        }
        for way in 0..4 {
            rows[TALLIES + way] = (RAYS + cell(way) * STATES + cell(8 + way)) as Row;
            rows[TALLIES + 4 + way] =
                (CORNERS_START + pair(cell(way), cell((way + 1) % 4)) * STATES + cell(4 + way)) as Row;
        }
        rows
    }
}
