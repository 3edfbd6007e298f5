//! Watching the coach play, and the pace at which it does.

use std::time::Duration;

use game2048_assets::{Message, message};

use super::{GameScreen, HintState, SheetState};
use crate::{
    Command, Field, Key,
    events::GameEvent,
    scene::Choice,
    screens::screen::{Context, Screen},
};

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
    pub fn stop(&mut self) {
        self.state = State::Stopped;
    }

    pub fn is_running(&self) -> bool {
        self.state != State::Stopped
    }

    pub fn due_at(&self) -> Option<Duration> {
        if let State::Due(time) = self.state { Some(time) } else { None }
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

impl GameScreen {
    pub(super) fn start_autoplay(&mut self, cx: &mut Context) {
        self.sheet = SheetState::Closed;
        self.hint = HintState::NotAsked;
        self.is_hint_owed = false;
        self.autoplay.state = State::Due(cx.now);
        self.continue_autoplay(cx);
    }

    /// Asks for the coach's next moves, if they are due.
    pub(super) fn continue_autoplay(&mut self, cx: &mut Context) {
        if self.autoplay.due_at().is_none_or(|due| cx.now < due) {
            return;
        }
        self.autoplay.state = State::Thinking;
        let most = if self.autoplay.moves_a_second().is_some() { 1 } else { usize::MAX };
        let played = cx.autoplay(most);
        Self::on_answer(cx, played, |screen, played, _| {
            if played.is_none() {
                screen.autoplay.stop();
            }
        });
    }

    /// Sets the time of the coach's next move, now that it has played.
    pub(super) fn pace_autoplay(&mut self, cx: &mut Context) {
        let pace = self.autoplay.moves_a_second();
        let due = cx.now + pace.map_or(Duration::ZERO, |pace| Duration::from_secs(1) / pace);
        self.autoplay.state = if cx.game().is_over() { State::Stopped } else { State::Due(due) };
        self.continue_autoplay(cx);
    }

    /// Stops autoplay, and returns whether it was running.
    pub(super) fn stop_autoplay(&mut self, cx: &mut Context) -> bool {
        let was_running = self.autoplay.is_running();
        if was_running {
            self.autoplay.stop();
            cx.cancel_coach();
        }
        was_running
    }
}
