//! A game against the clock.
//!
//! Unlike the [time played](super::clock), this clock never pauses. It runs from the first move by
//! the calendar, so it goes on in a menu, while the computer sleeps, and between two runs. Every
//! game is timed, whether or not the player has the clock on screen.

use game2048_core::Tile;
use serde::{Deserialize, Serialize};

use super::timestamp::Timestamp;

/// Best times are kept for tiles up to this exponent, the largest that 4×4 can hold.
const LARGEST_TIMED: u8 = 17;

/// Milliseconds since a game's first move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct RaceTime(pub u64);

/// When a game first made one large tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Split {
    pub tile: Tile,
    pub time: RaceTime,
    /// The player's best time for the tile until then.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub best: Option<RaceTime>,
}

/// A game's clock, from its first move on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Race {
    began: Timestamp,
    /// The clock at the latest move.
    pub last_move: RaceTime,
    /// The splits, from the smallest tile.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub splits: Vec<Split>,
}

impl Race {
    pub(crate) fn starting_at(began: Timestamp) -> Race {
        Race { began, last_move: RaceTime(0), splits: Vec::new() }
    }

    /// What the clock shows at `date`. That is unknown if `date` is before the latest move, since
    /// the computer's clock has then been set back.
    pub fn time_at(&self, date: Timestamp) -> Option<RaceTime> {
        date.0.checked_sub(self.began.0).map(RaceTime).filter(|&time| time >= self.last_move)
    }
}

/// The shortest time in which each large tile was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<(Tile, RaceTime)>", into = "Vec<(Tile, RaceTime)>")]
pub struct BestTimes {
    /// The times by the tile's exponent, with [`BestTimes::NONE`] where there is none. Every
    /// game's summary has one of these, so it is kept small.
    milliseconds: [u32; LARGEST_TIMED as usize + 1],
}

impl BestTimes {
    /// Slower than any time that is kept, which may be up to 49 days.
    const NONE: u32 = u32::MAX;

    pub fn get(self, tile: Tile) -> Option<RaceTime> {
        let time = *self.milliseconds.get(usize::from(tile.exponent()))?;
        (time != BestTimes::NONE).then_some(RaceTime(time.into()))
    }

    /// Each tile that has a time, from the smallest.
    pub fn iter(self) -> impl DoubleEndedIterator<Item = (Tile, RaceTime)> {
        let tiles = (1..=LARGEST_TIMED).filter_map(Tile::from_exponent);
        tiles.filter_map(move |tile| Some((tile, self.get(tile)?)))
    }

    /// Takes `time` as the best for `tile`, unless there is a better one.
    pub(crate) fn include(&mut self, tile: Tile, time: RaceTime) {
        if let Some(best) = self.milliseconds.get_mut(usize::from(tile.exponent())) {
            *best = u32::try_from(time.0).unwrap_or(BestTimes::NONE).min(*best);
        }
    }

    /// The better time of the two, for each tile.
    pub(crate) fn merged(self, other: BestTimes) -> BestTimes {
        let better = |index: usize| self.milliseconds[index].min(other.milliseconds[index]);
        BestTimes { milliseconds: std::array::from_fn(better) }
    }
}

impl Default for BestTimes {
    fn default() -> BestTimes {
        BestTimes { milliseconds: [BestTimes::NONE; _] }
    }
}

impl From<Vec<(Tile, RaceTime)>> for BestTimes {
    fn from(times: Vec<(Tile, RaceTime)>) -> BestTimes {
        let mut best = BestTimes::default();
        for (tile, time) in times {
            best.include(tile, time);
        }
        best
    }
}

impl From<BestTimes> for Vec<(Tile, RaceTime)> {
    fn from(best: BestTimes) -> Vec<(Tile, RaceTime)> {
        best.iter().collect()
    }
}
