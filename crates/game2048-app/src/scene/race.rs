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
    /// The player's best time for the tile, if they have one.
    pub best: Option<String>,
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
            best: split.best.map(race::time),
            gap: race::Gap::of(split).map(gap),
        }
    }

    /// The line of a tile that is still to come, with the time to beat, while the clock shows `now`.
    pub(crate) fn coming(tile: Tile, best: RaceTime, now: RaceTime) -> SplitLine {
        let behind =
            Pill { icon: None, text: say!("race-is-behind"), tone: Tone::Graded(Grade::Risky) };
        let gap = (now > best).then_some(behind);
        SplitLine { tile, time: String::new(), best: Some(race::time(best)), gap }
    }

    /// The best time in words, such as `best 1:25.5`; empty if there is none.
    pub fn best_in_words(&self) -> String {
        self.best.as_ref().map(|time| say!("race-best", time = time)).unwrap_or_default()
    }
}
