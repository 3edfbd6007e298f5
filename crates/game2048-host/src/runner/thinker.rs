//! The coach's thread. It starts with the first question, and drops any that a newer one replaces.

use std::{
    ops::ControlFlow,
    sync::{
        Arc,
        atomic::{AtomicU32, AtomicU64, Ordering::Relaxed},
        mpsc::{self, Receiver, Sender},
    },
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use game2048_ai::{Budget, Coach, Review, Solution};
use game2048_core::Game;
use game2048_store::Report;

use super::Replies;
use crate::{Coaches, coaches::Subject};
use game2048_app::{Reply, Task, Thought, Ticket};

/// Leaves time to load the network and draw, within 100 ms.
const HINT_TIME: Duration = Duration::from_millis(40);
/// Autoplay hands over its moves at least this often.
const AUTOPLAY_SLICE: Duration = Duration::from_millis(25);

pub struct Thinker {
    /// The worker, until its thread starts.
    idle: Option<(Worker, Receiver<(Ticket, Task)>)>,
    tasks: Sender<(Ticket, Task)>,
    latest: Arc<AtomicU64>,
}

impl Thinker {
    pub fn new(coaches: Coaches, replies: Replies) -> Thinker {
        let ((tasks, queue), latest) = (mpsc::channel(), Arc::<AtomicU64>::default());
        let worker = Worker { coaches, replies, latest: latest.clone(), solving: None };
        Thinker { idle: Some((worker, queue)), tasks, latest }
    }

    /// With no task, it only cancels the last one.
    pub fn send(&mut self, ticket: Ticket, task: Option<Task>) {
        self.latest.store(ticket.0, Relaxed);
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
    coaches: Coaches,
    replies: Replies,
    latest: Arc<AtomicU64>,
    solving: Option<JoinHandle<Option<(Subject, Solution)>>>,
}

impl Worker {
    fn work(&mut self, ticket: Ticket, task: Task) {
        let latest = self.latest.clone();
        let is_wanted = || latest.load(Relaxed) == ticket.0;
        if !is_wanted() {
            return;
        }
        if let Some(Ok(Some((subject, solution)))) =
            self.solving.take_if(|thread| thread.is_finished()).map(JoinHandle::join)
        {
            self.coaches.learn(subject, solution);
        }
        let rules = match &task {
            Task::Hint(_, rules) => *rules,
            Task::Play(game, _) | Task::Review(game) => game.rules(),
        };
        let (subject, mut report) = ((rules.size(), rules.four_chance()), Report::default());
        let thought = match (self.coaches.get(subject, &mut report), task) {
            (Err(problem), _) => Some(Thought::Failed(problem)),
            (Ok(coach), Task::Hint(board, _)) => {
                let deadline = Instant::now() + HINT_TIME;
                Some(Thought::Advice(coach.advise_until(board, &|| Instant::now() > deadline)))
            }
            (Ok(coach), Task::Play(game, most)) => Some(play(coach, *game, most)),
            (Ok(coach), Task::Review(game)) => {
                let told = AtomicU32::new(0);
                let progress = |done: f32| {
                    let percent = (100.0 * done) as u32;
                    if told.fetch_max(percent, Relaxed) < percent {
                        self.replies.send(Reply::Thought(ticket, Thought::Progress(percent)));
                    }
                    if is_wanted() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
                };
                Review::new(
                    coach,
                    game.turns(),
                    game.move_count(),
                    Budget::usual(rules.size()),
                    &progress,
                )
                .map(Thought::Review)
            }
        };
        if self.coaches.lacks_solution() && self.solving.is_none() {
            self.solve_in_background(subject, report);
        }
        if let Some(thought) = thought {
            self.replies.send(Reply::Thought(ticket, thought));
        }
    }

    fn solve_in_background(&mut self, subject: Subject, report: Report) {
        let (coaches, replies) = (self.coaches.clone(), self.replies.clone());
        if !report.warnings.is_empty() {
            replies.send(Reply::Notice(report.lines().join("\n")));
        }
        self.solving = Some(thread::spawn(move || {
            let mut report = Report::default();
            let solution =
                coaches.solve(subject, &|_| ControlFlow::Continue(()), &mut report).ok()?;
            let lines = [format!("{} is solved: hints are now exact.", subject.0)]
                .into_iter()
                .chain(report.lines());
            replies.send(Reply::Notice(lines.collect::<Vec<_>>().join("\n")));
            Some((subject, solution))
        }));
    }
}

/// The coach sees only the board: the copy of the game is there to deal the tiles.
fn play(coach: &mut Coach, mut game: Game, most: usize) -> Thought {
    let (started, budget, mut moves) =
        (Instant::now(), Budget::usual(game.rules().size()), Vec::new());
    while let Some(best) = coach.advise(game.board(), budget).best() {
        game.play(best);
        moves.push(best);
        if moves.len() >= most || started.elapsed() > AUTOPLAY_SLICE {
            break;
        }
    }
    Thought::Moves(moves)
}
