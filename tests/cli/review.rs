//! `jintori review`, and records as people type and save them.

use jintori::Record;
use jintori::play::{Aids, Colour, Link, Player, Purpose};

use crate::{lines, run};

const START: &str = "jintori standard .BRRR/.BRRR/..RRR/.BRRR/BBRRR B 1";
const CLEAN: &str = "jintori standard ...R/.#../..../B... B 1\nb1 d3 c1 c3";
const EMPTY: &str = "territories 2 ..../..../..../.... 1";

fn complaint(args: &str, input: &[u8]) -> String {
    let output = run(args, input);
    assert!(!output.status.success() && output.stdout.is_empty(), "{output:?}");
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn the_table_and_the_json_name_a_known_mistake() {
    let record = format!("{START}\na2 b3 a3");
    let table = lines("review -", &record);
    let row: Vec<_> = table[3].split_whitespace().collect();
    assert_eq!(row, ["1", "Blue", "a2", "slip", "1", "-7", "proven", "b3"]);
    assert_eq!(table.last().unwrap(), "Costliest move: move 1, a2, took the lead of Blue from -5 to -7");

    let json: serde_json::Value = serde_json::from_str(&lines("review - --json", &record)[0]).unwrap();
    assert_eq!(json["givenAway"], serde_json::json!([1, 0]));
    assert_eq!(json["moves"][0]["line"], serde_json::json!([[0, "b3"]]));
    assert_eq!(json["moves"].as_array().unwrap().len(), 3);
}

#[test]
fn a_record_as_people_type_it_reads_like_a_clean_one() {
    for typed in [
        "\u{feff}Jintori with Mum, 3/4/2026\r\n\r\nJINTORI Standard ...r/.#../..../b... b 1\r\n\r\nB1, D3,\r\nC1, C3.\r\n",
        "jintori standard ...R/.#../..../B... B 1\n1. b1 d3\n2.c1 c3",
        "jintori standard ...R/.#../..../B... B 1\n1) b1\n2) d3\n3 c1\n- c3",
        "Start: jintori standard …R/.#../…./B… B 1\nMoves: b1 d3? c1! c3",
        "\"jintori standard ...R/.#../..../B... B 1\",,\n\"b1\";\"d3\"\tc1,c3",
        "```\njintori standard ...R/.#../..../B... B 1 b1 d3 c1 c3\n```",
        "jintori standard ...R/.#../..../B... B 1\n１．ｂ１、ｄ３　２．Ｃ１，ｃ３。",
        "“jintori standard ...R/.#../..../B... B 1\nb1 d3 c1 c3”",
        "「棋譜：jintori standard ...R/.#../..../B... B 1」\n1手目 b1\n2手目 d3\n・c1→c3",
        "Record:jintori standard ...R/.#../..../B... B 1\nThe moves:b1-d3/c1 [c3]\n\nSent from my phone",
        "Jintori\n**jintori standard ...R/.#\u{200b}../..../B... B 1**\nb1\u{a0}\u{200e}d\u{ad}3\u{200b}c1c3",
        "> jintori standard ...R/.#\n> ../..../\n> B... B\n> 1 b1 d3\n> c1 c3",
        "jintori standard ...R/.#../..../B.\r\n.. B 1\r\n1 b1 d3\r\n2 c1 c3",
        "jintori standard ...R/.#../..../B... B 1\n7. b1 7... d3 8. c1 c3 9.",
        "jintori standard ...R/.#../..../B... B 1\n1 b1 d3\n3 c1 c3",
        "Jintori standard 3/4/2026\njintori standard ...R / .#.. / .... / B... B 1\nb1 d3 c1 c3",
        "Jintori\njintori standard ...R/.#../..../B... B 1\nХоды: b1 d3 \u{441}1 \u{421}3\nУдачи всем",
    ] {
        assert_eq!(typed.parse::<Record>().map(|record| record.to_string()), Ok(CLEAN.to_owned()), "{typed}");
    }
    assert_eq!(format!("Territories\n{EMPTY}").parse::<Record>(), EMPTY.parse());
    let utf16: Vec<u8> = format!("\u{feff}{CLEAN}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(lines("review -", utf16), lines("review -", CLEAN));
}

#[test]
fn a_fault_is_named_with_its_move_and_its_cause() {
    for (text, cause) in [
        (format!("{CLEAN} b3"), "move 5, b3, is illegal: it is a rock"),
        (format!("{CLEAN} a4"), "move 5, a4, is illegal: it does not touch the mover's land"),
        (format!("{CLEAN} pass"), "move 5, 'pass', is not a square"),
        (format!("{CLEAN} 32 c2"), "move 5, '32', is not a square"),
        (format!("{CLEAN} c"), "move 5, 'c', is not a square"),
        (format!("{CLEAN}\ncc"), "move 5, 'cc', is not a square"),
        (format!("{CLEAN} c22"), "move 5, 'c22', is not a square"),
        (format!("{CLEAN} 2."), "move 5, '2', is not a square"),
        (format!("{EMPTY} b2 c3 1 d4"), "move 3, '1', is not a square"),
        (format!("{EMPTY} b2 2 d4"), "move 2, '2', is not a square"),
        (format!("{EMPTY} 2 c3"), "move 1, '2', is not a square"),
        (format!("{EMPTY} 1. b2 2\n2. d4"), "move 2, '2', is not a square"),
        (format!("{EMPTY} 1. b2 c3\n4. d4"), "move 3, '4', is not a square"),
        (format!("{EMPTY} b2 б3"), "move 2, 'б3', is not a square"),
        (format!("{EMPTY} б1 c3"), "move 1, 'б1', is not a square"),
        (format!("Game 1\n{CLEAN}\n\nGame 2\n{CLEAN}"), "more than one game"),
        (format!("{}\n\n{CLEAN}", CLEAN.replace(".#..", ".#.")), "row 2 from the top has 3 squares"),
        ("https://example.org/#1-AAAA".to_owned(), "the link is damaged"),
        ("jintori standard ...R/.#./B... B 1".to_owned(), "row 2 from the top has 3 squares"),
        ("b1 d3".to_owned(), "no line holds a start position"),
    ] {
        let said = complaint("review -", text.as_bytes());
        assert_eq!(said.matches(cause).count(), 1, "{said}");
    }
    assert!(complaint("review no-such-game.txt", b"").contains("no-such-game.txt"));
}

#[test]
fn a_record_over_64_kib_is_refused() {
    let padded = |length: usize| CLEAN.to_owned() + &" ".repeat(length - CLEAN.len());
    assert_eq!(lines("review -", padded(65_536)), lines("review -", CLEAN));
    assert!(complaint("review -", padded(65_537).as_bytes()).contains("at most 64 KiB"));
    let large_file = format!("review {}", env!("CARGO_BIN_EXE_jintori"));
    assert!(complaint(&large_file, b"").contains("at most 64 KiB"));
}

#[test]
fn a_link_is_a_record_however_it_was_passed_on() {
    let record: Record = CLEAN.parse().unwrap();
    let players = [Colour::Blue, Colour::Red].map(|colour| Player::unnamed(None, colour)).into();
    let code = Link {
        id: 0,
        purpose: Purpose::Replay,
        players,
        is_match: false,
        first_game: None,
        record,
        resigned: None,
        aids: Aids::default(),
    }
    .code();
    let (start, end) = code.split_at(9);
    for pasted in [
        code.clone(),
        format!("Daily #1 was fun: <https://example.org/#{code}>. #jintori"),
        format!("https://example.org/#{start}\r\n> {end} see you"),
        format!(
            "https://mail.example/?to=https%3A%2F%2Fexample.org%2F%23{}&x=100%",
            code.replace('-', "%2D")
        ),
        format!("https://example.org/#/replay/{code}?move=2"),
    ] {
        assert_eq!(lines("review -", &pasted), lines("review -", CLEAN), "{pasted}");
    }
}

#[test]
fn a_closed_standard_error_changes_only_what_is_said() {
    let mut child = crate::spawn("review -");
    drop((child.stderr.take(), child.stdin.take()));
    assert_eq!(child.wait().unwrap().code(), Some(1));
}
