//! An INI file's lines, kept byte for byte except where a value is set.

use std::ops::Range;

use ini_roundtrip::{Item, Parser};

use super::{Name, same};
use crate::encoding::{self, Encoding};

const QUOTES: [(char, char); 4] = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];

pub(super) enum Line<'a> {
    /// Blank, or a comment.
    Nothing,
    Section(&'a str),
    /// `span` is where the value, with any quotes, lies in the line.
    Entry {
        key: &'a str,
        value: &'a str,
        span: Range<usize>,
    },
    Malformed(&'a str),
}

/// An INI file in its own encoding, line endings and layout.
#[derive(Clone, Debug)]
pub struct Document {
    encoding: Encoding,
    lines: Vec<String>,
}

impl Document {
    /// Any bytes make a document.
    pub fn parse(bytes: &[u8]) -> Document {
        let (text, encoding) = Encoding::decode(bytes);
        Document { encoding, lines: encoding::lines(&text).map(String::from).collect() }
    }

    /// The file's bytes; `None` if stray NULs would make them read as another encoding.
    pub fn to_bytes(&self) -> Option<Vec<u8>> {
        let bytes = self.encoding.encode(&self.lines.concat());
        let read_back = Encoding::decode(&bytes).1;
        let is_bytewise = |encoding| matches!(encoding, Encoding::Utf8 | Encoding::Legacy);
        (read_back == self.encoding || is_bytewise(read_back) && is_bytewise(self.encoding))
            .then_some(bytes)
    }

    /// Each line's number, the section that it is in, and what it says.
    pub(super) fn lines(&self) -> impl Iterator<Item = (usize, Option<&str>, Line<'_>)> {
        (1..).zip(&self.lines).scan(None, |section, (number, text)| {
            let line = classify(text);
            if let Line::Section(name) = line {
                *section = Some(name);
            }
            Some((number, *section, line))
        })
    }

    pub(super) fn reread(&self, value: &str) -> String {
        self.encoding.reread(value)
    }

    /// Whether any section or key is one of `known`.
    pub(crate) fn mentions(&self, known: &[Name]) -> bool {
        self.lines().any(|(_, _, line)| match line {
            Line::Section(section) => known.iter().any(|name| same(name.section, section)),
            Line::Entry { key, .. } => known.iter().any(|name| same(name.key, key)),
            Line::Nothing | Line::Malformed(_) => false,
        })
    }

    /// Changes `name` on every line that sets it, or else adds it to its section.
    pub fn set(&mut self, name: Name, value: &str) {
        let value = self.encoding.spell(&if value.contains([';', '#']) {
            format!("\"{value}\"")
        } else {
            value.into()
        });
        let (mut spans, mut section_end) = (Vec::new(), None);
        for (number, section, line) in self.lines() {
            if section.is_some_and(|section| same(section, name.section))
                && !matches!(line, Line::Nothing)
            {
                section_end = Some(number);
            }
            match line {
                Line::Entry { key, span, .. } if name.is(section, key) => {
                    spans.push((number - 1, span))
                }
                _ => {}
            }
        }
        if spans.is_empty() {
            let at = section_end.unwrap_or_else(|| self.add_section(name.section));
            self.insert(at, &format!("{}={value}", name.key));
        }
        for (index, span) in spans {
            self.lines[index].replace_range(span, &value);
        }
    }

    /// Returns the number of lines afterwards.
    fn add_section(&mut self, section: &str) -> usize {
        if self.lines.last().is_some_and(|line| !line.trim().is_empty()) {
            self.insert(self.lines.len(), "");
        }
        self.insert(self.lines.len(), &format!("[{section}]"));
        self.lines.len()
    }

    fn insert(&mut self, at: usize, text: &str) {
        let is_used = |ending: &&str| self.lines.first().is_some_and(|line| line.ends_with(ending));
        let ending = ["\r\n", "\r"].into_iter().find(is_used).unwrap_or("\n");
        if let Some(before) =
            self.lines[..at].last_mut().filter(|line| !line.ends_with(['\n', '\r']))
        {
            before.push_str(ending);
        }
        self.lines.insert(at, format!("{text}{ending}"));
    }
}

fn is_padding(letter: char) -> bool {
    matches!(letter, '\u{feff}' | '\u{200b}' | '\u{1a}')
        || (letter.is_whitespace() && letter != '\u{85}')
}

fn classify(line: &str) -> Line<'_> {
    let text = line.trim_matches(is_padding);
    if text.starts_with("//") || text.starts_with('；') {
        return Line::Nothing;
    }
    // The parser knows no inline comments, so a heading's is cut off first.
    let text = if text.starts_with('[') { &text[..comment_start(text)] } else { text };
    let item =
        Parser::new(text.trim_end_matches(is_padding)).find(|item| *item != Item::SectionEnd);
    let (key, rest) = match item {
        None | Some(Item::SectionEnd | Item::Blank { .. } | Item::Comment { .. }) => {
            return Line::Nothing;
        }
        Some(Item::Section { name, .. }) => return Line::Section(name.trim_matches(is_padding)),
        Some(Item::Property { key, val: Some(_), .. }) if !key.contains([':', '＝']) => {
            (key, text.split_once('=').map_or("", |(_, rest)| rest))
        }
        Some(Item::Property { .. }) => match text.split_once([':', '＝']) {
            Some(pair) => pair,
            None => return Line::Malformed(text),
        },
        Some(Item::Error(_)) => return Line::Malformed(text),
    };
    let rest = rest.trim_start_matches(is_padding);
    let quoted = QUOTES.iter().find_map(|&(open, close)| {
        let (inside, after) = rest.strip_prefix(open)?.split_once(close)?;
        after[..comment_start(after)]
            .trim()
            .is_empty()
            .then(|| (inside.trim(), rest.len() - after.len()))
    });
    let bare = rest[..comment_start(rest)].trim_end_matches(is_padding);
    let (value, length) = quoted.unwrap_or((bare, bare.len()));
    let start = line.trim_end_matches(is_padding).len() - rest.len();
    Line::Entry { key: key.trim_matches(is_padding), value, span: start..start + length }
}

/// A `#` that opens a value and runs straight on, as in a colour, starts no comment.
fn comment_start(text: &str) -> usize {
    let skip = usize::from(
        text.strip_prefix('#').is_some_and(|rest| rest.starts_with(char::is_alphanumeric)),
    );
    text[skip..].find([';', '#', '；']).map_or(text.len(), |at| skip + at)
}
