//! The records: a line is added each time a game is closed. A game's last line gives its position,
//! and its tally is the most that any of its lines says.

use std::collections::HashMap;

use game2048_assets::message;
use game2048_core::{Board, Symmetry};

use super::{Home, HomeLock, log::Log};
use crate::{
    GameId, Origin, Problem, Report, Summary, Tally, Timestamp, format::checked_lines::FormatError,
    games::facts::BoardHash,
};

pub(super) type Records = HashMap<GameId, Summary>;

/// Replaces a game's record with a later `summary`, but lowers no tally.
pub(super) fn update(records: &mut Records, mut summary: Summary) {
    if let Some(earlier) = records.get(&summary.id) {
        summary.tally = summary.tally.most(earlier.tally);
        // A missing standing marks a line that lacks other facts too, so it must stay missing.
        summary.standing = summary.standing.and(summary.standing.max(earlier.standing));
    }
    records.insert(summary.id, summary);
}

impl Home {
    fn records_log(&self) -> Log<'_> {
        Log { home: self, path: self.records_file(), format: "game2048-records" }
    }

    /// Adds a line for each of `games`.
    pub(crate) fn add_to_records(
        &self,
        home_lock: &HomeLock,
        games: &[Summary],
    ) -> Result<(), FormatError> {
        self.records_log().add(home_lock, games, |game| game.id)
    }

    /// Notes a hint that `game2048 hint` gave on `board`, for each of `games` in that position. Such
    /// a game may be open in another program, so its file is left alone. The hint is recorded under
    /// a made-up game, where the real one finds it when it next looks for help.
    pub fn note_hint(
        &self,
        board: Board,
        games: &[Summary],
        now: Timestamp,
    ) -> Result<(), Problem> {
        let images = Symmetry::ALL.map(|symmetry| board.transformed(symmetry));
        for game in games.iter().filter(|game| images.contains(&game.board)) {
            let hint_record = Summary {
                id: game.id.derived(game.moves),
                origin: Origin::SetUp,
                standing: Some(Origin::SetUp.standing()),
                tally: Tally::default(),
                hinted: vec![BoardHash::of(board)],
                time: now,
                ..game.clone()
            };
            let fallback = self.state(&mut Report::default());
            let home_lock = self.lock()?;
            self.add_to_records(&home_lock, std::slice::from_ref(&hint_record))?;
            self.edit_state(&home_lock, &fallback, |state| state.note_look_at(hint_record))?;
        }
        Ok(())
    }

    /// Reads every game's record. A damaged file is set aside, and written again from its good
    /// lines. Before that, `refresh` brings them up to date, since the lost line may have been any
    /// game's last.
    pub(super) fn read_records(
        &self,
        refresh: impl FnOnce(&mut Records),
        report: &mut Report,
    ) -> Records {
        let log = self.records_log();
        let lines = log.read(report);
        let mut records = Records::with_capacity(lines.good.len());
        for summary in lines.good {
            update(&mut records, summary);
        }
        if let Some(damage) = lines.damage {
            refresh(&mut records);
            let mut problem =
                Problem::at(&log.path, damage.line, message!("cause-damaged-records"));
            if let Some(aside) = log.mend(damage, records.values()) {
                problem = problem.so(message!("consequence-kept-as", file = aside));
            }
            report.warnings.push(problem);
        }
        records
    }
}
