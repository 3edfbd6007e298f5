//! The stored forms of a record and of a game.
//!
//! A seeded game is stored as its record, which is version 1. Any other game is version 2: the same
//! fields, and then its generator.

use std::{any::Any, fmt, marker::PhantomData};

use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{Error, IgnoredAny, MapAccess, SeqAccess, Visitor, value::MapAccessDeserializer},
    ser::SerializeStruct,
};

use crate::{Board, Direction, Game, GameError, RandomSource, Record, Rules, SeededRng};

/// Some formats store a struct's name, so that is part of the stored form.
const NAME: &str = "RecordWire";
const FIELDS: &[&str] =
    &["version", "rules", "start", "start_score", "moves", "draws", "played", "seed", "rng"];

impl Serialize for Record {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        write::<S, ()>(serializer, self, None)
    }
}

/// A stored [`Game`] loads as its record too. If it has a generator, that needs a format that can
/// skip a field, such as JSON.
impl<'de> Deserialize<'de> for Record {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Record, D::Error> {
        let (record, _) = read::<D, IgnoredAny>(deserializer)?;
        Ok(record)
    }
}

/// A game with no seed is stored with its generator. For a generator that cannot be stored,
/// serialize the game's [`record`](Game::record).
impl<R: Serialize> Serialize for Game<R> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let rng = self.seed().is_none().then(|| self.rng());
        write(serializer, &self.record(), rng)
    }
}

impl<'de, R: RandomSource + Deserialize<'de> + 'static> Deserialize<'de> for Game<R> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Game<R>, D::Error> {
        let (record, rng) = read(deserializer)?;
        if let Some(rng) = rng {
            return record.resume_with(rng).map_err(D::Error::custom);
        }
        let game: Result<Game<SeededRng>, GameError> = record.resume();
        let game: Box<dyn Any> = Box::new(game.map_err(D::Error::custom)?);
        match game.downcast() {
            Ok(game) => Ok(*game),
            Err(_) => Err(D::Error::custom("this game has a seed, so its generator is SeededRng")),
        }
    }
}

fn write<S: Serializer, R: Serialize>(
    serializer: S,
    record: &Record,
    rng: Option<&R>,
) -> Result<S::Ok, S::Error> {
    let version = if rng.is_some() { Version::WithGenerator } else { Version::RecordOnly };
    let moves: String = record.moves.iter().map(|direction| direction.letter()).collect();
    let mut fields =
        serializer.serialize_struct(NAME, FIELDS.len() - usize::from(rng.is_none()))?;
    fields.serialize_field("version", &(version as u32))?;
    fields.serialize_field("rules", &record.rules)?;
    fields.serialize_field("start", &record.start)?;
    fields.serialize_field("start_score", &record.start_score)?;
    fields.serialize_field("moves", &moves)?;
    fields.serialize_field("draws", &record.draws)?;
    fields.serialize_field("played", &record.played)?;
    // The seed is stored as text, because JSON readers round numbers above 2^53.
    fields.serialize_field("seed", &record.seed.map(|seed| seed.to_string()))?;
    if let Some(rng) = rng {
        fields.serialize_field("rng", rng)?;
    }
    fields.end()
}

fn read<'de, D: Deserializer<'de>, R: Deserialize<'de>>(
    deserializer: D,
) -> Result<(Record, Option<R>), D::Error> {
    let stored = deserializer.deserialize_struct(NAME, FIELDS, StoredVisitor(PhantomData))?;
    stored.into_parts().map_err(D::Error::custom)
}

/// The format's version. It comes first, so that a newer form is refused before its other fields
/// give a confusing error.
#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(try_from = "u32")]
enum Version {
    RecordOnly = 1,
    WithGenerator = 2,
}

impl TryFrom<u32> for Version {
    type Error = String;

    fn try_from(version: u32) -> Result<Version, String> {
        match version {
            1 => Ok(Version::RecordOnly),
            2 => Ok(Version::WithGenerator),
            _ => Err(format!("this has format version {version}; the library reads 1 and 2")),
        }
    }
}

/// The fields as they are stored, before any check.
#[derive(Deserialize)]
#[serde(bound = "R: Deserialize<'de>")]
struct Stored<R> {
    version: Version,
    rules: Rules,
    start: Board,
    start_score: u64,
    moves: String,
    draws: Vec<u32>,
    played: usize,
    seed: Option<String>,
    #[serde(default, deserialize_with = "present")]
    rng: Option<R>,
}

/// Reads a field that is there. `Option`'s own reader would lose a generator that is stored as `null`.
fn present<'de, D: Deserializer<'de>, R: Deserialize<'de>>(
    field: D,
) -> Result<Option<R>, D::Error> {
    R::deserialize(field).map(Some)
}

impl<R> Stored<R> {
    fn into_parts(self) -> Result<(Record, Option<R>), String> {
        let Stored { version, rules, start, start_score, draws, played, rng, .. } = self;
        if rng.is_some() != (version == Version::WithGenerator) {
            return Err("the field 'rng' belongs to format version 2, which needs it".into());
        }
        let moves = (1..).zip(self.moves.chars()).map(|(number, letter)| {
            Direction::from_letter(letter)
                .ok_or_else(|| format!("move {number} is not U, D, L or R"))
        });
        let moves = moves.collect::<Result<_, _>>()?;
        let seed = self.seed.map(|seed| seed.parse()).transpose();
        let seed = seed.map_err(|_| "the seed is not a whole number under 2^64")?;
        Ok((Record { rules, start, start_score, moves, draws, played, seed }, rng))
    }
}

/// Reads [`Stored`]. In a format with no field names, only the version tells whether a generator
/// follows, which a derived reader cannot know.
struct StoredVisitor<R>(PhantomData<R>);

impl<'de, R: Deserialize<'de>> Visitor<'de> for StoredVisitor<R> {
    type Value = Stored<R>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a stored game")
    }

    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<Stored<R>, A::Error> {
        Stored::deserialize(MapAccessDeserializer::new(fields))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut fields: A) -> Result<Stored<R>, A::Error> {
        fn next<'de, A: SeqAccess<'de>, T: Deserialize<'de>>(
            fields: &mut A,
        ) -> Result<T, A::Error> {
            fields.next_element()?.ok_or_else(|| A::Error::custom("the stored game is cut short"))
        }
        let version = next(&mut fields)?;
        Ok(Stored {
            version,
            rules: next(&mut fields)?,
            start: next(&mut fields)?,
            start_score: next(&mut fields)?,
            moves: next(&mut fields)?,
            draws: next(&mut fields)?,
            played: next(&mut fields)?,
            seed: next(&mut fields)?,
            rng: if version == Version::WithGenerator { Some(next(&mut fields)?) } else { None },
        })
    }
}
