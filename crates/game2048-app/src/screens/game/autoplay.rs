//! The pace at which the coach plays.

use std::time::Duration;

use game2048_assets::{Message, message};

use crate::{Command, Field, Key, events::GameEvent, model::Model, scene::Choice};

/// Each speed's label, and its moves a second. The last speed is as fast as the coach can think.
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
    /// An index into [`SPEEDS`], which lasts from one run to the next.
    speed: usize,
    state: State,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum State {
    #[default]
    Stopped,
    /// The coach is to be asked for its next moves at this time.
    Due(Duration),
    Thinking,
}

impl Autoplay {
    pub fn start(&mut self, now: Duration) {
        self.state = State::Due(now);
    }

    pub fn stop(&mut self) {
        self.state = State::Stopped;
    }

    pub fn is_running(&self) -> bool {
        self.state != State::Stopped
    }

    pub fn due_at(&self) -> Option<Duration> {
        if let State::Due(time) = self.state { Some(time) } else { None }
    }

    /// If it is time to ask the coach, returns how many moves to ask for at most.
    pub fn take_due(&mut self, now: Duration) -> Option<usize> {
        self.due_at().filter(|&due| due <= now)?;
        self.state = State::Thinking;
        Some(if self.moves_a_second().is_some() { 1 } else { usize::MAX })
    }

    /// Notes that the coach has played, and sets the time of its next move.
    pub fn note_moves(&mut self, model: &Model) {
        let pause =
            self.moves_a_second().map_or(Duration::ZERO, |pace| Duration::from_secs(1) / pace);
        self.state =
            if model.game().is_over() { State::Stopped } else { State::Due(model.now + pause) };
    }

    pub fn speeds(&self) -> Choice {
        let field = Field::Event(|speed| GameEvent::AutoplaySpeed(speed).into());
        Choice::new(field, SPEEDS.map(|(label, _)| label), self.speed)
    }

    pub fn set_speed(&mut self, speed: usize) {
        self.speed = speed.min(SPEEDS.len() - 1);
    }

    pub fn is_slow_enough_to_show(&self) -> bool {
        self.moves_a_second().is_some_and(|pace| pace <= FASTEST_SHOWN)
    }

    /// What a key means while the coach plays. Almost any key takes over.
    pub fn key(&self, key: Key, bound: Option<Command>) -> Option<Command> {
        Some(match (key, bound) {
            (Key::Char('+' | '='), _) => GameEvent::AutoplaySpeed(self.speed + 1).into(),
            (Key::Char('-'), _) => GameEvent::AutoplaySpeed(self.speed.saturating_sub(1)).into(),
            (_, Some(command @ (Command::Quit | Command::OwnGame))) => command,
            (key, None) if key.folded() == Key::Ctrl('v') => return None,
            _ => Command::Autoplay,
        })
    }

    fn moves_a_second(&self) -> Option<u32> {
        SPEEDS[self.speed].1
    }
}
