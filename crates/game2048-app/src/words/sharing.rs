//! A game on its way to a friend, or from one.

use std::fmt::Display;

use game2048_assets::say;
use game2048_core::{Game, VerifyError};
use game2048_profile::{Daily, SavedGame, import::SeedCheck};

use super::{Grouped, Moves, Points, TileName, games, rules_name};

/// A game's result, as the player shares it in a chat.
pub struct GameResult<'a> {
    pub game: &'a Game,
    /// What the game counted for, in words; `None` for a game from a file, whose claim cannot be checked.
    pub standing: Option<String>,
    /// The day, if this is a daily game.
    pub daily: Option<Daily>,
}

impl GameResult<'_> {
    pub fn of(saved: &SavedGame) -> GameResult<'_> {
        let standing = games::standing(saved.standing(), saved.origin());
        GameResult { game: saved.game(), standing: Some(standing), daily: saved.daily() }
    }

    /// The text to share: a line with the result, and one with `code`, which may be a link.
    pub fn message(&self, code: impl Display) -> String {
        let title = match self.daily {
            Some(daily) => say!("share-daily", date = games::full_date(daily.date())),
            None => super::LOGO.into(),
        };
        let mut facts = self.facts();
        facts.insert(1, Points(self.game.score()).to_string());
        format!("{title} · {}\n{code}", facts.join(" · "))
    }

    /// The result but for its score: `4×4`, `largest tile 512`, `420 moves` and `no help`.
    pub(crate) fn facts(&self) -> Vec<String> {
        let mut facts = vec![
            rules_name(self.game.rules()),
            say!("share-best-tile", tile = TileName(self.game.largest_tile())),
            Moves(self.game.move_count() as u64).to_string(),
        ];
        facts.extend(self.standing.clone());
        facts
    }
}

/// Says whether the seed that came with a game gives that game.
pub(crate) fn verdict(check: &SeedCheck) -> String {
    match check {
        Ok(()) => say!("label-seed-gives-it"),
        Err(VerifyError::NoSeed) => say!("label-has-no-seed"),
        Err(VerifyError::Spawn { number, .. }) => {
            say!("message-seed-differs-at", number = Grouped(*number as u64))
        }
        Err(_) => say!("label-seed-gives-other-start"),
    }
}
