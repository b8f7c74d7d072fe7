use jintori::coach::appraisal::{Appraisal, Appraising, Worth};
use jintori::jintori::solver::{Limit, Solver};
use jintori::territories::perfect_lead;
use jintori::{Game, Position, SquareSet};

use crate::naive::{SMALL_BOARDS, positions};

/// The appraisal after each step.
fn reports(position: Position, squares: SquareSet) -> Vec<Appraisal> {
    let (mut appraising, mut all) = (Appraising::new(position, squares), Vec::new());
    while !appraising.appraisal().done {
        appraising.step();
        all.push(appraising.appraisal().clone());
    }
    all
}

#[test]
fn estimates_come_first_and_whatever_is_called_proven_is_the_solvers_value() {
    let mut solver = Solver::new(1 << 22);
    for position in positions(&SMALL_BOARDS, 1) {
        let game = position.jintori().unwrap();
        let (values, all) = (solver.values(game, Limit::NONE).unwrap(), reports(position, position.legal()));
        assert!(all[values.len()].squares.iter().filter(|(_, worth)| !worth.proven).count() == values.len());
        for (square, worth) in all.iter().flat_map(|report| &report.squares) {
            assert!(!worth.proven || values.contains(&(*square, worth.lead)), "{square} in {position}");
        }
        let Appraisal { best, squares, .. } = &all[all.len() - 1];
        assert!(squares.len() == values.len() && squares.iter().all(|(_, worth)| worth.proven));
        assert_eq!(*best, Some(Worth { lead: solver.value(game, Limit::NONE).unwrap(), proven: true }));
        assert_eq!(*best, Some(squares[0].1));
    }
}

#[test]
fn territories_is_exact_for_two_and_estimated_for_three() {
    let last = |position: Position| reports(position, position.legal()).pop().unwrap();
    let [two, three] = ["territories 2 1.../..../.2.. 1", "territories 3 1.../..3./.2.. 1"];
    let exact = last(two.parse().unwrap());
    assert_eq!(exact.best, perfect_lead(&two.parse().unwrap()).map(|lead| Worth { lead, proven: true }));
    assert_eq!((exact.squares.len(), exact.best), (10, Some(exact.squares[0].1)));
    let rough = last(three.parse().unwrap());
    assert!(
        rough.best.is_none()
            && rough.squares.len() == 9
            && rough.squares.iter().all(|(_, worth)| !worth.proven)
    );
}
