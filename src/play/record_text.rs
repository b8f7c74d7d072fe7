//! Finds a position and its squares in text that someone has typed or pasted.
//!
//! Only letters and digits can be part of a square, so all else between squares is ignored. A word or number that is
//! neither a square, a label nor the next move number is an error, since skipping it could give another game.

use super::{Position, Record, RecordError};
use crate::game::PositionError;
use crate::text::excerpt;

/// The most bytes that a position can take, with room for its line breaks.
const POSITION_LEN: usize = 400;

pub(super) fn read(text: &str) -> Result<Record, RecordError> {
    let text = plain(text);
    let (start, rest) = find_start(&text)?;
    if find_start(rest).is_ok() {
        return Err(RecordError::SeveralGames);
    }
    let (mut record, mut numbering) = (Record::new(start), Numbering::default());
    for line in rest.split(['\n', '\r']).filter(|line| !is_prose(line)) {
        let mut rest = line;
        while let Some(from) = next_word(rest) {
            let (letters, after) = span(&rest[from..], is_letter);
            let (digits, after) = span(after, |c| c.is_ascii_digit());
            let (word, played) = (&rest[from..from + letters.len() + digits.len()], record.squares().len());
            let number = played + 1;
            rest = after;
            match word.parse() {
                Ok(square) => {
                    record.play(square).map_err(|reason| RecordError::Illegal { number, square, reason })?
                }
                _ if digits.is_empty() && is_label(after) => {}
                _ if letters.is_empty() && numbering.continues(digits, after, played) => {}
                _ => return Err(RecordError::NotASquare { number, word: excerpt(word) }),
            }
        }
    }
    Ok(record)
}

/// Undoes what keyboards and editors do: full-width letters, Cyrillic ones that look like a square's, an ellipsis for
/// three empty squares, and invisible marks.
fn plain(text: &str) -> String {
    let mut plain = String::new();
    for (index, c) in text.char_indices() {
        let starts_square = || text[index + c.len_utf8()..].starts_with(|next: char| next.is_ascii_digit());
        match c {
            'а' | 'А' if starts_square() => plain.push('a'),
            'с' | 'С' if starts_square() => plain.push('c'),
            'е' | 'Е' if starts_square() => plain.push('e'),
            '…' => plain.push_str("..."),
            '。' => plain.push('.'),
            '！'..='～' => plain.push(char::from((u32::from(c) - 0xfee0) as u8)),
            '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => {}
            _ => plain.push(c),
        }
    }
    plain
}

/// The start of `text` for as long as `belongs` holds, and the rest.
fn span(text: &str, belongs: fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|c| !belongs(c)).unwrap_or(text.len()))
}

/// Latin, Greek or Cyrillic.
fn is_letter(c: char) -> bool {
    c.is_ascii_alphabetic() || matches!(c, '\u{370}'..='\u{52f}')
}

/// A letter of another alphabet counts where a digit follows it, or that digit might pass for a move number.
fn next_word(text: &str) -> Option<usize> {
    let from = text.find(|c: char| c.is_ascii_alphanumeric())?;
    let is_digit = text.as_bytes()[from].is_ascii_digit();
    let letter = text[..from].chars().next_back().filter(|&c| is_digit && is_letter(c));
    Some(from - letter.map_or(0, char::len_utf8))
}

/// The first position in the text, and all that follows it.
fn find_start(text: &str) -> Result<(Position, &str), RecordError> {
    let mut fault = RecordError::NoPosition;
    for (index, _) in text.char_indices() {
        for (game, words_after_rows) in [("jintori", 2), ("territories", 1)] {
            let end = index + game.len();
            if !text.get(index..end).is_some_and(|word| word.eq_ignore_ascii_case(game)) {
                continue;
            }
            let last = (end..=end + POSITION_LEN).rfind(|&last| text.is_char_boundary(last)).unwrap_or(end);
            let (words, rest) = position_words(&text[end..last], words_after_rows);
            match format!("{game} {words}").parse() {
                Ok(start) => return Ok((start, &text[last - rest.len()..])),
                // A later position would be another game than the one that was meant.
                Err(error) if is_mistyped(&error, &words) => return Err(error.into()),
                // A title may name the game too, so only words with rows count as a try.
                Err(error) if words.contains('/') => fault = RecordError::Position(error),
                Err(_) => {}
            }
        }
    }
    Err(fault)
}

/// Whether the words that follow a game's name are a position with a slip in it, and can't be a title with a date.
fn is_mistyped(error: &PositionError, words: &str) -> bool {
    !matches!(error, PositionError::Rules(_) | PositionError::Players(_))
        && words.contains('/')
        && words.contains("..")
}

/// The words that follow a game's name, with rows that were broken over lines made whole, and the text after them.
fn position_words(text: &str, words_after_rows: usize) -> (String, &str) {
    let in_word = |c: char| c.is_ascii_alphanumeric() || ".#/-".contains(c);
    let next = |text| span(str::trim_start_matches(text, |c| !in_word(c)), in_word);
    let (rules, rest) = next(text);
    let (first, mut rest) = next(rest);
    let mut rows = first.to_owned();
    loop {
        let (piece, after) = next(rest);
        let lacking = rows.find('/').unwrap_or(0).saturating_sub(rows.rsplit('/').next().map_or(0, str::len));
        let is_wrapped = rest.trim_start_matches(' ').starts_with(['\n', '\r']);
        let is_spaced = rows.ends_with('/') && !piece.is_empty();
        if !(piece.contains('/') || is_spaced || is_wrapped && lacking > 0 && piece.len() == lacking) {
            break;
        }
        (rows, rest) = (rows + piece, after);
    }
    let mut words = format!("{rules} {rows}");
    for _ in 0..words_after_rows {
        let word = rest.trim_start_matches(|c: char| !c.is_ascii_alphanumeric() && c != '-');
        let (word, after) =
            if word.starts_with('-') { word.split_at(1) } else { span(word, |c| c.is_ascii_alphanumeric()) };
        (words, rest) = (words + " " + word, after);
    }
    (words, rest)
}

/// A line of words, such as a signature under a message. With no digit it holds no square, and no square is that long.
fn is_prose(line: &str) -> bool {
    !line.contains(|c: char| c.is_ascii_digit())
        && line.split(|c: char| !c.is_ascii_alphabetic()).any(|word| word.len() > 2)
}

/// Whether a word that `after` follows is part of something like `The moves:`.
fn is_label(after: &str) -> bool {
    after.bytes().take(40).find(|byte| byte.is_ascii_digit() || *byte == b':') == Some(b':')
}

/// The latest move number, and how many squares came before it.
#[derive(Default)]
struct Numbering(Option<(usize, usize)>);

impl Numbering {
    /// Whether `digits` is the next move number. People number lines or squares, and chess players write `1... d3`.
    fn continues(&mut self, digits: &str, after: &str, played: usize) -> bool {
        let Ok(number) = digits.parse::<u16>().map(usize::from) else { return false };
        // Without such a mark it may as well be a square that has lost its letter.
        let is_marked = after.starts_with(['.', ')', ':', '手']);
        let leads_on = after.contains(|c: char| c.is_ascii_alphabetic());
        match self.0.replace((number, played)) {
            None if played == 0 => is_marked || number == 1 && leads_on,
            None => is_marked && leads_on && number == played + 1,
            Some((last, before)) => {
                let follows = number == last + 1 || number == last + played - before;
                played > before
                    && if is_marked { follows || number == last && leads_on } else { follows && leads_on }
            }
        }
    }
}
