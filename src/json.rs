//! JSON, in and out.

use serde::Serialize;
use serde::de::DeserializeOwned;

pub fn write(value: &impl Serialize) -> String {
    // `expect` would bring the code that prints any error into the first load.
    serde_json::to_string(value).unwrap_or_else(|_| unreachable!("our values have only text for keys"))
}

pub fn parse<T: DeserializeOwned>(text: &str) -> serde_json::Result<T> {
    if cfg!(all(target_arch = "wasm32", feature = "play")) {
        // Read directly, each type gets its own copy of much of the parser. The first load's values are small, so there
        // the size counts for more than the speed.
        T::deserialize(&serde_json::from_str::<serde_json::Value>(text)?)
    } else {
        serde_json::from_str(text)
    }
}

pub fn read<T: DeserializeOwned>(text: &str) -> Option<T> {
    parse(text).ok()
}
