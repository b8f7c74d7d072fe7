//! `jintori stages`: makes the table of Journey's stages, or measures it.

use std::io::{self, Write};
use std::ops::Range;

use anyhow::{Context, Result};
use indicatif::ProgressIterator;
use jintori::Game;
use jintori::coach::decisions::{self, LINES};
use jintori::coach::journey::generator::{self, Plan};
use jintori::coach::journey::{self, STAGES, Stage, TABLE};
use jintori::jintori::defence;
use jintori::jintori::solver::{Limit, Solver};

#[derive(clap::Args)]
pub struct Args {
    /// The seed of the games in which stages are sought; the default makes the table that is built in
    #[arg(long, default_value_t = 1)]
    seed: u32,
    /// The number of the first stage
    #[arg(long, default_value_t = 1, value_parser = stage())]
    from: u8,
    /// The number of the last stage
    #[arg(long, default_value_t = STAGES as u8, value_parser = stage())]
    to: u8,
    /// Instead of making a table, print how long and how hard each stage is in the one that is built in
    #[arg(long, conflicts_with = "seed")]
    survey: bool,
}

fn stage() -> clap::builder::RangedI64ValueParser<u8> {
    clap::value_parser!(u8).range(1..=STAGES as i64)
}

pub fn run(&Args { seed, from, to, survey }: &Args) -> Result<()> {
    anyhow::ensure!(from <= to, "--from {from} comes after --to {to}");
    let (solver, out) = (&mut Solver::new(16 << 20), &mut io::stdout().lock());
    let numbers = usize::from(from)..usize::from(to) + 1;
    if survey {
        return print_survey(solver, numbers, out);
    }
    for number in numbers.progress() {
        let line = generator::line(solver, seed, number)?
            .with_context(|| format!("seed {seed} gives no stage {number}; try another"))?;
        writeln!(out, "{line}")?;
    }
    Ok(())
}

fn print_survey(solver: &mut Solver, numbers: Range<usize>, out: &mut impl Write) -> Result<()> {
    writeln!(out, "Stage  Board  Par  Contested  Decisions  On the idea  Deep   Nodes")?;
    for number in numbers {
        let Stage { position, par } =
            journey::numbered(number, TABLE).context("the built-in table is damaged")?;
        let Plan { idea, size, .. } = Plan::of(number).context("the stage has no plan")?;
        let decisions = decisions::along_lines(solver, &position, par)?;
        let settled = decisions.iter().filter(|turn| idea.settles(turn)).count();
        let deep = decisions.iter().filter(|turn| generator::is_deep(turn)).count();
        let [decisions, settled, deep] =
            [decisions.len(), settled, deep].map(|total| total as f64 / LINES as f64);
        // The first reply is the dearest, as the board only fills.
        let mut nodes = 0;
        for square in position.legal().iter() {
            solver.clear();
            defence::reply(solver, &position.after(square), Limit::NONE)?;
            nodes = nodes.max(solver.nodes());
        }
        let (board, contested) = (format!("{}×{}", size.width(), size.height()), position.contested().len());
        writeln!(
            out,
            "{number:>5} {board:>6} {par:>+4} {contested:>10} {decisions:>10.2} {settled:>12.2} {deep:>5.2} {nodes:>7}"
        )?;
    }
    Ok(())
}
