//! What has been proven of a game, and how its mistake has gone as a puzzle. `docs/formats.md` lists the words.

use super::game::undeleted;
use super::move_tree::line_name;
use super::{Branch, KeptGame};
use crate::date::Date;

const MISTAKE: &str = "m.";
const TRY: &str = "t.";
/// A wrong try sorts first, so that a right one later on the same day does not count.
const OUTCOMES: [&str; 2] = [".0", ".1"];
/// The days until a mistake comes back: after the game or a wrong try, and after the first right one.
const INTERVALS: [i32; 2] = [1, 7];

impl KeptGame {
    pub(super) fn notes<'a>(&'a self, prefix: &'a str) -> impl Iterator<Item = &'a str> {
        self.notes.iter().flat_map(move |notes| notes.after(prefix))
    }

    pub(super) fn note(&mut self, word: String) {
        self.notes.get_or_insert_default().insert(word);
    }

    /// What the one person gave away in a finished branch. `Some(None)` if the solver has tried and given up.
    pub fn given_away(&self, branch: &Branch) -> Option<Option<u8>> {
        self.notes(&given_away_prefix(branch)).map(|count| count.parse().ok()).max()
    }

    pub fn note_given_away(&mut self, branch: &Branch, squares: Option<u8>) {
        self.note(given_away_prefix(branch) + &squares.map_or(String::new(), |squares| squares.to_string()));
    }

    /// The place among a branch's moves of the one that comes back as a puzzle.
    pub fn mistake(&self, branch: &Branch) -> Option<usize> {
        self.notes(MISTAKE).find_map(|word| {
            let (index, name) = word.split_once('.')?;
            let index = usize::from(index.parse::<u8>().ok()?);
            (line_name(branch.line.get(..=index)?) == name).then_some(index)
        })
    }

    pub fn note_mistake(&mut self, branch: &Branch, index: usize) {
        if let Some(line) = branch.line.get(..=index) {
            self.note(format!("{MISTAKE}{index}.{}", line_name(line)));
        }
    }

    pub fn note_try(&mut self, date: Date, right: bool) {
        self.note(format!("{TRY}{date}{}", OUTCOMES[usize::from(right)]));
    }

    /// When the mistake is next due. It is learned once it has been got right twice running, each time when due.
    pub fn mistake_due(&self) -> Option<Date> {
        let (mut due, mut run) = (self.finished?.days() + INTERVALS[0], 0);
        for word in self.notes(TRY) {
            let day = word.get(..word.len().saturating_sub(2))?.parse::<Date>().ok()?.days();
            if day >= due {
                run = if word.ends_with(OUTCOMES[1]) { run + 1 } else { 0 };
                due = day + INTERVALS.get(run)?;
            }
        }
        Date::from_days(due)
    }
}

fn given_away_prefix(branch: &Branch) -> String {
    format!("g.{}.", line_name(undeleted(&branch.line)))
}
