//! A `Game` as `game2048-core` writes it with serde.

use serde::de::DeserializeOwned;

use super::source::Source;
use crate::Problem;

/// As a `Game`, or unchecked as a `Record`.
pub fn read<T: DeserializeOwned>(source: &Source) -> Option<Result<T, Problem>> {
    source.has_json_key("draws").then(|| source.json())
}
