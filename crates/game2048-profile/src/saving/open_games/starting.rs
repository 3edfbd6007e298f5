//! The ways in which a game begins.

use game2048_core::{Board, Game, RandomSource, Rules, SeededRng};

use super::{OpenGames, up_to};
use crate::{Challenge, Daily, NewTiles, Origin, SavedGame, Standing};

impl OpenGames {
    pub fn random_seed(&mut self) -> u64 {
        self.random.next_u32().into()
    }

    /// Starts a game under `rules`, from a chosen seed or else a random one.
    pub fn deal(&mut self, rules: Rules, seed: Option<u64>) {
        let origin = if seed.is_some() { Origin::ChosenSeed } else { Origin::Dealt };
        let seed = seed.unwrap_or_else(|| self.random_seed());
        let saved = self.new_game(origin, Game::new(rules, seed));
        self.switch_to(self.sender.begin(saved));
    }

    /// Starts a game from `board`, which sets no record. Returns whether `rules` allow that board.
    pub fn set_up(&mut self, rules: Rules, board: Board, new_tiles: NewTiles) -> bool {
        let Ok(game) = Game::from_board(rules, board, self.random_seed()) else {
            return false;
        };
        let mut saved = self.new_game(Origin::SetUp, game);
        saved.identity.new_tiles = new_tiles;
        self.switch_to(self.sender.begin(saved));
        true
    }

    /// Plays on from the position after move `moves` of `original`, as a new game.
    pub fn retry(&mut self, original: &SavedGame, moves: usize) {
        let origin = match original.standing() {
            Standing::Unassisted | Standing::Assisted => Origin::PlayedOn,
            Standing::Unranked => Origin::Branch,
        };
        let mut retry = self.new_game(origin, up_to(original.game(), moves));
        retry.identity.counts_with = original.counts_with().or(Some(original.id()));
        self.switch_to(self.sender.begin(retry));
    }

    /// Puts a copy of the current game on screen, for the coach. The copy has a seed of its own, so
    /// that it shows none of the tiles that the player is still to get.
    pub(super) fn copy_for_coach(&mut self) {
        if self.current.can_be_helped() && !self.current.is_watching_help() {
            self.current.edit(SavedGame::note_watching);
        } else {
            self.note_hint(self.current.game().board());
        }
        // Any undone moves stay with the player's own game.
        let mut record = self.current.game().record();
        record.moves.truncate(record.played);
        record.draws.truncate(record.played);
        record.seed = Some(record.seed.map_or_else(|| self.random_seed(), seed_of_copy));
        let game = record.resume().expect("a game's first moves are as legal as the game");
        let mut copy = self.new_game(Origin::Branch, game);
        copy.identity.copy_of = Some(self.current.id());
        copy.progress.clock = None;
        let copy = self.sender.begin(copy);
        if self.is_visiting {
            self.show(copy);
        } else {
            self.switch_to(copy);
        }
    }

    /// Puts a game from elsewhere on screen, as the last game. It sets no record.
    pub fn import(&mut self, game: Game) {
        let saved = self.new_game(Origin::Imported, game);
        self.switch_to(self.sender.begin(saved));
    }

    /// Starts a game on the same tiles as `rival`, in which the player tries to beat its score. The
    /// new game counts for the records only if a seed gives all of those tiles. `first_try_at` names
    /// the day, if the rival is a daily game that the player has yet to try.
    pub fn challenge(&mut self, rival: &SavedGame, first_try_at: Option<Daily>) {
        let record = rival.game().record().without_seeded_draws();
        let (origin, game) = match (first_try_at, record.verify()) {
            (Some(daily), _) => (Origin::Daily, daily.game()),
            (None, Ok(honest)) => (Origin::ChosenSeed, up_to(&honest, 0)),
            (None, Err(_)) => (Origin::Branch, up_to(rival.game(), 0)),
        };
        let mut saved = self.new_game(origin, game);
        saved.identity.rival =
            Some(Challenge { game: rival.id(), moves: rival.game().move_count() });
        saved.progress.standing = saved.standing().max(Standing::Assisted);
        self.switch_to(self.sender.begin(saved));
    }
}

/// The seed for the coach's copy of a game with `seed`. It is derived rather than random, so that
/// one seed always gives one autoplay.
fn seed_of_copy(seed: u64) -> u64 {
    SeededRng::new(seed).next_u32().into()
}
