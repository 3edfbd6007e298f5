//! A `Game` as `game2048-core` writes it with serde.

use game2048_core::Game;

use super::source::Source;
use crate::Problem;

pub fn read(source: &Source) -> Option<Result<Game, Problem>> {
    source.has_json_key("draws").then(|| source.json())
}
