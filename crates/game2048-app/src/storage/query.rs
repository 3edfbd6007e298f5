//! A piece of work for the storage, with the type of its answer and without.

use std::{marker::PhantomData, mem};

use game2048_profile::{ArchiveScope, Problem, Report, Saver, Timestamp, settings::SettingsFiles};

use crate::{Reply, Ticket, reply::Answer, words::Percent};

/// What a query may use while it runs.
pub struct StorageContext<'a> {
    pub saver: &'a mut Saver,
    pub settings: &'a mut SettingsFiles,
    pub now: Timestamp,
    /// Takes what is found wrong but does not stop the query. The player is told with the answer.
    pub report: &'a mut Report,
}

/// What one step of a long query has come to.
pub enum QueryState<T> {
    Unfinished(Percent),
    Done(T),
}

type Work = Box<dyn FnMut(&mut StorageContext) -> Result<QueryState<Answer>, Problem> + Send>;

/// Work for the storage whose answer is a `T`.
///
/// A browser may find that the work needs a part of the archive which is not loaded yet. It then
/// discards the answer, loads that part, and runs the work again.
pub struct Query<T> {
    work: Work,
    scope: Option<ArchiveScope>,
    answer: PhantomData<T>,
}

impl<T: Send + 'static> Query<T> {
    pub fn new(
        work: impl Fn(&mut StorageContext) -> Result<T, Problem> + Send + 'static,
    ) -> Query<T> {
        Query::in_steps(move |storage| work(storage).map(QueryState::Done))
    }

    /// A query whose `step` is called until it is done, so that its progress can be shown.
    pub fn in_steps(
        mut step: impl FnMut(&mut StorageContext) -> Result<QueryState<T>, Problem> + Send + 'static,
    ) -> Query<T> {
        let work: Work = Box::new(move |storage| match step(storage)? {
            QueryState::Unfinished(percent) => Ok(QueryState::Unfinished(percent)),
            QueryState::Done(answer) => Ok(QueryState::Done(Box::new(answer))),
        });
        Query { work, scope: Some(ArchiveScope::Index), answer: PhantomData }
    }

    /// Marks a query that reads no earlier game, so that a browser can run it at once.
    pub fn without_archive(self) -> Query<T> {
        Query { scope: None, ..self }
    }

    /// Marks a query that reads every game.
    pub fn with_whole_archive(self) -> Query<T> {
        Query { scope: Some(ArchiveScope::Everything), ..self }
    }

    pub fn into_task(self, ticket: Ticket) -> StorageTask {
        let Query { work, scope, .. } = self;
        StorageTask { ticket, work, scope, report: Report::default(), is_done: false }
    }
}

/// A query on its way to the worker. The host only passes it on.
pub struct StorageTask {
    pub ticket: Ticket,
    work: Work,
    /// How much of a browser's archive must be loaded first, if any.
    pub(super) scope: Option<ArchiveScope>,
    report: Report,
    is_done: bool,
}

impl StorageTask {
    /// Whether the last step has given the task's answer.
    pub fn is_done(&self) -> bool {
        self.is_done
    }

    /// Takes the next step, and returns the task's progress or its answer.
    pub(super) fn step(
        &mut self,
        saver: &mut Saver,
        settings: &mut SettingsFiles,
        now: Timestamp,
    ) -> Reply {
        let report = &mut self.report;
        let step = (self.work)(&mut StorageContext { saver, settings, now, report });
        self.is_done = !matches!(step, Ok(QueryState::Unfinished(_)));
        match step {
            Ok(QueryState::Unfinished(percent)) => Reply::Progress(percent),
            Ok(QueryState::Done(answer)) => {
                Reply::Answer(self.ticket, Ok(answer), mem::take(report))
            }
            Err(problem) => Reply::Answer(self.ticket, Err(problem), mem::take(report)),
        }
    }
}
