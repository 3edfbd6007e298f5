//! What the games add up to.

use std::collections::BTreeMap;

use game2048_core::{Rules, Tile};
use serde::{Deserialize, Serialize};

use super::{counting::Tally, summary::Summary};

/// The records that the score panel shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Best {
    /// The highest score.
    pub score: u64,
    /// The largest tile.
    pub tile: Option<Tile>,
}

/// The best of each rule set.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Bests(Vec<(Rules, Best)>);

impl Bests {
    pub fn get(&self, rules: Rules) -> Best {
        self.0.iter().find(|(other, _)| *other == rules).map(|&(_, best)| best).unwrap_or_default()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Takes in a game's tally. Doing so twice changes nothing.
    pub fn include(&mut self, rules: Rules, tally: Tally) {
        let old = self.get(rules);
        let best = Best { score: old.score.max(tally.score), tile: old.tile.max(tally.tile) };
        if best != old {
            self.0.retain(|(other, _)| *other != rules);
            self.0.push((rules, best));
        }
    }
}

/// The records of one rule set.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Statistics {
    /// The games in which a move counted.
    pub games: u64,
    /// Those that made the target.
    pub wins: u64,
    /// The moves that counted.
    pub moves: u64,
    /// The highest score.
    pub best_score: u64,
    /// The highest score before any help.
    pub best_unassisted_score: u64,
    /// Each game's score, oldest first.
    pub scores: Vec<u64>,
    /// How many games made each tile as their largest.
    pub largest_tiles: BTreeMap<Tile, u64>,
}

impl Statistics {
    /// The statistics of each rule set that has any, from `games` listed newest first.
    pub fn by_rules(games: &[Summary]) -> BTreeMap<Rules, Statistics> {
        let mut all = BTreeMap::<Rules, Statistics>::new();
        for game in games.iter().rev().filter(|game| game.tally.moves > 0) {
            all.entry(game.rules).or_default().add(game.rules, game.tally);
        }
        all
    }

    fn add(&mut self, rules: Rules, tally: Tally) {
        self.games += 1;
        self.wins += u64::from(tally.is_win(rules));
        self.moves = self.moves.saturating_add(tally.moves);
        self.best_score = self.best_score.max(tally.score);
        self.best_unassisted_score = self.best_unassisted_score.max(tally.unassisted_score);
        self.scores.push(tally.score);
        if let Some(tile) = tally.tile {
            *self.largest_tiles.entry(tile).or_default() += 1;
        }
    }

    /// The largest tile of any game, or 0.
    pub fn best_tile(&self) -> u64 {
        self.largest_tiles.last_key_value().map_or(0, |(tile, _)| tile.value())
    }
}
