//! Requests to the storage, which answers each of them, in order.

use game2048_profile::{Problem, Report};

use super::{Callback, Pending};
use crate::{Effect, Ticket, model::Model, reply::Answer, storage::Query};

pub struct StorageRequest {
    ticket: Ticket,
    pub holds_input: bool,
    callback: Callback<Answer>,
}

impl Model {
    /// Sends `query` to the storage, and holds input until `then` has had its answer.
    pub(in crate::model) fn ask<A: Send + 'static, T: 'static>(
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
    pub(in crate::model) fn ask_in_background<A: Send + 'static>(
        &mut self,
        query: Query<A>,
        then: fn(&mut Model, A),
    ) -> Ticket {
        self.ask(query, then);
        if let Some(request) = self.requests.storage.last_mut() {
            request.holds_input = false;
        }
        self.requests.last_ticket
    }

    /// Whether the storage has yet to answer the request with `ticket`.
    pub(in crate::model) fn is_awaiting(&self, ticket: Ticket) -> bool {
        self.requests.storage.iter().any(|request| request.ticket == ticket)
    }

    /// Holds input until the storage has answered all that it has been asked so far.
    pub(in crate::model) fn hold_input_for_storage(&mut self) {
        if let Some(last) = self.requests.storage.last_mut() {
            last.holds_input = true;
        }
    }

    pub(in crate::model) fn receive_answer(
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
        if let Err(problem) = &result {
            self.notify_of(problem);
        }
        (request.callback)(self, result.ok());
        self.notify_of_report(report);
        self.release_held_answer();
    }
}
