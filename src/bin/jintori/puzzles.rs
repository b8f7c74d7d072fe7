//! `jintori puzzles`: makes the table of puzzles.

use std::io::{self, Write};

use anyhow::Result;
use indicatif::ProgressBar;
use jintori::coach::puzzle::generator;

#[derive(clap::Args)]
pub struct Args {
    /// The seed of the games in which puzzles are sought; the default makes the set that is built in
    #[arg(long, default_value_t = 1)]
    seed: u32,
    /// How many batches to find; each has 72 puzzles, of every grade, size and rule set
    #[arg(long, default_value_t = 5, value_parser = clap::value_parser!(u8).range(1..))]
    batches: u8,
}

pub fn run(&Args { seed, batches }: &Args) -> Result<()> {
    let batches = usize::from(batches);
    let bar = ProgressBar::new((batches * generator::batch_len()) as u64);
    let lines = generator::table(seed, batches, || bar.inc(1))?;
    bar.finish_and_clear();
    Ok(writeln!(io::stdout(), "{}", lines.join("\n"))?)
}
