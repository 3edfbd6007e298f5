//! A game on its way to a friend, or from one.

use std::fmt::Display;

use game2048_assets::say;
use game2048_core::{Game, VerifyError};
use game2048_profile::{Daily, SavedGame, Standing, import::SeedCheck};

use super::{Grouped, Moves, Points, RulesName, TileName, games};

/// What a chat is told of a game.
pub struct GameResult<'a> {
    /// The game.
    pub game: &'a Game,
    /// `None` for a game from a file, whose word for it cannot be checked.
    pub standing: Option<Standing>,
    /// The day whose game it is.
    pub daily: Option<Daily>,
}

impl GameResult<'_> {
    /// That of a saved game.
    pub fn of(saved: &SavedGame) -> GameResult<'_> {
        GameResult { game: saved.game(), standing: Some(saved.standing()), daily: saved.daily() }
    }

    /// A line of result, and one with the code, or with a link that holds it.
    pub fn message(&self, code: impl Display) -> String {
        let title = match self.daily {
            Some(daily) => say!("share-daily", date = games::full_date(daily.date())),
            None => super::LOGO.into(),
        };
        let mut facts = self.facts();
        facts.insert(1, Points(self.game.score()).to_string());
        format!("{title} · {}\n{code}", facts.join(" · "))
    }

    /// `4×4`, `best tile 512`, `420 moves` and `unassisted`.
    pub(crate) fn facts(&self) -> Vec<String> {
        let mut facts = vec![
            RulesName(self.game.rules()).to_string(),
            say!("share-best-tile", tile = TileName(self.game.largest_tile())),
            Moves(self.game.move_count() as u64).to_string(),
        ];
        facts.extend(self.standing.map(|standing| games::standing(standing).to_string()));
        facts
    }
}

/// Whether the seed that came with a game gives it.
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
