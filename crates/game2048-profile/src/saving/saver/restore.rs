//! Merging a backup in, a step at a time.
//!
//! Each game of the backup ("theirs") is compared with the versions that this home has of it
//! ("ours"). If one of ours has all its moves, there is nothing to do. If theirs goes on from one
//! of ours, it takes that one's place. Otherwise it is added, under a new id if its own is taken.
//! So nothing is lowered or removed, and restoring twice, or back and forth between two homes, adds
//! no game twice.

use std::collections::{HashMap, HashSet};

use super::{GAMES_A_STEP, Saver};
use crate::{
    Backup, GameFile, GameId, OpenError, Origin, Problem, Report, SettingValue, Standing, Summary,
    format::backup::Entry, games::facts::Identity,
};

/// A backup that is being merged in.
pub struct RestoreJob {
    /// What is still to be merged.
    backup: Backup,
    total: usize,
    /// The games that this home had, and those that have been added.
    known: HashMap<GameId, Summary>,
    /// The games that this home had, by their [family](Summary::family).
    families: HashMap<GameId, Vec<GameId>>,
    result: Restored,
}

/// What a restore has done.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Restored {
    /// How many games the backup holds.
    pub games: usize,
    /// How many of the backup's games were missing here, or had fewer moves here.
    pub added: usize,
    /// The backup's last game, if it is among the added ones.
    pub last: Option<GameId>,
}

impl RestoreJob {
    /// Begins to merge `backup` into the home of `saver`. The caller merges the backup's settings.
    pub fn begin(saver: &mut Saver, mut backup: Backup, report: &mut Report) -> RestoreJob {
        let games = saver.summaries(report);
        let mut families: HashMap<GameId, Vec<GameId>> = HashMap::new();
        for game in &games {
            families.entry(game.family()).or_default().push(game.id);
        }
        backup.entries.reverse();
        RestoreJob {
            total: backup.entries.len(),
            known: games.into_iter().map(|game| (game.id, game)).collect(),
            families,
            result: Restored { games: backup.game_count(), ..Restored::default() },
            backup,
        }
    }

    pub fn settings(&self) -> &[SettingValue] {
        &self.backup.settings
    }

    /// How many games have been merged, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        (self.total - self.backup.entries.len(), self.total)
    }

    /// Merges some more games, and returns the result once all is merged. After an error, what was
    /// merged stays, and another restore adds the rest.
    pub fn step(
        &mut self,
        saver: &mut Saver,
        report: &mut Report,
    ) -> Result<Option<Restored>, Problem> {
        let rest = self.backup.entries.len().saturating_sub(GAMES_A_STEP);
        let mut new_records = Vec::new();
        for Entry { summary, file } in self.backup.entries.split_off(rest).into_iter().rev() {
            let summary = match file {
                Some(file) => self.merge_game(summary, file, saver, report)?,
                None => self.merge_summary(summary),
            };
            if let Some(summary) = summary {
                self.known.insert(summary.id, summary.clone());
                new_records.push(summary);
            }
        }
        if !new_records.is_empty() {
            saver.home.add_to_records(&saver.home.lock()?, &new_records)?;
        }
        if !self.backup.entries.is_empty() {
            return Ok(None);
        }
        self.merge_reviews(saver, report)?;
        saver.home.keep_learning(self.backup.learning.drain(..), report)?;
        saver.state.bests.merge(&self.backup.bests);
        saver.raise_bests(self.known.values());
        saver.dirty.bests = true;
        // The restored games may give another level, which the next list of games works out.
        saver.state.level = None;
        saver.dirty.level = true;
        if self.result.last.is_some() {
            // Rules among the restored settings must not make the next start deal another game.
            saver.state.settings_rules = None;
            saver.dirty.settings_rules = true;
        }
        saver.flush(saver.now)?;
        Ok(Some(self.result.clone()))
    }

    /// The games here that may be versions of `theirs`, beginning with the one that has its id.
    fn versions_of(&self, theirs: &GameFile, fork_id: GameId, saver: &Saver) -> Vec<GameFile> {
        let Identity { id, origin, counts_with, .. } = theirs.identity;
        let read = |id: GameId| Some(saver.read_game(id).ok()?.0);
        let mut versions = Vec::from_iter([id, fork_id].into_iter().filter_map(read));
        let is_retry = matches!(origin, Origin::PlayedOn | Origin::Branch);
        for &relative in self.families.get(&counts_with.unwrap_or(id)).into_iter().flatten() {
            if relative == id || self.known[&relative].origin != origin {
                continue;
            }
            // Two retries of one game are two games, even if one begins as the other.
            let is_version =
                |file: &GameFile| !is_retry || file.record.moves == theirs.record.moves;
            versions.extend(read(relative).filter(is_version));
        }
        versions
    }

    /// Merges one game of the backup. Returns the line to add to the records, if there is one.
    fn merge_game(
        &mut self,
        summary: Summary,
        theirs: GameFile,
        saver: &mut Saver,
        report: &mut Report,
    ) -> Result<Option<Summary>, Problem> {
        let fork_id = summary.id.derived(theirs.fingerprint());
        let versions = self.versions_of(&theirs, fork_id, saver);
        if let Some(ours) = versions.iter().find(|ours| ours.continues(&theirs)) {
            return Ok(self.merge_summary(Summary { id: ours.identity.id, ..summary }));
        }
        self.result.added += 1;
        let is_last = self.backup.last == Some(summary.id);
        // If ours has had help that theirs has not, both are kept. Otherwise the help would be
        // lost, or would count against moves that had none.
        for ours in versions.iter().filter(|ours| {
            theirs.continues(ours) && theirs.progress.standing >= ours.progress.standing
        }) {
            if saver.extend(ours.identity.id, &theirs, report)? {
                self.result.last = self.result.last.or(is_last.then_some(ours.identity.id));
                return Ok(None);
            }
        }
        let mut id = summary.id;
        while !saver.make_room_for(id, report) {
            id = if id == summary.id { fork_id } else { id.derived(0) };
        }
        // Two games that only share an id stay two games.
        let is_same_game = versions.iter().all(|ours| ours.record.seed == theirs.record.seed);
        let counts_with = if id != summary.id && is_same_game {
            Some(summary.family())
        } else {
            summary.counts_with
        };
        self.result.last = self.result.last.or(is_last.then_some(id));
        self.add_game(Summary { id, counts_with, ..summary }, theirs, saver).map(Some)
    }

    /// Writes `file` as the game of `summary`, and returns the line to add to the records.
    fn add_game(
        &self,
        mut summary: Summary,
        mut file: GameFile,
        saver: &Saver,
    ) -> Result<Summary, Problem> {
        file.identity.id = summary.id;
        file.identity.counts_with = summary.counts_with;
        // The game may have gone further here before it was deleted, and so have shown its tiles.
        if let Some(deleted) = self.known.get(&summary.id) {
            let is_seen = deleted.most_moves() > summary.moves && !summary.is_over();
            file.progress.keep(deleted.tally, is_seen.then_some(Standing::Assisted));
            summary.tally = summary.tally.most(deleted.tally);
            summary.standing = summary.standing.map(|_| file.progress.standing);
        }
        let path = saver.home.game_file(summary.id);
        saver.home.storage().add_without_sync(&path, &file.to_bytes())?;
        Ok(summary)
    }

    /// Merges the summary of a game whose moves are not needed. Returns the line to add to the
    /// records, if the game has reached anything more elsewhere.
    fn merge_summary(&self, theirs: Summary) -> Option<Summary> {
        let Some(ours) = self.known.get(&theirs.id) else { return Some(theirs) };
        // What the game has reached or been shown elsewhere goes under another id, as a deleted
        // game of its family, since its own record must go on describing its file here.
        let id = theirs.id.derived(theirs.time.0);
        let has_new_hint = theirs.hinted.iter().any(|hint| !ours.hinted.contains(hint));
        let adds_anything = has_new_hint || !ours.tally.covers(theirs.tally);
        (adds_anything && !self.known.contains_key(&id)).then(|| Summary {
            id,
            counts_with: Some(ours.family()),
            ..theirs
        })
    }

    fn merge_reviews(&mut self, saver: &Saver, report: &mut Report) -> Result<(), Problem> {
        let reviewed: HashSet<GameId> =
            saver.home.reviews(report).iter().map(|review| review.id).collect();
        self.backup.reviews.retain(|review| !reviewed.contains(&review.id));
        saver.home.add_reviews(&self.backup.reviews)
    }
}

impl Saver {
    /// Makes a restored game the last one, unless the player has a game to go on with here.
    pub fn resume_next(&mut self, restored: GameId) -> Result<(), Problem> {
        let is_played = |id| self.read_game(id).is_ok_and(|(file, _)| !file.is_untouched());
        let home_lock = self.home.lock()?;
        self.state = self.home.edit_state(&home_lock, &self.state, |state| {
            if !state.last.is_some_and(is_played) {
                state.last = Some(restored);
                state.previous = None;
            }
        })?;
        Ok(())
    }

    /// Returns whether a game can be added as `id`. A file there of which nothing can be read is
    /// set aside.
    fn make_room_for(&mut self, id: GameId, report: &mut Report) -> bool {
        let path = self.home.game_file(id);
        if self.home.storage().has(&path) && self.read_game(id).is_err() {
            let failure = self.load_closed(id, report).err();
            report.warnings.extend(failure.map(Problem::from));
        }
        !self.is_open(id) && !self.home.storage().has(&path)
    }

    /// Puts `later` in place of the game `id`, which it continues. Returns `false` if another
    /// program has that game, or the moves of `later` cannot be played.
    fn extend(
        &mut self,
        id: GameId,
        later: &GameFile,
        report: &mut Report,
    ) -> Result<bool, Problem> {
        let Ok(later) = later.game() else { return Ok(false) };
        let index = match self.writers.iter().position(|writer| writer.id() == id) {
            Some(index) => index,
            None => match self.load_closed(id, report) {
                Err(OpenError::InUse(_)) => return Ok(false),
                held => held?,
            },
        };
        self.writers[index].replace_game(later, &mut self.amendments);
        // Saving at once keeps few games locked, however many are extended.
        self.flush(self.now)?;
        Ok(true)
    }
}
