//! Requests to the storage and the coach, and how each answer reaches the code that asked.
//!
//! An operation makes a request from two things: the work to be done elsewhere, and a closure that
//! takes the answer into the model. The work leaves as an [`Effect`] with a new [`Ticket`], and the
//! closure waits here under that ticket. The operation returns a [`Pending`], in which the closure's
//! result appears once the reply has come. A screen names a method to be called then, and the line
//! mode simply waits. If a request fails, the player is told here, and the caller gets no value.
//!
//! The storage answers every task, in order. While the answer to [`Model::ask`] is outstanding, the
//! player's input is held back, so that what a key does never depends on the speed of the disk. The
//! coach's answer is held back too: it changes the game, which the storage may be about to replace.
//!
//! The coach works on one task at a time. A new task cancels the one before, and so does a change
//! to the game or to the screen. A reply to a cancelled task is dropped. Where the coach must be
//! downloaded first, its task waits here until it is ready.

use std::{cell::Cell, mem, rc::Rc, task::Poll};

use game2048_assets::{message, say};
use game2048_profile::{Problem, Report, Severity};

use super::Model;
use crate::{
    CoachReply, CoachStatus, CoachTask, Effect, Platform, Ticket, reply::Answer, storage::Query,
    words::Percent,
};

/// A notice has room for this many problems.
const MOST_PROBLEMS_IN_A_NOTICE: usize = 3;

/// The result of a request, which comes later. Dropping this does not cancel the request.
pub struct Pending<T>(Rc<Cell<Option<Option<T>>>>);

impl<T: 'static> Pending<T> {
    /// The result of an operation that did not have to ask after all.
    pub fn ready(result: Option<T>) -> Pending<T> {
        Pending(Rc::new(Cell::new(Some(result))))
    }

    /// Takes the result if it has come. It is `None` if the request failed.
    pub fn poll(&self) -> Poll<Option<T>> {
        self.0.take().map_or(Poll::Pending, Poll::Ready)
    }

    /// Whether the result is still to come. It never will if the request has been cancelled.
    pub fn is_awaited(&self) -> bool {
        Rc::strong_count(&self.0) > 1
    }

    /// Makes a result that is to come, and the callback that runs `then` to give it.
    fn of<R>(then: impl FnOnce(&mut Model, R) -> Option<T> + 'static) -> (Pending<T>, Callback<R>) {
        let result = Rc::new(Cell::new(None));
        let pending = Pending(result.clone());
        let callback: Callback<R> = Box::new(move |model, reply| {
            result.set(Some(reply.and_then(|reply| then(model, reply))));
        });
        (pending, callback)
    }
}

/// Takes a reply into the model, or `None` if the request has failed.
type Callback<R> = Box<dyn FnOnce(&mut Model, Option<R>)>;

/// The requests that have yet to be answered.
pub struct Requests {
    last_ticket: Ticket,
    storage: Vec<StorageRequest>,
    coach: Option<CoachRequest>,
    pub coach_status: CoachStatus,
    /// How far a backup or a restore is, while one is under way.
    pub storage_progress: Option<Percent>,
}

struct StorageRequest {
    ticket: Ticket,
    holds_input: bool,
    callback: Callback<Answer>,
}

struct CoachRequest {
    ticket: Ticket,
    holds_input: bool,
    /// The task, until the coach is ready for it.
    unsent: Option<CoachTask>,
    progress: Percent,
    /// The coach's answer, while it waits for the storage's.
    held_answer: Option<CoachReply>,
    callback: Callback<CoachReply>,
}

impl Requests {
    pub(super) fn new(platform: Platform) -> Requests {
        let is_absent = platform.downloads_coach;
        Requests {
            last_ticket: Ticket::default(),
            storage: Vec::new(),
            coach: None,
            coach_status: if is_absent { CoachStatus::Absent } else { CoachStatus::Ready },
            storage_progress: None,
        }
    }

    /// Whether the player's input must wait for an answer.
    pub fn holds_input(&self) -> bool {
        let waits_for_coach = self.coach.as_ref().is_some_and(|request| request.holds_input);
        waits_for_coach || self.waits_for_storage()
    }

    fn waits_for_storage(&self) -> bool {
        self.storage.iter().any(|request| request.holds_input)
    }

    /// Makes the player's input wait for the answer to the coach's current task.
    pub(super) fn hold_input_for_coach(&mut self) {
        if let Some(request) = &mut self.coach {
            request.holds_input = true;
        }
    }

    /// How far the coach is with its task, if it has one.
    pub fn coach_progress(&self) -> Option<Percent> {
        self.coach.as_ref().map(|request| request.progress)
    }

    /// The task that is waiting for the coach to be downloaded.
    pub fn unsent_coach_task(&self) -> Option<&CoachTask> {
        self.coach.as_ref()?.unsent.as_ref()
    }

    fn new_ticket(&mut self) -> Ticket {
        self.last_ticket.0 += 1;
        self.last_ticket
    }
}

impl Model {
    /// Sends `query` to the storage, and holds input until `then` has had its answer.
    pub(super) fn ask<A: Send + 'static, T: 'static>(
        &mut self,
        query: Query<A>,
        then: impl FnOnce(&mut Model, A) -> T + 'static,
    ) -> Pending<T> {
        let (pending, callback) = Pending::of(|model, answer: Answer| {
            let answer = answer.downcast().expect("a query's answer has the query's type");
            Some(then(model, *answer))
        });
        let ticket = self.requests.new_ticket();
        self.requests.storage.push(StorageRequest { ticket, holds_input: true, callback });
        self.emit(Effect::Storage(query.into_task(ticket)));
        pending
    }

    /// Sends `query` to the storage while play goes on.
    pub(super) fn ask_in_background<A: Send + 'static>(
        &mut self,
        query: Query<A>,
        then: fn(&mut Model, A),
    ) {
        self.ask(query, then);
        if let Some(request) = self.requests.storage.last_mut() {
            request.holds_input = false;
        }
    }

    pub(super) fn receive_answer(
        &mut self,
        ticket: Ticket,
        result: Result<Answer, Problem>,
        report: &Report,
    ) {
        let requests = &mut self.requests.storage;
        let Some(index) = requests.iter().position(|request| request.ticket == ticket) else {
            return;
        };
        let request = requests.remove(index);
        if request.holds_input {
            self.requests.storage_progress = None;
        }
        match &result {
            Ok(_) => {}
            Err(problem) if request.holds_input => self.notify_of_failure(problem),
            Err(problem) => self.notify_of(Severity::Warning, problem),
        }
        (request.callback)(self, result.ok());
        self.notify_of_report(report);
        if let Some(request) = &mut self.requests.coach
            && let Some(answer) = request.held_answer.take()
        {
            let ticket = request.ticket;
            self.receive_from_coach(ticket, answer);
        }
    }

    pub(super) fn notify_of_failure(&mut self, problem: &Problem) {
        self.notify(say!("message-failed", problem = problem));
    }

    /// Gives notice of the first few problems in `report`.
    pub fn notify_of_report(&mut self, report: &Report) {
        for (severity, problem) in report.shown().take(MOST_PROBLEMS_IN_A_NOTICE) {
            self.notify_of(severity, problem);
        }
    }

    /// Whether a notice can say all of `report`, so that play need not stop for it.
    pub fn fits_in_a_notice(report: &Report) -> bool {
        report.errors.is_empty() && report.warnings.len() <= MOST_PROBLEMS_IN_A_NOTICE
    }

    /// Whether the coach is loaded. In a browser, loading it is a download, so only the player may
    /// start that.
    pub fn has_coach(&self) -> bool {
        self.requests.coach_status == CoachStatus::Ready
    }

    /// Gives the coach `task` in place of any other. `then` gets the reply, unless it is a failure.
    pub(super) fn ask_coach<T: 'static>(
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
        if self.has_coach() {
            self.send_coach_task();
        } else {
            self.fetch_coach();
        }
        pending
    }

    fn send_coach_task(&mut self) {
        if let Some(request) = &mut self.requests.coach
            && let Some(task) = request.unsent.take()
        {
            self.effects.push(Effect::Coach(request.ticket, Some(task)));
        }
    }

    /// Cancels the coach's task, if it has one.
    pub fn cancel_coach(&mut self) {
        if self.requests.coach.take().is_some() {
            let ticket = self.requests.new_ticket();
            self.emit(Effect::Coach(ticket, None));
        }
    }

    pub(super) fn receive_from_coach(&mut self, ticket: Ticket, reply: CoachReply) {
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

    /// Has the host download the coach, unless it has the coach or is at it already.
    pub(super) fn fetch_coach(&mut self) {
        if let CoachStatus::Absent | CoachStatus::Unreachable = self.requests.coach_status {
            self.requests.coach_status = CoachStatus::Requested;
            self.emit(Effect::FetchCoach);
        }
    }

    pub(super) fn set_coach_status(&mut self, status: CoachStatus) {
        let before = mem::replace(&mut self.requests.coach_status, status);
        let was_downloading = matches!(before, CoachStatus::Downloading(_));
        match status {
            CoachStatus::Downloading(percent) if !was_downloading => {
                self.announce(say!("message-fetching-coach", percent = percent));
            }
            CoachStatus::Ready => self.send_coach_task(),
            CoachStatus::Unreachable => {
                let request = self.requests.coach.take();
                if request.is_some() || was_downloading || before == CoachStatus::Requested {
                    self.notify_of_failure(&message!("cause-not-downloaded").into());
                }
                if let Some(request) = request {
                    (request.callback)(self, None);
                }
            }
            _ => {}
        }
    }
}
