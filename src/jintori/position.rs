use super::Rules;
use super::node::Node;
use crate::game::{Game, Illegal, Seat};
use crate::grid::{Size, Square, SquareSet};

/// A Jintori position. It is always settled: no empty group touches one colour only.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Jintori {
    size: Size,
    rules: Rules,
    rocks: SquareSet,
    land: [SquareSet; 2],
    contested: SquareSet,
    mover: Seat,
    left: u8,
}

impl Jintori {
    /// The start of a game: each side holds its home, and `first` has one square to claim.
    pub fn start(size: Size, rules: Rules, rocks: SquareSet, first: Seat) -> Self {
        let homes = [size.bottom_left().into(), size.top_right().into()];
        Self::settled(size, rules, rocks, homes, first, 1)
    }

    /// Any arrangement of squares, with each empty group that touches one colour given to that colour.
    pub fn settled(
        size: Size,
        rules: Rules,
        rocks: SquareSet,
        [blue, red]: [SquareSet; 2],
        mover: Seat,
        left: u8,
    ) -> Self {
        let empty = size.squares() - rocks - blue - red;
        let [by_blue, by_red] = [blue, red].map(|land| land.flood(empty, rules.adjacency()));
        let land = [blue | (by_blue - by_red), red | (by_red - by_blue)];
        Self { size, rules, rocks, land, contested: by_blue & by_red, mover, left }.closed_if_over()
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn rocks(&self) -> SquareSet {
        self.rocks
    }

    /// The empty squares that both sides can still reach.
    pub fn contested(&self) -> SquareSet {
        self.contested
    }

    /// The squares left in this turn: 1 or 2, and 0 once the game is over.
    pub fn left(&self) -> u8 {
        self.left
    }

    /// A side's corner, unless a typed position has given it to someone else.
    pub fn home(&self, seat: Seat) -> Option<Square> {
        let corner = if seat == Seat::BLUE { self.size.bottom_left() } else { self.size.top_right() };
        self.land(seat).contains(corner).then_some(corner)
    }

    /// The contested squares that touch a side's land.
    pub fn frontier(&self, seat: Seat) -> SquareSet {
        self.land(seat).grow(self.rules.adjacency()) & self.contested
    }

    /// The other squares that the mover gains by claiming a square that is known to be legal.
    pub(crate) fn enclosed_by(&self, square: Square) -> SquareSet {
        self.contested - self.after(square).contested - square
    }

    /// The position after the mover claims a square that is known to be legal.
    pub fn after(&self, square: Square) -> Self {
        debug_assert!(self.legal().contains(square));
        let opponent = self.mover.opponent();
        let mut next = *self;
        next.contested =
            <Node>::seen_by(self.mover, self).claimed(square, self.rules.adjacency()).contested.squares();
        next.land[self.mover.index()] |= self.contested - next.contested;
        (next.mover, next.left) =
            if self.left > 1 { (self.mover, self.left - 1) } else { (opponent, self.rules.turn_length()) };
        next.closed_if_over()
    }

    /// The same game for the other side: the board turned half a circle, and the colours exchanged.
    pub fn with_sides_swapped(&self) -> Self {
        let turned = |squares: SquareSet| squares.iter().map(|square| self.size.turned(square)).collect();
        let land = [turned(self.land[1]), turned(self.land[0])];
        Self::settled(self.size, self.rules, turned(self.rocks), land, self.mover.opponent(), self.left)
    }

    /// Finished positions that print alike must compare alike, whoever would have moved.
    fn closed_if_over(self) -> Self {
        if self.contested.is_empty() { Self { mover: Seat::BLUE, left: 0, ..self } } else { self }
    }
}

impl Game for Jintori {
    fn size(&self) -> Size {
        self.size
    }

    fn players(&self) -> usize {
        2
    }

    fn mover(&self) -> Option<Seat> {
        (self.left > 0).then_some(self.mover)
    }

    fn legal(&self) -> SquareSet {
        self.frontier(self.mover)
    }

    fn land(&self, seat: Seat) -> SquareSet {
        self.land.get(seat.index()).copied().unwrap_or_default()
    }

    fn score(&self, seat: Seat) -> i32 {
        self.land(seat).len() as i32
    }

    fn play(&self, square: Square) -> Result<Self, Illegal> {
        if self.legal().contains(square) {
            Ok(self.after(square))
        } else if self.rocks.contains(square) && self.mover().is_some() {
            Err(Illegal::Rock)
        } else {
            Err(Illegal::unavailable(self, square).unwrap_or(Illegal::OutOfReach))
        }
    }
}
