//! What is kept of a game's review, for the statistics.

use std::collections::BTreeMap;

use game2048_ai::{ReasonKind, Review};
use game2048_core::Rules;
use serde::{Deserialize, Serialize};

use super::{counting::is_default, id::GameId, timestamp::Timestamp};
use crate::{NewTiles, Origin, SavedGame, Summary};

/// The review of a shorter game is not kept, since its accuracy says too little.
const FEWEST_MOVES: usize = 20;

impl SavedGame {
    /// Whether the coach made some of the game's moves.
    pub fn has_coach_moves(&self) -> bool {
        self.progress.has_coach_moves
    }

    /// The id that the game's review is kept under. It is `None` if the game is too short, or its
    /// moves are not all the player's own, or are another game's too.
    pub fn review_id(&self) -> Option<GameId> {
        let last = self.game().turns().nth(FEWEST_MOVES - 1)?;
        match self.origin() {
            _ if self.has_coach_moves() => None,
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

impl Summary {
    /// Whether the coach should review this game unasked, to find puzzles and habits in it.
    pub fn is_worth_reviewing(&self) -> bool {
        /// A longer game would keep the coach busy for many seconds.
        const MOST_MOVES: u64 = 10_000;
        let is_dealt = matches!(self.origin, Origin::Dealt | Origin::Daily | Origin::ChosenSeed);
        let has_usual_length = (FEWEST_MOVES as u64..=MOST_MOVES).contains(&self.moves);
        self.is_result() && is_dealt && has_usual_length && !self.is_unlisted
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
    /// The name of the level that the game was judged at. A line without it has neither `moves`
    /// nor `costs`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub level: Option<String>,
    /// How many moves were reviewed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub moves: u64,
    /// What the mistakes with each reason gave up together, by the reason's name.
    #[serde(default, skip_serializing_if = "is_default")]
    pub costs: BTreeMap<String, f64>,
    /// How many moves were made with the largest tile in no corner.
    #[serde(default, skip_serializing_if = "is_default")]
    pub moves_without_corner: u64,
}

impl Reviewed {
    /// What is kept of `review`, which was made at `time` of a game under `rules`.
    pub fn new(id: GameId, rules: Rules, time: Timestamp, review: &Review) -> Reviewed {
        Reviewed {
            id,
            rules,
            time,
            accuracy: review.accuracy,
            reasons: by_name(&review.reasons),
            level: Some(review.level.name().into()),
            moves: review.moves.len() as u64,
            costs: by_name(&review.costs),
            moves_without_corner: review.moves_without_corner as u64,
        }
    }
}

fn by_name<T: Copy>(by_kind: &BTreeMap<ReasonKind, T>) -> BTreeMap<String, T> {
    by_kind.iter().map(|(kind, &value)| (kind.name().into(), value)).collect()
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
