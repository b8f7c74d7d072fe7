//! The command line. Each subcommand is a module with its `Args` and a `run`.

mod arena;
mod bench;
mod challenges;
mod clock;
mod connect;
mod engine;
mod input;
mod player;
mod program;
mod puzzles;
mod review;
mod solve;
mod stages;
mod starts;
mod train;

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Error;
use clap::{Parser, Subcommand};

/// The engine of Jintori and Territories.
#[derive(Parser)]
#[command(version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Answer text commands from standard input, one a line
    #[command(after_help = engine::help())]
    Engine,
    /// Make the table of daily challenges, or measure how hard it is
    Challenges(challenges::Args),
    /// Make the table of puzzles, or that of the endless run
    Puzzles(puzzles::Args),
    /// Make the table of mid-game starts, or measure it
    Starts(starts::Args),
    /// Make the table of Journey's stages, or measure it
    Stages(stages::Args),
    /// Play a seeded match between levels, bots or your own programs, and print the standings
    Arena(arena::Args),
    /// Have a program play a live game or a tournament, from its link
    #[command(after_help = connect::KEY_HELP)]
    Connect(connect::Args),
    /// Grade every move of a game by what it gave away
    Review(review::Args),
    /// Prove the value of a Jintori position, and print a best line
    Solve(solve::Args),
    /// Measure the speed of the solver and of Master
    Bench(bench::Args),
    /// Learn the weights of Master's evaluation, or of the solver's move order
    Train(train::Args),
}

/// A reader that has had enough, such as `head`, is no fault. Write with `writeln!`, as `println!` would panic.
fn is_closed_pipe(error: &Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

fn main() -> ExitCode {
    let outcome = match Cli::parse().command {
        Command::Engine => engine::run(),
        Command::Challenges(args) => challenges::run(&args),
        Command::Puzzles(args) => puzzles::run(&args),
        Command::Starts(args) => starts::run(&args),
        Command::Stages(args) => stages::run(&args),
        Command::Arena(args) => arena::run(&args),
        Command::Connect(args) => connect::run(&args),
        Command::Review(args) => review::run(&args),
        Command::Solve(args) => solve::run(&args),
        Command::Bench(args) => bench::run(&args),
        Command::Train(args) => train::run(&args),
    };
    match outcome {
        Err(error) if !is_closed_pipe(&error) => {
            // If nobody is there to read it, the exit code still tells.
            let _ = writeln!(io::stderr(), "error: {error:#}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}
