use crate::grid::vector::Vector;
use crate::grid::{Square, SquareSet};

/// The least policy gap of a square that is not on the shortlist.
const UNLISTED_GAP: i32 = 80;

/// Up to eight squares, most promising first. A square's policy is the logarithm of its odds of being best,
/// in 16ths. Each lane holds the policy above the square's seven bits, so lanes sort as plain numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shortlist([i16; 8]);

impl Shortlist {
    pub const EMPTY: Self = Self([i16::MIN; 8]);

    /// An insertion sort without branches: each lane keeps its entry, takes the new one or takes its better's.
    #[inline(always)]
    pub fn insert<V: Vector>(&mut self, square: Square, policy: i32) {
        let entry = V::from_i16([(policy.clamp(-255, 255) << 7 | square.index() as i32) as i16; 8]);
        let lanes = V::from_i16(self.0);
        let moved_down = lanes.shift_halves_left::<16>().or(lanes.half_up().shift_halves_right::<48>());
        let betters = moved_down.or(V::from_i16([i16::MAX, 0, 0, 0, 0, 0, 0, 0]));
        self.0 = lanes.max_i16(betters.min_i16(entry)).to_i16();
    }

    /// The squares in order, each with its *policy gap*: how much less promising it is than the first.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = (Square, i32)> {
        let entries = self.0.into_iter().take_while(|&entry| entry != i16::MIN);
        entries.map(move |entry| {
            (Square::from_index(entry as usize & 127), i32::from((self.0[0] >> 7) - (entry >> 7)))
        })
    }

    /// Some squares in order of policy gap: the listed ones, and then the rest.
    #[inline]
    pub fn ranking(self, mut squares: SquareSet) -> impl Iterator<Item = (Square, i32)> {
        let (mut listed, mut unlisted_gap) = (self.iter(), UNLISTED_GAP);
        std::iter::from_fn(move || {
            let (square, policy_gap) = match listed.find(|&(square, _)| squares.contains(square)) {
                Some(found) => found,
                None => (squares.iter().next()?, unlisted_gap),
            };
            unlisted_gap = unlisted_gap.max(policy_gap);
            squares -= square;
            Some((square, policy_gap))
        })
    }
}
