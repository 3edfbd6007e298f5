//! What the app has to say and to ask, and which replies it still wants.

use std::{mem, time::Duration};

use unicode_width::UnicodeWidthStr;

use super::speech;
use crate::{
    Announcement, CoachReply, CoachTask, Effect, Frontend, Question, StorageTask, Ticket,
    context::Context,
};

/// Messages that do not block play.
pub struct Notice {
    pub messages: Vec<String>,
    pub until: Duration,
}

impl Notice {
    pub fn text(&self) -> String {
        self.messages.iter().map(String::clone).collect::<Vec<_>>().join("\n")
    }
}

#[derive(Default)]
pub struct Output {
    effects: Vec<Effect>,
    pub notice: Option<Notice>,
    /// Questions that the storage has yet to answer.
    unanswered: usize,
    /// That of the coach's latest task.
    ticket: Ticket,
    is_coach_busy: bool,
    /// That task, until the coach is ready for it.
    unsent: Option<CoachTask>,
    /// That of the task whose answer input waits for.
    holding: Option<Ticket>,
}

impl Output {
    pub fn push(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        mem::take(&mut self.effects)
    }

    pub fn announce(&mut self, announcement: Announcement, context: &Context) {
        match context.platform.frontend {
            Frontend::Lines => self.push(Effect::Announce(announcement)),
            Frontend::Browser => {
                self.effects.extend(speech::of(announcement, context).map(Effect::Speak));
            }
            Frontend::Window | Frontend::Terminal => {}
        }
    }

    /// Shows `messages` for as long as they take to read.
    pub fn notify(&mut self, messages: Vec<String>, context: &Context) {
        const TO_NOTICE: Duration = Duration::from_secs(2);
        // A wide letter says more, and counts as two.
        const A_LETTER: Duration = Duration::from_millis(60);
        if messages.is_empty() {
            return;
        }
        for message in &messages {
            self.announce(Announcement::Notice(message.clone()), context);
        }
        let mut notice = Notice { messages, until: context.now + TO_NOTICE };
        notice.until += A_LETTER * notice.text().width() as u32;
        self.notice = Some(notice);
    }

    pub fn ask(&mut self, question: Question) {
        // Its answer may change the game or the screen that the coach is working for.
        self.stop_coach();
        self.ask_aside(question);
    }

    /// Asks while the coach works on, for an answer that may leave the screen as it is.
    pub fn ask_aside(&mut self, question: Question) {
        self.unanswered += 1;
        self.push(Effect::Storage(StorageTask::Ask(question)));
    }

    pub fn note_answer(&mut self) {
        self.unanswered = self.unanswered.saturating_sub(1);
    }

    pub fn awaits_answer(&self) -> bool {
        self.unanswered > 0
    }

    /// Sets the coach a task, which is still to be sent. Replies to any earlier one will be dropped.
    pub fn start_coach(&mut self, task: CoachTask) {
        self.ticket.0 += 1;
        self.is_coach_busy = true;
        self.unsent = Some(task);
    }

    /// The task that waits for the coach to be ready.
    pub fn unsent_task(&self) -> Option<&CoachTask> {
        self.unsent.as_ref().filter(|_| self.is_coach_busy)
    }

    pub fn send_task(&mut self) {
        if let Some(task) = self.unsent.take().filter(|_| self.is_coach_busy) {
            self.push(Effect::Coach(self.ticket, Some(task)));
        }
    }

    /// Makes input wait for the coach's answer to its latest task.
    pub fn hold_input(&mut self) {
        self.holding = Some(self.ticket);
    }

    pub fn holds_input(&self) -> bool {
        self.awaits_answer() || (self.is_coach_busy && self.holding == Some(self.ticket))
    }

    pub fn stop_coach(&mut self) {
        if mem::take(&mut self.is_coach_busy) {
            self.ticket.0 += 1;
            self.push(Effect::Coach(self.ticket, None));
        }
    }

    /// Notes a reply of the coach's, and says whether it is still wanted.
    pub fn accepts(&mut self, ticket: Ticket, reply: &CoachReply) -> bool {
        let is_wanted = self.is_coach_busy && ticket == self.ticket;
        if is_wanted {
            self.is_coach_busy = matches!(reply, CoachReply::Progress(_));
        }
        is_wanted
    }

    /// That of the task which the coach is still to answer.
    pub fn latest_task(&self) -> Option<Ticket> {
        self.is_coach_busy.then_some(self.ticket)
    }

    pub fn awaits_coach(&self) -> bool {
        self.is_coach_busy
    }
}
