//! The released `Device`, as thin wrappers over the library. The page itself no longer uses it.
//!
//! It can't wait for the archive, so it works on local storage and on what version 1 has left there. It names a game
//! by its setup, and means the latest game of that kind.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::browser::{LocalStorage, fresh_seed};
use super::clock::now;
use super::links::{LinkView, thrown};
use super::send;
use crate::library::backup::{self, BackupError};
use crate::library::links::{self, Standing};
use crate::library::results::{self, DayResult};
use crate::library::version1::{Settings, Source};
use crate::library::{Branch, Change, Choices, Course, Deal, KeptGame, Library, Moment, Notice, Row, Streak};
use crate::play::{Action, Link, LinkError, Player, Purpose, Refusal, Session, SessionView, Setup};

/// Everything that this browser remembers, and the game that this tab has open.
#[wasm_bindgen]
pub struct Device {
    library: Library,
    /// Version 1's games and results. They stay where they are, as they may not fit twice.
    old: Vec<Row>,
}

/// The open game after an action.
#[derive(Serialize, Tsify)]
pub struct Outcome {
    view: SessionView,
    refusal: Option<Refusal>,
}

/// An unfinished game, as a menu lists it.
#[derive(Serialize, Tsify)]
pub struct SavedGame {
    setup: Setup,
    players: Vec<Player>,
    scores: Vec<i32>,
}

/// Equal for the setups that name the same game.
fn slot(setup: &Setup) -> String {
    match setup {
        Setup::Jintori(game) => format!("jintori {}", game.opponent.is_some()),
        Setup::Territories(game) => {
            format!("territories {}", game.players.iter().all(|seat| seat.cpu.is_some()))
        }
        Setup::Retry(..) | Setup::Rematch(..) | Setup::Custom(..) => "retry".to_owned(),
        Setup::Stage(stage) => format!("stage {}", stage.number),
        Setup::ByLink(game) => format!("link {}", game.id),
        Setup::Live(game) => format!("live {}", game.id),
        Setup::Daily(_) | Setup::Challenge(_) => results::contest(setup).unwrap_or_default(),
    }
}

impl Device {
    /// This player's rows, with the old and new copies of each merged.
    fn rows(&mut self) -> Vec<Row> {
        let (mut rows, prefix) = (self.library.local_rows(), self.library.player().key(""));
        rows.retain(|row| row.key.starts_with(&prefix));
        let local = rows.len();
        for old in self.old.iter().filter(|row| row.key.starts_with(&prefix)) {
            match rows[..local].iter_mut().find(|row| row.key == old.key) {
                Some(row) => row.text = old.merged_into(Some(&row.text)).swap_remove(0).text,
                None => rows.push(old.clone()),
            }
        }
        rows
    }

    /// The latest game of each slot, the latest first.
    fn latest(&mut self) -> Vec<(KeptGame, Branch)> {
        let games = self.rows().into_iter().filter_map(|row| row.game());
        let mut all: Vec<_> =
            games.map(|game| (game.branch(""), game)).filter(|(branch, _)| !branch.deleted).collect();
        all.sort_by_key(|(branch, _)| std::cmp::Reverse(branch.time));
        let mut slots = std::collections::BTreeSet::new();
        all.into_iter()
            .filter(|(_, game)| slots.insert(slot(&game.setup)))
            .map(|(branch, game)| (game, branch))
            .collect()
    }

    fn session(&self) -> Result<&Session, JsError> {
        self.library.session().ok_or_else(|| JsError::new("no game is open"))
    }

    fn begin(&mut self, deal: Deal) -> Result<&Session, JsError> {
        self.library.open_deal(deal, None, now());
        self.library.save_open(now());
        self.session()
    }

    fn day_results(&mut self, date: Option<&str>) -> Vec<DayResult> {
        let mut rows = self.rows();
        rows.retain(|row| date.is_none_or(|date| row.key.contains(date)));
        results::ranked(&rows)
    }
}

#[wasm_bindgen]
impl Device {
    #[wasm_bindgen(constructor)]
    pub fn open() -> Self {
        let (mut library, mut old) = (Library::new(Box::new(LocalStorage::open())), Vec::<Row>::new());
        let (entries, known) = (library.old_entries(), library.local_rows());
        for entry in &entries {
            let upgraded = Source { entries: &entries, unfinished: &[] }.upgrade(entry);
            upgraded.notice.into_iter().for_each(|notice| library.raise(notice));
            for row in upgraded.rows {
                let is_replaced = row.entry().is_ok_and(|entry| entry.is_setting())
                    && known.iter().any(|known| known.key == row.key);
                if Row::is_archived(&row.key) {
                    old.push(row);
                } else if !is_replaced {
                    library.merge(&row);
                }
            }
        }
        Self { library, old }
    }

    pub fn settings(&mut self) -> Ts<Settings> {
        send(&Settings::of(&mut self.library))
    }

    #[wasm_bindgen(js_name = saveSettings)]
    pub fn save_settings(&mut self, settings: Ts<Settings>) -> Result<(), JsError> {
        let (mut device, choices) = settings.to_rust()?.split();
        device.player = self.library.player().clone();
        self.library.save_settings(device);
        let variety = self.library.choices().variety;
        self.library.save_choices(Choices { variety, ..choices });
        Ok(())
    }

    /// The game of Jintori that the settings describe.
    #[wasm_bindgen(js_name = rememberedGame)]
    pub fn remembered_game(&mut self, against_cpu: bool) -> Ts<Setup> {
        let choices = self.library.choices();
        let mut setup = if against_cpu { choices.against_cpu } else { choices.two_players.clone() };
        setup.names = choices.two_players.names;
        send(&Setup::Jintori(setup))
    }

    pub fn notices(&self) -> Vec<Ts<Notice>> {
        self.library.notices().iter().map(send).collect()
    }

    #[wasm_bindgen(js_name = dismissNotices)]
    pub fn dismiss_notices(&mut self) {
        self.library.dismiss_notices();
    }

    /// The unfinished games, the latest played first.
    #[wasm_bindgen(js_name = savedGames)]
    pub fn saved_games(&mut self) -> Vec<Ts<SavedGame>> {
        let saved = |(game, Branch { session, .. }): (KeptGame, Branch)| {
            send(&SavedGame {
                setup: game.setup,
                players: session.players(),
                scores: session.position().scores(),
            })
        };
        self.latest().into_iter().filter(|(_, branch)| !branch.is_over()).map(saved).collect()
    }

    /// Deals, saves and opens a new game.
    pub fn start(&mut self, setup: Ts<Setup>) -> Result<Ts<SessionView>, JsError> {
        let deal = self.library.deal(setup.to_rust()?, fresh_seed(), now())?;
        Ok(send(&SessionView::new(self.begin(deal)?)))
    }

    /// Opens the latest game of this setup's kind.
    pub fn resume(&mut self, setup: Ts<Setup>) -> Result<Option<Ts<SessionView>>, JsError> {
        let wanted = slot(&setup.to_rust()?);
        let Some((game, branch)) = self.latest().into_iter().find(|(game, _)| slot(&game.setup) == wanted)
        else {
            return Ok(None);
        };
        Ok(self.library.open(&branch.id, Some(game)).map(|session| send(&SessionView::new(session))))
    }

    pub fn act(&mut self, action: Ts<Action>) -> Result<Ts<Outcome>, JsError> {
        let refusal = self.library.act(action.to_rust()?, now()).err();
        Ok(send(&Outcome { view: SessionView::new(self.session()?), refusal }))
    }

    /// The open game, if another tab has changed it.
    #[wasm_bindgen(js_name = catchUp)]
    pub fn catch_up(&mut self) -> Option<Ts<SessionView>> {
        let before = self.library.session().cloned();
        self.library.catch_up(None);
        let changed = self.library.session().filter(|&session| Some(session) != before.as_ref());
        changed.map(|session| send(&SessionView::new(session)))
    }

    pub fn solved(&mut self, course: Ts<Course>) -> Result<Vec<u32>, JsError> {
        Ok(self.library.solved(course.to_rust()?))
    }

    #[wasm_bindgen(js_name = markSolved)]
    pub fn mark_solved(&mut self, course: Ts<Course>, number: u32) -> Result<(), JsError> {
        self.library.mark_solved(course.to_rust()?, number);
        Ok(())
    }

    /// The open game as a link: a replay, or else the kind of link that its kind of game has.
    pub fn link(&mut self, replay: bool) -> Result<Ts<LinkView>, JsError> {
        let name = self.library.choices().name;
        let session = self.session()?;
        let link = if replay { Link::new(session, Purpose::Replay, 0) } else { Link::of(session, 0) };
        Ok(send(&LinkView::new(link.signed(name), true)))
    }

    /// Deals and saves `setup` as a game by link, and gives the setup that resumes it.
    #[wasm_bindgen(js_name = startByLink)]
    pub fn start_by_link(&mut self, setup: Ts<Setup>) -> Result<Ts<Setup>, JsError> {
        let deal = self.library.deal_by_link(setup.to_rust()?, fresh_seed(), now())?;
        Ok(send(self.begin(deal)?.setup()))
    }

    /// Opens the game of a turn. A link that is older or differs is taken only with `overrule`.
    #[wasm_bindgen(js_name = receiveTurn)]
    pub fn receive_turn(&mut self, code: &str, overrule: bool) -> Option<Ts<Standing>> {
        let known: Vec<_> = self.rows().iter().filter_map(Row::game).collect();
        let at = Moment { millis: self.library.tick(now().millis), ..now() };
        let turn = links::receive(&Link::read(code).ok()?, &known, at)?;
        if turn.standing != Standing::Current {
            self.library.open(&turn.ids[1], known.into_iter().find(|game| game.id == turn.game.id));
            if !overrule {
                return Some(send(&turn.standing));
            }
            self.library.replace_open(&turn.session, now());
        } else {
            self.library.open(&turn.ids[0], Some(turn.game));
            self.library.save_open(now());
        }
        Some(send(&Standing::Current))
    }

    /// `setup` is the true game of the link's date.
    #[wasm_bindgen(js_name = addFriend)]
    pub fn add_friend(&mut self, code: &str, setup: Ts<Setup>) -> Result<(), JsValue> {
        let (setup, link) = (setup.to_rust().map_err(JsError::from)?, Link::read(code).map_err(thrown)?);
        let day = self.day_results(Some(&setup.date().map(|date| date.to_string()).unwrap_or_default()));
        match results::check_friend(&link, &setup, &day, now().date) {
            Err(LinkError::DayFull) => return Ok(()),
            checked => checked.map_err(thrown)?,
        }
        let time = self.library.tick(now().millis);
        results::friend_row(self.library.player(), &link, time).map(|row| self.library.merge(&row));
        Ok(())
    }

    /// Everyone's results of a date in the order in which they came or, without one, the player's own of all time.
    pub fn results(&mut self, date: Option<String>) -> Result<Vec<Ts<LinkView>>, JsError> {
        let day =
            date.map(|date| date.parse::<crate::date::Date>()).transpose()?.map(|date| date.to_string());
        let (name, mut results) = (self.library.choices().name, self.day_results(day.as_deref()));
        results.retain(|result| result.own || day.is_some());
        results.sort_by_key(|result| result.time);
        let view = |DayResult { link, own, .. }| {
            LinkView::new(if own { link.signed(name.clone()) } else { link }, own)
        };
        Ok(results.into_iter().map(|result| send(&view(result))).collect())
    }

    /// Whether the open game is a daily one that an earlier finish has already decided.
    #[wasm_bindgen(js_name = isPractice)]
    pub fn is_practice(&mut self) -> bool {
        let Some(setup) = self.library.session().map(|session| session.setup().clone()) else { return false };
        let (contest, id) = (results::contest(&setup), self.library.open_id());
        let day = setup.date().map_or(Vec::new(), |date| self.day_results(Some(&date.to_string())));
        day.into_iter().any(|result| result.own && Some(result.contest) == contest && Some(result.id) != id)
    }

    pub fn streak(&mut self) -> Ts<Streak> {
        let games = self.rows().into_iter().filter_map(|row| row.game());
        let dates = games.filter(KeptGame::keeps_its_day).filter_map(|game| game.setup.date());
        send(&self.library.streak(dates, now().date))
    }

    #[wasm_bindgen(js_name = exportBackup)]
    pub fn export_backup(&mut self) -> String {
        backup::write([self.old.clone(), self.library.local_rows()].concat())
    }

    /// Says whether the backup held anything new.
    #[wasm_bindgen(js_name = importBackup)]
    pub fn import_backup(&mut self, file: &str) -> Result<bool, JsValue> {
        let in_use = !self.latest().is_empty();
        let rows = backup::read(file, &self.library.players(), in_use).map_err(thrown)?;
        let changes = self.library.merge_all(&rows).or(Err(BackupError::NoRoom)).map_err(thrown)?;
        Ok(changes.iter().any(|&change| change != Change::Nothing))
    }
}
