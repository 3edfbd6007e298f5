//! What the games add up to.

use std::collections::BTreeMap;

use game2048_core::{Board, Rules, Tile};
use serde::{Deserialize, Serialize};

use crate::{GameId, Origin, Tally, Timestamp};

/// One game, as the list of games and the records see it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "the game as it was left")]
pub struct Summary {
    pub id: GameId,
    pub origin: Origin,
    pub rules: Rules,
    pub board: Board,
    pub score: u64,
    pub moves: u64,
    /// When it was last played.
    pub time: Timestamp,
    pub tally: Tally,
    /// Its file is gone; its tally still counts.
    #[serde(skip)]
    pub deleted: bool,
}

impl Summary {
    /// Whether no move is left.
    pub fn is_over(&self) -> bool {
        self.board.legal_moves().is_empty()
    }
}

/// The records that the score panel shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "the records' names")]
pub struct Best {
    pub score: u64,
    pub tile: Option<Tile>,
}

/// The best of each rule set.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bests(Vec<(Rules, Best)>);

impl Bests {
    /// The best under `rules`.
    pub fn get(&self, rules: Rules) -> Best {
        self.0.iter().find(|(other, _)| *other == rules).map(|&(_, best)| best).unwrap_or_default()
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
#[allow(missing_docs, reason = "the records' names")]
pub struct Statistics {
    pub games: u64,
    pub wins: u64,
    pub moves: u64,
    pub best_score: u64,
    pub best_unassisted_score: u64,
    /// Each game's score, oldest first.
    pub scores: Vec<u64>,
    /// How many games had each tile as their largest.
    pub largest_tiles: BTreeMap<Tile, u64>,
}

impl Statistics {
    /// The statistics of each rule set that has any, from `games` listed newest first.
    pub fn by_rules(games: &[Summary]) -> BTreeMap<Rules, Statistics> {
        let mut all = BTreeMap::<Rules, Statistics>::new();
        for Summary { rules, tally, .. } in games.iter().rev() {
            let Some(tile) = tally.tile else { continue };
            let statistics = all.entry(*rules).or_default();
            statistics.games += 1;
            statistics.wins += u64::from(tile >= rules.target());
            statistics.moves = statistics.moves.saturating_add(tally.moves);
            statistics.best_score = statistics.best_score.max(tally.score);
            statistics.best_unassisted_score =
                statistics.best_unassisted_score.max(tally.unassisted_score);
            statistics.scores.push(tally.score);
            *statistics.largest_tiles.entry(tile).or_default() += 1;
        }
        all
    }

    /// The largest tile of any game, or 0.
    pub fn best_tile(&self) -> u64 {
        self.largest_tiles.last_key_value().map_or(0, |(tile, _)| tile.value())
    }
}
