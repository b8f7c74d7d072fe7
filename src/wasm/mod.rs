//! The boundary with the page, and the only place that knows the browser.
//!
//! Each Cargo feature builds one module. `play` has what every visit needs, and `extras` what the page fetches on
//! demand: both are internal to the page. `analysis` has the long searches, and `game` the released exports.

#[cfg(feature = "analysis")]
mod analysis;
#[cfg(feature = "bench")]
mod bench;
#[cfg(any(feature = "play", feature = "game"))]
mod browser;
#[cfg(any(feature = "play", feature = "extras", feature = "game"))]
mod clock;
#[cfg(feature = "analysis")]
mod defence;
#[cfg(any(feature = "extras", feature = "game"))]
mod exercises;
#[cfg(feature = "extras")]
mod extras;
#[cfg(feature = "play")]
mod library;
#[cfg(any(feature = "extras", feature = "game"))]
mod links;
#[cfg(feature = "extras")]
mod live;
#[cfg(feature = "extras")]
mod practice;
#[cfg(feature = "extras")]
mod progress;
#[cfg(any(feature = "play", feature = "extras"))]
mod received;
#[cfg(feature = "analysis")]
mod records;
#[cfg(feature = "game")]
mod released;
#[cfg(any(feature = "play", feature = "game"))]
mod rules;
#[cfg(feature = "analysis")]
mod shared_review;
#[cfg(feature = "extras")]
mod transfer;

#[cfg(feature = "analysis")]
pub use analysis::Job;
#[cfg(feature = "game")]
pub use released::Device;
#[cfg(feature = "game")]
pub use rules::{board_of, choose_square};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// The types that cross the boundary in their written form.
#[wasm_bindgen(typescript_custom_section)]
const TEXT_TYPES: &str = "
export type Square = string;
export type Position = string;
export type Record = string;
export type Date = string;
export type Millis = number;
";

/// A value on its way to the page.
fn send<T: Tsify + serde::Serialize>(value: &T) -> Ts<T> {
    Ts::new_unchecked(js_sys::JSON::parse(&crate::json::write(value)).unwrap_throw())
}

/// Without this a panic would reach the console only as "unreachable".
#[wasm_bindgen(start)]
fn report_panics() {
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
}
