//! Small helpers for values that are written as text.

use std::sync::LazyLock;

/// The start of some input, short enough to quote in an error.
pub fn excerpt(text: &str) -> String {
    let mut rest = text.chars();
    let start: String = rest.by_ref().take(24).collect();
    if rest.next().is_some() { start + "…" } else { start }
}

/// How many characters a [`checksum`] has.
pub const CHECKSUM_LEN: usize = 8;

/// The common CRC-32 of some text, in hexadecimal.
pub fn checksum(text: &str) -> String {
    // The table is worked out at first use, as it would add a kilobyte to the page's first load.
    static CRC: LazyLock<crc::Crc<u32>> = LazyLock::new(|| crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC));
    format!("{:08x}", CRC.checksum(text.as_bytes()))
}

/// Stores a type through its `Display` and `FromStr`, so that saves hold the same notation as everything else.
macro_rules! serde_as_text {
    ($type:ty) => {
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(&self.to_string())
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
            }
        }
    };
}
pub(crate) use serde_as_text;
