//! A month of daily results is a list of lines `DAY/GAME TIME CODE`, where a friend's time is `~`.

use super::{MONTH, STREAK, Source, Upgraded, decode};
use crate::date::Date;
use crate::library::clock::{HOUR, end_in_utc};
use crate::library::results::friend_row;
use crate::library::{KeptGame, Millis, Moment, Notice, PlayerId, Row};
use crate::play::{Link, Session};

/// The lines are plain text, so they can be found even in a list that is cut short.
fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.split('"').filter(|piece| piece.contains('/'))
}

impl Source<'_> {
    pub(super) fn convert_month(&self, old: &Row, into: &mut Upgraded) -> Result<(), Notice> {
        let (listed, whole) = match decode::<Vec<String>>(&old.text) {
            Ok(listed) => (listed, true),
            Err(Notice::Newer) => return Err(Notice::Newer),
            Err(_) => (lines(&old.text).map(str::to_owned).collect(), false),
        };
        let mut latest = 0;
        for line in &listed {
            if self.convert_result(line, &mut latest, into).is_none() && whole {
                into.set_aside(&old.key, line);
            }
        }
        if whole { Ok(()) } else { Err(Notice::Damaged) }
    }

    fn convert_result(&self, line: &str, latest: &mut Millis, into: &mut Upgraded) -> Option<()> {
        let (time, code) = line.split_once(' ')?.1.split_once(' ')?;
        let link = Link::read(code).ok()?;
        let date = link.daily_board()?.date;
        if time == "~" {
            // Its place in the list is all that is known of when it came.
            *latest += 1;
            into.rows.push(friend_row(&PlayerId::first(), &link, *latest)?);
            return Some(());
        }
        let millis = 1000 * time.parse::<Millis>().ok().filter(|_| time.len() == 10)?;
        *latest = millis.max(*latest);
        let session = Session::of_link(link.setup()?, &link);
        let mut game = self.game(&session, link.id, false, Moment { millis, date });
        self.set_dates(&mut game, date, millis);
        into.add_game(game);
        Some(())
    }

    pub(super) fn has_own_result(&self, link: &Link) -> bool {
        let Some(game) = link.daily_board() else { return false };
        let month = self.text(&format!("{MONTH}{}", &game.date.to_string()[..7])).unwrap_or_default();
        let id = &link.code()[..Link::ID_END];
        lines(month).any(|line| {
            !line.contains('~') && line.rsplit(' ').next().is_some_and(|code| code.starts_with(id))
        })
    }

    /// Version 1 kept no local dates with a result, only whether its day was kept, so these are chosen to agree.
    pub(super) fn set_dates(&self, game: &mut KeptGame, date: Date, finish: Millis) {
        let in_time = match self.text(STREAK).map(decode::<Vec<i32>>) {
            Some(Ok(days)) => {
                days.binary_search(&date.days()).is_ok() || finish < end_in_utc(date) - 12 * HOUR
            }
            // Without its streak, any finish counts that came while the date lasted somewhere.
            _ => finish < end_in_utc(date) + 12 * HOUR,
        };
        let late = Date::from_days(((finish / (24 * HOUR)) as i32).max(date.days() + 1));
        game.begun = late.filter(|_| !in_time).unwrap_or(date);
        game.finished = Some(game.begun);
    }
}
