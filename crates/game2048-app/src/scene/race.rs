//! What a player who races is shown: the running clock, and the splits.

use game2048_assets::say;
use game2048_core::Tile;
use game2048_profile::{RaceTime, Split};

use super::{Pill, Tone};
use crate::{Grade, words::race};

/// The running clock.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clock {
    /// The time, such as `1:23.4`. It is ASCII, and changes ten times a second.
    pub time: String,
    /// The moves a second, in words.
    pub pace: String,
}

/// One large tile's time, beside the player's best.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SplitLine {
    pub tile: Tile,
    /// When the tile was made; empty while it is still to come.
    pub time: String,
    /// The best time, such as `best 1:25.5`; empty if there is none.
    pub best: String,
    /// How far ahead of the best time the game was, or behind it.
    pub gap: Option<Pill>,
}

impl SplitLine {
    pub(crate) fn made(split: &Split) -> SplitLine {
        let gap = |gap: race::Gap| Pill {
            icon: None,
            text: gap.to_string(),
            tone: Tone::Graded(if gap.is_ahead { Grade::Best } else { Grade::Risky }),
        };
        SplitLine {
            tile: split.tile,
            time: race::time(split.time),
            best: split.best.map(best_is).unwrap_or_default(),
            gap: race::Gap::of(split).map(gap),
        }
    }

    /// The line of a tile that is still to come, with the time to beat.
    pub(crate) fn coming(tile: Tile, best: RaceTime) -> SplitLine {
        SplitLine { tile, time: String::new(), best: best_is(best), gap: None }
    }
}

fn best_is(time: RaceTime) -> String {
    say!("race-best", time = race::time(time))
}
