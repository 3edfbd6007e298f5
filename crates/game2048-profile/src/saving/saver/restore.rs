//! Merging a backup in, a step at a time.
//!
//! Each game of the backup is compared with the lines that this home has of it. If one of those
//! covers it, there is nothing to do. If it covers one of those, it takes that one's place.
//! Otherwise it is added, under a new id if its own is taken. So nothing is lowered or removed, and
//! restoring twice, or back and forth between two homes, adds no game twice.

use std::collections::{HashMap, HashSet};

use super::{GAMES_A_STEP, Saver};
use crate::{
    Backup, Cause, GameFile, GameId, Origin, Problem, Report, SettingValue, Summary,
    format::backup::Entry,
};

/// A backup that is being merged in.
pub struct Restoring {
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
    /// How many of them were missing here, or had fewer moves here.
    pub added: usize,
    /// The backup's last game, if it is one of those.
    pub last: Option<GameId>,
}

impl Restoring {
    /// Begins to merge `backup` into the home of `saver`. Its settings are the caller's to merge.
    pub fn begin(saver: &mut Saver, mut backup: Backup, report: &mut Report) -> Restoring {
        let games = saver.summaries(report);
        let mut families: HashMap<GameId, Vec<GameId>> = HashMap::new();
        for game in &games {
            families.entry(game.family()).or_default().push(game.id);
        }
        backup.entries.reverse();
        Restoring {
            total: backup.entries.len(),
            known: games.into_iter().map(|game| (game.id, game)).collect(),
            families,
            result: Restored { games: backup.game_count(), ..Restored::default() },
            backup,
        }
    }

    /// The backup's settings.
    pub fn settings(&self) -> &[SettingValue] {
        &self.backup.settings
    }

    /// How many games have been merged, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        (self.total - self.backup.entries.len(), self.total)
    }

    /// Merges some more games, and returns the result once all is merged.
    ///
    /// # Errors
    /// If something cannot be written. What was merged stays, and another restore adds the rest.
    pub fn step(
        &mut self,
        saver: &mut Saver,
        report: &mut Report,
    ) -> Result<Option<Restored>, Problem> {
        let rest = self.backup.entries.len().saturating_sub(GAMES_A_STEP);
        let mut new_records = Vec::new();
        for Entry { summary, file } in self.backup.entries.split_off(rest).into_iter().rev() {
            let record = match file {
                Some(file) => self.merge_game(summary, file, saver, report)?,
                None => self.merge_record(summary),
            };
            if let Some(record) = record {
                self.known.insert(record.id, record.clone());
                new_records.push(record);
            }
        }
        if !new_records.is_empty() {
            saver.home.record(&saver.home.lock()?, &new_records)?;
        }
        if !self.backup.entries.is_empty() {
            return Ok(None);
        }
        self.merge_reviews(saver, report)?;
        saver.state.bests.merge(&self.backup.bests);
        for game in self.known.values().filter(|game| !saver.is_open(game.id)).collect::<Vec<_>>() {
            saver.state.bests.include(game.rules, game.tally);
        }
        saver.due.bests = true;
        saver.flush(saver.now)?;
        Ok(Some(self.result.clone()))
    }

    /// The games here that may be lines of the same game as `theirs`, its namesake first.
    fn lines_of(&self, theirs: &Summary) -> Vec<GameId> {
        let mut ids = vec![theirs.id];
        // Two retries of one game are two games, even if they begin alike.
        if !matches!(theirs.origin, Origin::PlayedOn | Origin::Branch) {
            let family = self.families.get(&theirs.family()).into_iter().flatten();
            ids.extend(
                family.filter(|&id| *id != theirs.id && self.known[id].origin == theirs.origin),
            );
        }
        ids
    }

    /// Returns the record to add, if there is one.
    fn merge_game(
        &mut self,
        summary: Summary,
        mut theirs: GameFile,
        saver: &mut Saver,
        report: &mut Report,
    ) -> Result<Option<Summary>, Problem> {
        let fork_id = summary.id.derived(theirs.fingerprint());
        let mut ids = self.lines_of(&summary);
        ids.push(fork_id);
        let ours = Vec::from_iter(ids.into_iter().filter_map(|id| saver.game_file(id).ok()));
        if let Some((file, _)) = ours.iter().find(|(file, _)| file.covers(&theirs)) {
            // A restore that was cut short may have left the game without its record.
            let is_unrecorded = !self.known.contains_key(&file.identity.id);
            return Ok(is_unrecorded.then(|| file.game()).transpose()?.map(|game| game.summary()));
        }
        self.result.added += 1;
        let is_last = self.backup.last == Some(summary.id);
        for (file, _) in ours.iter().filter(|(file, _)| theirs.continues(file)) {
            if saver.extend(file.identity.id, &theirs, report)? {
                self.result.last = self.result.last.or(is_last.then_some(file.identity.id));
                return Ok(None);
            }
        }

        let mut record = summary;
        if !saver.is_free(record.id, report) {
            let is_same_game = ours.iter().all(|(file, _)| file.record.seed == theirs.record.seed);
            let id = saver.first_free_id(fork_id, report);
            theirs.identity = theirs.identity.forked(id);
            theirs.identity.counts_with = theirs.identity.counts_with.filter(|_| is_same_game);
            record = Summary { id, counts_with: theirs.identity.counts_with, ..record };
        }
        // The game may have gone further here before it was deleted.
        if let Some(deleted) = self.known.get(&record.id) {
            theirs.progress.keep(deleted.tally, deleted.standing);
            record.tally = record.tally.most(deleted.tally);
        }
        let path = saver.home.game_file(record.id);
        saver.home.storage().add_without_sync(&path, &theirs.to_bytes())?;
        self.result.last = self.result.last.or(is_last.then_some(record.id));
        Ok(Some(record))
    }

    /// Returns the record to add for a game that the other home has deleted, if it adds anything.
    fn merge_record(&self, theirs: Summary) -> Option<Summary> {
        if !self.known.contains_key(&theirs.id) {
            return Some(theirs);
        }
        // The game's own line must go on describing the game that is here.
        let id = theirs.id.derived(theirs.time.0);
        let is_covered =
            |id| self.known.get(&id).is_some_and(|ours: &Summary| ours.tally.covers(theirs.tally));
        if is_covered(theirs.id) || self.known.contains_key(&id) {
            return None;
        }
        Some(Summary { id, counts_with: Some(theirs.family()), ..theirs })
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
    ///
    /// # Errors
    /// If the state cannot be written.
    pub fn resume_next(&mut self, restored: GameId) -> Result<(), Problem> {
        let is_played = |id| self.game_file(id).is_ok_and(|(file, _)| !file.is_untouched());
        let lock = self.home.lock()?;
        self.state = self.home.edit_state(&lock, &self.state, |state| {
            if !state.last.is_some_and(is_played) {
                state.last = Some(restored);
                state.previous = None;
            }
        })?;
        Ok(())
    }

    fn is_open(&self, id: GameId) -> bool {
        self.writers.iter().any(|writer| writer.id() == id)
    }

    /// Whether no game has `id`. A file of which nothing can be read is set aside first.
    fn is_free(&mut self, id: GameId, report: &mut Report) -> bool {
        let path = self.home.game_file(id);
        if self.home.storage().has(&path) && self.game_file(id).is_err() {
            let failure = self.hold(id, report).err();
            report.warnings.extend(failure);
        }
        !self.is_open(id) && !self.home.storage().has(&path)
    }

    fn first_free_id(&mut self, mut id: GameId, report: &mut Report) -> GameId {
        while !self.is_free(id, report) {
            id = id.derived(0);
        }
        id
    }

    /// Puts `later` in place of the game `id`, which it continues. Returns `false` if another
    /// program has that game.
    fn extend(
        &mut self,
        id: GameId,
        later: &GameFile,
        report: &mut Report,
    ) -> Result<bool, Problem> {
        let index = match self.writers.iter().position(|writer| writer.id() == id) {
            Some(index) => index,
            None => match self.hold(id, report) {
                Err(problem) if problem.cause().is_open_elsewhere() => return Ok(false),
                held => held?,
            },
        };
        let later = later.game().map_err(|_| Cause::DamagedBackup)?;
        self.writers[index].replace_game(later, &mut self.amendments);
        // Saving at once keeps few games claimed, however many are extended.
        self.flush(self.now)?;
        Ok(true)
    }
}
