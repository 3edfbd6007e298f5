//! The app's work on files, for a host to run away from the screen.

mod opening;

use std::mem;

use game2048_profile::{
    Consequence, Export, GameId, Problem, Report, Reviewed, Saver, Timestamp,
    settings::{SettingsFiles, ThemeName},
};

use crate::{Answer, GameAction, GameList, Question, Reply, Rival, StorageTask, Theme};

/// Saves one app's games, and carries out its [`StorageTask`]s.
pub struct StorageWorker {
    saver: Saver,
    settings: SettingsFiles,
    is_failing: bool,
}

impl StorageWorker {
    /// A worker for the app whose games `saver` started.
    pub fn new(saver: Saver, settings: SettingsFiles) -> StorageWorker {
        StorageWorker { saver, settings, is_failing: false }
    }

    /// Whether the last save failed, so that it should be tried again after a while.
    pub fn is_failing(&self) -> bool {
        self.is_failing
    }

    /// Saves all that has changed, and returns any news for the app.
    pub fn save(&mut self, now: Timestamp) -> Vec<Reply> {
        let result = self.saver.flush(now);
        let was_failing = mem::replace(&mut self.is_failing, result.is_err());
        let mut replies = self.forks();
        if was_failing != self.is_failing {
            replies.push(Reply::Saving(result));
        }
        replies
    }

    /// Saves for the last time. Drop the app first, which closes its games.
    ///
    /// # Errors
    /// If something could not be saved.
    pub fn finish(mut self, now: Timestamp) -> Result<(), Problem> {
        self.saver.flush(now).map_err(|problem| match self.saver.has_unsaved_moves() {
            true => problem.so(Consequence::MovesAreNotSaved),
            false => problem.so(Consequence::OnlyMovesAreSaved),
        })
    }

    /// Carries out `task`, and returns the replies for the app. Follow it with a [`save`](Self::save).
    pub fn run(&mut self, task: StorageTask, now: Timestamp) -> Vec<Reply> {
        self.saver.receive(now);
        let mut replies = Vec::new();
        let mut report = Report::default();
        match task {
            StorageTask::WriteSetting(name, value) => {
                let failure = self.settings.write(name, &value).err();
                let problem = failure.map(|problem| problem.so(Consequence::SettingIsNotSaved));
                replies.extend(problem.map(Reply::Problem));
            }
            StorageTask::RememberWindowSize(size) => self.saver.remember_window_size(size),
            StorageTask::KeepReview(review) => {
                let failure = self.saver.home().keep_review(Reviewed { time: now, ..review }).err();
                let problem = failure.map(|problem| problem.so(Consequence::ReviewIsLeftOut));
                replies.extend(problem.map(Reply::Problem));
            }
            StorageTask::Survey => {
                replies.push(Reply::Survey(self.list(now, &mut report)));
                // Reading may have mended the records, which is said only once.
                replies.extend(report.warnings.into_iter().map(Reply::Problem));
            }
            StorageTask::Ask(question) => {
                let answer = self.answer(question, now, &mut report).unwrap_or_else(Answer::Failed);
                replies.push(Reply::Answer(answer, report));
            }
        }
        self.forks().into_iter().chain(replies).collect()
    }

    fn list(&mut self, now: Timestamp, report: &mut Report) -> GameList {
        let games = self.saver.summaries(report);
        GameList { games, reviews: self.saver.home().reviews(report), now }
    }

    fn forks(&mut self) -> Vec<Reply> {
        self.saver.take_forks().into_iter().map(Reply::Fork).collect()
    }

    fn answer(
        &mut self,
        question: Question,
        now: Timestamp,
        report: &mut Report,
    ) -> Result<Answer, Problem> {
        match question {
            Question::Games => Ok(Answer::Games(self.list(now, report))),
            Question::Daily => self.saver.daily(now, report).map(Answer::Daily),
            Question::Game(id, action) => self.act_on(id, action, now, report),
            Question::DeleteOrReopen(id) => {
                self.act_on(id, GameAction::Delete, now, report).or_else(|problem| {
                    report.errors.push(problem.so(Consequence::GameIsKept));
                    self.saver.open(id, report).map(Answer::Kept)
                })
            }
            Question::Import(given, seed) => Ok(opening::open(given, seed, now, &mut self.saver)
                .unwrap_or_else(Answer::NotImported)),
            Question::Save(file, path) => {
                self.saver.home().export(&file, path).map(Answer::Exported)
            }
            Question::Rival(challenge) => {
                let saved = self.saver.peek(challenge.game, report).ok();
                Ok(Answer::Rival(saved.map(|saved| Rival::of(saved.game(), challenge.moves))))
            }
            Question::Themes(names) => Ok(Answer::Themes(self.sound_themes(names, report))),
        }
    }

    fn act_on(
        &mut self,
        id: GameId,
        action: GameAction,
        now: Timestamp,
        report: &mut Report,
    ) -> Result<Answer, Problem> {
        let saver = &mut self.saver;
        Ok(match action {
            GameAction::Resume => Answer::Resume(saver.open(id, report)?),
            GameAction::Replay => Answer::Replay(Box::new(saver.peek(id, report)?)),
            GameAction::Review => Answer::Review(Box::new(saver.peek(id, report)?)),
            GameAction::Beat => {
                let rival = saver.peek(id, report)?;
                // A friend's game of today leads into the player's own, for the streak.
                let daily = saver.daily_against(&rival, now, report);
                daily.map_or_else(|| Answer::Beat(Box::new(rival)), Answer::Resume)
            }
            GameAction::Share => Answer::Share(Box::new(saver.peek(id, report)?)),
            GameAction::Export => Answer::Export(Export::of(&saver.peek(id, report)?)),
            GameAction::Delete => {
                saver.delete(id, report)?;
                Answer::Deleted
            }
        })
    }

    /// A theme with a mistake is never offered: its name in the settings would stop the next start.
    fn sound_themes(
        &self,
        names: Vec<ThemeName>,
        report: &mut Report,
    ) -> Vec<(ThemeName, Option<Theme>)> {
        let mut themes = Vec::new();
        for name in names {
            let mut found = Report::default();
            let theme = Theme::load(&name, self.saver.home(), &mut found).map_err(Problem::from);
            match theme.and_then(|theme| found.errors.into_iter().next().map_or(Ok(theme), Err)) {
                Ok(theme) => {
                    report.warnings.append(&mut found.warnings);
                    themes.push((name, theme));
                }
                Err(problem) => report.warnings.push(problem.so(Consequence::ThemeIsSkipped)),
            }
        }
        themes
    }
}
