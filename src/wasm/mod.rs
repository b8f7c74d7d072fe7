//! The boundary with the page, and the only place that knows the browser.
//!
//! Each Cargo feature builds one module. `play` has what every visit needs, and `deferred` what the page fetches on
//! demand, and `analysis` the long searches. All are internal to the page.

#[cfg(feature = "analysis")]
mod analysis;
#[cfg(feature = "deferred")]
mod archive;
#[cfg(feature = "bench")]
mod bench;
#[cfg(any(feature = "play", feature = "deferred"))]
mod browser;
#[cfg(any(feature = "play", feature = "deferred"))]
mod clock;
#[cfg(feature = "deferred")]
mod database;
#[cfg(any(feature = "play", feature = "deferred"))]
mod dealt;
#[cfg(feature = "analysis")]
mod defence;
#[cfg(feature = "deferred")]
mod deferred;
#[cfg(feature = "deferred")]
mod endless;
#[cfg(feature = "deferred")]
mod exercises;
#[cfg(feature = "deferred")]
mod games;
#[cfg(feature = "play")]
mod library;
#[cfg(feature = "deferred")]
mod links;
#[cfg(feature = "deferred")]
mod live;
#[cfg(feature = "play")]
mod open_game;
#[cfg(feature = "deferred")]
mod practice;
#[cfg(feature = "deferred")]
mod progress;
#[cfg(feature = "analysis")]
mod records;
#[cfg(feature = "play")]
mod rules;
#[cfg(feature = "analysis")]
mod shared_review;
#[cfg(feature = "analysis")]
mod stand_ins;
#[cfg(feature = "deferred")]
mod sync;

#[cfg(feature = "analysis")]
pub use analysis::Job;
#[cfg(feature = "play")]
pub use library::Library;
#[cfg(feature = "play")]
pub use rules::{board_of, choose_square};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// It is smaller than the standard allocator, which counts in the first load.
#[cfg(feature = "play")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// The types that cross the boundary in their written form.
#[wasm_bindgen(typescript_custom_section)]
const TEXT_TYPES: &str = "
export type Square = string;
export type Position = string;
export type Record = string;
export type Date = string;
export type Millis = number;
export type MoveTree = string;
";

/// A value on its way to the page.
fn send<T: Tsify + serde::Serialize>(value: &T) -> Ts<T> {
    Ts::new_unchecked(to_page(value))
}

fn to_page(value: &impl serde::Serialize) -> JsValue {
    js_sys::JSON::parse(&crate::json::write(value)).unwrap_throw()
}

/// A value from the page. It is read as stored values are, so that a module has one reader for each type.
#[cfg(any(feature = "play", feature = "deferred"))]
fn receive<T: Tsify<JsType: Clone> + serde::de::DeserializeOwned>(value: &Ts<T>) -> Result<T, JsError> {
    let text = js_sys::JSON::stringify(&value.js_value()).ok().and_then(|text| text.as_string());
    Ok(crate::json::parse(&text.unwrap_or_default())?)
}

#[cfg(feature = "deferred")]
fn receive_all<T: Tsify<JsType: Clone> + serde::de::DeserializeOwned>(
    values: Vec<Ts<T>>,
) -> Result<Vec<T>, JsError> {
    values.iter().map(|value| Ok(value.to_rust()?)).collect()
}

#[cfg(any(feature = "play", feature = "deferred"))]
fn sound_game(game: Ts<crate::library::KeptGame>) -> Result<crate::library::KeptGame, JsError> {
    Some(receive(&game)?)
        .filter(crate::library::Value::is_sound)
        .ok_or_else(|| JsError::new("the game is unsound"))
}

/// Without this a panic would reach the console only as "unreachable".
#[wasm_bindgen(start)]
fn report_panics() {
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
}
