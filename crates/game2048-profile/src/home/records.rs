//! The `records` file: a line is added each time a game is left. A game stands as in its last
//! line, and counts for the most that any of its lines says.

use std::collections::HashMap;

use super::{Home, HomeLock};
use crate::{
    Cause, Consequence, GameId, Limit, Problem, Report, Summary,
    format::checked_lines::{self, Checksum},
};

const FORMAT: &str = "game2048-records";
const LONGEST_TITLE: u64 = 64;

pub(super) type Records = HashMap<GameId, Summary>;

/// Each line has a checksum of its own, so that damage costs only the lines that it touches.
fn line(summary: &Summary) -> String {
    Checksum::default().write(summary)
}

/// Takes in a later sight of a game.
pub(super) fn update(records: &mut Records, mut summary: Summary) {
    if let Some(earlier) = records.get(&summary.id) {
        summary.tally = summary.tally.most(earlier.tally);
        // A line with no standing must stay so, since it lacks other facts too.
        summary.standing = summary.standing.and(summary.standing.max(earlier.standing));
    }
    records.insert(summary.id, summary);
}

impl Home {
    /// Adds a game's line.
    pub(crate) fn record(&self, _: &HomeLock, summary: &Summary) -> Result<(), Problem> {
        let path = self.records_file();
        let Some(length @ 1..) = self.storage.length(&path) else {
            let text = checked_lines::title(FORMAT) + &line(summary);
            return self.storage.replace(&path, text.as_bytes());
        };
        let start = self.storage.read_part(&path, 0..LONGEST_TITLE)?;
        if let Err(newer @ Cause::NewerFormat(_)) = checked_lines::body(&start, FORMAT) {
            return Err(Problem::in_file(&path, newer));
        }
        // A line that a crash cut short must not take this one with it.
        let is_cut = self.storage.read_part(&path, length - 1..length)? != b"\n";
        let text = if is_cut { format!("\n{}", line(summary)) } else { line(summary) };
        self.storage.append(&path, text.as_bytes())
    }

    /// Every game that has a line. A damaged file is set aside, and written again from its good
    /// lines, once `refresh` has brought them up to date: the lost line may have been any game's last.
    pub(super) fn read_records(
        &self,
        refresh: impl FnOnce(&mut Records),
        report: &mut Report,
    ) -> Records {
        let path = self.records_file();
        if !self.storage.has(&path) {
            return Records::new();
        }
        // Without the lock, as in a read-only folder, the file is read but not mended.
        let lock = self.lock().ok();
        let bytes = match self.storage.read(&path, Limit::GAME) {
            Ok(bytes) => bytes,
            Err(problem) => {
                report.warnings.push(problem);
                return Records::new();
            }
        };
        let (summaries, damaged_line) = match checked_lines::read_each(&bytes, FORMAT) {
            Ok(found) => found,
            Err(newer) => {
                report.warnings.push(Problem::in_file(&path, newer));
                return Records::new();
            }
        };
        let mut records = Records::new();
        summaries.into_iter().for_each(|summary| update(&mut records, summary));
        let Some(number) = damaged_line else { return records };
        refresh(&mut records);
        let mut problem = Problem::at(&path, number, Cause::DamagedRecords);
        if let Some(aside) = lock.as_ref().and_then(|_| self.set_aside(&path, &bytes).ok()) {
            let text =
                checked_lines::title(FORMAT) + &records.values().map(line).collect::<String>();
            report.warnings.extend(self.storage.replace(&path, text.as_bytes()).err());
            problem = problem.so(Consequence::KeptAs(aside));
        }
        report.warnings.push(problem);
        records
    }
}
