//! `jintori solve`, and the protocol's `solve` and `values`.

use crate::{lines, run};

const CORRIDOR: &str = "jintori standard ..R/##./B.. B 1";
const OPEN: &str = "jintori diagonal ..........R/.........../.........../.........../.........../.........../B.......... B 1";

fn error(args: &str, input: &[u8]) -> String {
    let output = run(args, input);
    assert_eq!(output.status.code(), Some(1));
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn the_board_the_value_and_a_line_are_printed() {
    let expected = [
        "jintori standard RRR/##./B.. B 1",
        "",
        " 3 R R R",
        " 2 # # .",
        " 1 B . .",
        "   a b c",
        "",
        "Blue to move, 3 squares contested",
        "Value: -1 (Red wins by 1)",
        "Best line: b1 c2 c1",
        "Squares: b1 -1",
    ];
    assert_eq!(lines(&format!("solve --values {CORRIDOR}"), "")[..expected.len()], expected);
}

#[test]
fn a_record_is_solved_at_its_end_however_it_arrives() {
    let saved = format!("\u{feff}My game\r\n{CORRIDOR}\r\n1. B1\r\n");
    let file = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("a saved game.txt");
    std::fs::write(&file, saved.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()).unwrap();
    let from_file = std::process::Command::new(env!("CARGO_BIN_EXE_jintori")).arg("solve").arg(file).output();
    let from_file = String::from_utf8(from_file.unwrap().stdout).unwrap();
    for printed in
        [lines(&format!("solve {CORRIDOR} b1"), "").join("\n"), lines("solve -", saved).join("\n"), from_file]
    {
        assert!(printed.contains("Value: +1 (Red wins by 1)\nBest line: c2 c1\n"), "{printed}");
    }
    let over = lines(&format!("solve {CORRIDOR} b1 c2 c1"), "");
    assert_eq!(over.last().unwrap(), "The game is over: Red wins by 1.");
}

#[test]
fn what_cannot_be_solved_says_why() {
    assert!(error("solve no-such-game.txt", b"").starts_with("error: no-such-game.txt: "));
    assert!(error(&format!("solve {CORRIDOR} c1"), b"").contains("move 1, c1, is illegal"));
    assert!(error("solve territories 2 .../.../... 1", b"").contains("this game is Territories"));
    assert!(error("solve -", &[b' '; 70_000]).contains("at most 64 KiB"));
    assert!(error(&format!("solve --seconds 0 {OPEN}"), b"").contains("too short to prove the value"));
}

#[test]
fn the_protocol_gives_proofs_or_says_that_it_has_none() {
    let reply = |position: &str, command: &str| {
        let reply = lines("engine", format!("position {position}\n{command}")).remove(1);
        reply.split(' ').filter(|word| !word.starts_with("nodes=")).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(reply(CORRIDOR, "solve"), "ok proven=yes value=-1 move=b1");
    assert_eq!(
        reply("jintori standard ###/.B./##R B 1", "VALUES ms=60000"),
        "ok proven=yes value=2 move=c2 c2=2"
    );
    assert_eq!(reply("territories 2 1.1/2.2/121 2", "values"), "ok proven=yes value=2 move=b2 b2=2 b3=0");
    assert_eq!(reply(OPEN, "values ms=1"), "ok proven=no");
    assert_eq!(reply("jintori standard BBR/BBR/BBR - 0", "solve"), "error the game is over");
    assert_eq!(
        reply("territories 3 .../.../... 1", "solve"),
        "error only a game of two has a value, not one of 3"
    );
    assert_eq!(reply(CORRIDOR, "solve depth=3"), "error unknown key 'depth'; this command takes ms, threads");
}

#[cfg(target_os = "linux")]
#[test]
fn a_proof_makes_do_with_the_memory_that_there_is() {
    let solve = |limit: &str| {
        let script = format!(
            "ulimit -v {limit}; printf 'new jintori size=11 daily=2027-01-08\\nsolve\\n' | \"$0\" engine"
        );
        let output = std::process::Command::new("sh")
            .args(["-c", &script, env!("CARGO_BIN_EXE_jintori")])
            .output()
            .unwrap();
        assert!(output.status.success(), "{output:?}");
        String::from_utf8(output.stdout).unwrap()
    };
    assert!(solve("32768").contains("proven=yes value=1 "));
}
