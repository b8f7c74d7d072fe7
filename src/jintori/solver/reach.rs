//! Neighbourhoods in vector registers. `CORNERS` is whether squares touch at their corners too; as a constant,
//! it gives each adjacency a search of its own with no branch on it.

use crate::grid::vector::VectorSet;
use crate::grid::{Adjacency, Square, SquareSet};

pub const fn adjacency(corners: bool) -> Adjacency {
    if corners { Adjacency::SidesAndCorners } else { Adjacency::Sides }
}

/// These squares and all that touch them.
#[inline(always)]
pub fn grow<const CORNERS: bool>(set: VectorSet) -> VectorSet {
    set.grow(adjacency(CORNERS))
}

/// The groups of `through` that hold one of the `seeds`.
#[inline(always)]
pub fn fill<const CORNERS: bool>(seeds: VectorSet, through: VectorSet) -> VectorSet {
    seeds.fill(through, adjacency(CORNERS))
}

/// This square and those that touch it.
#[inline(always)]
pub fn around<const CORNERS: bool>(square: Square) -> VectorSet {
    static PATCHES: [[SquareSet; 128]; 2] = [patches(false), patches(true)];
    PATCHES[usize::from(CORNERS)][square.index() % 128].into()
}

const fn patches(corners: bool) -> [SquareSet; 128] {
    let (mut patches, mut index) = ([SquareSet::EMPTY; 128], 0);
    while index < Square::COUNT {
        patches[index] = SquareSet::from_bits(1 << index).grow(adjacency(corners));
        index += 1;
    }
    patches
}

/// The squares that touch at least two of these.
#[inline(always)]
pub fn touching_two<const CORNERS: bool>(set: VectorSet) -> VectorSet {
    let (one_beside, two_beside) = (set.east() | set.west(), set.east() & set.west());
    // What a square finds in the rank above or below it.
    let (one, two) =
        if CORNERS { (one_beside | set, two_beside | one_beside & set) } else { (set, VectorSet::empty()) };
    let (below, above) = (one.north(), one.south());
    two_beside | two.north() | two.south() | below & above | one_beside & (below | above)
}

#[inline(always)]
pub fn count(set: VectorSet) -> i32 {
    set.len() as i32
}

#[inline(always)]
pub fn holds(set: VectorSet, square: Square) -> bool {
    !(set & square.into()).is_empty()
}

/// The set's first square alone, or nothing.
#[inline(always)]
pub fn first(set: VectorSet) -> VectorSet {
    let bits = set.squares().bits();
    SquareSet::from_bits(bits & bits.wrapping_neg()).into()
}

/// A piece of a region, and the squares that join it. Two shared squares open nothing to anyone by touching, so
/// that alone does not join them.
#[inline(always)]
pub fn widened<const CORNERS: bool>(piece: VectorSet, shared: VectorSet) -> VectorSet {
    piece | grow::<CORNERS>(piece - shared) | (grow::<CORNERS>(piece) - shared)
}

/// `set` without `how_many` of its squares from `among`, if it has so many.
#[inline(always)]
pub fn without_some(set: VectorSet, among: VectorSet, how_many: i32) -> Option<VectorSet> {
    let all = (set & among).squares().bits();
    (how_many <= all.count_ones() as i32).then(|| {
        let left = (0..how_many).fold(all, |bits, _| bits & bits.wrapping_sub(1));
        set - SquareSet::from_bits(all ^ left).into()
    })
}
