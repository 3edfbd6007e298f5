//! The lessons and the puzzles: a line is added each time one of them changes.

use game2048_assets::message;

use super::{Home, log::Log};
use crate::{Learning, LearningEntry, Problem, Report};

impl Home {
    fn learning_log(&self) -> Log<'_> {
        Log { home: self, path: self.learning_file(), format: "game2048-learning" }
    }

    pub fn learning(&self, report: &mut Report) -> Learning {
        let consequence = message!("consequence-learning-is-left-out");
        let mut learning = Learning::default();
        for entry in self.learning_log().read_and_mend(consequence, report) {
            learning.merge(entry);
        }
        learning
    }

    /// Merges `entries` into the stored lessons and puzzles.
    pub fn keep_learning(
        &self,
        entries: impl IntoIterator<Item = LearningEntry>,
        report: &mut Report,
    ) -> Result<(), Problem> {
        let mut learning = self.learning(report);
        let changed = Vec::from_iter(entries.into_iter().filter_map(|entry| learning.merge(entry)));
        Ok(self.learning_log().add(&self.lock()?, &changed, LearningEntry::id)?)
    }
}
