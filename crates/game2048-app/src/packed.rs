//! The coach's tasks and replies as bytes, for a host whose coach shares no memory with the app.
//! Both ends are one build, so the form is no promise.

use serde::{Serialize, de::DeserializeOwned};

use crate::{CoachReply, CoachTask};

/// What can travel as bytes.
pub trait Packed: Serialize + DeserializeOwned {
    /// No bytes for a [`CoachReply::Failed`], which never travels.
    fn pack(&self) -> Vec<u8> {
        postcard::to_allocvec(self).unwrap_or_default()
    }

    /// `None` if the `bytes` are something else.
    fn unpack(bytes: &[u8]) -> Option<Self> {
        postcard::from_bytes(bytes).ok()
    }
}

impl Packed for CoachTask {}

impl Packed for CoachReply {}

/// A game on its way to the coach. Its usual form leaves out the generator, and without its past it
/// has no seed to make another from.
pub(crate) mod with_generator {
    use game2048_core::{Game, Record, SeededRng};
    use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

    pub fn serialize<S: Serializer>(game: &Game, to: S) -> Result<S::Ok, S::Error> {
        (game, game.rng()).serialize(to)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Box<Game>, D::Error> {
        let (record, rng) = <(Record, SeededRng)>::deserialize(from)?;
        record.resume_with(rng).map(Box::new).map_err(D::Error::custom)
    }
}
