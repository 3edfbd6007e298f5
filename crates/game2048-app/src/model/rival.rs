//! The game that the player sets out to beat, move for move.

use std::cmp::Ordering;

use game2048_assets::say;
use game2048_core::Game;
use game2048_profile::GameId;

use super::{Model, requests::Pending};
use crate::{storage::Query, words::Grouped};

impl Model {
    /// Starts a game with the tiles of the saved game `id`, to beat its score.
    pub fn beat(&mut self, id: GameId) -> Pending<()> {
        let query = Query::new(move |storage| {
            let rival = storage.saver.peek(id, storage.report)?;
            // A friend's game of today leads into the player's own, for the streak.
            let daily = storage.saver.untried_daily_of(&rival, storage.now, storage.report);
            Ok((rival, daily))
        });
        self.ask(query, |model, (rival, daily)| {
            model.games.challenge(&rival, daily);
            model.report_switch(say!("message-same-tiles"));
        })
    }

    /// Reads the game that the one in play sets out to beat, if it has one.
    pub(super) fn find_rival(&mut self) {
        self.rival_scores.clear();
        let Some(challenge) = self.saved_game().rival() else { return };
        let query = Query::new(move |storage| {
            let saved = storage.saver.peek(challenge.game, storage.report).ok();
            Ok(saved.map(|saved| scores_of(saved.game(), challenge.moves)))
        });
        self.ask(query, |model, rival| model.rival_scores = rival.unwrap_or_default());
    }

    /// The final score of the game to beat.
    pub fn score_to_beat(&self) -> Option<u64> {
        self.rival_scores.last().copied()
    }

    /// The score that the game to beat had after as many moves as this one has, or else at its end.
    pub fn rivals_score(&self) -> Option<u64> {
        self.rival_scores.get(self.game().move_count()).copied().or(self.score_to_beat())
    }

    /// How this game's score compares with the final score of the game to beat.
    pub fn against_rival(&self) -> Option<String> {
        let score = self.game().score();
        let to_beat = self.score_to_beat()?;
        let gap = Grouped(score.abs_diff(to_beat));
        Some(match score.cmp(&to_beat) {
            Ordering::Greater => say!("message-beat-it-by", points = gap),
            Ordering::Equal => say!("message-tied"),
            Ordering::Less => say!("message-fell-short-by", points = gap),
        })
    }
}

/// The score of `game` at its start and after each of its first `moves` moves, which may have been
/// undone or added to since.
fn scores_of(game: &Game, moves: usize) -> Vec<u64> {
    let mut game = game.clone();
    game.seek(0);
    let start = game.score();
    let later = std::iter::from_fn(|| game.redo().map(|_| game.score()));
    [start].into_iter().chain(later.take(moves)).collect()
}
