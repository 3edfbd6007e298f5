//! The coach's thread, which starts with the first task and drops any that a newer one replaces.

use std::{
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering::Relaxed},
        mpsc::{self, Sender},
    },
    thread,
    time::Instant,
};

use game2048_ai::ProgressFn;
use game2048_app::{CoachReply, CoachTask, Reply, Ticket};
use game2048_profile::{Problem, Report};

use crate::{CoachFiles, SolveFailure};

pub struct CoachThread {
    /// What the thread is to run, until the first task starts it.
    unstarted: Option<Box<dyn FnOnce() + Send>>,
    tasks: Sender<(Ticket, CoachTask)>,
    latest_ticket: Arc<AtomicU64>,
}

impl CoachThread {
    pub fn new(
        mut files: CoachFiles,
        send_reply: impl Fn(Reply) + Send + Sync + 'static,
    ) -> CoachThread {
        let (tasks, queue) = mpsc::channel::<(Ticket, CoachTask)>();
        let latest_ticket = Arc::<AtomicU64>::default();
        let latest = latest_ticket.clone();
        let work = move || {
            for (ticket, task) in queue {
                let is_wanted = || latest.load(Relaxed) == ticket.0;
                if !is_wanted() {
                    continue;
                }
                let tell = |reply| send_reply(Reply::Coach(ticket, reply));
                let progress = CoachReply::progress(tell, is_wanted);
                let mut report = Report::default();
                match answer(&mut files, task, &progress, &mut report) {
                    Ok(Some(reply)) => tell(reply),
                    Ok(None) => {}
                    Err(problem) => tell(CoachReply::Failed(problem)),
                }
                for problem in report.warnings {
                    send_reply(Reply::Problem(problem));
                }
            }
        };
        CoachThread { unstarted: Some(Box::new(work)), tasks, latest_ticket }
    }

    /// Cancels the last task, and sets the coach `task` if there is one.
    pub fn send(&mut self, ticket: Ticket, task: Option<CoachTask>) {
        self.latest_ticket.store(ticket.0, Relaxed);
        let Some(task) = task else { return };
        let _ = self.tasks.send((ticket, task));
        if let Some(work) = self.unstarted.take() {
            thread::spawn(work);
        }
    }
}

/// Does the task. The reply is `None` if `progress` said to stop.
fn answer(
    files: &mut CoachFiles,
    task: CoachTask,
    progress: ProgressFn,
    report: &mut Report,
) -> Result<Option<CoachReply>, Problem> {
    let rules = task.rules();
    let (size, chance) = (rules.size(), rules.four_chance());
    if let CoachTask::Solve(_) = task {
        files.coach(size, chance, &mut Report::default())?;
        if !files.can_be_solved() {
            return Ok(Some(CoachReply::Solved));
        }
        return match files.solve(size, chance, progress) {
            Ok(_) => Ok(Some(CoachReply::Solved)),
            Err(SolveFailure::Unsolved(_)) => Ok(None),
            Err(SolveFailure::Unsaved(problem)) => Err(problem),
        };
    }
    let started = Instant::now();
    let mut reply = task.answer(files.coach(size, chance, report)?, progress, || started.elapsed());
    if let Some(CoachReply::Hint(hint)) = &mut reply {
        // Asking again reports any damage that the answer ran into.
        files.coach(size, chance, report)?;
        hint.can_be_solved = files.can_be_solved();
    }
    Ok(reply)
}
