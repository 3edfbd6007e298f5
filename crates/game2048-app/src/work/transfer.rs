//! A backup or a restore under way. Each is done in steps, so that its progress can be shown.

use std::path::PathBuf;

use game2048_assets::message;
use game2048_profile::{
    Backup, Export, Limit, Packing, Printable, Problem, Report, Restored, Restoring, Timestamp,
};

use super::StorageWorker;
use crate::{Answer, Given, Preferences, Reply, RestoredHere, words::Percent};

pub struct Transfer {
    job: Job,
    /// What has been found wrong on the way.
    report: Report,
}

enum Job {
    /// With the path that the player has typed, if any.
    Backup(Packing, Option<PathBuf>),
    Restore(Restoring),
}

impl StorageWorker {
    pub(super) fn begin_backup(&mut self, typed_path: Option<String>) -> Result<Transfer, Problem> {
        let storage = self.saver.home().storage();
        let path = typed_path.map(|text| storage.path_named(&text));
        if let Some(taken) = path.as_ref().filter(|path| storage.has(path)) {
            return Err(Problem::in_file(taken, message!("cause-name-is-taken")));
        }
        let settings = Preferences::to_back_up(self.saver.home(), self.settings.top_file());
        let mut report = Report::default();
        let packing = Packing::begin(&mut self.saver, settings, &mut report);
        Ok(Transfer { job: Job::Backup(packing, path), report })
    }

    pub(super) fn begin_restore(&mut self, given: Given) -> Result<Transfer, Problem> {
        let storage = self.saver.home().storage();
        let from_file = |path: PathBuf| Backup::read(&path, &storage.read(&path, Limit::BACKUP)?);
        let backup = match given {
            Given::File(path) => from_file(path)?,
            Given::Contents(name, bytes) => Backup::read(name.as_ref(), &bytes)?,
            Given::Text { text, .. } | Given::Link(text) => match storage.file_named(&text) {
                Some(path) => from_file(path)?,
                None => {
                    return Err(
                        message!("cause-no-file-at", file = Printable::excerpt(&text)).into()
                    );
                }
            },
        };
        let mut report = Report::default();
        let restoring = Restoring::begin(&mut self.saver, backup, &mut report);
        Ok(Transfer { job: Job::Restore(restoring), report })
    }

    /// Whether a backup or a restore is under way, and needs another [`step`](Self::step).
    pub fn is_busy(&self) -> bool {
        self.transfer.is_some()
    }

    /// Takes the next step of a backup or a restore. The last reply is its progress, or its answer.
    pub fn step(&mut self, now: Timestamp) -> Vec<Reply> {
        let Some(Transfer { mut job, mut report }) = self.transfer.take() else {
            return Vec::new();
        };
        self.saver.receive(now);
        let (answer, (done, total)) = match &mut job {
            Job::Backup(packing, path) => {
                let backup = packing.step(&self.saver, &mut report);
                (backup.map(|backup| self.deliver(&backup, path.take(), now)), packing.progress())
            }
            Job::Restore(restoring) => {
                let result = restoring.step(&mut self.saver, &mut report).transpose();
                let finish =
                    |result: Result<_, _>| Ok(self.finish_restore(result?, restoring, &mut report));
                (result.map(finish), restoring.progress())
            }
        };
        let mut replies = self.amendments();
        match answer {
            Some(answer) => {
                replies.push(Reply::Answer(answer.unwrap_or_else(Answer::Failed), report))
            }
            None => {
                self.transfer = Some(Transfer { job, report });
                replies.push(Reply::Progress(Percent((100 * done / total) as u32)));
            }
        }
        replies
    }

    /// Drops a backup or a restore that cannot go on.
    pub(super) fn abandon_transfer(&mut self) {
        self.transfer = None;
    }

    fn deliver(
        &self,
        backup: &Backup,
        path: Option<PathBuf>,
        now: Timestamp,
    ) -> Result<Answer, Problem> {
        let file = Export::of_backup(backup, now, self.time_zone)?;
        match path {
            Some(path) => self.export(&file, Some(path)),
            None => Ok(Answer::Export(file)),
        }
    }

    fn finish_restore(
        &mut self,
        restored: Restored,
        restoring: &Restoring,
        report: &mut Report,
    ) -> Answer {
        let home = self.saver.home();
        let config = self.settings.top_file();
        let added_settings = Preferences::restore(home, config, restoring.settings(), report);
        let preferences = Preferences::load(home, config, &mut Report::default()).0;
        let last = restored.last.and_then(|id| self.saver.open(id, report).ok());
        Answer::Restored(Box::new(RestoredHere { restored, last, preferences, added_settings }))
    }
}
