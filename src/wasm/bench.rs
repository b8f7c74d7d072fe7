//! The benchmark's way in. The modules that ship are built without it.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

/// A section's figures, as JSON.
#[wasm_bindgen]
pub fn measure(section: &str) -> Result<String, JsError> {
    let section = crate::bench::section(section).ok_or_else(|| JsError::new("there is no such section"))?;
    Ok(serde_json::to_string(&(section.measure)(&now))?)
}
