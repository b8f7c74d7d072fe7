//! The squares around a move, turned and mirrored so that like shapes read alike.

use crate::grid::Square;
use crate::grid::vector::{Vector, VectorSet};

/// The window's cells as steps from its centre. The first eight decide which way it faces.
#[rustfmt::skip]
const STEPS: [(i8, i8); 12] = [
    (1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, -1), (1, -1), (-1, 1),
    (2, 0), (-2, 0), (0, 2), (0, -2),
];
pub const CELLS: usize = STEPS.len();

/// A cell's state is four bits: no further from this side than from the other (1), the reverse (2),
/// touched by either side (4), and a race within one step (8). A square that is not contested is 0.
pub const STATES: usize = 16;

/// An index that no square has, so its state is always 0.
const OFF_BOARD: u8 = 127;

/// For each square and each of the eight ways to face, the squares of its window.
static WINDOWS: [[[u8; CELLS]; 8]; Square::COUNT] = {
    let mut windows = [[[OFF_BOARD; CELLS]; 8]; Square::COUNT];
    let mut index = 0;
    while index < Square::COUNT * 8 * CELLS {
        let (centre, facing, cell) = (index / CELLS / 8, index / CELLS % 8, index % CELLS);
        let (x, y) = if facing & 4 == 0 { STEPS[cell] } else { (STEPS[cell].1, STEPS[cell].0) };
        let file = Square::from_index(centre).file() as i8 + if facing & 1 == 0 { x } else { -x };
        let rank = Square::from_index(centre).rank() as i8 + if facing & 2 == 0 { y } else { -y };
        if let Some(square) = Square::new(file as u8, rank as u8) {
            windows[centre][facing][cell] = square.index() as u8;
        }
        index += 1;
    }
    windows
};

/// Eight bits spread over eight bytes.
pub static SPREAD: [u64; 256] = {
    let (mut spread, mut bits) = ([0; 256], 1);
    while bits < 256 {
        spread[bits] = spread[bits / 2] << 8 | (bits % 2) as u64;
        bits += 1;
    }
    spread
};

/// How far towards the opponent each state lies. A window faces up this slope.
const HEIGHT: [i8; STATES] = [0, 7, 16, 0, 0, 4, 13, 0, 0, 8, 15, 12, 0, 5, 14, 10];

/// Every square's state, as each side sees it. Rows are as long as a byte can index, to spare the checks.
pub struct Windows([[u8; 256]; 2]);

impl Windows {
    /// The state of a square that both sides touch.
    pub const SHARED: u8 = 15;

    pub fn new() -> Self {
        Self([[0; 256]; 2])
    }

    #[inline(always)]
    pub fn fill<V: Vector>(&mut self, first: [VectorSet<V>; 2], touched: VectorSet<V>, close: VectorSet<V>) {
        let bytes = |set: VectorSet<V>| set.squares().bits().to_le_bytes();
        let planes = [bytes(first[0]), bytes(first[1]), bytes(touched), bytes(close)];
        for byte in 0..16 {
            let plane = |plane: usize| SPREAD[usize::from(planes[plane][byte])];
            let common = plane(2) << 2 | plane(3) << 3;
            for side in 0..2 {
                let states = common | plane(side) | plane(1 - side) << 1;
                self.0[side][byte * 8..][..8].copy_from_slice(&states.to_le_bytes());
            }
        }
    }

    /// Starts `cells` with the state of each cell, and returns the state of the centre.
    #[inline(always)]
    pub fn read(&self, side: usize, centre: Square, cells: &mut [u8]) -> u8 {
        let (states, windows) = (&self.0[side], &WINDOWS[centre.index()]);
        let height =
            |cell: usize| i32::from(HEIGHT[usize::from(states[usize::from(windows[0][cell])]) % STATES]);
        let rise = |cell: usize| height(cell) - height(cell + 1);
        let (east, north) = (3 * rise(0) + rise(4) + rise(6), 3 * rise(2) + rise(4) - rise(6));
        let facing =
            usize::from(east < 0) + 2 * usize::from(north < 0) + 4 * usize::from(east.abs() < north.abs());
        for (cell, &square) in cells.iter_mut().zip(&windows[facing]) {
            *cell = states[usize::from(square)];
        }
        states[centre.index()]
    }
}
