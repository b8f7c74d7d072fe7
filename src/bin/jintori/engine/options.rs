//! The `key=value` words of a command.

use std::fmt::Display;
use std::str::FromStr;

use anyhow::{Result, anyhow, bail, ensure};
use jintori::text::excerpt;

pub struct Options<'a>(Vec<(&'static str, &'a str)>);

impl<'a> Options<'a> {
    /// Reads words whose keys are among `known`, each at most once.
    pub fn read(words: &[&'a str], known: &[&'static str]) -> Result<Self> {
        let mut options = Self(Vec::new());
        for word in words {
            let Some((key, value)) = word.split_once('=') else {
                bail!("'{}' is not of the form key=value", excerpt(word));
            };
            let Some(&key) = known.iter().find(|known| known.eq_ignore_ascii_case(key)) else {
                bail!("unknown key '{}'; this command takes {}", excerpt(key), known.join(", "));
            };
            ensure!(options.text(key).is_none(), "{key} is given twice");
            options.0.push((key, value));
        }
        Ok(options)
    }

    pub fn text(&self, key: &str) -> Option<&'a str> {
        self.0.iter().find(|(given, _)| *given == key).map(|&(_, value)| value)
    }

    /// A value whose type words its own errors.
    pub fn parsed<T: FromStr<Err: Display>>(&self, key: &str) -> Result<Option<T>> {
        self.text(key).map(|text| text.parse().map_err(|error| anyhow!("{error}"))).transpose()
    }

    pub fn number(&self, key: &str) -> Result<Option<u32>> {
        self.text(key).map(|text| number(key, text)).transpose()
    }
}

/// Reads a number of 32 bits, with `what` naming it in the error.
pub fn number(what: &str, text: &str) -> Result<u32> {
    text.parse().map_err(|_| anyhow!("{what} is a whole number that fits 32 bits, not '{}'", excerpt(text)))
}
