#![cfg(not(target_arch = "wasm32"))]
//! The command line, through the real binary.

mod arena;
mod bots;
mod protocol;
mod review;
mod solve;
mod tables;
mod train;

use std::io::Write;
use std::process::{Child, Command, Output, Stdio};

fn spawn(args: &str) -> Child {
    Command::new(env!("CARGO_BIN_EXE_jintori"))
        .args(shlex::split(args).unwrap())
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

fn run(args: &str, input: &[u8]) -> Output {
    let mut child = spawn(args);
    let mut stdin = child.stdin.take().unwrap();
    std::thread::scope(|scope| {
        // Written alongside, so that neither pipe can fill up and stall the other.
        scope.spawn(move || stdin.write_all(input));
        child.wait_with_output().unwrap()
    })
}

/// The lines that a command prints, which must succeed with no complaint.
fn lines(args: &str, input: impl AsRef<[u8]>) -> Vec<String> {
    let output = run(args, input.as_ref());
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    String::from_utf8(output.stdout).unwrap().lines().map(str::to_owned).collect()
}

#[test]
fn help_names_what_a_command_takes() {
    let help = |command: &str| lines(&format!("{command} --help"), "").join(" ");
    let named = [
        ("train", "move order"),
        ("solve", "link"),
        ("review", "link"),
        ("connect", "JINTORI_KEY"),
        ("engine", "perft"),
    ];
    for (command, words) in named {
        assert!(help(command).contains(words), "{command}");
    }
    assert!(!help("connect").contains("\"\""));
}
