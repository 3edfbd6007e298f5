//! An INI file, kept byte for byte except where a value is set.

use std::{ops::Range, rc::Rc};

use game2048_assets::message;

use super::{
    line::{self, COMMENT_SIGNS, Content},
    name::{Name, same},
};
use crate::{Printable, Problem, format::text};

/// One line, in its place in the file.
pub(super) struct Line<'a> {
    pub number: usize,
    /// Where the line lies in the document's text, with its ending.
    range: Range<usize>,
    /// The heading that the line is under, or is itself.
    pub section: Option<Rc<str>>,
    pub content: Content<'a>,
}

/// An INI file in its own encoding, line endings and layout.
#[derive(Clone, Debug)]
pub struct Document {
    file: Vec<u8>,
    /// The file after [`text::to_utf8`].
    text: Vec<u8>,
}

impl Document {
    /// Any bytes make a document.
    pub fn new(file: Vec<u8>) -> Document {
        Document { text: text::to_utf8(&file).into_owned(), file }
    }

    /// Whether the file has no NUL. UTF-16 that lacks its byte-order mark is full of them.
    pub(super) fn is_text(&self) -> bool {
        !self.text.contains(&0)
    }

    /// The file without its NULs. That shows whose file it is, even in UTF-16 with no mark.
    fn without_nuls(&self) -> Document {
        Document::new(self.text.iter().copied().filter(|&byte| byte != 0).collect())
    }

    pub(super) fn lines(&self) -> impl Iterator<Item = Line<'_>> {
        let mut section = None;
        let mut start = 0;
        (1..).zip(text::byte_lines(&self.text)).map(move |(number, text)| {
            let content = line::classify(text);
            if let Content::Section(name) = &content {
                section = Some(Rc::from(name.as_str()));
            }
            let range = start..start + text.len();
            start = range.end;
            Line { number, range, section: section.clone(), content }
        })
    }

    /// Whether any section or key is one of `known`, even in a file that cannot be used.
    pub(crate) fn mentions(&self, known: &[Name]) -> bool {
        self.without_nuls().lines().any(|line| match line.content {
            Content::Section(section) => known.iter().any(|name| same(name.section, &section)),
            Content::Entry { key, .. } => known.iter().any(|name| same(name.key, &key)),
            Content::Nothing | Content::Malformed(_) => false,
        })
    }

    /// The first key that is neither one of `known` nor a misspelling of one, with its line.
    pub(crate) fn foreign_key(&self, known: &[Name]) -> Option<(usize, Printable)> {
        self.without_nuls().lines().find_map(|line| {
            let Content::Entry { key, .. } = line.content else { return None };
            let section = line.section.as_deref();
            let is_ours = known.iter().any(|name| name.may_be_meant_by(section, &key));
            (!is_ours).then(|| (line.number, Printable::excerpt(&key)))
        })
    }

    /// The values given to `name`, and where each lies in the text.
    fn values(&self, name: Name) -> impl Iterator<Item = (Option<String>, Range<usize>)> {
        self.lines().filter_map(move |line| match line.content {
            Content::Entry { key, value, span } if name.is(line.section.as_deref(), &key) => {
                Some((value, line.range.start + span.start..line.range.start + span.end))
            }
            _ => None,
        })
    }

    /// The file with `name` changed on every line that sets it, or else added to its section. Fails
    /// if the value would not read back.
    pub fn with(&self, name: Name, value: &str) -> Result<Vec<u8>, Problem> {
        let needs_quotes = value.contains(COMMENT_SIGNS);
        let spelled = if needs_quotes { format!("\"{value}\"") } else { value.into() };
        let mut edits: Vec<_> =
            self.values(name).map(|(_, span)| (span, spelled.clone())).collect();
        if edits.is_empty() {
            edits.push(self.new_entry(name, &spelled));
        }
        let mut text = self.text.clone();
        // The last edit is made first, so that the places of the others do not move.
        for (span, new) in edits.into_iter().rev() {
            text.splice(span, new.into_bytes());
        }
        let changed = Document::new(text::encode_like(&self.file, &text));
        let read_back = changed.values(name).next().and_then(|(value, _)| value);
        if read_back.as_deref() != Some(value) || !changed.is_text() {
            return Err(message!("cause-unwritable", text = Printable::excerpt(value)).into());
        }
        Ok(changed.file)
    }

    /// Where to add a line for `name`, and the text to add there.
    fn new_entry(&self, name: Name, value: &str) -> (Range<usize>, String) {
        let ending = match text::line(&self.text, 1) {
            [.., b'\r', b'\n'] => "\r\n",
            [.., b'\r'] => "\r",
            _ => "\n",
        };
        let is_in_section = |line: &Line| {
            line.section.as_ref().is_some_and(|section| same(section, name.section))
                && !matches!(line.content, Content::Nothing)
        };
        let section_end = self.lines().filter(is_in_section).last().map(|line| line.range.end);
        let at = section_end.unwrap_or(self.text.len());

        let mut added = String::new();
        if !matches!(self.text[..at], [] | [.., b'\n' | b'\r']) {
            added += ending;
        }
        if section_end.is_none() {
            let last_line = text::byte_lines(&self.text).last().unwrap_or_default();
            if !last_line.trim_ascii().is_empty() {
                added += ending;
            }
            added += &format!("[{}]{ending}", name.section);
        }
        added += &format!("{}={value}{ending}", name.key);
        (at..at, added)
    }
}
