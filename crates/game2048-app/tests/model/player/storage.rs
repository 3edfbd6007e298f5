//! The storage thread's steps, each followed by a look at the disk.

use game2048_app::{Answer, GameAction, Question, Reply, StorageTask};
use game2048_profile::{Daily, DailyTry, GameId, Opened, Origin, Report, SavedGame, Standing};
use game2048_testkit::LEAP_DAY;

use super::Player;
use crate::{truth::Truth, version::Version};

impl Player {
    /// Carries out the oldest task, if there is one. Its replies are not delivered yet.
    pub fn serve(&mut self, truth: &mut Truth) -> bool {
        let Some(task) = self.program.tasks.pop_front() else { return false };
        let about = match task {
            StorageTask::Ask(Question::Game(id, action)) => Some((id, action)),
            StorageTask::Ask(Question::DeleteOrReopen(id)) => Some((id, GameAction::Delete)),
            _ => None,
        };
        let replies = self.program.worker.run(task, LEAP_DAY);
        let mut about_id = about.map(|(id, _)| id);
        for reply in &replies {
            match reply {
                Reply::Fork(fork) => {
                    self.follow_fork(fork.original, fork.copy, truth);
                    about_id = Some(fork.copy);
                }
                Reply::Answer(
                    Answer::Resume(Opened::Claimed(game)) | Answer::Kept(Opened::Claimed(game)),
                    _,
                )
                | Reply::Answer(Answer::Daily(DailyTry::First(Opened::Claimed(game))), _) => {
                    assert!(about.is_none_or(|(id, _)| id == game.id()));
                    // A delete that fails may have saved the game first.
                    self.note_arrivals(truth);
                    self.check_opened(game, truth);
                }
                Reply::Answer(Answer::Daily(DailyTry::Again(daily)), _) => {
                    let id = daily.first_try();
                    let mut versions = self.seen.get(&id).into_iter().chain(truth.saved.get(&id));
                    let is_over = versions.any(|version| version.game.is_over());
                    assert!(is_over || truth.was_deleted(id), "the first try is not resumed");
                }
                Reply::Answer(Answer::Deleted, _) => {
                    let id = about_id.unwrap();
                    if self.unsaved.remove(&id) && !self.seen[&id].is_untouched() {
                        truth.note_saved(id, &self.seen[&id]);
                    }
                    self.touched.remove(&id);
                    truth.saved.remove(&id);
                }
                Reply::Answer(Answer::Failed(problem), _) => {
                    let is_saved = about_id.is_none_or(|id| truth.saved.contains_key(&id));
                    let is_delete = matches!(about, Some((_, GameAction::Delete)));
                    let has_excuse = truth.has_two_programs || (is_delete && truth.may_fail);
                    assert!(
                        !is_saved || has_excuse || self.has_undelivered_fork(),
                        "{about:?}: {problem}"
                    );
                }
                _ => {}
            }
        }
        self.program.replies.extend(replies);
        self.look_at_disk(truth);
        true
    }

    fn has_undelivered_fork(&self) -> bool {
        self.program.replies.iter().any(|reply| matches!(reply, Reply::Fork(_)))
    }

    fn follow_fork(&mut self, original: GameId, copy: GameId, truth: &mut Truth) {
        truth.daily_may_be_spoiled |= original == Daily::on(LEAP_DAY).first_try();
        self.unsaved.remove(&original);
        self.touched.remove(&original);
        // A game with no move may have been opened and never shown.
        if let Some(mut version) = self.seen.remove(&original) {
            version.unrank();
            self.seen.insert(copy, version);
            self.unsaved.insert(copy);
        }
    }

    /// A game that is opened has every move that this program, or else the disk, had for it.
    fn check_opened(&mut self, game: &SavedGame, truth: &Truth) {
        let id = game.id();
        // What seemed to have reached the disk may have been the same change by another program.
        if self.touched.contains(&id) && self.seen[&id].matches(game) {
            self.unsaved.insert(id);
        }
        // Unsaved help outlives a game's close, even if the game has no move.
        let is_kept = |version: &Version| !version.is_untouched() || version.matches(game);
        let is_unsaved = self.unsaved.contains(&id) && is_kept(&self.seen[&id]);
        let known = if is_unsaved { self.seen.get(&id) } else { truth.saved.get(&id) };
        let mut version = match known {
            _ if game.game().moves().is_empty() && known.is_none() => {
                Version::new(game.game().clone(), game.standing())
            }
            known => known.unwrap_or_else(|| panic!("game {id} has come from nowhere")).clone(),
        };
        if id == Daily::on(LEAP_DAY).first_try() {
            let is_assisted = game.standing() == Standing::Assisted;
            assert!(
                is_assisted || !truth.daily_is_spoiled || self.unsaved.contains(&id),
                "a spoiled daily game counts"
            );
            assert!(
                !is_assisted || truth.daily_may_be_spoiled,
                "a clean daily game does not count"
            );
            if is_assisted && (version.standing == Standing::Unassisted || version.is_untouched()) {
                version.help();
                self.unsaved.insert(id);
            }
        }
        assert!(version.matches(game), "game {id} opened as\n{game:?}\nnot\n{version:?}");
        self.seen.insert(id, version);
    }

    /// Gives the app the oldest reply, if there is one, and then the input that waited for it.
    pub fn deliver(&mut self, truth: &mut Truth) -> bool {
        let Some(reply) = self.program.replies.pop_front() else { return false };
        let is_new_try = matches!(reply, Reply::Answer(Answer::Daily(DailyTry::Again(_)), _));
        let wanted = match &reply {
            Reply::Answer(
                Answer::Resume(opened)
                | Answer::Kept(opened)
                | Answer::Daily(DailyTry::First(opened)),
                _,
            ) => match opened {
                Opened::Here(id) => Some(*id),
                Opened::Claimed(game) => Some(game.id()),
            },
            _ => None,
        };
        self.program.app.reply(reply);
        self.left_for_new = None;
        if is_new_try {
            self.expect_dealt(Standing::Assisted);
        }
        if let Some(id) = wanted {
            assert_eq!(self.program.app.saved_game().id(), id);
            self.is_due_to_be_last = true;
        }
        self.check_screen(truth);
        while !self.program.app.holds_input() && !self.typed_ahead.is_empty() {
            self.follow_input(|program| assert!(program.app.take_typed_ahead()), truth);
        }
        true
    }

    pub fn save(&mut self, truth: &mut Truth) {
        let replies = self.program.worker.save(LEAP_DAY);
        for reply in &replies {
            if let Reply::Fork(fork) = reply {
                self.follow_fork(fork.original, fork.copy, truth);
            }
        }
        self.program.replies.extend(replies);
        self.look_at_disk(truth);
        if self.program.worker.is_failing() {
            return assert!(truth.may_fail, "saving fails on a sound disk");
        }

        self.touched.clear();
        let daily = Daily::on(LEAP_DAY).first_try();
        for id in std::mem::take(&mut self.unsaved) {
            let version = &self.seen[&id];
            assert!(version.is_untouched(), "game {id} is not saved: {version:?}");
            truth.daily_is_spoiled |= id == daily && version.standing == Standing::Assisted;
        }
        assert!(self.side_lines.is_empty(), "an undone line is not saved");
        assert!(!self.is_due_to_be_last, "the game played last is not the one to be resumed");
    }

    /// Notes which of this program's changes have reached the disk.
    fn note_arrivals(&mut self, truth: &mut Truth) {
        // Such a game is written again, even if another program deleted it while it was unclaimed.
        let deleted =
            self.touched.iter().filter(|&&id| truth.was_deleted(id) && truth.on_disk(id).is_some());
        self.unsaved.extend(deleted);
        for id in self.unsaved.clone() {
            let version = &self.seen[&id];
            let Some(found) = truth.on_disk(id).filter(|found| version.matches(found)) else {
                continue;
            };
            if !version.is_untouched() {
                let has_todays_seed = version.game.seed() == Some(Daily::on(LEAP_DAY).seed());
                truth.daily_is_spoiled |= has_todays_seed && found.origin() == Origin::ChosenSeed;
                truth.note_saved(id, version);
                self.unsaved.remove(&id);
            }
        }
    }

    /// All but this program's changes must be as it was.
    fn look_at_disk(&mut self, truth: &mut Truth) {
        self.note_arrivals(truth);
        if !self.side_lines.is_empty() {
            for game in truth.memory.home().summaries(&mut Report::default()) {
                let found = truth.on_disk(game.id).filter(|_| !truth.saved.contains_key(&game.id));
                let index = found
                    .and_then(|found| self.side_lines.iter().position(|line| line.matches(&found)));
                if let Some(index) = index {
                    truth.note_saved(game.id, &self.side_lines.remove(index));
                }
            }
        }
        let id = self.current();
        if self.is_due_to_be_last && (!self.unsaved.contains(&id) || self.seen[&id].is_untouched())
        {
            // Another program may have deleted a game that a full disk kept this one from claiming.
            let is_deleted = !self.seen[&id].is_untouched() && !truth.saved.contains_key(&id);
            self.is_due_to_be_last = !is_deleted && truth.last_game() != Some(id);
        }
        truth.check();
    }

    /// Both threads run until neither has anything left to do.
    pub fn catch_up(&mut self, truth: &mut Truth) {
        while self.serve(truth) || self.deliver(truth) {}
        self.save(truth);
        while self.deliver(truth) {}
    }

    pub fn kill_after(mut self, writes: usize, truth: &mut Truth) {
        truth.memory.crash_after(writes);
        truth.may_fail = true;
        self.serve(truth);
        self.save(truth);
        drop(self);
        truth.recover_disk();
    }

    /// On a failing disk, a quit loses what a kill would.
    pub fn quit(mut self, truth: &mut Truth) {
        while self.serve(truth) || self.deliver(truth) {}
        // The last save tells nobody of a fork, which only a missing claim can have led to.
        if truth.may_have_forks || !self.side_lines.is_empty() {
            self.catch_up(truth);
        }
        let result = self.program.quit();
        for id in self.unsaved.iter().filter(|id| result.is_ok() && !self.seen[id].is_untouched()) {
            truth.note_saved(*id, &self.seen[id]);
        }
        assert!(result.is_ok() || truth.may_fail, "{result:?}");
        truth.check();
    }
}
