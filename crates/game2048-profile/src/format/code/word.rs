//! Bytes as a word that can be found in a message, and that shows any damage.
//!
//! A word has only letters and digits after its prefix, since chats take `_` for emphasis and break
//! lines at `-`. It is the prefix, a version, a count of blocks, and the blocks, in base 62. The
//! first four bytes are a checksum of the rest.

use game2048_assets::{Message, message};

use super::DAMAGED;

const PREFIX: &str = "2048.";
/// The letter of version 1. Later versions take the next capitals.
const VERSION: u8 = b'A';
const DIGITS: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const BASE: u64 = DIGITS.len() as u64;
/// How many digits the count of blocks has.
const LENGTH_DIGITS: usize = 3;
const BLOCK_BYTES: usize = 8;
const BLOCK_DIGITS: usize = 11;
const CHECKSUM_BYTES: usize = 4;
/// So many letters and digits in a row are taken for a damaged code, since no real word or number
/// is that long.
const TELLING_RUN: usize = 20;

/// A code in a message, or what is left of one.
pub struct Word {
    /// The word's offset in the message, in bytes.
    pub start: usize,
    /// The bytes that the word spells, with zeros up to the end of the last block.
    pub content: Result<Vec<u8>, Message>,
    /// Whether this is surely a code, and not some other long word, as in an address.
    pub is_certain: bool,
}

pub fn spell(content: &[u8]) -> String {
    let blocks = (CHECKSUM_BYTES + content.len()).div_ceil(BLOCK_BYTES);
    let mut padded = content.to_vec();
    padded.resize(blocks * BLOCK_BYTES - CHECKSUM_BYTES, 0);
    let bytes = [&crc32fast::hash(&padded).to_be_bytes()[..], &padded].concat();

    let mut word = format!("{PREFIX}{}", char::from(VERSION));
    word.extend(digits_of(blocks as u64, LENGTH_DIGITS));
    for &block in bytes.as_chunks().0 {
        word.extend(digits_of(u64::from_be_bytes(block), BLOCK_DIGITS));
    }
    word
}

fn digits_of(number: u64, count: usize) -> impl Iterator<Item = char> {
    let digit = move |place| DIGITS[(number / BASE.pow(place) % BASE) as usize].into();
    (0..count as u32).rev().map(digit)
}

pub fn find_all(message: &str) -> impl Iterator<Item = Word> {
    message.match_indices('2').filter_map(|(start, _)| {
        let rest = PREFIX.chars().try_fold(&message[start..], |rest, sign| {
            rest.trim_start_matches(is_gap).strip_prefix(sign)
        })?;
        let content = Reader(rest).content();
        // The length of any but a huge code starts with a 0.
        let is_certain = content.is_ok() || rest.as_bytes().starts_with(&[VERSION, b'0']);
        (is_certain || has_telling_run(rest)).then_some(Word { start, content, is_certain })
    })
}

fn has_telling_run(rest: &str) -> bool {
    let run = rest.bytes().take_while(u8::is_ascii_alphanumeric).take(TELLING_RUN);
    let has_letters = run.clone().any(|digit| digit.is_ascii_alphabetic());
    run.count() == TELLING_RUN && has_letters
}

/// Whether wrapping or quoting may have put `letter` inside a word.
fn is_gap(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '>' | '\u{ad}' | '\u{200b}' | '\u{2060}')
}

/// The part of the message that is still to be read.
struct Reader<'a>(&'a str);

impl Reader<'_> {
    fn content(mut self) -> Result<Vec<u8>, Message> {
        match self.digit()? {
            VERSION => {}
            b'B'..=b'Z' => return Err(message!("cause-newer-code")),
            _ => return Err(DAMAGED),
        }
        let mut bytes = Vec::new();
        for _ in 0..self.number(LENGTH_DIGITS)? {
            bytes.extend(self.number(BLOCK_DIGITS)?.to_be_bytes());
        }
        let (checksum, content) = bytes.split_first_chunk().ok_or(DAMAGED)?;
        let is_whole = u32::from_be_bytes(*checksum) == crc32fast::hash(content);
        is_whole.then(|| content.to_vec()).ok_or(DAMAGED)
    }

    fn number(&mut self, digits: usize) -> Result<u64, Message> {
        (0..digits).try_fold(0, |number: u64, _| {
            let digit = self.digit()?;
            let value = DIGITS.partition_point(|&other| other < digit) as u64;
            let number = number.checked_mul(BASE).and_then(|number| number.checked_add(value));
            number.ok_or(DAMAGED)
        })
    }

    fn digit(&mut self) -> Result<u8, Message> {
        let rest = self.0.trim_start_matches(is_gap);
        let digit = rest.bytes().next().filter(u8::is_ascii_alphanumeric);
        let digit = digit.ok_or(DAMAGED)?;
        self.0 = &rest[1..];
        Ok(digit)
    }
}
