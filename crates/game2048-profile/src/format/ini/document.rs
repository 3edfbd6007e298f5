//! An INI file, kept byte for byte except where a value is set.

use std::ops::Range;

use encoding_rs::{Encoding, UTF_8, UTF_16BE};
use game2048_assets::{Message, message};

use super::{
    line::{self, Content},
    name::{Name, same},
};
use crate::{Printable, format::text};

/// One line, in its place in the file.
pub(super) struct Line<'a> {
    pub number: usize,
    /// Where it lies in the text, with its ending.
    range: Range<usize>,
    pub section: Option<&'a str>,
    pub content: Content<'a>,
}

/// An INI file in its own encoding, line endings and layout.
#[derive(Clone, Debug)]
pub struct Document {
    bytes: Vec<u8>,
    text: String,
}

impl Document {
    /// Any bytes make a document.
    pub fn new(bytes: Vec<u8>) -> Document {
        Document { text: text::decode(&bytes).into_owned(), bytes }
    }

    /// No text has a NUL, and UTF-16 that lacks its mark is full of them.
    pub(super) fn is_text(&self) -> bool {
        !self.text.contains('\0')
    }

    pub(super) fn lines(&self) -> impl Iterator<Item = Line<'_>> {
        let mut section = None;
        let mut start = 0;
        (1..).zip(text::lines(&self.text)).map(move |(number, text)| {
            let content = line::classify(text);
            if let Content::Section(name) = content {
                section = Some(name);
            }
            let range = start..start + text.len();
            start = range.end;
            Line { number, range, section, content }
        })
    }

    /// Whether any section or key is one of `known`, even in a file that cannot be used.
    pub(crate) fn mentions(&self, known: &[Name]) -> bool {
        text::lines(&self.text.replace('\0', "")).any(|text| match line::classify(text) {
            Content::Section(section) => known.iter().any(|name| same(name.section, section)),
            Content::Entry { key, .. } => known.iter().any(|name| same(name.key, key)),
            Content::Nothing | Content::Malformed(_) => false,
        })
    }

    /// The first key that is neither one of `known` nor a misspelling of one, with its line.
    pub(crate) fn foreign_key(&self, known: &[Name]) -> Option<(usize, Printable)> {
        // Without its NULs, UTF-16 that lacks its mark still shows whose file it is.
        let readable = Document::new(self.text.replace('\0', "").into_bytes());
        readable.lines().find_map(|line| {
            let Content::Entry { key, .. } = line.content else { return None };
            let is_ours = known.iter().any(|name| name.may_be_meant_by(line.section, key));
            (!is_ours).then(|| (line.number, Printable::excerpt(key)))
        })
    }

    /// The values given to `name`, and where each lies in the text.
    fn values(&self, name: Name) -> impl Iterator<Item = (&str, Range<usize>)> {
        self.lines().filter_map(move |line| match line.content {
            Content::Entry { key, value, span } if name.is(line.section, key) => {
                Some((value, line.range.start + span.start..line.range.start + span.end))
            }
            _ => None,
        })
    }

    /// The file with `name` changed on every line that sets it, or else added to its section.
    ///
    /// # Errors
    /// If the value would not read back from it.
    pub fn with(&self, name: Name, value: &str) -> Result<Vec<u8>, Message> {
        let needs_quotes = value.contains([';', '#', '；']);
        let spelled = if needs_quotes { format!("\"{value}\"") } else { value.into() };
        let mut edits: Vec<_> =
            self.values(name).map(|(_, span)| (span, spelled.clone())).collect();
        if edits.is_empty() {
            edits.push(self.new_entry(name, &spelled));
        }
        let mut bytes = self.bytes.clone();
        // From the end, so that the earlier places stay where they are.
        for (span, text) in edits.into_iter().rev() {
            bytes.splice(self.byte_at(span.start)..self.byte_at(span.end), self.encode(&text));
        }
        let changed = Document::new(bytes);
        let reads_back = changed.values(name).next().is_some_and(|(found, _)| found == value);
        if !reads_back || !changed.is_text() || line::readable(value).is_err() {
            return Err(message!("cause-unwritable", text = Printable::excerpt(value)));
        }
        Ok(changed.bytes)
    }

    /// Where to add a line for `name`, and the text to add there.
    fn new_entry(&self, name: Name, value: &str) -> (Range<usize>, String) {
        let first_line = text::lines(&self.text).next().unwrap_or_default();
        let ending = ["\r\n", "\r"].into_iter().find(|ending| first_line.ends_with(ending));
        let ending = ending.unwrap_or("\n");
        let is_in_section = |line: &Line| {
            line.section.is_some_and(|section| same(section, name.section))
                && !matches!(line.content, Content::Nothing)
        };
        let section_end = self.lines().filter(is_in_section).last().map(|line| line.range.end);
        let at = section_end.unwrap_or(self.text.len());

        let mut added = String::new();
        if at > 0 && !self.text[..at].ends_with(['\n', '\r']) {
            added += ending;
        }
        if section_end.is_none() {
            if text::lines(&self.text).last().is_some_and(|line| !line.trim().is_empty()) {
                added += ending;
            }
            added += &format!("[{}]{ending}", name.section);
        }
        added += &format!("{}={value}{ending}", name.key);
        (at..at, added)
    }

    /// The encoding that the byte-order mark names, and the mark's length.
    fn mark(&self) -> (&'static Encoding, usize) {
        Encoding::for_bom(&self.bytes).unwrap_or((UTF_8, 0))
    }

    /// encoding_rs reads UTF-16, but does not write it.
    fn encode(&self, text: &str) -> Vec<u8> {
        match self.mark().0 {
            encoding if encoding == UTF_8 => text.into(),
            encoding if encoding == UTF_16BE => {
                text.encode_utf16().flat_map(u16::to_be_bytes).collect()
            }
            _ => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        }
    }

    /// The place in the file of the place `offset` in its text.
    fn byte_at(&self, mut offset: usize) -> usize {
        let (encoding, mut at) = self.mark();
        if encoding != UTF_8 {
            return (at + self.encode(&self.text[..offset]).len()).min(self.bytes.len());
        }
        // Each run of bytes that did not decode is one U+FFFD in the text.
        for chunk in self.bytes[at..].utf8_chunks() {
            if offset <= chunk.valid().len() {
                break;
            }
            offset -= chunk.valid().len() + char::REPLACEMENT_CHARACTER.len_utf8();
            at += chunk.valid().len() + chunk.invalid().len();
        }
        at + offset
    }
}
