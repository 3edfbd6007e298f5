//! Reading a game that was pasted, typed, dropped or picked.

use std::path::{Path, PathBuf};

use game2048_assets::message;
use game2048_profile::{
    GameCode, Limit, Problem, Report, Saver,
    import::{self, ImportError, Imported},
};

use crate::{Answer, Arrival, Given, Intent};

/// For a game that comes with no seed. With a random one, each look at it would save another game.
const SEED_OF_VISITS: u64 = 2048;

pub fn open(
    given: Given,
    intent: Intent,
    saver: &mut Saver,
    report: &mut Report,
) -> Result<Answer, Problem> {
    let seed = match intent {
        Intent::Play(seed) => seed,
        Intent::Visit => SEED_OF_VISITS,
    };
    let storage = saver.home().storage();
    let from_file = |path: PathBuf| -> Result<Imported, Problem> {
        Ok(import::parse(&path, &storage.read(&path, Limit::GAME)?, seed)?)
    };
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
    let arrival = match intent {
        Intent::Play(_) => Arrival::Play(Box::new(game)),
        Intent::Visit => Arrival::Visit(saver.visit(game, report)?),
    };
    Ok(Answer::Imported(arrival, check))
}

fn from_text(text: &str, name: &str, seed: u64) -> Result<Imported, Problem> {
    if text.len() as u64 > Limit::GAME.bytes() {
        return Err(message!("cause-too-large", limit = Limit::GAME.0).into());
    }
    import::parse(Path::new(name), text.as_bytes(), seed).map_err(|error| match error {
        ImportError::Unrecognized(_) => message!("cause-no-game-in-text").into(),
        ImportError::Invalid(problem) if text.trim().contains(['\n', '\r']) => problem,
        ImportError::Invalid(problem) => problem.unplaced(),
    })
}

fn from_link(text: &str, seed: u64) -> Result<Imported, Problem> {
    if text.len() as u64 > Limit::LINK.bytes() {
        return Err(message!("cause-link-is-too-long").into());
    }
    if !GameCode::is_in(text) {
        return Err(message!("cause-no-game-in-link").into());
    }
    import::parse(Path::new(""), text.as_bytes(), seed)
        .map_err(|error| Problem::from(error).unplaced())
}
