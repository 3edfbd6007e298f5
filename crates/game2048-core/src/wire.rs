//! serde support. Every type loads through the same checks as its constructor.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use crate::{Board, Direction, FourChance, Game, Record, Rules, Size, Tile};

const VERSION: u32 = 1;

/// Stores `$type` as `$wire`, converting out with `$to` and back with the fallible `$from`.
macro_rules! stored_as {
    ($type:ty, $wire:ty, $to:expr, $from:expr) => {
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                $to(self).serialize(serializer)
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                $from(<$wire>::deserialize(deserializer)?).map_err(D::Error::custom)
            }
        }
    };
}

stored_as!(Board, String, Board::to_string, |text: String| text.parse());
stored_as!(Size, String, Size::to_string, |text: String| text.parse());
stored_as!(Direction, String, Direction::to_string, |text: String| text.parse());
stored_as!(Tile, u64, |tile: &Tile| tile.value(), Tile::new);
stored_as!(FourChance, f64, |chance: &FourChance| chance.percent(), |percent: f64| {
    format!("{percent}%").parse()
});
stored_as!(Rules, RulesWire, RulesWire::new, RulesWire::into_rules);
stored_as!(Record, RecordWire, RecordWire::new, RecordWire::into_record);

impl<R> Serialize for Game<R> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.record().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Game, D::Error> {
        Record::deserialize(deserializer)?.resume().map_err(D::Error::custom)
    }
}

#[derive(Serialize, Deserialize)]
struct RulesWire {
    size: Size,
    prob4: FourChance,
    target: Tile,
}

impl RulesWire {
    fn new(rules: &Rules) -> RulesWire {
        RulesWire { size: rules.size(), prob4: rules.four_chance(), target: rules.target() }
    }

    fn into_rules(self) -> Result<Rules, std::convert::Infallible> {
        Ok(Rules::new(self.size).with_four_chance(self.prob4).with_target(self.target))
    }
}

/// Comes first on the wire, so that a newer record is refused before its other fields confuse us.
struct Version;

stored_as!(Version, u32, |_| VERSION, |version| match version {
    VERSION => Ok(Version),
    _ => Err(format!("the record has format version {version}; this library reads {VERSION}")),
});

#[derive(Serialize, Deserialize)]
struct RecordWire {
    version: Version,
    rules: Rules,
    start: Board,
    start_score: u64,
    moves: String,
    draws: Vec<u32>,
    played: usize,
    /// Text, because JSON readers round numbers above 2^53.
    seed: Option<String>,
}

impl RecordWire {
    fn new(record: &Record) -> RecordWire {
        RecordWire {
            version: Version,
            rules: record.rules,
            start: record.start,
            start_score: record.start_score,
            moves: record.moves.iter().map(|direction| direction.letter()).collect(),
            draws: record.draws.clone(),
            played: record.played,
            seed: record.seed.map(|seed| seed.to_string()),
        }
    }

    fn into_record(self) -> Result<Record, String> {
        let RecordWire { rules, start, start_score, draws, played, .. } = self;
        let moves = (1..).zip(self.moves.chars()).map(|(number, letter)| {
            Direction::from_letter(letter)
                .ok_or_else(|| format!("move {number} is not U, D, L or R"))
        });
        let moves = moves.collect::<Result<_, _>>()?;
        let seed = self.seed.map(|seed| seed.parse()).transpose();
        let seed = seed.map_err(|_| "the seed is not a whole number under 2^64")?;
        Ok(Record { rules, start, start_score, moves, draws, played, seed })
    }
}
