//! Positions, squares, dates and names as text. `rules` checks the round trip at every move of its games.

use jintori::date::Date;
use jintori::jintori::{BoardSize, Rocks};
use jintori::play::Cpu;
use jintori::{Position, Size, Square};
use proptest::prelude::*;

use crate::position;
use crate::rules::seeded;

#[test]
fn a_position_reads_in_either_case_and_with_any_spacing() {
    let typed = position("  JINTORI\tDouble   ..r/.#./b..  r 2\r\n");
    assert_eq!(typed.to_string(), "jintori double ..R/.#./B.. R 2");
    assert_eq!(position("Territories  3 1../.2./...  3 ").to_string(), "territories 3 1../.2./... 3");
}

#[test]
fn each_fault_in_a_position_is_named() {
    for (text, cause) in [
        ("", "starts with 'jintori' or 'territories'"),
        ("chess 8/8 w", "not 'chess'"),
        ("jintori standard ..R/.../B.. B", "jintori RULES ROWS MOVER LEFT"),
        ("jintori standard ..R/.../B.. B 1 a2", "jintori RULES ROWS MOVER LEFT"),
        ("jintori triple ..R/.../B.. B 1", "not 'triple'"),
        ("jintori standard ..R/.é./B.. B 1", "hold 'é'"),
        ("jintori standard ..R/..../B.. B 1", "row 2 from the top has 4 squares"),
        ("jintori standard ..R/B.. B 1", "not 3×2"),
        ("jintori standard ...........R/............/B........... B 1", "not 12×3"),
        ("jintori standard ..R/.../B.. G 1", "the mover is B or R, not 'G'"),
        ("jintori standard ..R/.../B.. B 2", "1 under these rules, not '2'"),
        ("jintori double ..R/.../B.. B 0", "1 or 2, not '0'"),
        ("jintori double RRR/BBB/BBB - 1", "0 in a finished game"),
        ("jintori standard ..R/.../B.. - 0", "not over"),
        ("territories 2 .../.../...", "territories PLAYERS ROWS MOVER"),
        ("territories 0 .../.../... 1", "1 to 4 players, not '0'"),
        ("territories 5 .../.../... 1", "1 to 4 players, not '5'"),
        ("territories 2 3../.../... 1", "hold '3'"),
        ("territories 2 .../.../... 3", "a seat from 1 to 2, not '3'"),
        ("territories 2 .../.../... -", "not over"),
    ] {
        let error = text.parse::<Position>().unwrap_err().to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
}

#[test]
fn an_error_quotes_only_the_start_of_a_long_word() {
    assert!("陣".repeat(10_000).parse::<Position>().unwrap_err().to_string().len() < 200);
}

#[test]
fn every_square_reads_back_and_nothing_else_is_a_square() {
    for square in Size::new(11, 11).unwrap().squares().iter() {
        assert_eq!(square.to_string().to_uppercase().parse(), Ok(square));
    }
    for text in ["", "a", "1", "a0", "a01", "a12", "l1", "1a", "a+1", "é1", "a1 "] {
        assert!(text.parse::<Square>().is_err(), "{text}");
    }
}

#[test]
fn only_days_of_the_calendar_are_dates() {
    assert_eq!("2028-02-29".parse::<Date>().unwrap().to_string(), "2028-02-29");
    for text in ["2027-02-29", "2027-13-01", "27-01-01", "2027-01", "2027/01/01", "today"] {
        assert!(text.parse::<Date>().is_err(), "{text}");
    }
}

#[test]
fn saves_and_commands_name_a_computer_player_alike() {
    for cpu in Cpu::ALL {
        assert_eq!(serde_json::to_value(cpu).unwrap(), cpu.to_string());
        assert_eq!(cpu.to_string().to_uppercase().parse(), Ok(cpu));
    }
}

#[test]
fn board_choices_are_saved_as_plain_values_and_checked_when_read() {
    assert_eq!(serde_json::to_string(&(BoardSize::MEDIUM, Rocks::Many)).unwrap(), r#"[9,"many"]"#);
    assert_eq!(serde_json::from_str::<BoardSize>("11").unwrap(), BoardSize::LARGE);
    assert!(serde_json::from_str::<BoardSize>("8").unwrap_err().to_string().contains("7, 9 or 11"));
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn text_near_a_position_is_refused_or_reads_back(
        text in "(jintori (standard|double) [.#BRr]{3}(/[.#BRé]{3,4}){2} [BR-] [0-2])|\
                 (territories [0-5] [.12]{3}(/[.123]{3,4}){2} [-0-3])"
    ) {
        if let Ok(read) = text.parse::<Position>() {
            prop_assert_eq!(position(&read.to_string()), read);
        }
    }
}
