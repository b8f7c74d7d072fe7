//! Answers that need no search.

use super::question::{HALF, ONE, Proof, Question};
use super::reach::{count, fill, grow, touching_two, without_some};
use crate::grid::vector::VectorSet;
use crate::jintori::Rules;

/// The node's answer, if counting settles it or the opponent has a fence that holds.
#[inline(always)]
pub fn static_proof<const CORNERS: bool>(question: &Question) -> Option<Proof> {
    let wanted = question.opponents_need();
    if question.need < ONE || wanted <= 0 {
        return Some(Proof { mover_wins: question.need < ONE, spare: question.open });
    }
    held::<CORNERS>(question, wanted).map(|spare| Proof { mover_wins: false, spare })
}

/// Looks for a way in which the opponent keeps `wanted` squares by only ever replying, and gives what it can spare.
///
/// The opponent writes off the `exposed` squares and keeps the rest. Wherever the two parts meet, the kept
/// square is a gap in a fence: one that the opponent touches and can plug at once. The fence holds if no single
/// square of the mover's threatens two gaps. The exposed squares that the opponent touches, and that threaten
/// nothing, are shared out one for one.
#[inline(always)]
fn held<const CORNERS: bool>(question: &Question, wanted: i32) -> Option<VectorSet> {
    // With two squares a turn a gap is under threat from one step further away.
    let far = !CORNERS && question.rules == Rules::Double;
    let share = |squares| match count(squares & question.theirs) {
        touched if far => (touched + 1 - i32::from(question.left)) / 2 * ONE,
        touched => touched * HALF,
    };
    let mut exposed =
        if question.moves_again() { grow::<CORNERS>(question.mine) & question.open } else { question.mine };
    loop {
        exposed = fill::<CORNERS>(exposed, question.open - (question.theirs - exposed));
        let kept = question.open - exposed;
        let short = wanted - count(kept) * ONE;
        if share(exposed) < short {
            return None;
        }
        let mut threats = grow::<CORNERS>(kept) & exposed;
        let mut forks = touching_two::<CORNERS>(kept) & exposed;
        if far {
            let approaches = touching_two::<CORNERS>(threats) & exposed;
            forks = forks | threats & (grow::<CORNERS>(approaches) | question.mine);
            threats = grow::<CORNERS>(threats);
        }
        if forks.is_empty() {
            let quiet = exposed - threats;
            let shared = if short > 0 { (short + HALF - 1) / HALF + i32::from(question.left) - 1 } else { 0 };
            return without_some(quiet, question.theirs, shared);
        }
        exposed = exposed | grow::<CORNERS>(forks) & kept;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::jintori::Jintori;
    use crate::jintori::solver::{Limit, Search};
    use crate::random::Dice;

    /// Blue before a Red wall with holes in it, and land worth guarding behind the wall.
    fn siege(dice: &mut Dice, rules: Rules) -> Jintori {
        let width = 4 + dice.below(6);
        let yard = vec!["..#"; 1 + dice.below(4)];
        let mut row = |symbols: &&str| -> String {
            (0..width).map(|_| char::from(symbols.as_bytes()[dice.below(symbols.len())])).collect()
        };
        let rows: Vec<_> = ["...#", "RR."].iter().chain(&yard).chain(&["B#"]).map(&mut row).collect();
        let left = 1 + dice.below(rules.turn_length().into());
        format!("jintori {rules} {} B {left}", rows.join("/")).parse().unwrap()
    }

    /// Fences with several gaps are too rare in random games. The smallest false fence would have only true ones
    /// below it, so a search from it would disagree.
    #[test]
    fn no_square_breaks_a_fence_that_holds() {
        let (mut dice, mut search) = (Dice::new(1), Search::new(1 << 16));
        let mut fences = [0; 3];
        for round in 0..30_000 {
            let rules = Rules::ALL[round % 3];
            let position = siege(&mut dice, rules);
            let holds = |question: &Question| match rules {
                Rules::Diagonal => static_proof::<true>(question).is_some(),
                _ => static_proof::<false>(question).is_some(),
            };
            let mut nodes =
                (1..=position.contested().len() as i32).map(|need| Question::new(&position, need));
            if let Some(question) = nodes.find(holds) {
                assert_eq!(
                    search.winning_square(&question, Limit::NONE.starting_at(0)),
                    Ok(None),
                    "{position}"
                );
                fences[round % 3] += 1;
            }
        }
        assert!(fences.iter().all(|&count| count > 1000), "{fences:?}");
    }
}
