//! Opening a game that has come by a link, a paste or a file, without saving it twice.

use game2048_core::Game;

use super::Saver;
use crate::{
    Daily, GameFile, GameId, OpenError, Opened, Origin, Report, SavedGame, StorageError, Summary,
    Timestamp, saving::writer::IfInUse,
};

impl Saver {
    /// Whether a look at `game` would give away tiles of today's daily game, and so cost the player
    /// a first try that is still unassisted.
    pub fn would_spoil_daily(&mut self, game: &Game, now: Timestamp) -> bool {
        let today = Daily::on(now);
        // Undone moves have shown their tiles too, and the seed gives the same tiles under any goal.
        let tiles_shown = game.moves().len() as u64;
        let seed = today.game().seed();
        if tiles_shown == 0 || game.seed() != seed {
            return false;
        }
        let saved = self.summaries(&mut Report::default());
        let seen = Vec::from_iter(
            saved.iter().filter(|other| other.seed() == seed && other.most_moves() > 0),
        );
        match seen.iter().find(|other| other.origin == Origin::Daily) {
            Some(first_try) => first_try.can_be_helped() && first_try.moves < tiles_shown,
            None => seen.is_empty(),
        }
    }

    /// The score of the player's first try at today's daily game, if `game` is another try at it.
    pub fn own_daily_score(&mut self, game: &Game, now: Timestamp) -> Option<u64> {
        let today = Daily::on(now);
        let saved = today.deals(game).then(|| self.summaries(&mut Report::default()))?;
        let is_first_try = |own: &&Summary| own.origin == Origin::Daily && own.daily == Some(today);
        saved.iter().find(is_first_try).map(|own| own.score)
    }

    /// Opens `game`, to be looked at. If it is one of the player's own games, that is opened.
    /// Otherwise one copy is saved, however often and in however many programs it is opened.
    pub fn visit(&mut self, game: Game, report: &mut Report) -> Result<Opened, OpenError> {
        // What is wrong with other games is told when those are listed.
        let saved = self.summaries(&mut Report::default());
        let mut new = SavedGame::new(GameId(0), Origin::Imported, game);
        let arrival = GameFile::of(&new);
        if let Some(id) = self.find_saved(new.game(), &arrival, &saved)? {
            return self.open_or_begin(id, None, IfInUse::Share, report);
        }
        // Two tabs that open one link at the same instant choose the same id.
        let mut id = GameId(0).derived(arrival.fingerprint());
        while saved.iter().any(|other| other.id == id) {
            id = id.derived(0);
        }
        new.identity.id = id;
        self.open_or_begin(id, Some(new), IfInUse::Share, report)
    }

    /// Finds `arrival` among the `saved` games. One of the player's own may have gone on since it
    /// was shared.
    fn find_saved(
        &self,
        game: &Game,
        arrival: &GameFile,
        saved: &[Summary],
    ) -> Result<Option<GameId>, OpenError> {
        let is_same_position = |other: &Summary| other.board == game.board();
        let has_enough_moves = |other: &Summary| match other.origin {
            // A copy that has been played on is not the game that was sent.
            Origin::Imported => other.most_moves() == game.move_count() as u64,
            _ => other.most_moves() >= game.move_count() as u64 && game.move_count() > 0,
        };
        let may_be_it = |other: &Summary| other.seed() == game.seed() && has_enough_moves(other);
        let mut alike =
            Vec::from_iter(saved.iter().filter(|other| {
                !other.is_unlisted && (is_same_position(other) || may_be_it(other))
            }));
        alike.sort_by_key(|other| (!is_same_position(other), other.origin == Origin::Imported));
        for other in alike {
            match self.read_game(other.id) {
                Ok((file, _)) if file.continues(arrival) => return Ok(Some(other.id)),
                // A browser asks again once it has loaded the game, so no copy may be made now.
                Err(error @ OpenError::Storage(StorageError::NotLoaded)) => return Err(error),
                _ => {}
            }
        }
        Ok(None)
    }
}
