//! The reviews: a line is added each time a game is reviewed, and a game's last line counts.

use std::collections::BTreeMap;

use game2048_assets::message;

use super::{Home, log::Log};
use crate::{Problem, Report, Reviewed};

impl Home {
    fn reviews_log(&self) -> Log<'_> {
        Log { home: self, path: self.reviews_file(), format: "game2048-reviews" }
    }

    /// The review of every game, even a deleted one, oldest first.
    pub fn reviews(&self, report: &mut Report) -> Vec<Reviewed> {
        let consequence = message!("consequence-review-is-left-out");
        let lines: Vec<Reviewed> = self.reviews_log().read_and_mend(consequence, report);
        let latest = BTreeMap::from_iter(lines.into_iter().map(|review| (review.id, review)));
        let mut reviews = Vec::from_iter(latest.into_values());
        reviews.sort_by_key(|review| review.time);
        reviews
    }

    /// Keeps `review` in place of any earlier review of its game.
    pub fn keep_review(&self, mut review: Reviewed) -> Result<(), Problem> {
        let all = self.reviews(&mut Report::default());
        if let Some(earlier) = all.iter().find(|earlier| earlier.id == review.id) {
            review.time = earlier.time;
        }
        self.add_reviews(&[review])
    }

    pub(crate) fn add_reviews(&self, reviews: &[Reviewed]) -> Result<(), Problem> {
        Ok(self.reviews_log().add(&self.lock()?, reviews, |review| review.id)?)
    }
}
