//! Reads values that the browser has already parsed.
//!
//! serde_json and serde-wasm-bindgen would both do, but each takes the first load past its limit. This gives serde
//! fields and variants by number and keeps no error text, so most of the derived code is never linked.

use js_sys::{Array, Object, Reflect};
use serde::de::value::U64Deserializer;
use serde::de::{self, DeserializeOwned, DeserializeSeed, Expected, Unexpected, Visitor};
use wasm_bindgen::{JsCast, JsValue};

pub fn read<T: DeserializeOwned>(value: JsValue) -> Option<T> {
    T::deserialize(Parsed(value)).ok()
}

#[derive(Debug, thiserror::Error)]
#[error("the value has the wrong shape")]
struct Misfit;

type Result<T> = std::result::Result<T, Misfit>;

impl de::Error for Misfit {
    fn custom<T: std::fmt::Display>(_: T) -> Self {
        Self
    }

    // The usual versions of these link the code that prints floats.
    fn invalid_type(_: Unexpected, _: &dyn Expected) -> Self {
        Self
    }

    fn invalid_value(_: Unexpected, _: &dyn Expected) -> Self {
        Self
    }
}

struct Parsed(JsValue);

impl Parsed {
    fn whole_number(self) -> Result<u64> {
        self.0
            .as_f64()
            .filter(|&number| number as u64 as f64 == number)
            .map(|number| number as u64)
            .ok_or(Misfit)
    }

    fn items(self) -> Result<Items> {
        self.0.dyn_into().map(|array| Items(array, 0)).or(Err(Misfit))
    }

    fn fields(self, names: &[&str]) -> Result<Items> {
        let field = |name: &&str| Reflect::get(&self.0, &JsValue::from_str(name)).or(Err(Misfit));
        Ok(Items(names.iter().map(field).collect::<Result<_>>()?, 0))
    }

    /// A variant is its name, or an object that holds its data under its name.
    fn variant(self, names: &[&str]) -> Result<Variant> {
        let object = self.0.dyn_ref::<Object>();
        let name = object.map_or(self.0.clone(), |object| Object::keys(object).get(0));
        let text = name.as_string().ok_or(Misfit)?;
        let index = names.iter().position(|known| *known == text).ok_or(Misfit)?;
        Ok(Variant(
            index,
            Self(object.and_then(|object| Reflect::get(object, &name).ok()).unwrap_or_default()),
        ))
    }
}

impl<'de> de::Deserializer<'de> for Parsed {
    type Error = Misfit;

    fn deserialize_any<V: Visitor<'de>>(self, _: V) -> Result<V::Value> {
        Err(Misfit)
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_bool(self.0.as_bool().ok_or(Misfit)?)
    }

    fn deserialize_u64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_u64(self.whole_number()?)
    }

    fn deserialize_u32<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        self.deserialize_u64(visitor)
    }

    fn deserialize_u8<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        self.deserialize_u64(visitor)
    }

    fn deserialize_i32<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_i64(self.0.as_f64().ok_or(Misfit)? as i64)
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_string(self.0.as_string().ok_or(Misfit)?)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        if self.0.is_null_or_undefined() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Result<V::Value> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_seq(self.items()?)
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, _: usize, visitor: V) -> Result<V::Value> {
        self.deserialize_seq(visitor)
    }

    fn deserialize_tuple_struct<V: Visitor<'de>>(self, _: &str, _: usize, visitor: V) -> Result<V::Value> {
        self.deserialize_seq(visitor)
    }

    /// As a list of its fields in order, which is the smaller of the two forms that serde derives.
    fn deserialize_struct<V: Visitor<'de>>(self, _: &str, fields: &[&str], visitor: V) -> Result<V::Value> {
        visitor.visit_seq(self.fields(fields)?)
    }

    fn deserialize_enum<V: Visitor<'de>>(self, _: &str, names: &[&str], visitor: V) -> Result<V::Value> {
        visitor.visit_enum(self.variant(names)?)
    }

    serde::forward_to_deserialize_any! {
        i8 i16 i64 u16 f32 f64 char str bytes byte_buf unit unit_struct map identifier ignored_any
    }
}

/// A list, and how much of it has been read.
struct Items(Array, u32);

impl Items {
    fn next(&mut self) -> Option<Parsed> {
        self.1 += 1;
        (self.1 <= self.0.length()).then(|| Parsed(self.0.get(self.1 - 1)))
    }
}

impl<'de> de::SeqAccess<'de> for Items {
    type Error = Misfit;

    fn next_element_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>> {
        self.next().map(|item| seed.deserialize(item)).transpose()
    }
}

/// A variant's number, and its data.
struct Variant(usize, Parsed);

impl<'de> de::EnumAccess<'de> for Variant {
    type Error = Misfit;
    type Variant = Parsed;

    fn variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<(S::Value, Parsed)> {
        Ok((seed.deserialize(U64Deserializer::<Misfit>::new(self.0 as u64))?, self.1))
    }
}

impl<'de> de::VariantAccess<'de> for Parsed {
    type Error = Misfit;

    fn unit_variant(self) -> Result<()> {
        Ok(())
    }

    fn newtype_variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<S::Value> {
        seed.deserialize(self)
    }

    fn tuple_variant<V: Visitor<'de>>(self, _: usize, visitor: V) -> Result<V::Value> {
        visitor.visit_seq(self.items()?)
    }

    fn struct_variant<V: Visitor<'de>>(self, fields: &[&str], visitor: V) -> Result<V::Value> {
        visitor.visit_seq(self.fields(fields)?)
    }
}
