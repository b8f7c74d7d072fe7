//! `jintori review`, and records as people type and save them.

use jintori::Record;

use crate::{lines, run};

const START: &str = "jintori standard .BRRR/.BRRR/..RRR/.BRRR/BBRRR B 1";
const CLEAN: &str = "jintori standard ...R/.#../..../B... B 1\nb1 d3 c1 c3";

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
    ] {
        assert_eq!(typed.parse::<Record>().map(|record| record.to_string()), Ok(CLEAN.to_owned()), "{typed}");
    }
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
        ("jintori standard ...R/.#./B... B 1".to_owned(), "row 2 from the top has 3 squares"),
        ("b1 d3".to_owned(), "no line holds a start position"),
    ] {
        let said = complaint("review -", text.as_bytes());
        assert!(said.contains(cause), "{said}");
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
