//! Locking a saved game, and reading it even if its file is damaged.

use game2048_assets::message;

use super::{GameWriter, Tail};
use crate::{
    GameFile, GameId, Home, Limit, OpenError, Report, SavedGame,
    format::{checked_lines::FormatError, game_file::Reading},
    saving::amendment::{Amendment, AmendmentKind, HandleId},
};

/// What to do about a game that another program has open.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum IfInUse {
    Refuse,
    /// Open the game all the same. A move that is then made here forks it.
    Share,
}

impl GameWriter {
    /// Locks and reads the game `id`. If it has no file, it starts as `new`. Where no lock can be
    /// taken, as in a read-only folder, the game still opens, and is locked at its first save.
    pub fn load(
        home: &Home,
        handle: HandleId,
        id: GameId,
        new: Option<SavedGame>,
        if_in_use: IfInUse,
        report: &mut Report,
    ) -> Result<(GameWriter, SavedGame), OpenError> {
        // A lock file that nobody holds was left by a program that never closed the game.
        let was_abandoned = home.storage().has(&home.lock_file(id));
        let lock = home.try_lock_game(id);
        let is_in_use = matches!(lock, Ok(None));
        if is_in_use && if_in_use == IfInUse::Refuse {
            return Err(OpenError::InUse(home.storage().holder_of(&home.lock_file(id))));
        }
        let lock = lock.ok().flatten();
        let found = read(home, id, lock.is_some());
        let (bytes, Reading { mut game, checksum, damage }) = match (found, new) {
            (Ok(Some(found)), _) => found,
            (Ok(None), Some(new)) => {
                // A program that has locked the game is about to write this very file.
                let unsaved_from = (!is_in_use).then_some(0);
                let writer = GameWriter {
                    lock,
                    unsaved_from,
                    has_common_id: true,
                    ..GameWriter::new(handle, &new)
                };
                return Ok((writer, new));
            }
            (failure, _) => {
                if let Some((lock, home_lock)) = lock.zip(home.lock().ok()) {
                    let _ = home.unlock_game(&home_lock, id, lock);
                }
                return Err(failure.err().unwrap_or(OpenError::Gone));
            }
        };
        game.identity.id = id;
        let Some(damage) = damage else {
            let mut writer =
                GameWriter { lock, unsaved_from: None, ..GameWriter::new(handle, &game) };
            let next = writer.append_point(checksum).filter(|_| bytes.ends_with(b"}\n"));
            writer.tail = Some(Tail::of(&bytes, next));
            writer.needs_recording = was_abandoned && !is_in_use;
            return Ok((writer, game));
        };

        keep_recorded_tally(home, &mut game);
        let mut writer = GameWriter { lock, ..GameWriter::new(handle, &game) };
        let mut damage =
            damage.so(message!("consequence-recovered-to", number = game.game().move_count()));
        match writer.has_lock().then(|| home.set_aside(&home.game_file(id), &bytes)) {
            Some(Ok(aside)) => {
                damage = damage.so(message!("consequence-kept-as", file = aside));
                writer.tail = Some(Tail::of(&bytes, None));
            }
            // With no tail to match, the first save finds the damage again, and sets it aside.
            _ => writer.has_damage_to_keep = true,
        }
        report.warnings.push(damage);
        Ok((writer, game))
    }

    /// Takes the game as its file now has it, in place of the writer's outdated one.
    pub fn catch_up(&mut self, home: &Home, report: &mut Report) -> Result<Amendment, OpenError> {
        self.lock.take_if(|lock| lock.is_lost());
        let (later, game) =
            GameWriter::load(home, self.handle, self.id(), None, IfInUse::Share, report)?;
        let lock = self.lock.take().or(later.lock);
        *self =
            GameWriter { lock, needs_recording: true, has_been_last: self.has_been_last, ..later };
        Ok(Amendment { handle: self.handle, kind: AmendmentKind::Replaced(Box::new(game)) })
    }
}

/// Reads a game's file, and gives its bytes too; `None` if it is missing. If nothing of a locked
/// game can be read, its file is set aside.
fn read(home: &Home, id: GameId, has_lock: bool) -> Result<Option<(Vec<u8>, Reading)>, OpenError> {
    let path = home.game_file(id);
    let Some(bytes) = home.storage().read_if_present(&path, Limit::GAME)? else { return Ok(None) };
    let problem = match GameFile::read(&path, &bytes) {
        Ok(reading) => return Ok(Some((bytes, reading))),
        Err(FormatError::Newer(problem)) => return Err(OpenError::Other(problem)),
        Err(FormatError::Other(problem)) => problem,
    };
    if has_lock
        && let Ok(aside) = home.set_aside(&path, &bytes)
        && home.storage().remove(&path).is_ok()
    {
        return Err(OpenError::Other(problem.so(message!("consequence-kept-as", file = aside))));
    }
    Err(OpenError::Other(problem))
}

/// Gives a damaged game the tally and the standing that the records have. Damage takes moves from a
/// game, but not what it reached or the help that it had.
fn keep_recorded_tally(home: &Home, game: &mut SavedGame) {
    let games = home.summaries(&mut Report::default());
    if let Some(recorded) = games.iter().find(|recorded| recorded.id == game.id()) {
        game.progress.keep(recorded.tally, recorded.standing);
    }
}
