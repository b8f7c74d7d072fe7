#![cfg(not(target_arch = "wasm32"))]
//! A hint's reason is true of its position. The checks walk the board square by square, and share no code with it.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::mem::discriminant;

use jintori::coach::hint::{Hint, Hinting, Reason, Zone, reason};
use jintori::jintori::Rules;
use jintori::jintori::solver::{Limit, Solver};
use jintori::random::Dice;
use jintori::territories::perfect_lead;
use jintori::{Game, Position, Seat, Square};

type Squares = BTreeSet<Square>;

fn hint(position: &Position) -> Hint {
    let mut hinting = Hinting::new(position).unwrap();
    std::iter::repeat_with(|| hinting.step()).flatten().next().unwrap()
}

/// Every unfinished position of some random games.
fn positions(starts: &[&str], games: u64) -> Vec<Position> {
    let mut all = Vec::new();
    for (start, seed) in starts.iter().flat_map(|start| (0..games).map(move |seed| (start, seed))) {
        let (mut position, mut dice): (Position, _) = (start.parse().unwrap(), Dice::new(seed));
        while let Some(square) = dice.pick(position.legal()) {
            all.push(position);
            position = position.play(square).unwrap();
        }
    }
    all
}

fn neighbours(position: &Position, square: Square) -> Vec<Square> {
    let corners = position.jintori().is_some_and(|game| game.rules() == Rules::Diagonal);
    let touches = |other: &Square| {
        let apart = (other.file().abs_diff(square.file()), other.rank().abs_diff(square.rank()));
        matches!(apart, (0, 1) | (1, 0)) || corners && apart == (1, 1)
    };
    position.size().squares().iter().filter(touches).collect()
}

/// How many steps a seat is from each empty square that it can walk to.
fn steps(position: &Position, seat: Seat) -> BTreeMap<Square, usize> {
    let rocks = position.jintori().unwrap().rocks();
    let (mut found, mut front): (BTreeMap<_, _>, Squares) =
        (BTreeMap::new(), position.land(seat).iter().collect());
    for distance in 1..position.size().squares().len() {
        let is_new =
            |at: &Square| position.owner(*at).is_none() && !rocks.contains(*at) && !found.contains_key(at);
        front = front.iter().flat_map(|&square| neighbours(position, square)).filter(is_new).collect();
        found.extend(front.iter().map(|&square| (square, distance)));
    }
    found
}

fn nearer(position: &Position, seat: Seat) -> Squares {
    let theirs = steps(position, seat.opponent());
    steps(position, seat)
        .into_iter()
        .filter(|(square, ours)| *ours < theirs[square])
        .map(|(at, _)| at)
        .collect()
}

/// The same board, rewritten with `seat` to claim `left` squares.
fn with_turn(position: &Position, seat: Seat, left: u8) -> Position {
    let text = position.to_string();
    format!("{} {} {left}", &text[..text.len() - 4], ["B", "R"][seat.index()]).parse().unwrap()
}

fn enclosed_by(position: &Position, square: Square) -> Squares {
    let seat = position.mover().unwrap();
    (position.play(square).unwrap().land(seat) - position.land(seat) - square).iter().collect()
}

/// What each way of playing a whole turn would enclose for `seat`, were it that seat's turn.
fn threats(position: &Position, seat: Seat) -> Vec<Squares> {
    let position = with_turn(position, seat, position.jintori().unwrap().rules().turn_length());
    let mut all = Vec::new();
    for first in position.legal().iter() {
        let (next, enclosed) = (position.play(first).unwrap(), enclosed_by(&position, first));
        if next.mover() == Some(seat) {
            all.extend(next.legal().iter().map(|second| &enclosed | &enclosed_by(&next, second)));
        }
        all.push(enclosed);
    }
    all
}

fn is_true(position: &Position, square: Square, reason: &Reason) -> bool {
    let (us, after) = (position.mover().unwrap(), position.play(square).unwrap());
    let them = us.opponent();
    let set = |squares: &[Square]| -> Squares {
        assert!(!squares.is_empty());
        squares.iter().copied().collect()
    };
    let they_touch = neighbours(position, square).iter().any(|&at| position.owner(at) == Some(them));
    let beside = |seat| neighbours(position, square).iter().filter(|&&at| position.owner(at) == seat).count();
    let changes_hands = |squares: &[Square], from: &Position, to: &Position, seat| {
        set(squares).is_subset(&nearer(from, seat)) && set(squares).is_disjoint(&nearer(to, seat))
    };
    match reason {
        Reason::Encloses { squares, last_gap } => {
            set(squares) == enclosed_by(position, square) && *last_gap == after.mover().is_none()
        }
        Reason::Prevents { squares, .. } => {
            threats(position, them).iter().any(|threat| set(squares).is_subset(threat))
                && threats(&after, them).iter().all(|threat| set(squares).is_disjoint(threat))
        }
        Reason::Prepares { squares, next } => {
            set(squares) == enclosed_by(&with_turn(&after, us, 1), *next)
                && position.legal().iter().all(|now| enclosed_by(position, now).len() < squares.len())
        }
        Reason::Blocks { squares } => {
            they_touch
                && changes_hands(squares, &with_turn(position, them, 1).play(square).unwrap(), &after, them)
        }
        Reason::Approaches { squares } => changes_hands(squares, &after, position, us),
        Reason::Contests { squares } => changes_hands(squares, position, &after, them),
        Reason::Disputed => they_touch,
        Reason::Quiet => after.score(us) == position.score(us) + 1,
        Reason::Forced => position.legal().len() == 1,
        Reason::Roomiest { neighbours: count } => {
            let most = position.legal().iter().map(|free| neighbours(position, free).len()).max();
            position.players() == 2 && neighbours(position, square).len() == *count && most == Some(*count)
        }
        Reason::Scores { points } => *points > 0 && after.score(us) == position.score(us) + points,
        Reason::Spoils { seat, points } => {
            *seat != us && *points > 0 && 2 * beside(Some(*seat)) as i32 == *points
        }
        Reason::Room { free } => beside(None) == *free,
    }
}

#[test]
fn the_reason_for_any_legal_square_is_true() {
    let starts = [
        "jintori standard ..#..R/....../.#..#./....../B..#.. B 1",
        "jintori double ....R/.#.../...../...#./B.... B 1",
        "jintori diagonal ....R/.##../...../..##./B.... R 1",
        "territories 2 ..../..../.... 1",
        "territories 4 ..../..../..../.... 2",
    ];
    let mut kinds = HashSet::new();
    for position in positions(&starts, 8) {
        for square in position.legal().iter() {
            let reason = reason(&position, square).unwrap();
            assert!(is_true(&position, square, &reason), "{position}: {square}: {reason:?}");
            kinds.insert(discriminant(&reason));
        }
    }
    assert_eq!(kinds.len(), 13, "every kind of reason is put to the test");
}

#[test]
fn a_hint_is_a_best_square_inside_its_area_with_a_true_reason() {
    let starts = [
        "jintori standard ....R/.#.../...../...#./B.... B 1",
        "jintori double ....R/.#.../...#./B.... B 1",
        "jintori diagonal ...R/.#../..#./B... R 1",
        "territories 2 ..../..../.... 1",
    ];
    let (mut solver, mut proven) = (Solver::new(1 << 20), 0);
    for position in positions(&starts, 3) {
        let Hint { area, square, reason, proven_lead } = hint(&position);
        assert!(is_true(&position, square, &reason), "{position}: {square}: {reason:?}");
        assert!(area.squares.len() == 9 && area.squares.contains(&square));
        assert!(area.squares.iter().all(|&inside| position.size().squares().contains(inside)));
        let after = position.play(square).unwrap();
        let (best, kept) = match (position, after) {
            (Position::Jintori(game), _) => (
                solver.value(&game, Limit::NONE).unwrap(),
                solver.square_value(&game, square, Limit::NONE).unwrap(),
            ),
            (Position::Territories(game), Position::Territories(next)) => {
                let kept = perfect_lead(&next).map_or(next.lead(game.mover().unwrap()), |reply| -reply);
                (perfect_lead(&game).unwrap(), kept)
            }
            _ => unreachable!(),
        };
        assert_eq!(kept, best, "{position}: {square}");
        assert!(proven_lead.is_none_or(|lead| lead == best));
        proven += usize::from(proven_lead.is_some());
    }
    assert!(proven > 60, "small boards should mostly be proven, not {proven}");
}

#[test]
fn a_hint_names_the_last_gap_and_a_wall_that_must_be_stopped() {
    let gap = hint(&"jintori standard .BRRR/.BRRR/..RRR/.BRRR/BBRRR B 1".parse().unwrap());
    assert_eq!(gap.square.to_string(), "b3");
    assert!(matches!(&gap.reason, Reason::Encloses { squares, last_gap: true } if squares.len() == 4));

    let wall = hint(
        &"jintori standard ......R/......./..R..../RRRBRRR/BBBBBB./BBBBBBB/BBBBBBB B 1".parse().unwrap(),
    );
    assert_eq!(wall.square.to_string(), "d5");
    assert!(matches!(wall.reason, Reason::Prevents { zone: Zone::Top, .. }), "{wall:?}");
}

#[test]
fn a_hint_at_a_table_of_three_is_an_estimate_and_a_finished_game_has_none() {
    let position = "territories 3 ....../.11.2./.1..2./....2./.333../...... 1".parse().unwrap();
    let hint = hint(&position);
    assert!(hint.proven_lead.is_none() && is_true(&position, hint.square, &hint.reason));
    assert!(Hinting::new(&"territories 2 121/212/121 -".parse().unwrap()).is_none());
}
