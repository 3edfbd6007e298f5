//! Gathering a backup, a step at a time, so that its progress can be shown.

use game2048_assets::message;

use super::{GAMES_A_STEP, Saver};
use crate::{
    Backup, GameFile, GameId, Limit, OpenError, Problem, Report, SettingValue, Summary,
    format::backup::Entry,
};

/// A backup that is being gathered.
pub struct BackupJob {
    backup: Backup,
    /// The games that are still to be read, the oldest last.
    pending: Vec<Summary>,
}

impl BackupJob {
    /// Begins a backup of all that `saver` has, saved or not, and of `settings`.
    pub fn begin(saver: &mut Saver, settings: Vec<SettingValue>, report: &mut Report) -> BackupJob {
        // Saving first makes any fork that is due. If it fails, a backup is all the more needed.
        let _ = saver.flush(saver.now);
        let pending = saver.summaries(report);
        let on_screen = saver
            .on_screen
            .and_then(|games| saver.writers.iter().find(|writer| writer.handle == games.current));
        let backup = Backup {
            settings,
            last: on_screen.map(|writer| writer.id()).or(saver.state.last),
            bests: saver.state.bests.clone(),
            entries: Vec::new(),
            reviews: saver.home.reviews(report),
            learning: saver.home.learning(report).entries().cloned().collect(),
        };
        BackupJob { backup, pending }
    }

    /// How many games have been read, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        let done = self.backup.entries.len();
        (done, done + self.pending.len())
    }

    /// Reads some more games, and returns the backup once it is whole. A game that cannot be read
    /// is reported, and only its record is kept.
    pub fn step(&mut self, saver: &Saver, report: &mut Report) -> Option<Backup> {
        let rest = self.pending.len().saturating_sub(GAMES_A_STEP);
        for mut summary in self.pending.drain(rest..).rev() {
            let mut file = None;
            if !summary.is_unlisted {
                match saver.game_to_back_up(&mut summary, report) {
                    Ok(found) => file = Some(found),
                    Err(problem) => report
                        .warnings
                        .push(problem.so(message!("consequence-game-is-not-backed-up"))),
                }
            }
            self.backup.entries.push(Entry { summary, file });
        }
        self.pending.is_empty().then(|| std::mem::take(&mut self.backup))
    }
}

impl Saver {
    /// Reads the game of `summary`, and brings the summary up to date if the game's file is newer.
    fn game_to_back_up(
        &self,
        summary: &mut Summary,
        report: &mut Report,
    ) -> Result<GameFile, Problem> {
        let (mut file, damage) = self.read_game(summary.id)?;
        let is_outdated = damage.is_some() || file.progress.time != summary.time;
        if let Some(damage) = damage {
            report.warnings.push(damage.so(message!("consequence-beginning-is-used")));
        }
        // The summary also knows of help from other games, which the file may have yet to note.
        file.progress.keep(summary.tally, summary.standing);
        // Playing the moves takes far longer than reading them, so it is done only when needed.
        if is_outdated {
            *summary = file.game()?.summary();
        }
        Ok(file)
    }

    /// Reads a game without playing its moves, and returns any damage to its file too. An open game
    /// is taken from its writer.
    pub(super) fn read_game(&self, id: GameId) -> Result<(GameFile, Option<Problem>), OpenError> {
        if let Some(writer) = self.trusted_writer(id) {
            return Ok((writer.file.clone(), None));
        }
        let path = self.home.game_file(id);
        let bytes = self.home.storage().read_if_present(&path, Limit::GAME)?;
        let mut reading = GameFile::parse(&path, &bytes.ok_or(OpenError::Gone)?)?;
        // A file that was copied or renamed goes by its name.
        reading.game.identity.id = id;
        Ok((reading.game, reading.damage))
    }
}
