//! The name of a game.

use std::str::FromStr;

use game2048_core::{RandomSource, SeededRng};
use serde::{Deserialize, Serialize};

/// Names a game for good, so that it counts once.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    displaydoc::Display,
)]
#[displaydoc("{0:016x}")]
#[serde(into = "String", try_from = "String")]
pub struct GameId(pub u64);

impl GameId {
    pub fn random(rng: &mut impl RandomSource) -> GameId {
        GameId(u64::from(rng.next_u32()) << 32 | u64::from(rng.next_u32()))
    }

    /// Another id, which every program derives alike from this one and `salt`.
    pub(crate) fn derived(self, salt: u64) -> GameId {
        GameId::random(&mut SeededRng::new(self.0 ^ salt))
    }
}

impl FromStr for GameId {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<GameId, &'static str> {
        let id = u64::from_str_radix(text, 16).ok().map(GameId);
        id.filter(|id| id.to_string() == text).ok_or("a game's id is 16 hexadecimal digits")
    }
}

impl From<GameId> for String {
    fn from(id: GameId) -> String {
        id.to_string()
    }
}

impl TryFrom<String> for GameId {
    type Error = &'static str;

    fn try_from(text: String) -> Result<GameId, &'static str> {
        text.parse()
    }
}
