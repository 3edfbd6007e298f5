//! Requests to the storage and the coach, and how each answer reaches the code that asked.
//!
//! An operation makes a request from two things: the work to be done elsewhere, and a closure that
//! takes the answer into the model. The work leaves as an [`Effect`](crate::Effect) with a new
//! [`Ticket`], and the closure waits here under that ticket. The operation returns a [`Pending`], in
//! which the closure's result appears once the reply has come. A screen names a method to be called
//! then, and the line mode simply waits. If a request fails, the player is told here, and the caller
//! gets no value.
//!
//! The storage answers every task, in order. While the answer to [`Model::ask`] is outstanding, the
//! player's input is held back, so that what a key does never depends on the speed of the disk. The
//! coach's answer is held back too: it changes the game, which the storage may be about to replace.
//!
//! The coach works on one task at a time. A new task cancels the one before, and so does a change
//! to the game or to the screen. A reply to a cancelled task is dropped. Where the coach must be
//! downloaded first, its task waits here until it is ready.

mod coach;
mod storage;

use std::{cell::Cell, collections::HashSet, rc::Rc, task::Poll};

use game2048_ai::Weights;
use game2048_core::Size;

use super::Model;
use crate::{CoachStatus, Platform, Ticket, words::Percent};
use coach::CoachRequest;
use storage::StorageRequest;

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
    /// The board whose weights `coach_status` is about. A coach that is downloaded holds those of one
    /// board at a time, and at first those of the game in play.
    coach_weights: Option<Size>,
    /// The boards whose weights the host has already, so that a coach for them takes no download.
    kept_weights: HashSet<Size>,
    /// How far a backup or a restore is, while one is under way.
    pub storage_progress: Option<Percent>,
}

impl Requests {
    pub(super) fn new(platform: Platform, size_in_play: Size) -> Requests {
        let is_absent = platform.downloads_coach;
        Requests {
            last_ticket: Ticket::default(),
            storage: Vec::new(),
            coach: None,
            coach_status: if is_absent { CoachStatus::Absent } else { CoachStatus::Ready },
            coach_weights: Weights::size_for(size_in_play),
            kept_weights: HashSet::new(),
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

    fn new_ticket(&mut self) -> Ticket {
        self.last_ticket.0 += 1;
        self.last_ticket
    }
}
