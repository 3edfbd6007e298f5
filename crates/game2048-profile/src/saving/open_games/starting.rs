//! The ways in which a game begins.

use game2048_core::{Board, Game, RandomSource, Rules};

use super::{OpenGames, up_to};
use crate::{Challenge, GameId, NewTiles, Origin, SavedGame};

impl OpenGames {
    /// A seed for a game that has none.
    pub fn random_seed(&mut self) -> u64 {
        self.random.next_u32().into()
    }

    /// Starts a game under `rules`, from a chosen seed or else a random one.
    pub fn deal(&mut self, rules: Rules, seed: Option<u64>) {
        let origin = if seed.is_some() { Origin::ChosenSeed } else { Origin::Dealt };
        let seed = seed.unwrap_or_else(|| self.random_seed());
        let game = self.begin(origin, Game::new(rules, seed));
        self.switch_to(game);
    }

    /// Starts a game from `board`, which sets no record. Returns whether `rules` allow that board.
    pub fn set_up(&mut self, rules: Rules, board: Board, new_tiles: NewTiles) -> bool {
        let Ok(game) = Game::from_board(rules, board, self.random_seed()) else {
            return false;
        };
        let mut saved = SavedGame::new(GameId::random(&mut self.random), Origin::SetUp, game);
        saved.identity.new_tiles = new_tiles;
        self.switch_to(self.outbox.begin(saved));
        true
    }

    /// Plays on from the position after move `moves` of `original`, as a new game.
    pub fn retry(&mut self, original: &SavedGame, moves: usize) {
        let game = self.begin(Origin::of_retry(original.standing()), up_to(original.game(), moves));
        self.switch_to(game);
    }

    /// Takes in a game from elsewhere, which sets no record.
    pub fn import(&mut self, game: Game) {
        let game = self.begin(Origin::Imported, game);
        self.switch_to(game);
    }

    /// Starts a game with the tiles of `rival`. It counts only if a seed gives all of those.
    pub fn challenge(&mut self, rival: &SavedGame) {
        let record = rival.game().record().without_seeded_draws();
        let (origin, game) = match record.verify() {
            Ok(honest) => (Origin::ChosenSeed, up_to(&honest, 0)),
            Err(_) => (Origin::Branch, up_to(rival.game(), 0)),
        };
        let mut saved = SavedGame::new(GameId::random(&mut self.random), origin, game);
        saved.identity.rival = Some(Challenge::to(rival));
        self.switch_to(self.outbox.begin(saved));
    }
}
