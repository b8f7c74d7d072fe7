//! Finds a link in a message that someone has pasted.

use percent_encoding::percent_decode_str;

use super::{Link, LinkError, VERSION};
use crate::play::Record;

/// Enough for any message, and it bounds the work on text that is made of link starts.
const MOST_TRIES: usize = 8;

impl Link {
    /// `None` if nothing in the text starts like a link. Mail may have wrapped, quoted or percent-encoded it.
    pub fn find(text: &str) -> Option<Result<Self, LinkError>> {
        if text.len() > Record::MAX_LEN {
            return Some(Err(LinkError::TooLong));
        }
        let text = percent_decode_str(text.trim()).decode_utf8_lossy();
        let starts = text.match_indices(VERSION).map(|(index, _)| text.split_at(index));
        let codes = starts
            .filter(|(before, _)| before.is_empty() || before.ends_with('#') || before.ends_with("replay/"));
        codes.take(MOST_TRIES).map(|(_, code)| Self::unwrapped(code)).reduce(Result::or)
    }

    /// Only the checksum can tell a line's next piece from the next word.
    fn unwrapped(text: &str) -> Result<Self, LinkError> {
        let mut code = String::new();
        for piece in text
            .split(|c: char| !c.is_ascii_alphanumeric() && !"-_".contains(c))
            .filter(|piece| !piece.is_empty())
        {
            code += piece;
            if code.len() > Self::MAX_LEN || Self::is_intact(&code) {
                break;
            }
        }
        Self::read(&code).or(Err(LinkError::Damaged))
    }
}
