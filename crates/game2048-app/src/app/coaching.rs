//! Hints and autoplay.

use std::time::{Duration, Instant};

use game2048_ai::Advice;
use game2048_core::Direction;
use game2048_store::Standing;

use super::App;
use crate::{Effect, Step, Task, Thought, Ticket, timeline::Timeline};

/// Each speed's label, and its moves a second; the last is flat out.
const SPEEDS: [(&str, Option<u32>); 4] =
    [("4/s", Some(4)), ("10/s", Some(10)), ("40/s", Some(40)), ("Max", None)];
/// Faster than this, autoplay is neither animated nor heard.
const FASTEST_SHOWN: u32 = 10;

#[derive(Debug, Default)]
pub(super) struct Coaching {
    ticket: Ticket,
    pub is_thinking: bool,
    /// For the position on the table.
    pub hint: Option<Advice>,
    pub autoplay: Option<Autoplay>,
    speed: usize,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Autoplay {
    /// When to ask for the next move; `None` while the coach is choosing it.
    pub due: Option<Instant>,
    /// With a limit, it plays flat out.
    moves_left: Option<usize>,
}

impl Coaching {
    pub fn speed_label(&self) -> &'static str {
        SPEEDS[self.speed].0
    }

    fn pace(&self) -> Option<u32> {
        SPEEDS[self.speed]
            .1
            .filter(|_| self.autoplay.is_some_and(|autoplay| autoplay.moves_left.is_none()))
    }
}

impl App {
    /// Gives the coach a task, or none. The answer to any earlier one will be dropped.
    pub(super) fn think(&mut self, task: Option<Task>) {
        if task.is_some() || self.coaching.is_thinking {
            self.coaching.ticket.0 += 1;
            self.coaching.is_thinking = task.is_some();
            self.effects.push(Effect::Think(self.coaching.ticket, task));
        }
    }

    /// The hint on show.
    pub fn hint(&self) -> Option<Advice> {
        self.coaching.hint
    }

    pub(super) fn ask_for_hint(&mut self) {
        if self.outcome.is_none() {
            self.think(Some(Task::Hint(self.game().board(), self.game().rules())));
        }
    }

    pub(super) fn start_autoplay(&mut self, moves_left: Option<usize>) {
        if !self.game().is_over() {
            (self.outcome, self.coaching.hint) = (None, None);
            self.coaching.autoplay = Some(Autoplay { due: Some(self.now), moves_left });
            self.continue_autoplay();
        }
    }

    pub(super) fn stop_autoplay(&mut self) {
        if self.coaching.autoplay.take().is_some() {
            self.think(None);
        }
    }

    pub(super) fn step_autoplay_speed(&mut self, step: Step) {
        self.coaching.speed = step.along(0..SPEEDS.len(), self.coaching.speed);
    }

    pub(super) fn continue_autoplay(&mut self) {
        let most = self.coaching.pace().map_or(usize::MAX, |_| 1);
        if let Some(autoplay) = &mut self.coaching.autoplay
            && autoplay.due.take_if(|due| *due <= self.now).is_some()
        {
            let most = autoplay.moves_left.unwrap_or(most);
            self.think(Some(Task::Play(Box::new(self.game().clone()), most)));
        }
    }

    pub(super) fn take_thought(&mut self, ticket: Ticket, thought: Thought) {
        if ticket != self.coaching.ticket {
            return;
        }
        self.coaching.is_thinking = matches!(thought, Thought::Progress(_));
        match thought {
            Thought::Advice(advice) => {
                self.session.lower_standing(Standing::Assisted);
                self.save_progress();
                (self.coaching.hint, self.notice) = (Some(advice), None);
            }
            Thought::Moves(moves) => self.play_coachs_moves(&moves),
            Thought::Progress(percent) => self.review_progressed(percent),
            Thought::Review(review) => self.review_finished(review),
            Thought::Failed(problem) => {
                self.coaching.autoplay = None;
                if self.screen() == Some(crate::Screen::Review) {
                    self.back();
                }
                self.notify(format!("The coach cannot start: {problem}"));
            }
        }
    }

    fn play_coachs_moves(&mut self, moves: &[Direction]) {
        let (Some(autoplay), pace) = (self.coaching.autoplay, self.coaching.pace()) else { return };
        self.session.lower_standing(Standing::Unranked);
        let effects_before = self.effects.len();
        for &direction in moves {
            self.play(direction);
            // A win does not stop it.
            self.dismiss_win();
        }
        if pace.is_none_or(|pace| pace > FASTEST_SHOWN) {
            self.timeline = Timeline::default();
            self.effects
                .extract_if(effects_before.., |effect| matches!(effect, Effect::Sound(..)))
                .for_each(drop);
        }
        let moves_left = autoplay.moves_left.map(|left| left.saturating_sub(moves.len()));
        let due =
            Some(self.now + pace.map_or(Duration::ZERO, |pace| Duration::from_secs(1) / pace));
        self.coaching.autoplay = (!self.game().is_over() && moves_left != Some(0))
            .then_some(Autoplay { due, moves_left });
        self.continue_autoplay();
    }
}
