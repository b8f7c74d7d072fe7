//! The boundary with the page, and the only place that knows the browser.
//!
//! The `game` feature exports what every visit needs. The `analysis` feature exports the long searches.

#[cfg(feature = "analysis")]
mod analysis;
#[cfg(feature = "bench")]
mod bench;
#[cfg(feature = "game")]
mod browser;
#[cfg(feature = "analysis")]
mod defence;
#[cfg(feature = "game")]
mod device;
#[cfg(feature = "game")]
mod learn;
#[cfg(feature = "analysis")]
mod records;
#[cfg(feature = "game")]
mod rules;
#[cfg(feature = "game")]
mod sharing;

#[cfg(feature = "analysis")]
pub use analysis::Job;
#[cfg(feature = "game")]
pub use device::Device;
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
";

/// A value on its way to the page.
fn send<T: Tsify + serde::Serialize>(value: &T) -> Ts<T> {
    Ts::from_rust(value).unwrap_or_else(|_| wasm_bindgen::throw_str("a value could not be written as JSON"))
}

/// Without this a panic would reach the console only as "unreachable".
#[wasm_bindgen(start)]
fn report_panics() {
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
}
