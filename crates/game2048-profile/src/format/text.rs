//! Text as editors save it: UTF-8, or UTF-16 with a byte-order mark.
//!
//! Every file that a person may have edited goes through [`to_utf8`], once. Bytes in a legacy
//! encoding such as GBK or Latin-1 pass through unchanged, so a comment in one can be kept, and
//! `str::from_utf8` tells whether the part that matters is readable.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE};

/// Drops the byte-order mark of a file, and converts the rest to UTF-8 if the mark is UTF-16's.
///
/// `Encoding::decode` would link the tables of every legacy encoding, a quarter of the web page.
pub fn to_utf8(file: &[u8]) -> Cow<'_, [u8]> {
    let (encoding, mark) = Encoding::for_bom(file).unwrap_or((UTF_8, 0));
    if encoding == UTF_8 {
        return file[mark..].into();
    }
    let unit = if encoding == UTF_16BE { u16::from_be_bytes } else { u16::from_le_bytes };
    let units: Vec<u16> = file[mark..].as_chunks().0.iter().copied().map(unit).collect();
    String::from_utf16_lossy(&units).into_bytes().into()
}

/// Undoes [`to_utf8`]: gives `utf8` the byte-order mark and the encoding of the `original` file.
pub fn encode_like(original: &[u8], utf8: &[u8]) -> Vec<u8> {
    let (encoding, mark) = Encoding::for_bom(original).unwrap_or((UTF_8, 0));
    let mut file = original[..mark].to_vec();
    if encoding == UTF_8 {
        file.extend(utf8);
    } else {
        let bytes = if encoding == UTF_16BE { u16::to_be_bytes } else { u16::to_le_bytes };
        file.extend(String::from_utf8_lossy(utf8).encode_utf16().flat_map(bytes));
    }
    file
}

/// Splits `text` into lines, with their endings, which may be LF, CRLF or CR.
pub fn byte_lines(mut text: &[u8]) -> impl Iterator<Item = &[u8]> {
    std::iter::from_fn(move || {
        let end = match text.iter().position(|byte| matches!(byte, b'\n' | b'\r')) {
            Some(at) if text[at..].starts_with(b"\r\n") => at + 2,
            Some(at) => at + 1,
            None => text.len(),
        };
        text.split_off(..end).filter(|line| !line.is_empty())
    })
}

/// Splits a string as [`byte_lines`] does.
pub fn lines(mut text: &str) -> impl Iterator<Item = &str> {
    byte_lines(text.as_bytes()).map(move |bytes| {
        let (line, rest) = text.split_at(bytes.len());
        text = rest;
        line
    })
}

/// The line of `text` with this `number`, from 1. Past the end, a line is empty.
pub fn line(text: &[u8], number: usize) -> &[u8] {
    byte_lines(text).nth(number - 1).unwrap_or_default()
}
