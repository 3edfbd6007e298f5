//! What is kept of a game's review, for the statistics.

use std::collections::BTreeMap;

use game2048_core::Rules;
use serde::{Deserialize, Serialize};

use super::{id::GameId, timestamp::Timestamp};
use crate::{NewTiles, Origin, SavedGame};

/// The review of a shorter game is not kept, since its accuracy says too little.
const FEWEST_MOVES: usize = 20;

impl SavedGame {
    /// The id that the game's review is kept under. It is `None` if the game is too short, or its
    /// moves are not all the player's own, or are another game's too.
    pub fn review_id(&self) -> Option<GameId> {
        let last = self.game().turns().nth(FEWEST_MOVES - 1)?;
        match self.origin() {
            _ if self.progress.has_coach_moves => None,
            Origin::Dealt | Origin::Daily | Origin::ChosenSeed => Some(self.id()),
            Origin::SetUp => (self.new_tiles() == NewTiles::Placed).then(|| self.id()),
            // Each import of one file gets a new id, but they all begin alike.
            Origin::Imported => {
                let opening = format!("{:?}{}", &self.game().moves()[..FEWEST_MOVES], last.after);
                Some(GameId(crc32fast::hash(opening.as_bytes()).into()))
            }
            Origin::PlayedOn | Origin::Branch => None,
        }
    }
}

/// One game's latest review.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reviewed {
    /// The game's [`review_id`](SavedGame::review_id).
    pub id: GameId,
    pub rules: Rules,
    /// When the game was first reviewed.
    pub time: Timestamp,
    /// The accuracy, in percent.
    pub accuracy: f64,
    /// How many mistakes had each reason, by the reason's name.
    pub reasons: BTreeMap<String, u64>,
}

/// The reviewed games of one rule set, together.
#[derive(Clone, Debug, PartialEq)]
pub struct ReviewTotals {
    /// How many games were reviewed: one or more.
    pub games: u64,
    /// The games' mean accuracy, in percent.
    pub accuracy: f64,
    /// The name of the reason that most mistakes had, and how many had it.
    pub commonest_reason: Option<(String, u64)>,
}

impl ReviewTotals {
    /// Adds up the reviews under `rules`; `None` if there are none.
    pub fn of(all: &[Reviewed], rules: Rules) -> Option<ReviewTotals> {
        let games = Vec::from_iter(all.iter().filter(|game| game.rules == rules));
        let mut reasons: BTreeMap<String, u64> = BTreeMap::new();
        for (name, &count) in games.iter().flat_map(|game| &game.reasons) {
            let total = reasons.entry(name.clone()).or_default();
            *total = total.saturating_add(count);
        }
        (!games.is_empty()).then(|| ReviewTotals {
            games: games.len() as u64,
            accuracy: games.iter().map(|game| game.accuracy).sum::<f64>() / games.len() as f64,
            commonest_reason: reasons.into_iter().max_by_key(|&(_, count)| count),
        })
    }
}
