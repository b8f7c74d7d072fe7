//! JSON, in and out.

#[cfg(target_arch = "wasm32")]
pub mod parsed;

use serde::Serialize;
use serde::de::DeserializeOwned;

pub fn write(value: &impl Serialize) -> String {
    serde_json::to_string(value)
        .unwrap_or_else(|_| unreachable!("our values hold only text, numbers and lists"))
}

pub fn read<T: DeserializeOwned>(text: &str) -> Option<T> {
    #[cfg(target_arch = "wasm32")]
    return parsed::read(js_sys::JSON::parse(text).ok()?);
    #[cfg(not(target_arch = "wasm32"))]
    serde_json::from_str(text).ok()
}
