//! Values that the page has sent.

use serde::de::DeserializeOwned;
use tsify::{Ts, Tsify};
use wasm_bindgen::JsError;

pub trait Received<T> {
    fn read(self) -> Result<T, JsError>;
}

impl<T: Tsify + DeserializeOwned> Received<T> for Ts<T> {
    fn read(self) -> Result<T, JsError> {
        crate::json::parsed::read(self.into()).ok_or_else(|| JsError::new("a value does not fit its type"))
    }
}

impl<T: Tsify + DeserializeOwned> Received<Vec<T>> for Vec<Ts<T>> {
    fn read(self) -> Result<Vec<T>, JsError> {
        self.into_iter().map(Received::read).collect()
    }
}
