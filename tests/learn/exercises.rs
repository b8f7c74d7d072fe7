use jintori::coach::exercise::{Attempt, Exercise, Judgement};
use jintori::coach::lesson::{self, LESSONS};
use jintori::{Game, Record, Seat, Square};

fn judged(terms: Exercise, record: &Record) -> Judgement {
    terms.judge(record, lesson::continuation(*record.end().jintori().unwrap()).unwrap())
}

fn after(record: &Record, squares: &[Square]) -> Record {
    let mut record = record.clone();
    squares.iter().for_each(|&square| record.play(square).unwrap());
    record
}

#[test]
fn best_squares_complete_a_lesson_when_it_asks_and_a_puzzle_at_its_end() {
    for (index, lesson) in LESSONS.iter().enumerate() {
        for terms in [Exercise::lesson(index + 1).unwrap(), Exercise::PUZZLE] {
            let mut record: Record = lesson.start.parse().unwrap();
            let last = loop {
                assert_eq!(record.end().mover(), Some(Seat::BLUE));
                let best = lesson::continuation(*record.end().jintori().unwrap()).unwrap().squares[0];
                record.play(best).unwrap();
                let judgement = judged(terms, &record);
                record = after(&record, &judgement.replies);
                if judgement.attempt != Attempt::Right {
                    break judgement;
                }
            };
            assert_eq!(last.attempt, Attempt::Complete);
            assert!(terms.asks.is_none_or(|asks| Exercise::claimed(&record) == usize::from(asks)));
            let is_over = after(&record, &last.sequel).end().mover().is_none();
            assert_eq!(is_over, terms.plays_out || terms.asks.is_none());
        }
    }
}

#[test]
fn a_losing_square_is_played_out_in_a_lesson_and_refuted_in_a_puzzle() {
    let record: Record = format!("{}\na2", LESSONS[1].start).parse().unwrap();
    let (lesson, puzzle) = (judged(Exercise::lesson(2).unwrap(), &record), judged(Exercise::PUZZLE, &record));
    assert_eq!((lesson.attempt, lesson.lead, lesson.refutation), (Attempt::Wrong, -7, None));
    assert_eq!(after(&record, &lesson.sequel).end().lead(Seat::BLUE), -7);
    assert_eq!((puzzle.attempt, puzzle.refutation), (Attempt::Wrong, Some(lesson.sequel[0])));
    assert_eq!(puzzle.sequel, lesson.sequel[..1]);
}
