//! The app's work on files, for a host to run away from the screen.

mod browser;
mod opening;
mod transfer;

use std::{mem, path::PathBuf};

use game2048_assets::message;
use game2048_profile::{
    Daily, Export, GameCode, GameId, Problem, Report, Reviewed, Saver, Timestamp, Zone,
    settings::{SettingsFiles, ThemeName},
};

use crate::{
    Answer, GameAction, GameList, Question, Reply, Rival, StorageTask, Theme, words::Percent,
};
use transfer::Transfer;

pub use browser::{ArchiveStep, BrowserWorker};

/// Saves one app's games, and carries out its [`StorageTask`]s.
pub struct StorageWorker {
    saver: Saver,
    settings: SettingsFiles,
    time_zone: Zone,
    is_failing: bool,
    /// The day that the app was last told of.
    today: Daily,
    transfer: Option<Transfer>,
}

impl StorageWorker {
    /// A worker for the app whose games `saver` started, on the day of `today`.
    pub fn new(
        saver: Saver,
        settings: SettingsFiles,
        time_zone: Zone,
        today: Daily,
    ) -> StorageWorker {
        StorageWorker { saver, settings, time_zone, is_failing: false, today, transfer: None }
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
        if self.saver.take_news() {
            replies.push(Reply::OthersHavePlayed);
        }
        if was_failing != self.is_failing {
            replies.push(Reply::Saving(result));
        }
        // Of two notices the later one stays, and these matter more.
        replies.extend(self.amendments());
        replies
    }

    /// Saves for the last time. Drop the app first, which closes its games.
    ///
    /// # Errors
    /// If something could not be saved. The problem gives the code of each game that lost moves.
    pub fn finish(mut self, now: Timestamp) -> Result<(), Problem> {
        let Err(problem) = self.saver.flush(now) else { return Ok(()) };
        if !self.has_unsaved_moves() {
            return Err(problem.so(message!("consequence-only-moves-are-saved")));
        }
        let mut problem = problem.so(message!("consequence-moves-are-not-saved"));
        for saved in self.saver.unsaved_games() {
            if let Ok(code) = GameCode::of(saved.game()) {
                problem =
                    problem.so(message!("consequence-code-keeps-them", code = code.to_string()));
            }
        }
        Err(problem)
    }

    /// Carries out `task`, and returns the replies for the app. Follow it with [`step`](Self::step)s
    /// for as long as the worker [is busy](Self::is_busy), and then with a [`save`](Self::save).
    pub fn run(&mut self, task: StorageTask, now: Timestamp) -> Vec<Reply> {
        self.saver.receive(now);
        let mut replies = Vec::from_iter(self.new_day(now));
        let mut report = Report::default();
        match task {
            StorageTask::WriteSetting(name, value) => {
                let failure = self.settings.write(name, &value).err();
                let problem =
                    failure.map(|problem| problem.so(message!("consequence-setting-is-not-saved")));
                replies.extend(problem.map(Reply::Problem));
            }
            StorageTask::RememberWindowSize(size) => self.saver.remember_window_size(size),
            StorageTask::KeepReview(review) => {
                let failure = self.saver.home().keep_review(Reviewed { time: now, ..review }).err();
                let problem =
                    failure.map(|problem| problem.so(message!("consequence-review-is-left-out")));
                replies.extend(problem.map(Reply::Problem));
            }
            StorageTask::Survey => {
                replies.push(Reply::Survey(self.list(now, &mut report)));
                // Reading may have mended the records, which is said only once.
                replies.extend(report.warnings.into_iter().map(Reply::Problem));
            }
            StorageTask::Ask(question) => {
                replies.push(match self.answer(question, now, &mut report) {
                    Ok(Some(answer)) => Reply::Answer(answer, report),
                    Ok(None) => Reply::Progress(Percent(0)),
                    Err(problem) => Reply::Answer(Answer::Failed(problem), report),
                })
            }
        }
        self.amendments().into_iter().chain(replies).collect()
    }

    /// Carries out `task` with all its steps, for a caller that shows no progress.
    pub fn run_to_end(&mut self, task: StorageTask, now: Timestamp) -> Vec<Reply> {
        let mut replies = self.run(task, now);
        while self.is_busy() {
            replies.extend(self.step(now));
        }
        replies
    }

    fn new_day(&mut self, now: Timestamp) -> Option<Reply> {
        let today = Daily::on(now);
        (mem::replace(&mut self.today, today) != today).then_some(Reply::Today(today))
    }

    fn list(&mut self, now: Timestamp, report: &mut Report) -> GameList {
        let games = self.saver.summaries(report);
        GameList { games, reviews: self.saver.home().reviews(report), now }
    }

    fn amendments(&mut self) -> Vec<Reply> {
        self.saver.take_amendments().into_iter().map(Reply::Amended).collect()
    }

    /// `None` if a backup or a restore has begun, whose last step gives the answer.
    fn answer(
        &mut self,
        question: Question,
        now: Timestamp,
        report: &mut Report,
    ) -> Result<Option<Answer>, Problem> {
        Ok(Some(match question {
            Question::Games => Answer::Games(self.list(now, report)),
            Question::Daily => Answer::Daily(self.saver.daily(now, report)?),
            Question::Game(id, action) => self.act_on(id, action, now, report)?,
            Question::DeleteOrReopen(id) => match self.saver.delete(id, report) {
                Ok(()) => Answer::Deleted,
                Err(problem) => {
                    report.errors.push(problem.so(message!("consequence-game-is-kept")));
                    Answer::Kept(self.saver.open(id, report)?)
                }
            },
            Question::Import(given, intent) => {
                opening::open(given, intent, &mut self.saver, report)
                    .unwrap_or_else(Answer::NotImported)
            }
            Question::BackUp(path) => {
                self.transfer = Some(self.begin_backup(path)?);
                return Ok(None);
            }
            Question::Restore(given) => {
                self.transfer = Some(self.begin_restore(given)?);
                return Ok(None);
            }
            Question::Unsaved => {
                // The games that are still unsaved say all that the failure would.
                let _ = self.saver.flush(now);
                Answer::Unsaved(self.saver.unsaved_games())
            }
            Question::Save(file, path) => self.export(&file, path)?,
            Question::Rival(challenge) => {
                let saved = self.saver.peek(challenge.game, report).ok();
                Answer::Rival(saved.map(|saved| Rival::of(saved.game(), challenge.moves)))
            }
            Question::Themes(names) => Answer::Themes(self.sound_themes(names, report)),
        }))
    }

    fn export(&self, file: &Export, path: Option<PathBuf>) -> Result<Answer, Problem> {
        let path = self.saver.home().export(file, path)?;
        Ok(match file.games_backed_up() {
            Some(games) => Answer::BackedUp(path, games),
            None => Answer::Exported(path),
        })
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
                let daily = saver.untried_daily_of(&rival, now, report);
                Answer::Beat(Box::new(rival), daily)
            }
            GameAction::Share => {
                let mut game = saver.peek(id, report)?;
                if game.can_be_helped() {
                    game.note_help_from(&saver.summaries(&mut Report::default()), &[]);
                }
                Answer::Share(Box::new(game))
            }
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
                Err(problem) => {
                    report.warnings.push(problem.so(message!("consequence-theme-is-skipped")))
                }
            }
        }
        themes
    }
}
