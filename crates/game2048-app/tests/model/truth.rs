//! The model of the disk: what must be on it, whichever programs are running.

use std::collections::BTreeMap;

use game2048_core::{Rules, Tile};
use game2048_profile::{GameId, Report, SavedGame, Statistics};
use game2048_testkit::Memory;

use crate::version::{Reached, Version};

#[derive(Default)]
pub struct Truth {
    pub memory: Memory,
    /// Whether the disk is full, or will be after some more writes.
    pub may_fail: bool,
    /// Whether a program may have been without its claim on a game.
    pub may_have_forks: bool,
    /// Whether another program than the one that acts may be holding games.
    pub has_two_programs: bool,
    /// Every game that has been on a screen.
    pub ids: Vec<GameId>,
    /// The games with a move that have reached the disk, and have not been deleted.
    pub saved: BTreeMap<GameId, Version>,
    /// The most that each game has reached on disk, even if it was deleted since.
    counted: BTreeMap<GameId, (Rules, Reached)>,
    /// The disk has shown today's tiles outside the first try, or a hint in it.
    pub daily_is_spoiled: bool,
    /// Either has happened, though perhaps it never reached the disk.
    pub daily_may_be_spoiled: bool,
}

impl Truth {
    pub fn on(memory: Memory) -> Truth {
        Truth { memory, ..Truth::default() }
    }

    pub fn fill_disk_after(&mut self, writes: usize) {
        self.memory.fill_after(writes);
        self.may_fail = true;
        self.may_have_forks = true;
    }

    /// As a new tab does where it cannot see that the others live. A disk's locks stay.
    pub fn free_every_lock(&mut self) {
        if let Some(tab) = self.memory.new_tab() {
            tab.free_locks(&[]);
            self.may_have_forks = true;
        }
    }

    pub fn recover_disk(&mut self) {
        self.memory.recover();
        self.memory.free_locks();
        self.may_fail = false;
    }

    pub fn on_disk(&self, id: GameId) -> Option<SavedGame> {
        self.memory.home().peek(id, &mut Report::default()).ok()
    }

    pub fn note_saved(&mut self, id: GameId, version: &Version) {
        let (_, reached) =
            self.counted.entry(id).or_insert((version.game.rules(), Reached::default()));
        reached.raise_to(version.reached);
        self.saved.insert(id, version.clone());
    }

    pub fn was_deleted(&self, id: GameId) -> bool {
        self.counted.contains_key(&id) && !self.saved.contains_key(&id)
    }

    pub fn last_game(&self) -> Option<GameId> {
        let last = self.memory.home().last_id(&mut Report::default())?;
        Some(self.on_disk(last).expect("the last game opens").id())
    }

    pub fn best_score(&self, rules: Rules) -> u64 {
        self.reached_under(rules).map(|reached| reached.score).max().unwrap_or(0)
    }

    fn reached_under(&self, rules: Rules) -> impl Iterator<Item = Reached> {
        let games = self.counted.values().filter(move |(other, _)| *other == rules);
        games.map(|&(_, reached)| reached).filter(|reached| reached.moves > 0)
    }

    /// The disk has every saved game and no other, and its records are the model's.
    pub fn check(&self) {
        for (&id, version) in &self.saved {
            let found = self.on_disk(id).unwrap_or_else(|| panic!("game {id} has vanished"));
            assert!(version.matches(&found), "game {id} is not as saved:\n{version:?}\n{found:?}");
        }
        let games = self.memory.home().summaries(&mut Report::default());
        let mut listed: Vec<_> =
            games.iter().filter(|game| !game.is_deleted).map(|game| game.id).collect();
        listed.sort();
        assert!(
            listed.iter().eq(self.saved.keys()),
            "the list is {listed:?}, not {:?}",
            self.saved.keys()
        );

        let mut all = Statistics::by_rules(&games);
        for &(rules, _) in self.counted.values() {
            all.entry(rules).or_default();
        }
        for (rules, found) in all {
            let reached = || self.reached_under(rules);
            assert_eq!(found.games, reached().count() as u64, "games");
            assert_eq!(
                found.wins,
                reached().filter(|reached| reached.has_won).count() as u64,
                "wins"
            );
            assert_eq!(found.moves, reached().map(|reached| reached.moves).sum::<u64>(), "moves");
            assert_eq!(found.best_score, self.best_score(rules), "best score");
            let best_tile = reached().filter_map(|reached| reached.tile).max();
            assert_eq!(found.best_tile(), best_tile.map_or(0, Tile::value), "best tile");
            let best_unassisted = reached().map(|reached| reached.unassisted_score).max();
            assert_eq!(
                found.best_unassisted_score,
                best_unassisted.unwrap_or(0),
                "best unassisted score"
            );
        }
    }
}
