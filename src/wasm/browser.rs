//! The storage, clock and entropy that the core is handed.

use crate::date::Date;
use crate::profile::{Millis, Moment, Storage, StorageFailed};

/// localStorage, or nothing where the browser blocks it.
pub struct LocalStorage(Option<web_sys::Storage>);

impl LocalStorage {
    pub fn open() -> Self {
        Self(web_sys::window().and_then(|window| window.local_storage().ok().flatten()))
    }
}

impl Storage for LocalStorage {
    fn get(&self, key: &str) -> Option<String> {
        self.0.as_ref()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, value: &str) -> Result<(), StorageFailed> {
        self.0.as_ref().and_then(|storage| storage.set_item(key, value).ok()).ok_or(StorageFailed)
    }

    fn remove(&self, key: &str) {
        // An entry that can't be removed does no harm.
        let _ = self.0.as_ref().map(|storage| storage.remove_item(key));
    }

    fn keys(&self) -> Vec<String> {
        let Some(storage) = &self.0 else { return Vec::new() };
        (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?).collect()
    }
}

pub fn now() -> Moment {
    let now = js_sys::Date::new_0();
    let date = Date::new(now.get_full_year() as i32, now.get_month() as u8 + 1, now.get_date() as u8);
    let date = date.unwrap_or_else(|| wasm_bindgen::throw_str("the device's date is out of range"));
    Moment { millis: now.get_time() as Millis, date }
}

pub fn fresh_seed() -> u32 {
    getrandom::u32().unwrap_or_else(|_| wasm_bindgen::throw_str("the browser gave no random numbers"))
}
