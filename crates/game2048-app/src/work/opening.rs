//! Reading a game that was pasted, typed, dropped or picked.

use std::path::{Path, PathBuf};

use game2048_core::Game;
use game2048_profile::{
    Cause, Daily, GameCode, Limit, Opened, Origin, Problem, Report, SavedGame, Saver, Timestamp,
    import::{self, Imported},
};

use crate::{Answer, Arrival, Given};

pub fn open(given: Given, seed: u64, now: Timestamp, saver: &mut Saver) -> Result<Answer, Problem> {
    let is_link = matches!(given, Given::Link(_));
    let storage = saver.home().storage();
    let from_file = |path: PathBuf| import::parse(&path, &storage.read(&path, Limit::GAME)?, seed);
    let imported = match given {
        Given::File(path) => from_file(path)?,
        Given::Contents(name, bytes) => import::parse(Path::new(&name), &bytes, seed)?,
        Given::Link(text) => from_link(&text, seed)?,
        Given::Text { text, name } => {
            storage.file_named(&text).map_or_else(|| from_text(&text, &name, seed), from_file)?
        }
    };
    let check = imported.verify();
    let game = imported.whole()?;
    // A link in a chat is tapped again and again.
    let known = is_link.then(|| saved_copy(&game, saver)).flatten();
    let arrival = known.map_or_else(|| Arrival::New(Box::new(game)), Arrival::Known);
    Ok(Answer::Imported(arrival, check, Daily::on(now)))
}

fn saved_copy(game: &Game, saver: &mut Saver) -> Option<Opened> {
    // What is wrong with other games is told when those are listed.
    let unheard = &mut Report::default();
    let mut alike = saver.summaries(unheard);
    alike.retain(|saved| saved.origin == Origin::Imported && saved.board == game.board());
    let is_same = |saved: SavedGame| saved.game().record() == game.record();
    let same = alike.iter().find(|saved| saver.peek(saved.id, unheard).is_ok_and(is_same))?;
    saver.open(same.id, unheard).ok()
}

fn from_text(text: &str, name: &str, seed: u64) -> Result<Imported, Problem> {
    if text.len() as u64 > Limit::GAME.bytes() {
        return Err(Cause::TooLarge(Limit::GAME.0).into());
    }
    import::parse(Path::new(name), text.as_bytes(), seed).map_err(|problem| match problem.cause() {
        Cause::UnknownFile | Cause::EmptyFile => Cause::NoGameInText.into(),
        _ if text.trim().contains(['\n', '\r']) => problem,
        _ => problem.unplaced(),
    })
}

fn from_link(text: &str, seed: u64) -> Result<Imported, Problem> {
    if text.len() as u64 > Limit::LINK.bytes() {
        return Err(Cause::LinkIsTooLong.into());
    }
    if !GameCode::is_in(text) {
        return Err(Cause::NoGameInLink.into());
    }
    import::parse(Path::new(""), text.as_bytes(), seed).map_err(Problem::unplaced)
}
