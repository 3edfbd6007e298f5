//! Support for serde. A type that has a constructor loads through that constructor's checks. The
//! results of moves, such as [`Slides`], have none: they load as they were written.

mod batch;
mod game;
mod rows;

use std::convert::Infallible;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use crate::{
    Board, Board4x4, Direction, Directions, Exponents, FourChance, Playout, Rules, SeededRng, Size,
    Slide, Slides, Tile,
};
pub use rows::AsRows;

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
stored_as!(Board4x4, String, Board4x4::to_string, |text: String| text.parse());
stored_as!(Size, String, Size::to_string, |text: String| text.parse());
stored_as!(Direction, String, Direction::to_string, |text: String| text.parse());
stored_as!(Tile, u64, |tile: &Tile| tile.value(), Tile::new);
stored_as!(FourChance, f64, |chance: &FourChance| chance.percent(), |percent: f64| {
    format!("{percent}%").parse()
});
stored_as!(Directions, Vec<Direction>, |set: &Directions| Vec::from_iter(*set), |list| {
    Ok::<_, Infallible>(Directions::from_iter(list))
});
stored_as!(Exponents, Vec<u8>, |exponents: &Exponents| exponents.to_vec(), exponents_of_a_board);
stored_as!(SeededRng, RngWire, RngWire::new, RngWire::into_rng);

fn exponents_of_a_board(bytes: Vec<u8>) -> Result<Exponents, String> {
    let sides = Size::MIN_SIDE..=Size::MAX_SIDE;
    let mut sizes = sides.filter_map(|columns| Size::checked(columns, bytes.len() / columns));
    let board = sizes.find_map(|size| Board::from_exponents(size, &bytes));
    board.map(|board| board.exponents()).ok_or_else(|| {
        let most = Tile::MAX.exponent();
        format!("exponents must be one for each cell of a board, and at most {most}")
    })
}

impl<R: Serialize> Serialize for Playout<R> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let wire = PlayoutWire {
            version: Version,
            rules: self.rules(),
            board: self.board(),
            score: self.score(),
            move_count: self.move_count(),
            rng: self.rng(),
        };
        wire.serialize(serializer)
    }
}

impl<'de, R: Deserialize<'de>> Deserialize<'de> for Playout<R> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Playout<R>, D::Error> {
        let wire = PlayoutWire::deserialize(deserializer)?;
        let mut playout = Playout::from_board_with_rng(wire.rules, wire.board, wire.rng)
            .map_err(D::Error::custom)?;
        playout.score = wire.score;
        playout.move_count = wire.move_count;
        Ok(playout)
    }
}

#[derive(Serialize, Deserialize)]
struct PlayoutWire<R> {
    version: Version,
    rules: Rules,
    board: Board,
    score: u64,
    move_count: usize,
    rng: R,
}

#[derive(Serialize, Deserialize)]
struct SlidesWire<B> {
    up: Slide<B>,
    down: Slide<B>,
    left: Slide<B>,
    right: Slide<B>,
}

impl<B: Copy + Serialize> Serialize for Slides<B> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let [up, down, left, right] = Direction::ALL.map(|direction| self.get(direction));
        SlidesWire { up, down, left, right }.serialize(serializer)
    }
}

impl<'de, B: Copy + Deserialize<'de>> Deserialize<'de> for Slides<B> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Slides<B>, D::Error> {
        let SlidesWire { up, down, left, right } = SlidesWire::deserialize(deserializer)?;
        if up.points != down.points || left.points != right.points {
            return Err(D::Error::custom("opposite slides must score the same points"));
        }
        Ok(Slides::new([up, down, left, right]))
    }
}

/// A generator is stored as an object, so that nobody takes its state for a seed.
#[derive(Serialize, Deserialize)]
struct RngWire {
    /// The number is stored as text, because JSON readers round numbers above 2^53.
    state: String,
}

impl RngWire {
    fn new(rng: &SeededRng) -> RngWire {
        RngWire { state: rng.state().to_string() }
    }

    fn into_rng(self) -> Result<SeededRng, &'static str> {
        let state = self.state.parse().map_err(|_| "the state is not a whole number under 2^64")?;
        Ok(SeededRng::from_state(state))
    }
}

/// The format's version. It comes first in a stored value, so that a newer form is refused before
/// its other fields give a confusing error.
struct Version;

stored_as!(Version, u32, |_| VERSION, |version| match version {
    VERSION => Ok(Version),
    _ => Err(format!("this has format version {version}; the library reads {VERSION}")),
});
