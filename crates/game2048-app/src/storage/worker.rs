//! Saves one app's games, and carries out its tasks.

use std::mem;

use game2048_assets::message;
use game2048_profile::{Daily, GameCode, Problem, Saver, Timestamp, settings::SettingsFiles};

use super::query::StorageTask;
use crate::Reply;

pub struct StorageWorker {
    saver: Saver,
    settings: SettingsFiles,
    is_failing: bool,
    /// The day that the app was last told of.
    today: Daily,
}

impl StorageWorker {
    pub(crate) fn new(saver: Saver, settings: SettingsFiles, today: Daily) -> StorageWorker {
        StorageWorker { saver, settings, is_failing: false, today }
    }

    /// Whether the last save failed, so that it should be tried again after a while.
    pub fn is_failing(&self) -> bool {
        self.is_failing
    }

    /// Whether ending the program now would lose moves.
    pub fn has_unsaved_moves(&self) -> bool {
        !self.saver.unsaved_games().is_empty()
    }

    /// Saves all that has changed, and returns any news for the app.
    pub fn save(&mut self, now: Timestamp) -> Vec<Reply> {
        let result = self.saver.flush(now);
        let was_failing = mem::replace(&mut self.is_failing, result.is_err());
        let mut replies = Vec::from_iter(self.new_day(now));
        if self.saver.take_others_have_played() {
            replies.push(Reply::OthersHavePlayed);
        }
        if was_failing != self.is_failing {
            replies.push(Reply::Saving(result));
        }
        // A later notice takes the place of an earlier one, and these matter most.
        replies.extend(self.amendments());
        replies
    }

    /// Saves for the last time. Drop the app first, which closes its games. If moves are lost, the
    /// problem gives the code of each game that lost some.
    pub fn finish(mut self, now: Timestamp) -> Result<(), Problem> {
        let Err(problem) = self.saver.flush(now) else { return Ok(()) };
        if !self.has_unsaved_moves() {
            return Err(problem.so(message!("consequence-only-moves-are-saved")));
        }
        let mut problem = problem.so(message!("consequence-moves-are-not-saved"));
        for saved in self.saver.unsaved_games() {
            if let Ok(code) = GameCode::of(saved.game()) {
                let code = code.to_string();
                problem = problem.so(message!("consequence-code-keeps-them", code = code));
            }
        }
        Err(problem)
    }

    /// Takes one step of `task`, and returns the replies for the app. Call it until the task
    /// [is done](StorageTask::is_done), and then [`save`](Self::save).
    pub fn step(&mut self, task: &mut StorageTask, now: Timestamp) -> Vec<Reply> {
        self.saver.receive(now);
        let reply = task.step(&mut self.saver, &mut self.settings, now);
        // The app must know a game's new id before it gets an answer that names that id.
        let mut replies = self.amendments();
        replies.extend(self.new_day(now));
        replies.push(reply);
        replies
    }

    /// Takes all the steps of `task`, for a caller that shows no progress.
    pub fn run(&mut self, mut task: StorageTask, now: Timestamp) -> Vec<Reply> {
        let mut replies = Vec::new();
        while !task.is_done() {
            replies.extend(self.step(&mut task, now));
        }
        replies
    }

    fn new_day(&mut self, now: Timestamp) -> Option<Reply> {
        let today = Daily::on(now);
        (mem::replace(&mut self.today, today) != today).then_some(Reply::Today(today))
    }

    fn amendments(&mut self) -> Vec<Reply> {
        self.saver.take_amendments().into_iter().map(Reply::Amended).collect()
    }
}
