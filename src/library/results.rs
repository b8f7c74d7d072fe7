//! Daily results: the player's own, which are worked out from their games, and their friends'.

use std::cmp::Reverse;

use super::{Entry, FriendResult, Millis, PlayerId, Row, key};
use crate::date::Date;
use crate::game::{Game, Seat};
use crate::play::{Link, LinkError, Setup};

/// A day's table takes no more links once it has this many friends' results.
pub const FRIENDS_A_DAY: usize = 60;
/// Clocks around the world are 26 hours apart, so a friend's date may be this far ahead.
const DAYS_AHEAD: i32 = 2;

/// A finished daily game that counts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DayResult {
    /// The id of the player's own game, or else the end of the friend's key.
    pub id: String,
    pub own: bool,
    pub link: Link,
    /// Equal for the results that can be compared: those of one date, level, size and rule set.
    pub contest: String,
    /// From 1 within its contest. Equal results share a place.
    pub place: usize,
    pub time: Millis,
}

/// Names a daily game. The challenge comes last in its day.
pub fn contest(setup: &Setup) -> Option<String> {
    match setup {
        Setup::Challenge(game) => Some(format!("{}.x", game.date)),
        Setup::Daily(game) => {
            Some(format!("{}.{:02}-{}-{}", game.date, game.size.side(), game.rules, game.level))
        }
        _ => None,
    }
}

/// Blue's lead, and less than any lead after a resignation.
fn merit(link: &Link) -> Option<i32> {
    link.resigned.is_none().then(|| link.record.end().lead(Seat::BLUE))
}

/// The results among some rows, by contest and the best first. Of the player's own finishes, the first counts.
pub fn ranked(rows: &[Row]) -> Vec<DayResult> {
    let mut all = Vec::new();
    let mut add = |id, own, link: Link, time| {
        all.extend(link.setup().as_ref().and_then(contest).map(|contest| DayResult {
            id,
            own,
            link,
            contest,
            place: 0,
            time,
        }));
    };
    for row in rows {
        match row.entry() {
            Ok(Entry::Game(game)) => {
                for branch in game.branches().into_iter().filter(|branch| branch.is_over()) {
                    add(branch.id.clone(), true, game.link(&branch), branch.time);
                }
            }
            Ok(Entry::Friend(FriendResult(time, code))) => {
                if let (Ok(link), Some((_, id))) = (Link::read(&code), row.key.split_once(key::FRIEND)) {
                    add(id.to_owned(), false, link, time);
                }
            }
            _ => {}
        }
    }
    all.sort_by(|a, b| (&a.contest, !a.own, a.time, &a.id).cmp(&(&b.contest, !b.own, b.time, &b.id)));
    let mut results = Vec::new();
    for contest in all.chunk_by(|a, b| a.contest == b.contest) {
        let (own, friends) = contest.split_at(contest.partition_point(|result| result.own));
        // A player's own link may come back to them.
        let friends = friends.iter().filter(|friend| own.iter().all(|own| own.link.id != friend.link.id));
        let first = results.len();
        for result in own.first().into_iter().chain(friends) {
            let ahead = |other: &DayResult| Reverse(merit(&other.link)) <= Reverse(merit(&result.link));
            results.insert(first + results[first..].partition_point(ahead), result.clone());
        }
        for index in first..results.len() {
            let level = index > first && merit(&results[index - 1].link) == merit(&results[index].link);
            results[index].place = if level { results[index - 1].place } else { index - first + 1 };
        }
    }
    results
}

/// The row that keeps a friend's result. One person has one in each contest.
pub fn friend_row(player: &PlayerId, link: &Link, time: Millis) -> Option<Row> {
    let key = player.key(&format!("{}{}.{}", key::FRIEND, contest(&link.setup()?)?, link.id));
    Some(Row::new(key, &Entry::Friend(FriendResult(time, link.code()))))
}

/// Checks that a link is a result of `setup`, the true game of its date, and has room among that date's `results`.
pub fn check_friend(link: &Link, setup: &Setup, results: &[DayResult], today: Date) -> Result<(), LinkError> {
    let game = link.daily_board().filter(|_| link.is_result_of(setup)).ok_or(LinkError::WrongGame)?;
    let known = results.iter().any(|result| result.link.id == link.id);
    if game.date.days() > today.days() + DAYS_AHEAD {
        Err(LinkError::Future)
    } else if !known && results.iter().filter(|result| !result.own).count() >= FRIENDS_A_DAY {
        Err(LinkError::DayFull)
    } else {
        Ok(())
    }
}
