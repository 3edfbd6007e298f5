//! Hints that are given outside any game, by the command.

use game2048_core::{Board, Symmetry};

use super::Home;
use crate::{Origin, Problem, Report, Summary, Tally, Timestamp, games::help::BoardHash};

impl Home {
    /// Notes a hint on `board`, for each of `games` that stands in that position. A game may be open in
    /// another program, so the hint is recorded as one in a set-up game, where the game will find it.
    ///
    /// # Errors
    /// If the records cannot be written.
    pub fn note_hint(
        &self,
        board: Board,
        games: &[Summary],
        now: Timestamp,
    ) -> Result<(), Problem> {
        let images = Symmetry::ALL.map(|symmetry| board.transformed(symmetry));
        for game in games.iter().filter(|game| images.contains(&game.board)) {
            let hint_record = Summary {
                id: game.id.derived(game.moves),
                origin: Origin::SetUp,
                standing: Some(Origin::SetUp.standing()),
                tally: Tally::default(),
                hinted: vec![BoardHash::of(board)],
                time: now,
                ..game.clone()
            };
            let fallback = self.state(&mut Report::default());
            let lock = self.lock()?;
            self.record(&lock, std::slice::from_ref(&hint_record))?;
            self.edit_state(&lock, &fallback, |state| state.note_look_at(hint_record))?;
        }
        Ok(())
    }
}
