//! How long a game has been played, and when it made its large tiles.

use std::time::Duration;

use game2048_core::{Rules, Tile, Turn};
use serde::{Deserialize, Serialize};

/// The exponent of 128. Smaller tiles come too quickly to be worth a mention.
const LARGE_EXPONENT: u8 = 7;

/// Time spent playing, without the pauses. It is stored in milliseconds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PlayTime(u64);

impl PlayTime {
    pub fn seconds(self) -> u64 {
        self.0 / 1000
    }
}

/// The tile that `turn` made, if it is larger than any before it, and large for these `rules`.
pub fn milestone(turn: &Turn, rules: Rules) -> Option<Tile> {
    let smallest = LARGE_EXPONENT.min(rules.target().exponent() - 1);
    let largest = turn.after.largest_tile()?;
    let is_new = Some(largest) > turn.before.largest_tile();
    (is_new && largest.exponent() >= smallest).then_some(largest)
}

/// A game's time played. Only a game that was timed from its first move has a clock.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Clock {
    pub total: PlayTime,
    /// Each [`milestone`], and the total when it was made.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub milestones: Vec<(Tile, PlayTime)>,
}

impl Clock {
    pub fn add(&mut self, spent: Duration) {
        self.total.0 = self.total.0.saturating_add(spent.as_millis() as u64);
    }

    pub fn note_milestone(&mut self, tile: Tile) {
        // After undos, a tile may be made anew. The times of the line that was left go with it.
        self.milestones.retain(|&(earlier, _)| earlier < tile);
        self.milestones.push((tile, self.total));
    }
}
