//! The measurements behind `jintori bench` and `./run bench`. The same code runs natively and in the browser.

mod openings;
mod plain;
mod speed;

use serde::Serialize;

use crate::game::{Game, Seat};
use crate::jintori::{BoardSize, Jintori, Rocks, Rules};
use crate::play::Cpu;

/// Milliseconds since any fixed moment.
pub type Clock<'a> = &'a dyn Fn() -> f64;

/// One measured number.
#[derive(Debug, Serialize)]
pub struct Figure {
    pub name: String,
    pub value: f64,
    pub unit: &'static str,
}

/// A group of figures that are measured together.
pub struct Section {
    pub name: &'static str,
    pub about: &'static str,
    /// Whether it takes minutes, and so runs only when it is named.
    pub slow: bool,
    pub measure: fn(Clock) -> Vec<Figure>,
}

pub static SECTIONS: [Section; 6] = [
    Section {
        name: "solver",
        about: "The solver against plain alpha-beta",
        slow: false,
        measure: plain::compare,
    },
    Section {
        name: "dailies",
        about: "A year's Standard dailies, solved from the first move",
        slow: false,
        measure: openings::dailies,
    },
    Section {
        name: "variants",
        about: "A year's dailies under the other rules, solved from the first move within 2 s",
        slow: true,
        measure: openings::variants,
    },
    Section { name: "speed", about: "Nodes a second", slow: false, measure: speed::rates },
    Section {
        name: "slices",
        about: "Long thinking, in the page's slices",
        slow: false,
        measure: speed::slices,
    },
    Section {
        name: "reach",
        about: "The most contested squares solved in 10 s",
        slow: true,
        measure: openings::reach,
    },
];

pub fn section(name: &str) -> Option<&'static Section> {
    SECTIONS.iter().find(|section| section.name == name)
}

fn figure(name: impl Into<String>, value: f64, unit: &'static str) -> Figure {
    Figure { name: name.into(), value, unit }
}

/// What `work` gives, and the milliseconds that it took.
fn timed<T>(clock: Clock, work: impl FnOnce() -> T) -> (T, f64) {
    let start = clock();
    (work(), clock() - start)
}

/// The positions of a seeded game between two Normal players, from its start.
fn game(size: BoardSize, rules: Rules, seed: u32) -> impl Iterator<Item = Jintori> {
    let start = Jintori::start(size.size(), rules, Rocks::Few.scatter(size, seed), Seat::BLUE);
    std::iter::successors(Some(start), move |position| {
        position.play(Cpu::Normal.choose(&(*position).into(), seed, None).ok()?).ok()
    })
}
