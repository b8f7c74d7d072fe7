//! `jintori review`: grades every move of a record.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;
use indicatif::ProgressBar;
use jintori::coach::review::{Grade, Review, ReviewReport, Verdict};
use jintori::{Game, Position, Seat};

use crate::input::read_record;

#[derive(clap::Args)]
pub struct Args {
    /// A file that holds a record (a start position on one line, then the squares played) or a link that carries a
    /// game. `-` is standard input
    file: PathBuf,
    /// Print the review as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> Result<()> {
    let record = read_record(&args.file)?;
    let mut review = Review::new(record.clone());
    let progress = ProgressBar::new(record.squares().len() as u64);
    while !review.is_done() {
        review.step();
        progress.set_position(review.report().moves.iter().filter(|verdict| verdict.proven).count() as u64);
    }
    progress.finish_and_clear();
    let out = &mut io::stdout().lock();
    if args.json {
        Ok(writeln!(out, "{}", serde_json::to_string(&review.report())?)?)
    } else {
        Ok(write_table(out, record.start(), &review.report())?)
    }
}

fn write_table(out: &mut impl Write, start: &Position, report: &ReviewReport) -> io::Result<()> {
    let name = |seat: Seat| match (start.jintori(), seat) {
        (Some(_), Seat::BLUE) => "Blue".to_owned(),
        (Some(_), _) => "Red".to_owned(),
        (None, _) => format!("Seat {}", seat.index() + 1),
    };
    writeln!(out, "{start}\n\nMove  Player  Square  Grade    Gave away  Lead  Basis     Better")?;
    for (number, verdict) in (1..).zip(&report.moves) {
        let Verdict { given_away, lead_after, .. } = verdict;
        let (player, square, grade) = (name(verdict.seat), verdict.square.to_string(), word(verdict.grade));
        let basis = if verdict.proven { "proven" } else { "estimate" };
        let line: String = verdict.line.iter().map(|(_, square)| format!(" {square}")).collect();
        let row = format!(
            "{number:4}  {player:6}  {square:6}  {grade:7}  {given_away:9}  {lead_after:+4}  {basis:9}{line}"
        );
        writeln!(out, "{}", row.trim_end())?;
    }
    let unit = if start.jintori().is_some() { "Squares" } else { "Points" };
    let totals: Vec<_> = start
        .seats()
        .zip(&report.given_away)
        .map(|(seat, total)| format!("{} {total}", name(seat)))
        .collect();
    writeln!(out, "\n{unit} given away: {}", totals.join(", "))?;
    if let Some(point) = report.turning_point {
        let Verdict { seat, square, lead_before, lead_after, .. } = report.moves[point.index];
        let title = if point.decisive { "Turning point" } else { "Costliest move" };
        let (number, player) = (point.index + 1, name(seat));
        writeln!(
            out,
            "{title}: move {number}, {square}, took the lead of {player} from {lead_before:+} to {lead_after:+}"
        )?;
    }
    Ok(())
}

fn word(grade: Grade) -> &'static str {
    match grade {
        Grade::Best => "best",
        Grade::Good => "good",
        Grade::Slip => "slip",
        Grade::Mistake => "mistake",
        Grade::Blunder => "blunder",
    }
}
