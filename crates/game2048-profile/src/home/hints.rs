//! Hints that `game2048 hint` gives, outside any game.

use game2048_core::{Board, Symmetry};

use super::Home;
use crate::{Origin, Problem, Report, Summary, Tally, Timestamp, games::board_hash::BoardHash};

impl Home {
    /// Notes a hint on `board`, for each of `games` that stands in that position. Such a game may
    /// be open in another program, so its file is left alone. The hint is recorded under a made-up
    /// game, where the real one finds it when it next looks for help.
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
            let home_lock = self.lock()?;
            self.record(&home_lock, std::slice::from_ref(&hint_record))?;
            self.edit_state(&home_lock, &fallback, |state| state.note_look_at(hint_record))?;
        }
        Ok(())
    }
}
