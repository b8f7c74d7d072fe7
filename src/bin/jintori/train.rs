//! `jintori train`: learns the weights of Master's network, or of the solver's move order.

use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::Mutex;

use anyhow::{Context, Result, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use jintori::jintori::learning::{SEED, Trained};
use jintori::jintori::solver::order;
use jintori::jintori::{Rules, master, network};
use tempfile::NamedTempFile;

#[derive(clap::Args)]
pub struct Args {
    /// Where to write the weights. Master's own are src/jintori/network/weights.bin, and the move order's are
    /// src/jintori/solver/order/weights.bin
    file: PathBuf,
    /// Which weights to learn
    #[arg(long, value_enum, ignore_case = true, default_value_t = Network::Master)]
    network: Network,
    /// The default seed and generations reproduce the weights that are built in
    #[arg(long, default_value_t = SEED)]
    seed: u32,
    /// Rounds of play and learning for each rule set [default: 600 for Master, 100 for the order]
    #[arg(long, value_parser = clap::value_parser!(u32).range(1..=2000))]
    generations: Option<u32>,
    /// How many of the three rule sets to train at once. The weights do not depend on it
    #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(u8).range(1..))]
    threads: u8,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Network {
    /// Master's evaluation
    Master,
    /// The solver's move order
    Order,
}

/// How a network is trained, and what this build has of it.
struct Plan {
    train: fn(Rules, u32, u32, &mut dyn FnMut()) -> Trained,
    generations: u32,
    built_in: fn(Rules) -> &'static [u8],
}

impl Network {
    fn plan(self) -> Plan {
        match self {
            Self::Master => Plan {
                train: master::train::train,
                generations: master::train::GENERATIONS,
                built_in: network::weights_for,
            },
            Self::Order => Plan {
                train: order::train::train,
                generations: order::train::GENERATIONS,
                built_in: order::weights_for,
            },
        }
    }
}

pub fn run(args: &Args) -> Result<()> {
    let named = || args.file.display().to_string();
    // A bad path shows now rather than after the work. Nothing is left there until the new weights are whole.
    let draft = || NamedTempFile::new_in(args.file.parent().unwrap_or(&args.file)).with_context(named);
    ensure!(!args.file.is_dir(), "{} is a folder", named());
    draft()?;
    let plan = args.network.plan();
    let parts = train_all(args, &plan)?;
    let weights: Vec<u8> = parts.iter().flat_map(|(_, part)| part.weights.iter().copied()).collect();
    let mut draft = draft()?;
    draft.write_all(&weights).with_context(named)?;
    draft.persist(&args.file).with_context(named)?;

    let out = &mut io::stdout().lock();
    for (rules, part) in &parts {
        writeln!(out, "{rules:8}  {}", part.summary)?;
    }
    let same = parts.iter().all(|(rules, part)| part.weights == (plan.built_in)(*rules));
    let verdict = if same { "the same as" } else { "different from" };
    Ok(writeln!(out, "Wrote {} bytes to {}, {verdict} this build's weights", weights.len(), named())?)
}

fn train_all(args: &Args, plan: &Plan) -> Result<[(Rules, Trained); 3]> {
    let generations = args.generations.unwrap_or(plan.generations);
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} generations, {elapsed}")?;
    let mut parts = Rules::ALL.map(|rules| (rules, Trained::default()));
    let progress = ProgressBar::new(u64::from(generations) * parts.len() as u64).with_style(style);
    let threads = parts.len().min(args.threads.into());
    let waiting = Mutex::new(parts.iter_mut());
    let next = || waiting.lock().ok()?.next();
    std::thread::scope(|scope| {
        for _ in 0..threads {
            scope.spawn(|| {
                while let Some((rules, part)) = next() {
                    *part = (plan.train)(*rules, args.seed, generations, &mut || progress.inc(1));
                }
            });
        }
    });
    progress.finish_and_clear();
    Ok(parts)
}
