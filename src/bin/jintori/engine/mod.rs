//! `jintori engine`: one command a line in, one reply a line out.

mod coach;
mod commands;
mod options;
mod perft;
mod solve;

use std::io::{self, BufRead, Read, Write};

use anyhow::{Result, anyhow};

use commands::{COMMANDS, Engine};

const LONGEST_LINE: usize = 64 * 1024;

pub fn help() -> String {
    format!(
        "Commands:\n  {COMMANDS}\n\n\
         Each reply is one line that starts with 'ok' or 'error'. Try 'new jintori size=7 seed=1', then 'go cpu=hard'.\n\
         docs/protocol.md describes them all."
    )
}

pub fn run() -> Result<()> {
    let (mut input, mut output) = (io::stdin().lock(), io::stdout().lock());
    let mut engine = Engine::default();
    while let Some(line) = read_line(&mut input)? {
        let reply = match line {
            Ok(line) if line.trim().is_empty() => continue,
            line => line.and_then(|line| engine.answer(&line)),
        };
        match reply {
            Ok(words) if words.is_empty() => writeln!(output, "ok"),
            Ok(words) => writeln!(output, "ok {words}"),
            Err(reason) => writeln!(output, "error {reason:#}"),
        }?;
        output.flush()?;
    }
    Ok(())
}

/// The next line or the reason for refusing it, until the input ends. An over-long line is skipped, not stored.
fn read_line(input: &mut impl BufRead) -> io::Result<Option<Result<String>>> {
    let mut bytes = Vec::new();
    if input.take((LONGEST_LINE + "\r\n".len()) as u64).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    let line = bytes.strip_suffix(b"\r\n").or(bytes.strip_suffix(b"\n")).unwrap_or(&bytes);
    if line.len() > LONGEST_LINE {
        if !bytes.ends_with(b"\n") {
            input.skip_until(b'\n')?;
        }
        return Ok(Some(Err(anyhow!("the line is longer than 64 KiB"))));
    }
    // Editors on Windows start a file of commands with a byte order mark.
    let text = str::from_utf8(line).map(|text| text.trim_start_matches('\u{feff}').to_owned());
    Ok(Some(text.map_err(|_| anyhow!("the line is not UTF-8 text"))))
}
