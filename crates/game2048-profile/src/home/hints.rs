//! Hints that are given outside any game, by the command.

use game2048_core::Board;

use super::Home;
use crate::{Origin, Problem, Report, SavedGame, Timestamp, games::help::BoardHash};

impl Home {
    /// Notes a hint on `board`, if `game` stands in that position. The game may be open in another
    /// program, so the hint is recorded as one in a set-up game, where the game will find it.
    ///
    /// # Errors
    /// If the records cannot be written.
    pub fn note_hint(&self, board: Board, game: &SavedGame, now: Timestamp) -> Result<(), Problem> {
        if !game.can_be_helped() || BoardHash::of(board) != BoardHash::of(game.game().board()) {
            return Ok(());
        }
        let mut holder = game.summary();
        holder.id = holder.id.derived(holder.moves);
        holder.origin = Origin::SetUp;
        holder.standing = Some(Origin::SetUp.standing());
        holder.tally = Default::default();
        holder.hinted = vec![BoardHash::of(board)];
        holder.time = now;
        let fallback = self.state(&mut Report::default());
        let lock = self.lock()?;
        self.record(&lock, std::slice::from_ref(&holder))?;
        self.edit_state(&lock, &fallback, |state| state.note_look_at(holder)).map(drop)
    }
}
