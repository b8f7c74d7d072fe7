use std::collections::HashSet;

use jintori::coach::puzzle::{self, Grade, TABLE, generator};
use jintori::jintori::{Jintori, reference};
use jintori::play::Cpu;
use jintori::{Game, Seat};

use crate::{checksum, solver, winning};

fn puzzles() -> Vec<Jintori> {
    (1..).map_while(puzzle::numbered).collect()
}

/// Saved progress names puzzles by number.
#[test]
fn the_table_is_frozen() {
    assert_eq!(checksum(TABLE), 0x6df0_a25b_2d16_61ad);
    assert_eq!(puzzle::numbered(0), None);
}

#[test]
fn exactly_one_square_wins_each_and_its_grade_is_earned() {
    let (mut solver, mut grades, mut deep) = (solver(), Vec::new(), 0);
    for (position, line) in puzzles().iter().zip(TABLE.lines()) {
        assert_eq!(position.mover(), Some(Seat::BLUE), "{line}");
        assert!(position.legal().len() >= generator::FEWEST_CHOICES, "{line}");
        assert_eq!(Cpu::Perfect.plays(&(*position).into()), Ok(()), "{line}");
        let wins: Vec<_> = winning(&mut solver, position).iter().collect();
        let [answer] = wins[..] else { panic!("{wins:?} win in {line}") };
        let grade = Grade::of(position, answer).unwrap();
        assert_eq!(line, format!("{grade} {position}"));
        assert!(
            generator::contested(grade, position.rules()).contains(&position.contested().len()),
            "{line}"
        );
        grades.push(grade);
        deep += usize::from(reference::look(position, 1).unwrap().0 != answer);
    }
    assert!(grades.is_sorted());
    assert!(4 * deep >= 3 * grades.len(), "only {deep} defeat a one-move look");
}

#[test]
fn they_differ_and_every_grade_has_every_size_and_both_rule_sets() {
    assert_eq!(puzzles().iter().collect::<HashSet<_>>().len(), 360);
    let grades = TABLE.lines().map(|line| line.split(' ').next());
    let kinds: HashSet<_> =
        puzzles().iter().map(|puzzle| (puzzle.size(), puzzle.rules())).zip(grades).collect();
    assert_eq!(kinds.len(), 3 * 2 * Grade::ALL.len());
}
