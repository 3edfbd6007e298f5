//! Games from files, ours and other programs', told apart by their content.

mod andstatus;
mod core_json;
mod gnome;
mod original;
mod source;
mod verse;

use std::{fmt, path::Path};

use game2048_assets::message;
use game2048_core::{Game, Record, VerifyError};

use super::{
    code,
    game_file::{self, Reading},
    mailed, pasted, text,
};
use crate::{Backup, GameFile, PastedBoard, Problem};
use source::Source;

/// A format's reader, which gives `None` for a file of another format.
type Reader = fn(&Source) -> Option<Result<Game, Problem>>;

/// Tried in turn. What none of them knows is read as a board.
const FORMATS: &[(Reader, Seed)] = &[
    (original::read, Seed::Supplied),
    (andstatus::read, Seed::Supplied),
    (core_json::read, Seed::Stated),
    (verse::read, Seed::Supplied),
    (gnome::read, Seed::Supplied),
];

/// Where an imported game has its seed from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Seed {
    Stated,
    /// Its format has none.
    Supplied,
}

/// Why a file or a text gives no game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ImportError {
    /// The input is empty, or is in none of the formats.
    Unrecognized(Problem),
    /// The input is in one of the formats, but is damaged or breaks the rules.
    Invalid(Problem),
}

impl From<Problem> for ImportError {
    fn from(problem: Problem) -> ImportError {
        ImportError::Invalid(problem)
    }
}

impl From<ImportError> for Problem {
    fn from(error: ImportError) -> Problem {
        let (ImportError::Unrecognized(problem) | ImportError::Invalid(problem)) = error;
        problem
    }
}

impl fmt::Display for ImportError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Problem::from(self.clone()).fmt(f)
    }
}

impl std::error::Error for ImportError {}

/// Whether the seed that came with a game gives it, and if not, why.
pub type SeedCheck = Result<(), VerifyError>;

/// A game read from a file. What an export says that the game counted for, its standing and its
/// tally, is left behind: anyone can edit that, and nobody can check it.
#[derive(Debug)]
pub struct Imported {
    /// All of it, or its longest valid beginning.
    pub game: Game,
    /// Why the rest of one of our own files was left.
    pub damage: Option<Problem>,
    seed: Seed,
}

impl Imported {
    fn new(game: Game, seed: Seed) -> Imported {
        Imported { game, damage: None, seed }
    }

    /// Checks the game against the seed that came with it.
    ///
    /// # Errors
    /// If none came, or it gives another game.
    pub fn verify(&self) -> SeedCheck {
        match self.seed {
            Seed::Stated => self.game.record().verify().map(drop),
            Seed::Supplied => Err(VerifyError::NoSeed),
        }
    }

    /// The game, if it is whole.
    ///
    /// # Errors
    /// If its file is damaged.
    pub fn whole(self) -> Result<Game, Problem> {
        self.damage.map_or(Ok(self.game), |damage| {
            Err(damage.so(message!("consequence-can-be-recovered")))
        })
    }
}

/// Reads the `bytes` of the file at `path`. A game with no seed of its own plays on with `seed`.
///
/// # Errors
/// If they are not a game, or break the rules.
pub fn parse(path: &Path, bytes: &[u8], seed: u64) -> Result<Imported, ImportError> {
    let text = text::decode(bytes);
    let text = without_marks(&text);
    if Backup::is_title_of(text) {
        return Err(Problem::in_file(path, message!("cause-is-a-backup")).into());
    }
    if let Some(reading) = export(path, text) {
        let Reading { game, damage, .. } = reading?;
        return Ok(Imported { damage, ..Imported::new(game.game, Seed::Stated) });
    }
    if let Some(game) = code::read(path, text) {
        return Ok(Imported::new(game?, Seed::Stated));
    }
    if text.trim().is_empty() {
        return Err(ImportError::Unrecognized(Problem::in_file(
            path,
            message!("cause-empty-file"),
        )));
    }
    if text.contains('\0') {
        return Err(ImportError::Unrecognized(
            Problem::in_file(path, message!("cause-unknown-file"))
                .so(message!("consequence-may-need-saving-as-text")),
        ));
    }
    let source = Source::new(path, bytes, text, seed)?;
    match FORMATS.iter().find_map(|&(read, seed)| Some((read(&source)?, seed))) {
        Some((game, seed)) => Ok(Imported::new(game?, seed)),
        None if source.is_json() => {
            Err(ImportError::Unrecognized(source.problem(message!("cause-unknown-file"))))
        }
        None => board(&source),
    }
}

/// Reads a game that states its seed, to be checked against it. Unlike [`parse`] it does not stop at
/// a blocked move, which may only follow from an earlier fault. With it comes why the rest of a
/// damaged export was left.
///
/// # Errors
/// If the `bytes` are not a game, or are one of a format with no seed.
pub fn parse_record(path: &Path, bytes: &[u8]) -> Result<(Record, Option<Problem>), Problem> {
    let text = text::decode(bytes);
    let text = without_marks(&text);
    if let Some(reading) = export(path, text) {
        let Reading { game, damage, .. } = reading?;
        return Ok((game.game.record(), damage));
    }
    if let Some(game) = code::read(path, text) {
        return Ok((game?.record(), None));
    }
    // Nothing is played on from here, so any seed will do.
    let unused_seed = 0;
    if let Ok(source) = Source::new(path, bytes, text, unused_seed)
        && let Some(record) = core_json::read(&source)
    {
        return Ok((record?, None));
    }
    // A file that is no game at all gets the error that opening it would.
    parse(path, bytes, unused_seed)?;
    Err(Problem::in_file(path, message!("cause-no-seed")))
}

/// Without byte-order marks, and the Ctrl-Z that DOS ends a file with.
fn without_marks(text: &str) -> &str {
    text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}')
}

/// One of our own files, as it was written or as mail has left it.
fn export(path: &Path, text: &str) -> Option<Result<Reading, Problem>> {
    let has_title = text.trim_start().starts_with(game_file::FORMAT);
    match has_title.then(|| GameFile::read(path, text.as_bytes()).map_err(Problem::from)) {
        Some(Ok(reading)) if reading.damage.is_none() => Some(Ok(reading)),
        as_written => mailed::read(path, text).or(as_written),
    }
}

fn board(source: &Source) -> Result<Imported, ImportError> {
    match source.text.parse() {
        Ok(PastedBoard { board }) => Ok(Imported::new(source.position(board, 0)?, Seed::Supplied)),
        Err(error) if pasted::resembles_a_board(&source.text) => {
            let line = text::lines(&source.text).nth(error.line - 1).unwrap_or_default();
            if line.contains(char::REPLACEMENT_CHARACTER) {
                return Err(Problem::at(
                    source.path,
                    error.line,
                    message!("cause-legacy-encoding"),
                )
                .into());
            }
            Err(error.in_file(source.path).into())
        }
        Err(_) => Err(ImportError::Unrecognized(source.problem(message!("cause-unknown-file")))),
    }
}
