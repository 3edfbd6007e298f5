//! The queries that make a backup and restore one. Both go in steps, and report their progress.

use std::path::PathBuf;

use game2048_assets::message;
use game2048_profile::{
    Backup, BackupJob, Export, Home, Limit, Opened, Printable, Problem, Report, RestoreJob,
    Restored, Zone, ini::Name,
};

use super::{
    import::ImportSource,
    query::{Query, QueryState, StorageContext},
};
use crate::{Preferences, words::Percent};

/// Gathers every game, record and setting into one file. Fails at once if `path`, where the player
/// wants that file, is taken.
pub fn back_up(path: Option<String>, time_zone: Zone) -> Query<(Export, Option<PathBuf>)> {
    let mut under_way: Option<BackupJob> = None;
    let query = Query::in_steps(move |storage| {
        let home = storage.saver.home();
        let path = path.as_ref().map(|typed| home.storage().path_named(typed));
        let Some(job) = &mut under_way else {
            if let Some(taken) = path.filter(|path| home.storage().has(path)) {
                return Err(Problem::in_file(&taken, message!("cause-name-is-taken")));
            }
            let settings = Preferences::to_back_up(home, storage.settings.top_file());
            under_way = Some(BackupJob::begin(storage.saver, settings, storage.report));
            return Ok(QueryState::Unfinished(Percent(0)));
        };
        let Some(backup) = job.step(storage.saver, storage.report) else {
            return Ok(unfinished(job.progress()));
        };
        under_way = None;
        Ok(QueryState::Done((Export::of_backup(&backup, storage.now, time_zone)?, path)))
    });
    query.with_whole_archive()
}

/// What a restore has brought.
pub struct RestoreOutcome {
    pub counts: Restored,
    /// The backup's last game, if that is new here.
    pub last_game: Option<Opened>,
    /// The preferences, as the files give them after the restore.
    pub preferences: Preferences,
    /// The settings that were added to those files.
    pub added_settings: Vec<Name>,
}

/// Merges the backup at `source` into the player's files.
pub fn restore(source: ImportSource) -> Query<RestoreOutcome> {
    let mut under_way: Option<RestoreJob> = None;
    let query = Query::in_steps(move |storage| {
        let Some(mut job) = under_way.take() else {
            let backup = read_backup(&source, storage.saver.home())?;
            under_way = Some(RestoreJob::begin(storage.saver, backup, storage.report));
            return Ok(QueryState::Unfinished(Percent(0)));
        };
        match job.step(storage.saver, storage.report)? {
            Some(counts) => Ok(QueryState::Done(finish_restore(counts, &job, storage))),
            None => Ok(unfinished(under_way.insert(job).progress())),
        }
    });
    query.with_whole_archive()
}

fn unfinished<T>((done, total): (usize, usize)) -> QueryState<T> {
    QueryState::Unfinished(Percent((100 * done / total) as u32))
}

fn read_backup(source: &ImportSource, home: &Home) -> Result<Backup, Problem> {
    let path = match source {
        ImportSource::Contents(name, bytes) => return Backup::read(name.as_ref(), bytes),
        ImportSource::Path(path) => path.clone(),
        ImportSource::Text(text) | ImportSource::Link(text) => {
            let missing = || message!("cause-no-file-at", file = Printable::excerpt(text));
            home.storage().file_named(text).ok_or_else(missing)?
        }
    };
    Backup::read(&path, &home.storage().read(&path, Limit::BACKUP)?)
}

fn finish_restore(
    counts: Restored,
    job: &RestoreJob,
    storage: &mut StorageContext,
) -> RestoreOutcome {
    let home = storage.saver.home();
    let config = storage.settings.top_file();
    let added_settings = Preferences::restore(home, config, job.settings(), storage.report);
    let (preferences, _) = Preferences::load(home, config, &mut Report::default());
    let last_game = counts.last.and_then(|id| storage.saver.open(id, storage.report).ok());
    RestoreOutcome { counts, last_game, preferences, added_settings }
}
