//! `perft`: counts the ways to claim a number of squares, to compare one set of rules with another.

use anyhow::{Result, anyhow};
use jintori::jintori::Jintori;
use jintori::random::Dice;
use jintori::{Game, Position};

/// Nothing can interrupt a command, so a count that would visit more positions than this is refused.
const MOST_POSITIONS: u64 = 100_000_000;

pub fn count(position: &Position, depth: u32) -> Result<u64> {
    let depth = depth as usize;
    let nodes = match position {
        Position::Jintori(game) if is_hopeless(game, depth) => None,
        Position::Jintori(game) => walk(game, depth, &mut { MOST_POSITIONS }),
        // Any free square may be claimed, so no walk is needed.
        _ => match position.legal().len() {
            free if depth > free => Some(0),
            free => (0..depth).try_fold(1_u64, |ways, claimed| ways.checked_mul((free - claimed) as u64)),
        },
    };
    nodes.ok_or_else(|| anyhow!("perft {depth} is too deep to count from this position"))
}

/// Refuses the worst cases at once, by Knuth's estimate of a tree's size from a few paths through it.
fn is_hopeless(game: &Jintori, depth: usize) -> bool {
    const PATHS: u64 = 1000;
    let mut dice = Dice::new(0);
    let mut estimate = 0_u64;
    for _ in 0..PATHS {
        let (mut game, mut width) = (*game, 1_u64);
        for left in (2..=depth).rev() {
            let Some(square) = dice.pick(game.legal()).filter(|_| left <= game.contested().len()) else {
                break;
            };
            width = width.saturating_mul(game.legal().len() as u64);
            estimate = estimate.saturating_add(width);
            game = game.after(square);
        }
    }
    estimate / PATHS > 2 * MOST_POSITIONS
}

fn walk(game: &Jintori, depth: usize, budget: &mut u64) -> Option<u64> {
    *budget = budget.checked_sub(1)?;
    match depth {
        0 => Some(1),
        1 => Some(game.legal().len() as u64),
        _ if depth > game.contested().len() => Some(0),
        _ => game.legal().iter().map(|square| walk(&game.after(square), depth - 1, budget)).sum(),
    }
}
