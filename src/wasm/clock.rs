//! The clock that the core is handed.

use crate::date::Date;
use crate::library::{Millis, Moment};

pub fn now() -> Moment {
    let now = js_sys::Date::new_0();
    let date = Date::new(now.get_full_year() as i32, now.get_month() as u8 + 1, now.get_date() as u8);
    let date = date.unwrap_or_else(|| wasm_bindgen::throw_str("the device's date is out of range"));
    Moment { millis: now.get_time() as Millis, date }
}
