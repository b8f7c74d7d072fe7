//! The move order's networks, in integers. `jintori train --network order` writes the file.

use std::array::from_fn;
use std::sync::{Arc, LazyLock};

use super::features::{ROWS, Row};
use crate::grid::vector::{Native, Vector};
use crate::jintori::Rules;
use crate::jintori::network::part_for;
use crate::jintori::solver::question::Question;

pub const TRAITS: usize = 16;
/// The rows' weights count in 64ths, and the output's in 32nds. Each takes a byte.
pub const ROW_UNIT: i32 = 64;
pub const OUTPUT_UNIT: i32 = 32;
/// A network's rows, and then its output.
pub const WEIGHTS: usize = (ROWS + 1) * TRAITS;

/// The networks of the rule sets in the order of [`Rules::ALL`], each with one for every square of a turn.
static FILE: &[u8] = include_bytes!("weights.bin");

/// One rule set's part of the file.
pub fn weights_for(rules: Rules) -> &'static [u8] {
    part_for(rules, FILE, |rules| usize::from(rules.turn_length()) * WEIGHTS)
}

/// For each rule set, a network for the last square of a turn, and in Two per turn another for the first.
#[derive(Default)]
pub struct Weights([Vec<Network>; Rules::ALL.len()]);

impl Weights {
    pub fn trained() -> Arc<Self> {
        static TRAINED: LazyLock<Arc<Weights>> = LazyLock::new(|| {
            Arc::new(
                Rules::ALL
                    .into_iter()
                    .fold(Weights::default(), |all, rules| all.with(rules, weights_for(rules))),
            )
        });
        TRAINED.clone()
    }

    pub fn with(mut self, rules: Rules, bytes: &[u8]) -> Self {
        self.0[rules as usize] = bytes.chunks_exact(WEIGHTS).map(Network::read).collect();
        self
    }

    #[inline(always)]
    pub fn network(&self, question: &Question) -> &Network {
        &self.0[question.rules as usize][usize::from(question.moves_again())]
    }
}

#[derive(Clone, Copy)]
#[repr(align(32))]
pub struct Traits([Native; TRAITS / 8]);

impl Default for Traits {
    #[inline(always)]
    fn default() -> Self {
        Self([Native::from_i16([0; 8]); TRAITS / 8])
    }
}

/// Each feature picks a row. The sum of the rows, cut off at zero, is weighed into a score.
pub struct Network {
    /// A power of two of them, which spares the checks.
    rows: Box<[Traits; ROWS.next_power_of_two()]>,
    output: Traits,
}

impl Network {
    fn read(bytes: &[u8]) -> Self {
        let weight = |index: usize| i16::from(bytes[index] as i8);
        let row = |row: usize| {
            Traits(from_fn(|eight| Native::from_i16(from_fn(|lane| weight(row * TRAITS + eight * 8 + lane)))))
        };
        Self { rows: Box::new(from_fn(|index| row(index.min(ROWS)))), output: row(ROWS) }
    }

    #[inline(always)]
    pub fn sum<const N: usize>(&self, start: Traits, rows: [Row; N]) -> Traits {
        let mut sums = start;
        for row in rows {
            let row = &self.rows[usize::from(row) % self.rows.len()];
            sums.0 = from_fn(|eight| sums.0[eight].add_i16(row.0[eight]));
        }
        sums
    }

    /// In 16ths.
    #[inline(always)]
    pub fn score(&self, sums: Traits) -> i32 {
        let zero = Native::from_i16([0; 8]);
        let products =
            sums.0.iter().zip(self.output.0).map(|(sum, weights)| sum.max_i16(zero).dot_i16(weights));
        let total = products.fold(zero, Native::add_i32);
        let [low, high, ..] = total.add_i32(total.half_down()).to_i32();
        (low + high) >> (ROW_UNIT * OUTPUT_UNIT / 16).ilog2()
    }
}
