use super::sides::contacts;
use crate::game::{Game, Illegal, PositionError, Seat};
use crate::grid::{Size, Square, SquareSet};

/// A Territories position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Territories {
    size: Size,
    players: u8,
    land: [SquareSet; 4],
    mover: Seat,
}

impl Territories {
    /// An empty board on which `first` moves.
    pub fn start(size: Size, players: usize, first: Seat) -> Result<Self, PositionError> {
        if !(1..=Seat::ALL.len()).contains(&players) {
            return Err(PositionError::Players(players.to_string()));
        }
        if first.index() >= players {
            return Err(super::notation::wrong_mover(players, &(first.index() + 1).to_string()));
        }
        Ok(Self { size, players: players as u8, land: [SquareSet::EMPTY; 4], mover: first })
    }

    pub(crate) fn with_land(self, land: [SquareSet; 4]) -> Self {
        let next = Self { land, ..self };
        // Finished positions that print alike must compare alike, whoever would have moved.
        if next.legal().is_empty() { Self { mover: Seat::BLUE, ..next } } else { next }
    }

    /// The points that the mover would add by claiming a free square: 2 for each neighbour of their own.
    pub fn gain(&self, square: Square) -> i32 {
        2 * contacts(square, self.land(self.mover)) as i32
    }

    /// The position after the mover claims a square that is known to be free.
    pub fn after(&self, square: Square) -> Self {
        debug_assert!(self.legal().contains(square));
        let mut land = self.land;
        land[self.mover.index()] |= square;
        Self { mover: self.mover.next(self.players()), ..*self }.with_land(land)
    }
}

impl Game for Territories {
    fn size(&self) -> Size {
        self.size
    }

    fn players(&self) -> usize {
        self.players.into()
    }

    fn mover(&self) -> Option<Seat> {
        (!self.legal().is_empty()).then_some(self.mover)
    }

    fn legal(&self) -> SquareSet {
        self.land.iter().fold(self.size.squares(), |free, &land| free - land)
    }

    fn land(&self, seat: Seat) -> SquareSet {
        self.land[seat.index()]
    }

    fn score(&self, seat: Seat) -> i32 {
        let land = self.land(seat);
        contacts(land, land) as i32
    }

    fn play(&self, square: Square) -> Result<Self, Illegal> {
        Illegal::unavailable(self, square).map_or_else(|| Ok(self.after(square)), Err)
    }
}
