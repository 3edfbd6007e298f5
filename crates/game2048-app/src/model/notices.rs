//! How an operation tells the player something: by leaving a notice or an announcement as news.

use game2048_assets::say;
use game2048_profile::{Problem, Report, Severity};

use super::{Model, News};

/// A notice has room for this many problems.
const MOST_PROBLEMS_IN_A_NOTICE: usize = 3;

impl Model {
    /// Tells the player something, in a notice that does not block play.
    pub fn notify(&mut self, notice: String) {
        self.news.push_back(News::Notice(notice));
    }

    pub fn notify_of(&mut self, severity: Severity, problem: &Problem) {
        self.notify(say!("message-found", severity = severity, problem = problem));
    }

    /// Gives `words` to a screen reader or the line mode. No screen shows them.
    pub fn announce(&mut self, words: String) {
        self.news.push_back(News::Announcement(words));
    }

    pub(super) fn notify_of_failure(&mut self, problem: &Problem) {
        self.notify(say!("message-failed", problem = problem));
    }

    /// Gives notice of the first few problems in `report`.
    pub fn notify_of_report(&mut self, report: &Report) {
        for (severity, problem) in report.shown().take(MOST_PROBLEMS_IN_A_NOTICE) {
            self.notify_of(severity, problem);
        }
    }

    /// Whether a notice can say all of `report`, so that play need not stop for it.
    pub fn fits_in_a_notice(report: &Report) -> bool {
        report.errors.is_empty() && report.warnings.len() <= MOST_PROBLEMS_IN_A_NOTICE
    }
}
