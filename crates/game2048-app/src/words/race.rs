//! Times on the running clock, in words.

use std::fmt::{self, Display};

use game2048_assets::{Grouped, list, say};
use game2048_profile::{RaceTime, Split};

use super::{TileName, figures::minutes_and_seconds};

/// A time to a tenth of a second: `4:07.3`, or `1:04:07.3`.
pub fn time(RaceTime(milliseconds): RaceTime) -> String {
    format!("{}.{}", minutes_and_seconds(milliseconds / 1000), milliseconds / 100 % 10)
}

/// The speed of a game that has made `moves` in `time`: `3.2 moves/s`.
pub(crate) fn pace(moves: usize, RaceTime(milliseconds): RaceTime) -> String {
    // Over less than a second, one move would read as a great speed.
    let seconds = (milliseconds as f64 / 1000.0).max(1.0);
    say!("race-pace", pace = Grouped::decimal(moves as f64 / seconds, 1))
}

/// How a split compares with the best time before it. It prints as `2.1 s ahead`.
#[derive(Clone, Copy)]
pub(crate) struct Gap {
    tenths: u64,
    /// Whether the split is as quick as the best time, or quicker.
    pub is_ahead: bool,
}

impl Gap {
    pub fn of(split: &Split) -> Option<Gap> {
        // Both times are cut to tenths first, so that the gap is that of the times as shown.
        let [time, best] =
            [split.time, split.best?].map(|RaceTime(milliseconds)| milliseconds / 100);
        Some(Gap { tenths: time.abs_diff(best), is_ahead: time <= best })
    }

    /// The size of the gap: `2.1 s`, or from a minute on, `1:02.1`.
    pub fn length(self) -> String {
        const A_MINUTE: u64 = 600;
        if self.tenths >= A_MINUTE {
            return time(RaceTime(100 * self.tenths));
        }
        say!("value-seconds", seconds = Grouped::decimal(self.tenths as f64 / 10.0, 1))
    }
}

impl Display for Gap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&if self.is_ahead {
            say!("race-ahead", gap = self.length())
        } else {
            say!("race-behind", gap = self.length())
        })
    }
}

/// A split as a sentence: `512 in 1:23.4, 2.1 s ahead.`
pub(crate) fn split(split: &Split) -> String {
    let made = say!("race-made-in", tile = TileName(split.tile), time = time(split.time));
    let gap = Gap::of(split).map(|gap| gap.to_string());
    say!("join-full-stop", clause = list([made].into_iter().chain(gap)))
}
