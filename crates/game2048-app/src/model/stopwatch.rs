//! The time between two moves, unless it was a pause.

use std::time::Duration;

/// A player who makes no move for longer than this has walked away.
const LONGEST_THOUGHT: Duration = Duration::from_secs(60);

/// Times the player's moves. A move starts it, so it needs no ticking, and it is stopped whenever
/// the board is out of sight.
#[derive(Debug, Default)]
pub struct Stopwatch {
    last_move: Option<Duration>,
}

impl Stopwatch {
    /// Notes a move, and returns the time that it took.
    pub fn lap(&mut self, now: Duration) -> Duration {
        let lap = self.last_move.replace(now).map(|last| now.saturating_sub(last));
        lap.filter(|&lap| lap <= LONGEST_THOUGHT).unwrap_or_default()
    }

    pub fn stop(&mut self) {
        self.last_move = None;
    }
}
