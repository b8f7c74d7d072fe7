//! Simple ways to play, quick enough to finish a game thousands of times, and how to recognise them.

use super::sides::{Beside, contacts};
use crate::grid::SquareSet;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Habit {
    Random,
    Offensive,
    Defensive,
    Combo,
    /// Builds as Offensive does, but leaves the rim for last. It stands in for people and other Experts.
    Shrewd,
}

/// The board as one player sees it.
#[derive(Clone, Copy)]
pub(super) struct View {
    pub own: SquareSet,
    pub others: SquareSet,
    pub free: SquareSet,
    /// The squares of the board that have fewer than four neighbours.
    pub rim: SquareSet,
}

/// Four equally likely habits.
pub(super) type Guess = [Habit; 4];

impl Habit {
    /// A player who builds, with no sign yet of how.
    pub(super) const BUILDER: Guess = [Self::Offensive, Self::Offensive, Self::Shrewd, Self::Shrewd];

    /// The free squares that a player with this habit likes best.
    #[inline]
    pub(super) fn choices(self, View { own, others, free, rim }: View) -> SquareSet {
        let sought = match self {
            Self::Random => return free,
            Self::Offensive | Self::Shrewd => own,
            Self::Defensive => others,
            Self::Combo => own | others,
        };
        let Beside { one, two, three, four } = Beside::count(free, sought);
        let or = |first: SquareSet, second| if first.is_empty() { second } else { first };
        if self == Self::Shrewd {
            or(three, or(two - rim, or(one - rim, or(two, or(free - rim, or(one, free))))))
        } else {
            or(four, or(three, or(two, or(one, free))))
        }
    }

    /// Reads a player's habit from the shape of their land, since a position tells nothing else about them.
    pub(super) fn guess(View { own, others, rim, .. }: View) -> Guess {
        use Habit::{Combo, Defensive, Offensive, Random, Shrewd};
        let (squares, bonds, borders) = (own.len(), contacts(own, own) / 2, contacts(own, others));
        let strays = own - Beside::count(own, own | others).one;
        // A block has nearly two bonds a square, but a young one has little more than half a bond.
        let is_block = 4 * bonds + 3 >= 3 * squares + squares.saturating_sub(4);
        if is_block {
            let (on_rim, along_rim) = ((own & rim).len(), contacts(own - rim, rim));
            if squares > 1 && on_rim > 0 && 3 * on_rim >= along_rim {
                [Offensive; 4]
            } else if along_rim >= 4 {
                [Shrewd; 4]
            } else {
                Self::BUILDER
            }
        } else if 2 * bonds > borders {
            [Offensive, Shrewd, Shrewd, Shrewd]
        } else if strays.len() > 1 || bonds + borders < squares {
            [Random; 4]
        } else if 8 * bonds < borders {
            [Defensive, Defensive, Defensive, Combo]
        } else {
            [Combo, Combo, Combo, Defensive]
        }
    }
}
