//! Whole libraries on their way in or out. Each goes a piece at a time, so that the page stays responsive.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::links::thrown;
use super::received::Received;
use super::send;
use crate::library::version1::{Source, Upgraded};
use crate::library::{KeptGame, PlayerName, Row, backup};

#[wasm_bindgen]
#[derive(Default)]
pub struct Backup(Vec<Row>);

#[wasm_bindgen]
impl Backup {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// `players` are this device's, the current one first, and `in_use` says whether that one has any games.
    pub fn read(file: &str, players: Vec<Ts<PlayerName>>, in_use: bool) -> Result<Self, JsValue> {
        backup::read(file, &players.read()?, in_use).map(Self).map_err(thrown)
    }

    pub fn add(&mut self, rows: Vec<Ts<Row>>) -> Result<(), JsError> {
        self.0.extend(rows.read()?);
        Ok(())
    }

    /// Removes up to `count` rows, and gives them.
    pub fn take(&mut self, count: usize) -> Vec<Ts<Row>> {
        self.0.drain(self.0.len().saturating_sub(count)..).map(|row| send(&row)).collect()
    }

    pub fn rows(&self) -> usize {
        self.0.len()
    }

    pub fn write(self) -> String {
        backup::write(self.0)
    }
}

/// Version 1's entries, and the games in progress that have come from them before.
#[wasm_bindgen]
pub struct Migration(Vec<Row>, Vec<KeptGame>);

#[wasm_bindgen]
impl Migration {
    #[wasm_bindgen(constructor)]
    pub fn new(old: Vec<Ts<Row>>, local: Vec<Ts<Row>>) -> Result<Self, JsError> {
        let mut unfinished: Vec<_> = local.read()?.iter().filter_map(Row::game).collect();
        unfinished.retain(|game| !game.branch("").is_over());
        Ok(Self(old.read()?, unfinished))
    }

    pub fn upgrade(&self, old: Ts<Row>) -> Result<Ts<Upgraded>, JsError> {
        Ok(send(&Source { entries: &self.0, unfinished: &self.1 }.upgrade(&old.read()?)))
    }
}
