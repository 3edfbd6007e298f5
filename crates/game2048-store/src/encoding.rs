//! Text as editors save it.

use std::borrow::Cow;

const BOM: char = '\u{feff}';

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Encoding {
    Utf8,
    Utf16Little,
    Utf16Big,
    /// Some superset of ASCII, such as GBK. Each byte stands as one character, so that it is
    /// written back as it was.
    Legacy,
}

impl Encoding {
    /// The text, with any byte-order mark still at its start.
    pub fn decode(bytes: &[u8]) -> (Cow<'_, str>, Encoding) {
        let utf16 = |unit: fn([u8; 2]) -> u16| {
            let units = bytes.as_chunks().0.iter().map(|&pair| unit(pair));
            char::decode_utf16(units)
                .map(|letter| letter.unwrap_or(char::REPLACEMENT_CHARACTER))
                .collect()
        };
        match (bytes, str::from_utf8(bytes)) {
            ([0xff, 0xfe, ..] | [1..0x80, 0, ..], _) => {
                (utf16(u16::from_le_bytes), Encoding::Utf16Little)
            }
            ([0xfe, 0xff, ..] | [0, 1..0x80, ..], _) => {
                (utf16(u16::from_be_bytes), Encoding::Utf16Big)
            }
            (_, Ok(text)) => (text.into(), Encoding::Utf8),
            (_, Err(_)) => {
                let rest = bytes.strip_prefix(b"\xef\xbb\xbf");
                let letters = rest.unwrap_or(bytes).iter().map(|&byte| char::from(byte));
                (rest.map(|_| BOM).into_iter().chain(letters).collect(), Encoding::Legacy)
            }
        }
    }

    pub fn encode(self, text: &str) -> Vec<u8> {
        match self {
            Encoding::Utf8 => text.into(),
            Encoding::Utf16Little => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            Encoding::Utf16Big => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            Encoding::Legacy => {
                let bytes = |letter: char| {
                    u8::try_from(letter).map_or(letter.to_string().into(), |byte| vec![byte])
                };
                text.chars().flat_map(bytes).collect()
            }
        }
    }

    /// What a decoded value says. In a legacy file it may yet be UTF-8, or hold a CJK `×`.
    pub fn reread(self, value: &str) -> String {
        match self {
            Encoding::Legacy => String::from_utf8(self.encode(value))
                .unwrap_or_else(|_| value.replace("\u{a1}\u{c1}", "×").replace("\u{81}~", "×")),
            _ => value.into(),
        }
    }

    /// The decoded form of a new value: the reverse of `reread`.
    pub fn spell(self, value: &str) -> String {
        match self {
            Encoding::Legacy => value.bytes().map(char::from).collect(),
            _ => value.into(),
        }
    }
}

/// Lines with their endings, which may be LF, CRLF or CR.
pub(crate) fn lines(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let end = text
            .find(['\n', '\r'])
            .map_or(text.len(), |at| at + 1 + usize::from(text[at..].starts_with("\r\n")));
        let line;
        (line, text) = text.split_at(end);
        (!line.is_empty()).then_some(line)
    })
}
