//! What the games add up to.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, HashMap},
};

use game2048_core::{Rules, Tile};
use serde::{Deserialize, Serialize};

use super::{
    counting::{Tally, is_default},
    id::GameId,
    race::BestTimes,
    summary::Summary,
};

/// The records that a game in play is compared with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Best {
    pub score: u64,
    pub tile: Option<Tile>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub times: BestTimes,
}

impl Best {
    fn most(self, other: Best) -> Best {
        Best {
            score: self.score.max(other.score),
            tile: self.tile.max(other.tile),
            times: self.times.merged(other.times),
        }
    }
}

/// Whether two rule sets share their bests. The target changes nothing about how a game goes.
fn share_bests(first: Rules, second: Rules) -> bool {
    first.size() == second.size() && first.four_chance() == second.four_chance()
}

/// The best that was reached under each rule set.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Bests(Vec<(Rules, Best)>);

impl Bests {
    /// The best under the size and the chance of a 4 that `rules` have, whatever the target.
    pub fn get(&self, rules: Rules) -> Best {
        let shared = self.0.iter().filter(|&&(other, _)| share_bests(rules, other));
        shared.fold(Best::default(), |most, &(_, best)| most.most(best))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Raises the best under `rules` to a game's tally.
    pub fn include(&mut self, rules: Rules, tally: Tally) {
        self.raise(rules, Best { score: tally.score, tile: tally.tile, times: tally.times });
    }

    pub fn merge(&mut self, others: &Bests) {
        for &(rules, best) in &others.0 {
            self.raise(rules, best);
        }
    }

    fn raise(&mut self, rules: Rules, reached: Best) {
        let old = self.get(rules);
        if old.most(reached) != old {
            self.0.retain(|&(other, _)| !share_bests(rules, other));
            self.0.push((rules, old.most(reached)));
        }
    }
}

/// The records of one rule set.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Statistics {
    pub games: u64,
    pub wins: u64,
    /// The moves of the games played, and of the false starts too.
    pub moves: u64,
    /// The highest score, whatever the target.
    pub best_score: u64,
    /// The highest score before any help, whatever the target.
    pub best_unassisted_score: u64,
    /// The largest tile, whatever the target.
    pub best_tile: Option<Tile>,
    /// The shortest time to each large tile before any help, whatever the target.
    pub best_times: BestTimes,
    /// How many games made each tile as their largest.
    pub largest_tiles: BTreeMap<Tile, u64>,
}

impl Statistics {
    pub fn of(games: &[Summary], rules: Rules) -> Statistics {
        let mut statistics = Statistics::default();
        for game in families(games, rules) {
            statistics.moves = statistics.moves.saturating_add(game.tally.moves);
            if game.is_false_start {
                continue;
            }
            statistics.games += 1;
            statistics.wins += u64::from(game.tally.is_win(rules));
            if let Some(tile) = game.tally.tile {
                *statistics.largest_tiles.entry(tile).or_default() += 1;
            }
        }
        let on_this_board = games.iter().filter(|game| share_bests(rules, game.rules));
        let best = on_this_board.fold(Tally::default(), |best, game| best.most(game.tally));
        statistics.best_score = best.score;
        statistics.best_unassisted_score = best.unassisted_score;
        statistics.best_tile = best.tile;
        statistics.best_times = best.times;
        statistics
    }

    /// The statistics of each rule set in which a move has counted.
    pub fn by_rules(games: &[Summary]) -> BTreeMap<Rules, Statistics> {
        let mut all = BTreeMap::new();
        for game in games.iter().filter(|game| game.tally.moves > 0) {
            all.entry(game.rules).or_insert_with(|| Statistics::of(games, game.rules));
        }
        all
    }
}

/// The games played under `rules`, newest first. A game and its retries are one of them.
pub fn games_played(games: &[Summary], rules: Rules) -> Vec<Summary> {
    let mut played = families(games, rules);
    played.retain(|game| !game.is_false_start);
    played.sort_by_key(|game| Reverse((game.time, game.id)));
    played
}

/// One summary for each family, which is a game with its retries and forks. It shows the member
/// that scored most, with the most that any member reached.
fn families(games: &[Summary], rules: Rules) -> Vec<Summary> {
    // Of equal scores, a game that can still be opened is shown, and the original before a retry.
    let rank = |game: &Summary| (game.tally.score, !game.is_unlisted, game.counts_with.is_none());
    let mut families: HashMap<GameId, Summary> = HashMap::new();
    for game in games.iter().filter(|game| game.rules == rules && game.tally.moves > 0) {
        let best = families.entry(game.family()).or_insert_with(|| game.clone());
        let shown = if rank(game) > rank(best) { game } else { &*best };
        *best = Summary {
            tally: best.tally.most(game.tally),
            is_false_start: best.is_false_start && game.is_false_start,
            ..shown.clone()
        };
    }
    families.into_values().collect()
}
