//! Claiming a saved game, and reading it even if its file is damaged.

use game2048_assets::message;

use super::{Tail, Writer};
use crate::{
    GameFile, GameId, Home, Limit, OpenError, Report, SavedGame,
    format::{checked_lines::FormatError, game_file::Reading},
    saving::open_game::{Amendment, Reason, Slot},
};

/// What to do about a game that another program has open.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum IfTaken {
    Refuse,
    /// Open it all the same. A move that is then made here starts a line of its own.
    Share,
}

impl Writer {
    /// Claims and reads a game; with no file, it starts as `new` if that is given. Where no claim
    /// can be made, as in a read-only folder, the game still opens, and is claimed at its first save.
    pub fn load(
        home: &Home,
        slot: Slot,
        id: GameId,
        new: Option<SavedGame>,
        if_taken: IfTaken,
        report: &mut Report,
    ) -> Result<(Writer, SavedGame), OpenError> {
        let was_abandoned = home.storage().has(&home.claim_file(id));
        let claim = home.claim(id);
        let is_taken = matches!(claim, Ok(None));
        if is_taken && if_taken == IfTaken::Refuse {
            return Err(OpenError::InUse(home.storage().holder_of(&home.claim_file(id))));
        }
        let claim = claim.ok().flatten();
        let found = read(home, id, claim.is_some());
        let (bytes, Reading { mut game, checksum, damage }) = match (found, new) {
            (Ok(Some(found)), _) => found,
            (Ok(None), Some(new)) => {
                // A program that has claimed the game is about to write this very file.
                let unsaved_from = (!is_taken).then_some(0);
                let writer =
                    Writer { claim, unsaved_from, has_common_id: true, ..Writer::new(slot, &new) };
                return Ok((writer, new));
            }
            (failure, _) => {
                if let Some((claim, lock)) = claim.zip(home.lock().ok()) {
                    let _ = home.remove_claim(&lock, id, claim);
                }
                return Err(failure.err().unwrap_or(OpenError::Gone));
            }
        };
        game.identity.id = id;
        let Some(damage) = damage else {
            let mut writer = Writer { claim, unsaved_from: None, ..Writer::new(slot, &game) };
            let next = writer.next_line(checksum).filter(|_| bytes.ends_with(b"}\n"));
            writer.tail = Some(Tail::of(&bytes, next));
            writer.needs_recording = was_abandoned && !is_taken;
            return Ok((writer, game));
        };

        keep_recorded_tally(home, &mut game);
        let mut writer = Writer { claim, ..Writer::new(slot, &game) };
        let mut damage =
            damage.so(message!("consequence-recovered-to", number = game.game().move_count()));
        match writer.is_claimed().then(|| home.set_aside(&home.game_file(id), &bytes)) {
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
        self.claim.take_if(|claim| claim.is_lost());
        let (later, game) = Writer::load(home, self.slot, self.id(), None, IfTaken::Share, report)?;
        let claim = self.claim.take().or(later.claim);
        *self = Writer { claim, needs_recording: true, has_been_last: self.has_been_last, ..later };
        Ok(Amendment { slot: self.slot, reason: Reason::WentOn(Box::new(game)) })
    }
}

/// A game's file and what it says; `None` if it is missing. A claimed file of which nothing can be
/// read is set aside.
fn read(
    home: &Home,
    id: GameId,
    is_claimed: bool,
) -> Result<Option<(Vec<u8>, Reading)>, OpenError> {
    let path = home.game_file(id);
    let Some(bytes) = home.storage().read_if_present(&path, Limit::GAME)? else { return Ok(None) };
    let problem = match GameFile::read(&path, &bytes) {
        Ok(reading) => return Ok(Some((bytes, reading))),
        Err(FormatError::Newer(problem)) => return Err(OpenError::Other(problem)),
        Err(FormatError::Other(problem)) => problem,
    };
    if is_claimed
        && let Ok(aside) = home.set_aside(&path, &bytes)
        && home.storage().remove(&path).is_ok()
    {
        return Err(OpenError::Other(problem.so(message!("consequence-kept-as", file = aside))));
    }
    Err(OpenError::Other(problem))
}

/// Damage takes moves from a game, but not what it reached or the help that it had.
fn keep_recorded_tally(home: &Home, game: &mut SavedGame) {
    let games = home.summaries(&mut Report::default());
    if let Some(recorded) = games.iter().find(|recorded| recorded.id == game.id()) {
        game.progress.keep(recorded.tally, recorded.standing);
    }
}
