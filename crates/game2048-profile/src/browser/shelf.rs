//! A shelf: many files, stored as one value of the archive.

use std::{collections::BTreeMap, path::Path};

use game2048_assets::message;

use crate::{Problem, format::checked_lines};

const FORMAT: &str = "game2048-shelf";
/// With this many shelves and 20,000 games, closing a game rewrites about 700 kB.
const SHELVES_OF_A_KIND: u32 = 64;

/// Names a shelf. Which shelf a file is on follows from a hash of the file's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, displaydoc::Display)]
pub enum ShelfKey {
    /// A shelf for lines of the records and the reviews, and for the names of games.
    #[displaydoc("index/{0}")]
    Index(u32),
    #[displaydoc("games/{0}")]
    Games(u32),
    /// The shelf with a spare copy of each game in play.
    #[displaydoc("spares")]
    Spares,
}

impl ShelfKey {
    pub fn all() -> impl Iterator<Item = ShelfKey> {
        (0..SHELVES_OF_A_KIND).flat_map(|number| [ShelfKey::Index(number), ShelfKey::Games(number)])
    }

    /// The key that prints as `text`.
    pub fn named(text: &str) -> Option<ShelfKey> {
        ShelfKey::all().chain([ShelfKey::Spares]).find(|key| key.to_string() == text)
    }

    pub fn index_of(name: &str) -> ShelfKey {
        ShelfKey::Index(number_of(name))
    }

    pub fn games_of(name: &str) -> ShelfKey {
        ShelfKey::Games(number_of(name))
    }

    pub fn is_index(&self) -> bool {
        matches!(self, ShelfKey::Index(_))
    }
}

fn number_of(name: &str) -> u32 {
    crc32fast::hash(name.as_bytes()) % SHELVES_OF_A_KIND
}

/// The texts of some files, by the files' names.
#[derive(Default)]
pub struct Shelf(BTreeMap<String, String>);

impl Shelf {
    /// Reads a shelf. Empty `bytes` give an empty shelf.
    pub fn read(bytes: &[u8]) -> Result<Shelf, Problem> {
        let mut shelf = Shelf::default();
        if bytes.is_empty() {
            return Ok(shelf);
        }
        let text = str::from_utf8(bytes).map_err(|_| message!("cause-damaged-file"))?;
        let (title, mut rest) = text.split_once('\n').ok_or(message!("cause-damaged-file"))?;
        let lines = checked_lines::body(Path::new(""), title.as_bytes(), FORMAT);
        lines.map(drop).map_err(|error| Problem::from(error).unplaced())?;
        while !rest.is_empty() {
            rest = shelf.take_file(rest).ok_or(message!("cause-damaged-file"))?;
        }
        Ok(shelf)
    }

    /// Takes in the file that `text` starts with, and returns what follows it.
    fn take_file<'a>(&mut self, text: &'a str) -> Option<&'a str> {
        let (heading, rest) = text.split_once('\n')?;
        let (name, length) = heading.split_once(' ')?;
        let (contents, rest) = rest.split_at_checked(length.parse().ok()?)?;
        self.set(name, Some(contents));
        Some(rest)
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let mut text = checked_lines::title(FORMAT);
        for (name, contents) in self.files() {
            text += &format!("{name} {}\n", contents.len());
            text += contents;
        }
        text.into_bytes()
    }

    pub fn files(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, text)| (name.as_str(), text.as_str()))
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(String::as_str)
    }

    pub fn set(&mut self, name: &str, text: Option<&str>) {
        match text {
            Some(text) => self.0.insert(name.into(), text.into()),
            None => self.0.remove(name),
        };
    }
}
