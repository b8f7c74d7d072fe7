//! `jintori train`: learns Master's weights by self-play.

use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::Mutex;

use anyhow::{Context, Result, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use jintori::jintori::Rules;
use jintori::jintori::master::train::{self, Misses};
use jintori::jintori::network::weights_for;
use tempfile::NamedTempFile;

#[derive(clap::Args)]
pub struct Args {
    /// Where to write the weights. Master's own are src/jintori/network/weights.bin
    file: PathBuf,
    /// The default seed and generations reproduce Master's own weights
    #[arg(long, default_value_t = train::SEED)]
    seed: u32,
    /// Rounds of self-play and learning for each rule set
    #[arg(long, default_value_t = train::GENERATIONS, value_parser = clap::value_parser!(u32).range(1..=2000))]
    generations: u32,
    /// How many of the three rule sets to train at once. The weights do not depend on it
    #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(u8).range(1..))]
    threads: u8,
}

pub fn run(args: &Args) -> Result<()> {
    let named = || args.file.display().to_string();
    // A bad path shows now rather than after the work. Nothing is left there until the new weights are whole.
    let draft = || NamedTempFile::new_in(args.file.parent().unwrap_or(&args.file)).with_context(named);
    ensure!(!args.file.is_dir(), "{} is a folder", named());
    draft()?;
    let parts = train_all(args)?;
    let weights: Vec<u8> = parts.iter().flat_map(|part| part.weights.iter().copied()).collect();
    let mut draft = draft()?;
    draft.write_all(&weights).with_context(named)?;
    draft.persist(&args.file).with_context(named)?;

    let out = &mut io::stdout().lock();
    for Part { rules, misses, .. } in &parts {
        let samples = misses.samples as f32;
        let (squares, named) = (misses.squares / samples, 100.0 * (1.0 - misses.moves as f32 / samples));
        writeln!(out, "{rules:8}  off by {squares:.2} squares, names the best move {named:.0}% of the time")?;
    }
    let same = parts.iter().all(|part| part.weights == weights_for(part.rules));
    let verdict = if same { "the same as" } else { "different from" };
    Ok(writeln!(out, "Wrote {} bytes to {}, {verdict} this build's weights", weights.len(), named())?)
}

struct Part {
    rules: Rules,
    weights: Vec<u8>,
    /// How the last generation's lessons went.
    misses: Misses,
}

fn train_all(args: &Args) -> Result<[Part; 3]> {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} generations, {elapsed}")?;
    let mut parts = Rules::ALL.map(|rules| Part { rules, weights: Vec::new(), misses: Misses::default() });
    let progress = ProgressBar::new(u64::from(args.generations) * parts.len() as u64).with_style(style);
    let threads = parts.len().min(args.threads.into());
    let waiting = Mutex::new(parts.iter_mut());
    let next = || waiting.lock().ok()?.next();
    std::thread::scope(|scope| {
        for _ in 0..threads {
            scope.spawn(|| {
                while let Some(part) = next() {
                    part.weights = train::train(part.rules, args.seed, args.generations, |misses| {
                        part.misses = misses;
                        progress.inc(1);
                    });
                }
            });
        }
    });
    progress.finish_and_clear();
    Ok(parts)
}
