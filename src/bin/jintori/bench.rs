//! `jintori bench`: the engine's speed on this machine.

use std::io::{self, Write};
use std::time::Instant;

use anyhow::Result;
use clap::builder::{PossibleValue, PossibleValuesParser};
use jintori::bench::{Figure, SECTIONS, section};

#[derive(clap::Args)]
pub struct Args {
    /// What to measure [default: all that are not slow]
    #[arg(value_name = "SECTION", value_parser = names())]
    sections: Vec<String>,
    /// Print each section's figures as a line of JSON
    #[arg(long)]
    json: bool,
}

fn names() -> PossibleValuesParser {
    PossibleValuesParser::new(SECTIONS.iter().map(|section| {
        let note = if section.slow { " (slow)" } else { "" };
        PossibleValue::new(section.name).help(format!("{}{note}", section.about))
    }))
}

pub fn run(args: &Args) -> Result<()> {
    let sections: Vec<_> = if args.sections.is_empty() {
        SECTIONS.iter().filter(|section| !section.slow).collect()
    } else {
        args.sections.iter().filter_map(|name| section(name)).collect()
    };
    let (mut output, start) = (io::stdout().lock(), Instant::now());
    for section in sections {
        if !args.json {
            writeln!(output, "{}", section.about)?;
        }
        let figures = (section.measure)(&|| start.elapsed().as_secs_f64() * 1000.0);
        if args.json {
            writeln!(output, "{}", serde_json::to_string(&figures)?)?;
            continue;
        }
        for Figure { name, value, unit } in figures {
            let decimals = if value >= 100.0 || value.fract() == 0.0 { 0 } else { 2 };
            writeln!(output, "  {name:30}{value:9.decimals$} {unit}")?;
        }
    }
    Ok(())
}
