//! Conflict copies, which a synced folder leaves when two devices have changed one file.
//!
//! The folder keeps one version under the file's name, and the other under a longer one, such as
//! `ID (conflicted copy).2048`. Those files belong to the sync, so they are read and never changed.

use std::path::{Path, PathBuf};

use super::{
    Home,
    records::{self, Records},
};
use crate::{GameFile, GameId, Limit, Problem, Report};

/// How many letters of a game's file name are its id.
const ID_LENGTH: usize = 16;

impl Home {
    /// The conflict copies of the file at `path`, which has no extension.
    pub(super) fn conflict_copies_of(&self, path: &Path) -> Vec<PathBuf> {
        let own_name = path.file_name().unwrap_or_default().to_string_lossy();
        let is_copy = |name: &&String| {
            let rest = name.strip_prefix(&*own_name);
            rest.is_some_and(|rest| !rest.is_empty() && rest != ".d" && !rest.contains(".damaged-"))
        };
        let names = self.storage.names_in(&self.data);
        names.iter().filter(is_copy).map(|name| self.data.join(name)).collect()
    }

    /// Saves each conflict copy that has moves of its own as a fork of its game.
    pub(super) fn take_in_conflict_copies(&self, games: &mut Records, report: &mut Report) {
        let folder = self.data.join("games");
        for name in self.storage.names_in(&folder) {
            let stem = name.strip_suffix(".2048").filter(|stem| stem.len() > ID_LENGTH);
            if let Some(id) = stem.and_then(|stem| stem.get(..ID_LENGTH)?.parse().ok()) {
                let taken_in = self.take_in_conflict_copy(&folder.join(&name), id, games);
                report.warnings.extend(taken_in.err());
            }
        }
    }

    fn take_in_conflict_copy(
        &self,
        path: &Path,
        id: GameId,
        games: &mut Records,
    ) -> Result<(), Problem> {
        let read = |path: &Path| {
            Ok::<_, Problem>(GameFile::parse(path, &self.storage.read(path, Limit::GAME)?)?.game)
        };
        let mut copy = read(path)?;
        let fork = id.derived(copy.fingerprint());
        // The record outlives a delete, so a copy is taken in only once.
        let is_known = games.contains_key(&fork) || self.storage.has(&self.game_file(fork));
        let is_deleted = games.get(&id).is_some_and(|game| game.tally.covers(copy.progress.tally))
            && !self.storage.has(&self.game_file(id));
        let has_no_own_moves = read(&self.game_file(id)).is_ok_and(|kept| kept.continues(&copy));
        if is_known || is_deleted || has_no_own_moves || copy.is_untouched() {
            return Ok(());
        }
        copy.identity.id = id;
        copy.identity = copy.identity.forked(fork);
        let summary = copy.game().map_err(|cause| Problem::in_file(path, cause))?.summary();
        self.storage.replace(&self.game_file(fork), &copy.to_bytes())?;
        self.add_to_records(&self.lock()?, std::slice::from_ref(&summary))?;
        records::update(games, summary);
        Ok(())
    }
}
