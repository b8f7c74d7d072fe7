#![cfg(not(target_arch = "wasm32"))]
//! Links, daily results, streaks and backups.

mod backups;
mod links;
mod released;
mod results;
mod turns;

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use jintori::Game;
use jintori::coach::challenge;
use jintori::date::Date;
use jintori::jintori::{BoardSize, Rules};
use jintori::play::{Action, Cpu, DailySetup, Link, Session, Setup};
use jintori::profile::{Moment, Profile, Storage, StorageFailed};
use jintori::random::Dice;
use proptest::test_runner::{Config, RngSeed};

/// A device's storage, which several tabs may share.
#[derive(Clone, Default)]
struct Memory {
    entries: Rc<RefCell<BTreeMap<String, String>>>,
    quota: Rc<Cell<Option<usize>>>,
    bytes_read: Rc<Cell<usize>>,
}

impl Memory {
    fn tab(&self) -> Profile {
        Profile::new(Box::new(self.clone()))
    }

    fn dump(&self) -> BTreeMap<String, String> {
        self.entries.borrow().clone()
    }

    fn size(&self) -> usize {
        self.entries.borrow().iter().map(|(key, text)| key.len() + text.len()).sum()
    }
}

impl Storage for Memory {
    fn get(&self, key: &str) -> Option<String> {
        let text = self.entries.borrow().get(key).cloned()?;
        self.bytes_read.set(self.bytes_read.get() + text.len());
        Some(text)
    }

    fn set(&self, key: &str, value: &str) -> Result<(), StorageFailed> {
        let freed = self.get(key).map_or(0, |old| key.len() + old.len());
        if self.quota.get().is_some_and(|quota| self.size() - freed + key.len() + value.len() > quota) {
            return Err(StorageFailed);
        }
        self.entries.borrow_mut().insert(key.to_owned(), value.to_owned());
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.entries.borrow_mut().remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.entries.borrow().keys().cloned().collect()
    }
}

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(6), failure_persistence: None, ..Config::default() }
}

/// The date that has this number, where 1 is 2026-12-01.
fn date(day: i32) -> Date {
    Date::from_days(Date::new(2026, 11, 30).unwrap().days() + day).unwrap()
}

fn at(day: i32, hour: u64) -> Moment {
    Moment { millis: (date(day).days() as u64 * 24 + hour) * 3_600_000, date: date(day) }
}

fn board(day: i32) -> Setup {
    Setup::Daily(DailySetup {
        date: date(day),
        level: Cpu::Easy,
        rules: Rules::Standard,
        size: BoardSize::MEDIUM,
    })
}

fn challenge(day: i32) -> Setup {
    Setup::Challenge(challenge::on(date(day), challenge::TABLE).unwrap())
}

/// A random square for a person or a bot, and Easy's for any level.
fn any_action(session: &Session, dice: &mut Dice) -> Action {
    let square = dice.pick(session.position().legal()).unwrap();
    match session.question() {
        Some(asked) => {
            Action::Answer(asked, Cpu::Easy.choose(&asked.position, asked.seed, None).unwrap_or(square))
        }
        None => Action::Claim(square),
    }
}

/// Plays up to `squares` in the open game.
fn play(profile: &mut Profile, squares: usize, seed: u32, now: Moment) {
    let dice = &mut Dice::new(seed.into());
    for _ in 0..squares {
        let Some(session) = profile.session().filter(|session| session.mover().is_some()) else { break };
        profile.act(any_action(session, dice), now).unwrap();
    }
}

fn finish(profile: &mut Profile, setup: Setup, seed: u32, now: Moment) {
    profile.start(setup, seed, now).unwrap();
    play(profile, usize::MAX, seed, now);
}

/// A friend's result in a daily game.
fn friend(setup: &Setup, name: &str, seed: u32) -> Link {
    let (mut session, dice) = (Session::new(setup.clone(), seed).unwrap(), &mut Dice::new(seed.into()));
    while session.mover().is_some() {
        session.act(any_action(&session, dice)).unwrap();
    }
    Link::of(&session, seed).signed(name.to_owned().try_into().unwrap())
}
