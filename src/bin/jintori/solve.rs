//! `jintori solve`: the exact value of a position, and a line that reaches it.

use std::io::{self, Write};
use std::path::Path;
use std::time::Instant;

use anyhow::{Context, Result, bail};
use indicatif::{HumanCount, ProgressBar, ProgressStyle};
use jintori::jintori::Jintori;
use jintori::jintori::solver::{Limit, Solver, Unproven};
use jintori::{Game, Seat, Square};

use crate::input::{read_record, record_in};

#[derive(clap::Args)]
pub struct Args {
    /// A position, a record or a link that carries a game, or a file that holds one. `-` is standard input
    #[arg(required = true, value_name = "GAME")]
    words: Vec<String>,
    /// Also prove the value of every legal square
    #[arg(long)]
    values: bool,
    /// Give up after this many seconds
    #[arg(long)]
    seconds: Option<u32>,
}

pub fn run(args: &Args) -> Result<()> {
    let record = match &args.words[..] {
        // Every position holds spaces, and every link a `#`, so a lone word with neither can only be a path.
        [word] if !word.contains(|c: char| c.is_whitespace() || c == '#') || Path::new(word).exists() => {
            read_record(word.as_ref())?
        }
        words => record_in(&words.join(" "))?,
    };
    let position =
        *record.end().jintori().context("only Jintori needs a search; this game is Territories")?;
    let out = &mut io::stdout().lock();
    write_board(out, &position)?;
    let Some(mover) = position.mover() else {
        return Ok(writeln!(out, "The game is over: {}.", outcome(Seat::BLUE, position.lead(Seat::BLUE)))?);
    };
    writeln!(out, "{} to move, {} squares contested", name(mover), position.contested().len())?;

    let mut work = Work { solver: Solver::new(Solver::NATIVE_TABLE), position, start: Instant::now(), args };
    let value = work.prove("the value", Solver::value)?;
    writeln!(out, "Value: {value:+} ({})", outcome(mover, value))?;
    let line: Vec<String> = work.prove("a best line", Solver::line)?.iter().map(Square::to_string).collect();
    writeln!(out, "Best line: {}", line.join(" "))?;
    if args.values {
        let mut values = work.prove("every square", Solver::values)?;
        values.sort_by_key(|(_, value)| -value);
        let values: Vec<String> =
            values.iter().map(|(square, value)| format!("{square} {value:+}")).collect();
        writeln!(out, "Squares: {}", values.join(", "))?;
    }
    let (nodes, seconds) = (HumanCount(work.solver.nodes()), work.start.elapsed().as_secs_f64());
    Ok(writeln!(out, "Proven with {nodes} nodes in {seconds:.2} s")?)
}

struct Work<'a> {
    solver: Solver,
    position: Jintori,
    start: Instant,
    args: &'a Args,
}

impl Work<'_> {
    /// Asks a question in slices, with the progress on show, until it is answered or the time is up.
    fn prove<T>(
        &mut self,
        what: &str,
        ask: fn(&mut Solver, &Jintori, Limit) -> Result<T, Unproven>,
    ) -> Result<T> {
        let progress =
            ProgressBar::new_spinner().with_style(ProgressStyle::with_template("{spinner} {elapsed} {msg}")?);
        loop {
            let answer = ask(&mut self.solver, &self.position, Limit::SLICE);
            let (low, high) = self.solver.bounds(&self.position).into_inner();
            let known = if low == high { format!("{low:+}") } else { format!("from {low:+} to {high:+}") };
            let state = format!("after {} nodes the value is {known}", HumanCount(self.solver.nodes()));
            let late = self.args.seconds.filter(|&seconds| self.start.elapsed().as_secs() >= seconds.into());
            if answer.is_ok() || late.is_some() {
                progress.finish_and_clear();
            }
            match (answer, late) {
                (Ok(answer), _) => return Ok(answer),
                (_, Some(seconds)) => bail!("{seconds} s was too short to prove {what}: {state}"),
                _ => progress.set_message(format!("proving {what}: {state}")),
            }
        }
    }
}

fn write_board(out: &mut impl Write, position: &Jintori) -> io::Result<()> {
    let text = position.to_string();
    let rows = text.split(' ').nth(2).unwrap_or_default().split('/');
    writeln!(out, "{text}\n")?;
    for (row, rank) in rows.zip((1..=position.size().height()).rev()) {
        writeln!(out, "{rank:2}{}", spread(row.chars()))?;
    }
    writeln!(out, "  {}\n", spread(('a'..).take(position.size().width().into())))
}

fn spread(symbols: impl Iterator<Item = char>) -> String {
    symbols.flat_map(|symbol| [' ', symbol]).collect()
}

fn name(seat: Seat) -> &'static str {
    if seat == Seat::BLUE { "Blue" } else { "Red" }
}

fn outcome(seat: Seat, lead: i32) -> String {
    match lead {
        0 => "a draw".to_owned(),
        1.. => format!("{} wins by {lead}", name(seat)),
        _ => format!("{} wins by {}", name(seat.opponent()), -lead),
    }
}
