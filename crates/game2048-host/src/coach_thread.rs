//! The coach's thread, which starts with the first task and drops any that a newer one replaces.

use std::{
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering::Relaxed},
        mpsc::{self, Receiver, Sender},
    },
    thread,
    time::Instant,
};

use game2048_ai::{Coach, Progress};
use game2048_app::{CoachReply, CoachTask, Reply, Ticket};
use game2048_core::Rules;
use game2048_profile::{Problem, Report};

use crate::{CoachFiles, SolveFailure, replies::Replies};

pub struct CoachThread {
    /// The worker, until its thread starts.
    idle: Option<(Worker, Receiver<(Ticket, CoachTask)>)>,
    tasks: Sender<(Ticket, CoachTask)>,
    latest_ticket: Arc<AtomicU64>,
}

impl CoachThread {
    pub fn new(files: CoachFiles, replies: Replies) -> CoachThread {
        let (tasks, queue) = mpsc::channel();
        let latest_ticket = Arc::<AtomicU64>::default();
        let worker = Worker { files, replies, latest_ticket: latest_ticket.clone() };
        CoachThread { idle: Some((worker, queue)), tasks, latest_ticket }
    }

    /// Cancels the last task, and sets the coach `task` if there is one.
    pub fn send(&mut self, ticket: Ticket, task: Option<CoachTask>) {
        self.latest_ticket.store(ticket.0, Relaxed);
        let Some(task) = task else { return };
        let _ = self.tasks.send((ticket, task));
        if let Some((mut worker, queue)) = self.idle.take() {
            thread::spawn(move || {
                for (ticket, task) in queue {
                    worker.work(ticket, task);
                }
            });
        }
    }
}

struct Worker {
    files: CoachFiles,
    replies: Replies,
    latest_ticket: Arc<AtomicU64>,
}

impl Worker {
    fn work(&mut self, ticket: Ticket, task: CoachTask) {
        let latest_ticket = self.latest_ticket.clone();
        let is_wanted = || latest_ticket.load(Relaxed) == ticket.0;
        if !is_wanted() {
            return;
        }
        let replies = self.replies.clone();
        let tell = |reply| replies.send(Reply::Coach(ticket, reply));
        let progress = CoachReply::progress(tell, is_wanted);
        let mut report = Report::default();
        let reply = self
            .answer(task, &progress, &mut report)
            .unwrap_or_else(|problem| Some(CoachReply::Failed(problem)));
        if let Some(reply) = reply {
            tell(reply);
        }
        for problem in report.warnings {
            replies.send(Reply::Problem(problem));
        }
    }

    /// Does the task. The reply is `None` if `progress` said to stop.
    fn answer(
        &mut self,
        task: CoachTask,
        progress: Progress,
        report: &mut Report,
    ) -> Result<Option<CoachReply>, Problem> {
        if let CoachTask::Solve(rules) = task {
            return self.solve(rules, progress);
        }
        let rules = task.rules();
        let started = Instant::now();
        let mut reply = task.answer(self.coach(rules, report)?, progress, || started.elapsed());
        if let Some(CoachReply::Hint(hint)) = &mut reply {
            // Asking again reports any damage that the answer ran into.
            self.coach(rules, report)?;
            hint.can_be_solved = self.files.can_be_solved();
        }
        Ok(reply)
    }

    fn solve(&mut self, rules: Rules, progress: Progress) -> Result<Option<CoachReply>, Problem> {
        self.coach(rules, &mut Report::default())?;
        if !self.files.can_be_solved() {
            return Ok(Some(CoachReply::Solved));
        }
        match self.files.solve(rules.size(), rules.four_chance(), progress) {
            Ok(_) => Ok(Some(CoachReply::Solved)),
            Err(SolveFailure::Unsolved(_)) => Ok(None),
            Err(SolveFailure::Unsaved(problem)) => Err(problem),
        }
    }

    fn coach(&mut self, rules: Rules, report: &mut Report) -> Result<&Coach, Problem> {
        self.files.coach(rules.size(), rules.four_chance(), report)
    }
}
