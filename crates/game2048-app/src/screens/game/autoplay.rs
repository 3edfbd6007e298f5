//! The pace at which the coach plays.

use std::time::Duration;

use game2048_assets::{Message, message};

use crate::{CoachTask, Field, context::Context, scene::Choice, screens::Next};

/// Each speed's label, and its moves a second; the last is flat out.
const SPEEDS: [(Message, Option<u32>); 4] = [
    (message!("label-four-a-second"), Some(4)),
    (message!("label-ten-a-second"), Some(10)),
    (message!("label-forty-a-second"), Some(40)),
    (message!("label-flat-out"), None),
];
/// Faster than this, autoplay is neither animated nor heard.
const FASTEST_SHOWN: u32 = 10;

#[derive(Default)]
pub struct Autoplay {
    /// It lasts from one run to the next.
    speed: usize,
    run: Option<Run>,
}

#[derive(Clone, Copy)]
struct Run {
    /// When to ask for the next move; `None` while the coach is choosing it.
    due: Option<Duration>,
    /// With a limit, it plays flat out.
    moves_left: Option<usize>,
}

impl Autoplay {
    pub fn start(&mut self, moves: Option<usize>, now: Duration) {
        self.run = Some(Run { due: Some(now), moves_left: moves });
    }

    /// Returns whether it was running.
    pub fn stop(&mut self) -> bool {
        self.run.take().is_some()
    }

    pub fn is_running(&self) -> bool {
        self.run.is_some()
    }

    pub fn due_at(&self) -> Option<Duration> {
        self.run?.due
    }

    pub fn speeds(&self) -> Choice {
        Choice::new(Field::Speed, SPEEDS.map(|(label, _)| label), self.speed)
    }

    pub fn set_speed(&mut self, speed: usize) {
        self.speed = speed.min(SPEEDS.len() - 1);
    }

    /// In moves a second; `None` for flat out.
    fn pace(&self) -> Option<u32> {
        SPEEDS[self.speed].1.filter(|_| self.run.is_some_and(|run| run.moves_left.is_none()))
    }

    pub fn is_slow_enough_to_show(&self) -> bool {
        self.pace().is_some_and(|pace| pace <= FASTEST_SHOWN)
    }

    pub fn ask_if_due(&mut self, context: &Context) -> Option<Next> {
        let at_once = if self.pace().is_some() { 1 } else { usize::MAX };
        let run = self.run.as_mut()?;
        run.due.take_if(|due| *due <= context.now)?;
        // Without its past, a long game is as quick to hand over as a new one.
        let game = Box::new(context.game().without_past());
        Some(Next::Coach(CoachTask::Play(game, run.moves_left.unwrap_or(at_once))))
    }

    /// The coach has played `count` moves.
    pub fn note_moves(&mut self, count: usize, context: &Context) {
        let pause = self.pace().map_or(Duration::ZERO, |pace| Duration::from_secs(1) / pace);
        let Some(run) = &mut self.run else { return };
        run.due = Some(context.now + pause);
        run.moves_left = run.moves_left.map(|left| left.saturating_sub(count));
        if run.moves_left == Some(0) || context.game().is_over() {
            self.run = None;
        }
    }
}
