//! The coach's thread. It starts with the first task, and drops any that a newer one replaces.

use std::{
    ops::ControlFlow,
    sync::{
        Arc,
        atomic::{AtomicU32, AtomicU64, Ordering::Relaxed},
        mpsc::{self, Receiver, Sender},
    },
    thread,
    time::{Duration, Instant},
};

use game2048_ai::{Coach, internal::Progress};
use game2048_app::{CoachReply, CoachTask, Hint, Reply, Ticket, words::Percent};
use game2048_core::{Game, Rules};
use game2048_profile::{Problem, Report};

use crate::{CoachFiles, SolveFailure, replies::Replies};

/// Autoplay hands over its moves at least this often.
const AUTOPLAY_SLICE: Duration = Duration::from_millis(25);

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

    /// With no task, it only cancels the last one.
    pub fn send(&mut self, ticket: Ticket, task: Option<CoachTask>) {
        self.latest_ticket.store(ticket.0, Relaxed);
        let Some(task) = task else { return };
        let _ = self.tasks.send((ticket, task));
        if let Some((mut worker, queue)) = self.idle.take() {
            thread::spawn(move || {
                queue.into_iter().for_each(|(ticket, task)| worker.work(ticket, task))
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
        let told = AtomicU32::new(0);
        let progress = |done: f32| {
            let percent = (100.0 * done) as u32;
            if told.fetch_max(percent, Relaxed) < percent {
                replies.send(Reply::Coach(ticket, CoachReply::Progress(Percent(percent))));
            }
            if is_wanted() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        };
        let mut report = Report::default();
        let reply = self
            .answer(task, &progress, &mut report)
            .unwrap_or_else(|problem| Some(CoachReply::Failed(problem)));
        reply.into_iter().for_each(|reply| replies.send(Reply::Coach(ticket, reply)));
        report.warnings.into_iter().for_each(|problem| replies.send(Reply::Problem(problem)));
    }

    /// `None` if `progress` said to stop.
    fn answer(
        &mut self,
        task: CoachTask,
        progress: Progress,
        report: &mut Report,
    ) -> Result<Option<CoachReply>, Problem> {
        match task {
            CoachTask::Hint(board, rules) => {
                let advice = self.coach(rules, report)?.advise(board);
                // Asking again reports any damage that the answer ran into.
                self.coach(rules, report)?;
                Ok(Some(CoachReply::Hint(Hint {
                    advice,
                    can_be_solved: self.files.can_be_solved(),
                })))
            }
            CoachTask::Play(game, most) => {
                Ok(Some(play(self.coach(game.rules(), report)?, *game, most)))
            }
            CoachTask::Review(game) => {
                let coach = self.coach(game.rules(), report)?;
                Ok(coach.review_with_progress(&game, progress).map(CoachReply::Review))
            }
            CoachTask::Solve(rules) => {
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
        }
    }

    fn coach(&mut self, rules: Rules, report: &mut Report) -> Result<&Coach, Problem> {
        self.files.coach(rules.size(), rules.four_chance(), report)
    }
}

/// The coach sees only the board: the game is there to deal the tiles.
fn play(coach: &Coach, mut game: Game, most: usize) -> CoachReply {
    let started = Instant::now();
    let mut moves = Vec::new();
    while let Some(best) = coach.best_move(game.board()) {
        game.play(best);
        moves.push(best);
        if moves.len() >= most || started.elapsed() > AUTOPLAY_SLICE {
            break;
        }
    }
    CoachReply::Moves(moves)
}
