//! The `reviews` file: a line for each reviewed game, from the first reviewed.

use super::Home;
use crate::{
    Cause, Consequence, Limit, Problem, Report, Reviewed,
    format::checked_lines::{self, Checksum},
};

const FORMAT: &str = "game2048-reviews";

/// What the file holds.
#[derive(Default)]
struct Found {
    good: Vec<Reviewed>,
    /// The number of the first damaged line, and the whole file.
    damage: Option<(usize, Vec<u8>)>,
}

impl Home {
    /// Every reviewed game, even a deleted one. Damage costs only the lines that it touches.
    pub fn reviews(&self, report: &mut Report) -> Vec<Reviewed> {
        let found = self.find_reviews().unwrap_or_else(|problem| {
            report.warnings.push(problem);
            Found::default()
        });
        if let Some((line, _)) = found.damage {
            let problem = Problem::at(&self.reviews_file(), line, Cause::DamagedLine);
            report.warnings.push(problem.so(Consequence::ReviewIsLeftOut));
            // So that it is said only once. In a read-only folder the file stays as it is.
            _ = self.edit_reviews(|_| ());
        }
        found.good
    }

    /// Keeps `review` in place of any earlier one of its game.
    ///
    /// # Errors
    /// If the file cannot be written, or is a newer release's.
    pub fn keep_review(&self, review: Reviewed) -> Result<(), Problem> {
        self.edit_reviews(|all| match all.iter_mut().find(|earlier| earlier.id == review.id) {
            Some(earlier) => *earlier = Reviewed { time: earlier.time, ..review },
            None => all.push(review),
        })
    }

    fn edit_reviews(&self, edit: impl FnOnce(&mut Vec<Reviewed>)) -> Result<(), Problem> {
        let _lock = self.lock()?;
        let path = self.reviews_file();
        let Found { mut good, damage } = self.find_reviews()?;
        if let Some((_, bytes)) = damage {
            self.set_aside(&path, &bytes)?;
        }
        edit(&mut good);
        let lines: String = good.iter().map(|review| Checksum::default().write(review)).collect();
        self.storage.replace(&path, (checked_lines::title(FORMAT) + &lines).as_bytes())
    }

    fn find_reviews(&self) -> Result<Found, Problem> {
        let path = self.reviews_file();
        let Some(bytes) = self.storage.read_if_present(&path, Limit::GAME)? else {
            return Ok(Found::default());
        };
        let (good, damaged_line) = checked_lines::read_each(&bytes, FORMAT)
            .map_err(|newer| Problem::in_file(&path, newer))?;
        Ok(Found { good, damage: damaged_line.map(|line| (line, bytes)) })
    }
}
