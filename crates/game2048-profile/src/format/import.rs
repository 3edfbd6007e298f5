//! Games from files, ours and other programs', told apart by their content.

mod andstatus;
mod core_json;
mod gnome;
mod original;
mod source;

use std::path::Path;

use game2048_core::Game;

use super::{game_file, text};
use crate::{Cause, Consequence, GameFile, Problem};
use source::Source;

/// A format's reader, which gives `None` for a file of another format.
type Reader = fn(&Source) -> Option<Result<Game, Problem>>;

/// Tried in turn. What none of them knows is read as a board.
const FORMATS: &[Reader] = &[original::read, andstatus::read, core_json::read, gnome::read];

/// A game read from a file.
#[derive(Debug)]
pub struct Imported {
    /// All of it, or its longest valid beginning.
    pub game: Game,
    /// Why the rest of one of our own files was left.
    pub damage: Option<Problem>,
}

impl Imported {
    /// The game, if it is whole.
    ///
    /// # Errors
    /// If its file is damaged.
    pub fn whole(self) -> Result<Game, Problem> {
        self.damage.map_or(Ok(self.game), |damage| Err(damage.so(Consequence::CanBeRecovered)))
    }
}

/// Reads the `bytes` of the file at `path`. A game with no seed of its own plays on with `seed`.
///
/// # Errors
/// If they are not a game, or break the rules.
pub fn parse(path: &Path, bytes: &[u8], seed: u64) -> Result<Imported, Problem> {
    let text = text::decode(bytes);
    // DOS ends a file with Ctrl-Z.
    let text = text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}');
    if text.trim_start().starts_with(game_file::FORMAT) {
        let reading = GameFile::read(path, text.as_bytes())?;
        return Ok(Imported { game: reading.game.game, damage: reading.damage });
    }
    if text.contains('\0') {
        return Err(Problem::in_file(path, Cause::NotText));
    }
    let source = Source::new(path, text, seed)?;
    let game = match FORMATS.iter().find_map(|read| read(&source)) {
        Some(game) => game?,
        None if source.is_json() => return Err(source.problem(Cause::UnknownJson)),
        None => source.position(source.board(&source.lines()?)?, 0)?,
    };
    Ok(Imported { game, damage: None })
}
