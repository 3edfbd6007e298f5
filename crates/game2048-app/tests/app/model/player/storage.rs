//! The storage thread's steps, each followed by a look at the disk.

use game2048_app::{GameAction, Reply};
use game2048_profile::{
    AmendmentKind, Daily, DailyTry, GameId, Opened, Problem, Report, SavedGame, Standing,
};

use super::{Player, fork_in};
use crate::model::{truth::Truth, version::Version};

/// The storage's answers that the model follows.
enum Answer<'a> {
    Opened(&'a Opened),
    DailyAgain(Daily),
    Deleted,
    Failed(&'a Problem),
    Other,
}

impl Answer<'_> {
    /// Tells an answer by its type, which is that of the app's query.
    fn in_reply(reply: &Reply) -> Answer<'_> {
        let answer = match reply {
            Reply::Answer(_, Ok(answer), _) => answer,
            Reply::Answer(_, Err(problem), _) => return Answer::Failed(problem),
            _ => return Answer::Other,
        };
        // A resume, the daily game, and a delete, which opens the game again if it fails.
        match (answer.downcast_ref(), answer.downcast_ref(), answer.downcast_ref()) {
            (Some(opened), ..)
            | (_, Some(DailyTry::First(opened)), _)
            | (.., Some(Some(opened))) => Answer::Opened(opened),
            (_, Some(DailyTry::Again(daily)), _) => Answer::DailyAgain(*daily),
            (.., Some(None)) => Answer::Deleted,
            (None, None, None) => Answer::Other,
        }
    }
}

impl Player {
    /// Carries out the oldest task, if there is one. Its replies are not delivered yet.
    pub fn serve(&mut self, truth: &mut Truth) -> bool {
        let Some(task) = self.program.tasks.pop_front() else { return false };
        let about = self.subjects.remove(&task.ticket.0);
        let replies = self.program.worker.run(task, truth.now());
        let mut about_id = about.map(|(id, _)| id);
        for reply in &replies {
            if let Some((original, copy)) = fork_in(reply) {
                self.follow_fork(original, copy, truth);
                about_id = Some(copy);
            }
            match Answer::in_reply(reply) {
                Answer::Opened(Opened::Loaded(game)) => {
                    assert!(about.is_none_or(|(id, _)| id == game.id()));
                    // A delete that fails may have saved the game first.
                    self.note_arrivals(truth);
                    self.check_opened(game, truth);
                }
                Answer::DailyAgain(daily) => {
                    let id = daily.first_try();
                    let mut versions = self.seen.get(&id).into_iter().chain(truth.saved.get(&id));
                    let is_over = versions.any(|version| version.game.is_over());
                    let is_gone = truth.was_deleted(id) || truth.may_have_forks;
                    assert!(is_over || is_gone, "the first try is not resumed");
                }
                Answer::Deleted => {
                    let id = about_id.unwrap();
                    if self.unsaved.remove(&id) && !self.seen[&id].is_untouched() {
                        truth.note_saved(id, &self.seen[&id]);
                    }
                    self.touched.remove(&id);
                    truth.saved.remove(&id);
                }
                Answer::Failed(problem) => {
                    let is_saved = about_id.is_none_or(|id| truth.saved.contains_key(&id));
                    let is_delete = matches!(about, Some((_, GameAction::Delete)));
                    // Whatever a tab asks for, its transaction may fail to commit.
                    let needs_room = is_delete || truth.memory.is_browser();
                    let has_excuse = truth.has_two_programs || (needs_room && truth.may_fail);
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
        self.program.replies.iter().any(|reply| fork_in(reply).is_some())
    }

    fn follow_fork(&mut self, original: GameId, copy: GameId, truth: &mut Truth) {
        self.unsaved.remove(&original);
        self.touched.remove(&original);
        // A game with no move may have been opened and never shown.
        if let Some(mut version) = self.seen.remove(&original) {
            version.counts_with = version.counts_with.or(Some(original));
            truth.note_shown(copy, &version);
            self.seen.insert(copy, version);
            self.unsaved.insert(copy);
        }
    }

    /// A game that is opened has every move that this program, or else the disk, had for it.
    fn check_opened(&mut self, game: &SavedGame, truth: &mut Truth) {
        let id = game.id();
        // What seemed to have reached the disk may have been the same change by another program.
        if self.touched.contains(&id) && self.seen[&id].matches(game) {
            self.unsaved.insert(id);
        }
        // Unsaved help outlives a game's close, even if the game has no move.
        let is_kept = |version: &Version| !version.is_untouched() || version.matches(game);
        let is_unsaved = self.unsaved.contains(&id) && is_kept(&self.seen[&id]);
        let known = if is_unsaved { self.seen.get(&id) } else { truth.saved.get(&id) };
        let version = match known {
            _ if game.game().moves().is_empty() && known.is_none() => Version::untouched(game),
            known => known.unwrap_or_else(|| panic!("game {id} has come from nowhere")).clone(),
        };
        let is_unassisted = game.standing() == Standing::Unassisted && !game.game().is_over();
        assert!(!is_unassisted || !truth.has_given_away(game), "game {id} has been given away");
        truth.note_shown(id, &version);
        truth.check_help(&version, game);
        assert!(version.matches(game), "game {id} opened as\n{game:?}\nnot\n{version:?}");
        self.seen.insert(id, version);
    }

    /// Gives the app the oldest reply, if there is one, and then the input that waited for it.
    pub fn deliver(&mut self, truth: &mut Truth) -> bool {
        let Some(reply) = self.program.replies.pop_front() else { return false };
        let is_new_try = matches!(Answer::in_reply(&reply), Answer::DailyAgain(_));
        let wanted = match Answer::in_reply(&reply) {
            Answer::Opened(Opened::Here(id)) => Some(*id),
            Answer::Opened(Opened::Loaded(game)) => Some(game.id()),
            _ => None,
        };
        if let Reply::Amended(amendment) = &reply
            && let AmendmentKind::Replaced(game) = &amendment.kind
        {
            // A game with no move may have been opened and never shown.
            let earlier = self.seen.get(&game.id()).map_or(&[][..], |seen| seen.game.moves());
            assert!(game.game().moves().starts_with(earlier));
            self.seen.insert(game.id(), Version::of(game));
        }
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
        let replies = self.program.worker.save(truth.now());
        for (original, copy) in replies.iter().filter_map(fork_in) {
            self.follow_fork(original, copy, truth);
        }
        self.program.worker.transact(truth.now());
        self.program.replies.extend(replies);
        self.look_at_disk(truth);
        if self.program.worker.inner().is_failing() {
            return assert!(truth.may_fail, "saving fails on a sound disk");
        }

        for id in std::mem::take(&mut self.unsaved) {
            let version = &self.seen[&id];
            // Help from another game is not written to a file that another program has taken over.
            let has_its_moves =
                |saved: &Version| saved.game.moves().starts_with(version.game.moves());
            let is_only_help =
                !self.touched.contains(&id) && truth.saved.get(&id).is_some_and(has_its_moves);
            let has_excuse = version.is_untouched() || (is_only_help && truth.may_have_forks);
            assert!(has_excuse, "game {id} is not saved: {version:?}");
        }
        self.touched.clear();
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
            let has_arrived = truth.on_disk(id).is_some_and(|found| version.matches(&found));
            if has_arrived && !version.is_untouched() {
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
        loop {
            while self.serve(truth) || self.deliver(truth) {}
            self.save(truth);
            // The news of a save may lead to further tasks.
            if self.program.replies.is_empty() {
                return;
            }
        }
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
        // A tab has saved each event by the time that it is closed.
        if truth.may_have_forks || !self.side_lines.is_empty() || truth.memory.is_browser() {
            self.catch_up(truth);
        }
        let is_saved = !truth.memory.is_browser() || !self.program.worker.inner().is_failing();
        self.program.date = truth.now();
        let result = self.program.quit();
        for id in self
            .unsaved
            .iter()
            .filter(|id| is_saved && result.is_ok() && !self.seen[id].is_untouched())
        {
            truth.note_saved(*id, &self.seen[id]);
        }
        assert!(result.is_ok() || truth.may_fail, "{result:?}");
        truth.check();
    }
}
