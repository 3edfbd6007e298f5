//! The one request that the coach may have, and the download that it may have to wait for.

use std::mem;

use game2048_ai::Weights;
use game2048_assets::{message, say};
use game2048_core::Size;

use super::{Callback, Pending, Requests};
use crate::{CoachReply, CoachStatus, CoachTask, Effect, Ticket, model::Model, words::Percent};

pub struct CoachRequest {
    ticket: Ticket,
    pub holds_input: bool,
    /// The task, until the coach is ready for it.
    unsent: Option<CoachTask>,
    progress: Percent,
    /// The coach's answer, while it waits for the storage's.
    held_answer: Option<CoachReply>,
    callback: Callback<CoachReply>,
}

impl Requests {
    /// Makes the player's input wait for the answer to the coach's current task.
    pub(in crate::model) fn hold_input_for_coach(&mut self) {
        if let Some(request) = &mut self.coach {
            request.holds_input = true;
        }
    }

    /// How far the coach is with its task, if it has one.
    pub fn coach_progress(&self) -> Option<Percent> {
        self.coach.as_ref().map(|request| request.progress)
    }

    /// See [`App::set_kept_weights`](crate::App::set_kept_weights).
    pub fn set_kept_weights(&mut self, sizes: Vec<Size>) -> Option<Size> {
        self.kept_weights.extend(&sizes);
        if self.coach_status != CoachStatus::Absent {
            return None;
        }
        let in_play = self.coach_weights.filter(|size| sizes.contains(size));
        self.coach_weights = Some(in_play.or(sizes.first().copied())?);
        self.coach_weights
    }

    /// The task that is waiting for the coach to be downloaded.
    pub fn unsent_coach_task(&self) -> Option<&CoachTask> {
        self.coach.as_ref()?.unsent.as_ref()
    }
}

impl Model {
    /// Whether the coach can answer on `size` with no download, which only the player may start.
    pub fn has_coach(&self, size: Size) -> bool {
        let weights = Weights::size_for(size);
        let are_kept = weights.is_some_and(|size| self.requests.kept_weights.contains(&size));
        self.is_coach_ready_with(weights.filter(|_| !are_kept))
    }

    fn is_coach_ready_with(&self, weights: Option<Size>) -> bool {
        self.requests.coach_status == CoachStatus::Ready && !self.coach_lacks(weights)
    }

    /// Whether the host's coach neither has these `weights`, nor has been asked to get them.
    pub(in crate::model) fn coach_lacks(&self, weights: Option<Size>) -> bool {
        self.platform.downloads_coach && weights.is_some() && weights != self.requests.coach_weights
    }

    /// Gives the coach `task` in place of any other. `then` gets the reply, unless it is a failure.
    pub(in crate::model) fn ask_coach<T: 'static>(
        &mut self,
        task: CoachTask,
        then: impl FnOnce(&mut Model, CoachReply) -> Option<T> + 'static,
    ) -> Pending<T> {
        let (pending, callback) = Pending::of(then);
        self.requests.coach = Some(CoachRequest {
            ticket: self.requests.new_ticket(),
            holds_input: false,
            unsent: Some(task),
            progress: Percent(0),
            held_answer: None,
            callback,
        });
        self.send_coach_task();
        pending
    }

    /// Sends the task that is waiting, or else has the coach fetched for it.
    fn send_coach_task(&mut self) {
        let Some(weights) = self.requests.unsent_coach_task().map(CoachTask::weights) else {
            return;
        };
        if !self.is_coach_ready_with(weights) {
            self.fetch_coach_with(weights);
        } else if let Some(request) = &mut self.requests.coach {
            self.effects.push(Effect::Coach(request.ticket, request.unsent.take()));
        }
    }

    /// Cancels the coach's task, if it has one.
    pub fn cancel_coach(&mut self) {
        if self.requests.coach.take().is_some() {
            let ticket = self.requests.new_ticket();
            self.emit(Effect::Coach(ticket, None));
        }
    }

    pub(in crate::model) fn receive_from_coach(&mut self, ticket: Ticket, reply: CoachReply) {
        let Some(request) = self.requests.coach.take_if(|request| request.ticket == ticket) else {
            return;
        };
        match reply {
            CoachReply::Progress(progress) => {
                self.requests.coach = Some(CoachRequest { progress, ..request });
            }
            CoachReply::Failed(problem) => {
                self.notify(say!("message-coach-failed", problem = problem));
                (request.callback)(self, None);
            }
            answer if self.requests.waits_for_storage() => {
                self.requests.coach = Some(CoachRequest { held_answer: Some(answer), ..request });
            }
            answer => (request.callback)(self, Some(answer)),
        }
    }

    /// Takes in the coach's answer, if one has been waiting for the storage's.
    pub(super) fn release_held_answer(&mut self) {
        if let Some(request) = &mut self.requests.coach
            && let Some(answer) = request.held_answer.take()
        {
            let ticket = request.ticket;
            self.receive_from_coach(ticket, answer);
        }
    }

    /// Has the host download the coach for `size`, unless it has that coach or is at it already.
    pub fn fetch_coach(&mut self, size: Size) {
        self.fetch_coach_with(Weights::size_for(size));
    }

    fn fetch_coach_with(&mut self, weights: Option<Size>) {
        let is_absent =
            matches!(self.requests.coach_status, CoachStatus::Absent | CoachStatus::Unreachable);
        if is_absent || self.coach_lacks(weights) {
            // The host starts a new coach, so a task that the old one has would never be answered.
            self.requests.coach.take_if(|request| request.unsent.is_none());
            self.requests.coach_status = CoachStatus::Requested;
            self.requests.coach_weights = weights;
            self.emit(Effect::FetchCoach(weights));
        }
    }

    pub(in crate::model) fn set_coach_status(&mut self, status: CoachStatus) {
        let before = mem::replace(&mut self.requests.coach_status, status);
        let was_downloading = matches!(before, CoachStatus::Downloading(_));
        match status {
            CoachStatus::Downloading(percent) if !was_downloading => {
                self.announce(say!("message-fetching-coach", percent = percent));
            }
            CoachStatus::Ready => {
                self.requests.kept_weights.extend(self.requests.coach_weights);
                self.send_coach_task();
            }
            CoachStatus::Unreachable => {
                let request = self.requests.coach.take();
                if request.is_some() || was_downloading || before == CoachStatus::Requested {
                    self.notify_of(&message!("cause-not-downloaded").into());
                }
                if let Some(request) = request {
                    (request.callback)(self, None);
                }
            }
            _ => {}
        }
    }
}
