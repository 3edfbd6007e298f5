//! Games from files, ours and other programs', told apart by their content.
//!
//! To add a format, copy `import/example.rs`, and name its reader in `FORMATS`.

mod andstatus;
#[cfg(test)]
mod example;
mod gnome;
mod older_verse;
mod original;
mod replay;
mod rpl1;
mod source;
mod verse;

use std::path::Path;

use game2048_assets::message;
use game2048_core::{Game, Record, Rules, VerifyError};

use super::{backup, code, game_file, mailed, pasted, text};
use crate::{CellNotation, GameCode, GameFile, PastedBoard, Problem};
use source::Source;

/// Reads one format, and gives `None` for a file of any other. Its problems need not name the file.
type Reader = fn(&Source) -> Option<Result<Game, Problem>>;

/// Other programs' formats, which are tried in turn. A file in none of them is read as a board.
const FORMATS: &[Reader] = &[
    original::read,
    andstatus::read,
    rpl1::read_text,
    older_verse::read,
    verse::read,
    gnome::read,
    #[cfg(test)]
    example::read,
];

/// A key that only a `Game` has, as `game2048-core` writes it with serde.
const CORE_JSON_KEY: &str = "draws";

/// Why a file or a text gives no game.
#[derive(Clone, Debug, PartialEq, Eq, displaydoc::Display)]
pub enum ImportError {
    /// The input is empty, or is in none of the formats.
    #[displaydoc("{0}")]
    Unrecognized(Problem),
    /// The input is in one of the formats, but is damaged or breaks the rules.
    #[displaydoc("{0}")]
    Invalid(Problem),
}

impl std::error::Error for ImportError {}

impl From<ImportError> for Problem {
    fn from(error: ImportError) -> Problem {
        let (ImportError::Unrecognized(problem) | ImportError::Invalid(problem)) = error;
        problem
    }
}

/// Whether the seed that came with a game gives that game, and why not.
pub type SeedCheck = Result<(), VerifyError>;

/// A game read from a file. An export's standing and tally are left behind: anyone can edit those,
/// and nobody can check them.
#[derive(Debug)]
pub struct Imported {
    /// The game, or as much of it as comes before the `damage`.
    pub game: Game,
    /// Why the rest of one of our own files was not read.
    pub damage: Option<Problem>,
    /// Whether the file states the game's seed, as only our own formats do.
    has_own_seed: bool,
}

impl Imported {
    /// Checks the game against the seed that came with it.
    pub fn verify(&self) -> SeedCheck {
        if !self.has_own_seed {
            return Err(VerifyError::NoSeed);
        }
        self.game.record().verify().map(drop)
    }

    /// The game, unless its file is damaged.
    pub fn whole(self) -> Result<Game, Problem> {
        match self.damage {
            Some(damage) => Err(damage.so(message!("consequence-can-be-recovered"))),
            None => Ok(self.game),
        }
    }
}

/// Whether `text` holds a game or a position by itself, so that it may stand in place of a file.
pub fn is_code(text: &str) -> bool {
    GameCode::is_in(text) || text.contains(rpl1::TEXT_TITLE) || pasted::is_position_code(text)
}

/// Whether `text` is a board, be it of tiles or of exponents.
pub fn is_board(text: &str) -> bool {
    let notations = [CellNotation::Tiles, CellNotation::Exponents];
    notations.into_iter().any(|notation| PastedBoard::read(text, notation).is_ok())
}

/// Reads the `bytes` of the file at `path`. A game with no seed of its own plays on with `seed`.
pub fn parse(path: &Path, bytes: &[u8], seed: u64) -> Result<Imported, ImportError> {
    let invalid = |problem: Problem| ImportError::Invalid(problem.or_in_file(path));
    let unknown = Problem::in_file(path, message!("cause-unknown-file"));
    if bytes.starts_with(rpl1::TITLE) {
        let source = Source::new(path, bytes, "", seed).map_err(invalid)?;
        let game = rpl1::read_bytes(bytes, &source).map_err(invalid)?;
        return Ok(Imported { game, damage: None, has_own_seed: false });
    }
    let utf8 = text::to_utf8(bytes);
    let text = String::from_utf8_lossy(&utf8);
    let text = without_marks(&text);
    if text.trim_start().starts_with(backup::FORMAT) {
        return Err(invalid(message!("cause-is-a-backup").into()));
    }
    if let Some(imported) = export_or_code(path, text, &utf8) {
        return imported.map_err(invalid);
    }
    if text.trim().is_empty() {
        let problem = Problem::in_file(path, message!("cause-empty-file"));
        return Err(ImportError::Unrecognized(problem));
    }
    if text.contains('\0') {
        let problem = unknown.so(message!("consequence-may-need-saving-as-text"));
        return Err(ImportError::Unrecognized(problem));
    }
    let source = Source::new(path, bytes, text, seed).map_err(invalid)?;
    let has_own_seed = source.has_json_key(CORE_JSON_KEY);
    let game = if has_own_seed {
        source.json()
    } else {
        let known = FORMATS.iter().find_map(|read| read(&source));
        known.or_else(|| board(&source, &utf8)).ok_or(ImportError::Unrecognized(unknown))?
    };
    Ok(Imported { game: game.map_err(invalid)?, damage: None, has_own_seed })
}

/// Reads a file that holds a board of exponents, as a game that plays on with `seed`.
pub fn parse_exponents(path: &Path, bytes: &[u8], seed: u64) -> Result<Imported, Problem> {
    let board = PastedBoard::from_file(path, bytes, CellNotation::Exponents)?.board;
    let game = Game::from_board(Rules::new(board.size()), board, seed)
        .map_err(|error| Problem::in_file(path, error))?;
    Ok(Imported { game, damage: None, has_own_seed: false })
}

/// Reads a game that states its seed, to be checked against that, and any damage to its file.
/// Unlike [`parse`] this does not stop at a blocked move, which may only follow from an earlier
/// fault.
pub fn parse_record(path: &Path, bytes: &[u8]) -> Result<(Record, Option<Problem>), Problem> {
    let utf8 = text::to_utf8(bytes);
    let text = String::from_utf8_lossy(&utf8);
    let text = without_marks(&text);
    if let Some(imported) = export_or_code(path, text, &utf8) {
        return imported.map(|imported| (imported.game.record(), imported.damage));
    }
    // Nothing is played on from here, so any seed will do.
    let unused_seed = 0;
    if let Ok(source) = Source::new(path, bytes, text, unused_seed)
        && source.has_json_key(CORE_JSON_KEY)
    {
        return Ok((source.json()?, None));
    }
    // A file that is no game at all gets the error that opening it would.
    parse(path, bytes, unused_seed)?;
    Err(Problem::in_file(path, message!("cause-no-seed")))
}

/// Trims stray byte-order marks, and the Ctrl-Z that DOS ends a file with.
fn without_marks(text: &str) -> &str {
    text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}')
}

/// Reads one of our own files, as it was written or as mail has left it, or else a game's code.
fn export_or_code(path: &Path, text: &str, utf8: &[u8]) -> Option<Result<Imported, Problem>> {
    let own = |game, damage| Imported { game, damage, has_own_seed: true };
    let has_title = text.trim_start().starts_with(game_file::FORMAT);
    let as_written = has_title.then(|| Ok(GameFile::read(path, text.as_bytes())?));
    let export = match &as_written {
        Some(Ok(game_file::Reading { damage: None, .. })) => as_written,
        _ => mailed::read(path, text, utf8).or(as_written),
    };
    match export {
        Some(export) => Some(export.map(|reading| own(reading.game.game, reading.damage))),
        None => Some(code::read(path, text)?.map(|game| own(game, None))),
    }
}

/// Reads a board as people paste it; `None` if the text does not look like one.
fn board(source: &Source, utf8: &[u8]) -> Option<Result<Game, Problem>> {
    if source.json_keys.is_some() {
        return None;
    }
    match source.text.parse() {
        Ok(PastedBoard { board }) => Some(source.game_from(board, 0)),
        Err(_) if !pasted::resembles_a_board(&source.text) => None,
        Err(error) => Some(Err(error.in_decoded_file(source.path, utf8))),
    }
}
