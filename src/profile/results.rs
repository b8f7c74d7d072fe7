//! Finished daily games, the player's own and their friends'. Each is kept as its link, in one entry a month.

use serde::{Deserialize, Serialize};

use super::shelf::Entry;
use super::{Millis, Profile};
use crate::date::Date;
use crate::play::{Link, LinkError, Purpose, Setup};

pub(super) const MONTHS: &str = "days.";
/// A day's table takes no more friends once it has this many rows.
const ROWS_A_DAY: usize = 60;
/// Stands for the time of a friend's result. It sorts after every digit, so an own result outranks it.
const FRIEND: &str = "~";
/// Clocks around the world are 26 hours apart, so a friend's date may be this far ahead.
const DAYS_AHEAD: i32 = 2;

/// Lines of `DAY/GAME TIME CODE`. Only the code is trusted: the rest finds a line without reading the others.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Month(Vec<String>);

#[derive(Clone, Copy)]
struct Line<'a> {
    game: &'a str,
    time: &'a str,
    code: &'a str,
}

impl<'a> Line<'a> {
    fn new(text: &'a str) -> Self {
        let (game, rest) = text.split_once(' ').unwrap_or_default();
        let (time, code) = rest.split_once(' ').unwrap_or_default();
        Self { game, time, code }
    }

    fn is_own(self) -> bool {
        self.time != FRIEND
    }

    /// One person has one result in each game.
    fn rivals(self, other: Self) -> bool {
        let same_person = self.code.get(..Link::ID_END) == other.code.get(..Link::ID_END);
        self.game == other.game && (same_person || self.is_own() && other.is_own())
    }
}

impl Month {
    /// Adds a line unless an earlier finish stands in its place, and says whether the line is now there.
    fn add(&mut self, text: String) -> bool {
        let (new, mut rows) = (Line::new(&text), 0);
        for known in self.0.iter().filter(|known| known.get(..2) == text.get(..2)) {
            let old = Line::new(known);
            if *known == text || old.rivals(new) && old.time < new.time {
                return *known == text;
            }
            rows += usize::from(!old.rivals(new));
        }
        let fits = new.is_own() || rows < ROWS_A_DAY;
        if fits {
            self.0.retain(|known| known.get(..2) != text.get(..2) || !Line::new(known).rivals(new));
            self.0.push(text);
        }
        fits
    }
}

impl Entry for Month {
    fn is_sound(&self, _name: &str) -> bool {
        self.0.len() <= 31 * 2 * ROWS_A_DAY && self.0.iter().all(|text| Link::is_intact(Line::new(text).code))
    }

    fn merged(mut self, other: Self) -> Self {
        for text in other.0 {
            self.add(text);
        }
        self
    }
}

/// A finished daily game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DayResult {
    pub link: Link,
    /// Played on this device, and not by a friend.
    pub own: bool,
}

/// The name of the entry that holds a daily result, and the first word of its line.
fn place(link: &Link) -> Option<(String, String)> {
    let game = link.daily_board()?;
    let date = game.date.to_string();
    let line = match link.purpose {
        Purpose::Daily { par: Some(_), .. } => format!("{}/c", &date[8..]),
        _ => format!("{}/{}.{}.{}", &date[8..], game.level as u8, game.size.side(), game.rules as u8),
    };
    Some((MONTHS.to_owned() + &date[..7], line))
}

impl Profile {
    /// Everyone's results of a day, in the order in which they came.
    pub fn results_of(&mut self, date: Date) -> Vec<DayResult> {
        let date = date.to_string();
        self.results(&date[..7], Some(&date[8..]))
    }

    /// The player's own results of every day, in no order.
    pub fn own_results(&mut self) -> Vec<DayResult> {
        self.results("", None)
    }

    fn results(&mut self, month: &str, day: Option<&str>) -> Vec<DayResult> {
        let mut results = Vec::new();
        for name in self.shelf.names(&(MONTHS.to_owned() + month)) {
            for text in self.shelf.read::<Month>(&name).unwrap_or_default().0 {
                let line = Line::new(&text);
                if day.map_or(line.is_own(), |day| text.starts_with(day))
                    && let Ok(link) = Link::read(line.code)
                    && link.daily_board().is_some()
                {
                    results.push(DayResult { link, own: line.is_own() });
                }
            }
        }
        results
    }

    /// Puts a friend's result in its day's table, if it is a result of `setup`, the true game of its date.
    pub fn add_friend(&mut self, link: &Link, setup: &Setup, today: Date) -> Result<(), LinkError> {
        let game = link.daily_board().filter(|_| link.is_result_of(setup)).ok_or(LinkError::WrongGame)?;
        if game.date.days() > today.days() + DAYS_AHEAD {
            return Err(LinkError::Future);
        }
        self.add_result(link, FRIEND);
        Ok(())
    }

    /// Whether the player already has a result in the daily game that `link` is a game of.
    pub(super) fn has_result(&mut self, link: &Link) -> bool {
        let Some((name, game)) = place(link) else { return false };
        let Month(lines) = self.shelf.read(&name).unwrap_or_default();
        lines.iter().map(|text| Line::new(text)).any(|line| line.is_own() && line.game == game)
    }

    /// Keeps the result of a daily game, and says whether it is the first, which is the one that counts.
    pub(super) fn count_result(&mut self, link: &Link, now: Millis) -> bool {
        !self.has_result(link) && self.add_result(link, &format!("{:010}", now / 1000))
    }

    fn add_result(&mut self, link: &Link, time: &str) -> bool {
        let Some((name, game)) = place(link) else { return false };
        let mut month: Month = self.shelf.read(&name).unwrap_or_default();
        let added = month.add(format!("{game} {time} {}", link.code()));
        self.shelf.write(&name, &month);
        added
    }
}
