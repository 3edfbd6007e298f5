//! How an operation tells the player something: by leaving a notice or an announcement as news.

use game2048_assets::say;
use game2048_profile::{Problem, Report};

use super::{Model, News};
use crate::{Key, words::spoken};

/// A notice has room for this many problems.
const MOST_PROBLEMS_IN_A_NOTICE: usize = 3;

impl Model {
    /// Tells the player something, in a notice that does not block play.
    pub fn notify(&mut self, notice: String) {
        self.news.push_back(News::Notice(notice));
    }

    pub fn notify_of(&mut self, problem: &Problem) {
        self.notify(problem.sentences());
    }

    /// Gives `words` to a screen reader or the line mode. No screen shows them.
    pub fn announce(&mut self, words: String) {
        self.news.push_back(News::Announcement(spoken::without_arrows(words)));
    }

    /// Tells a screen reader that Enter goes on, if there is such a key.
    pub fn announce_enter_goes_on(&mut self) {
        if let Some(key) = self.name_of(Key::Enter) {
            self.announce(say!("message-press-to-go-on", key = key));
        }
    }

    /// Gives notice of the first few problems in `report`.
    pub fn notify_of_report(&mut self, report: &Report) {
        for (_, problem) in report.shown().take(MOST_PROBLEMS_IN_A_NOTICE) {
            self.notify_of(problem);
        }
    }

    /// Whether a notice can say all of `report`, so that play need not stop for it.
    pub fn fits_in_a_notice(report: &Report) -> bool {
        report.errors.is_empty() && report.warnings.len() <= MOST_PROBLEMS_IN_A_NOTICE
    }
}
