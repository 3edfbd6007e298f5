//! The lessons that a player has done, and their puzzles.
//!
//! Nothing here is ever taken back: a lesson stays done, and a puzzle stays solved. So entries can
//! be merged in any order, whether they come from this program, another tab or a backup.

use std::collections::BTreeMap;

use game2048_ai::Level;
use game2048_core::{Board, Rules, Symmetry};
use serde::{Deserialize, Serialize};

use super::{id::GameId, level::level_name, timestamp::Timestamp};

/// A position in which to find a good move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    pub rules: Rules,
    pub board: Board,
    /// The level that the moves are graded at, so that the answer stays the same.
    #[serde(with = "level_name")]
    pub level: Level,
    pub source: PuzzleSource,
    /// How many times the player has answered.
    pub tries: u32,
    pub is_solved: bool,
    /// When the player last saw the answer, in a review or after a try.
    pub answer_seen: Option<Timestamp>,
}

/// Where a puzzle's position comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PuzzleSource {
    /// The player made a mistake there.
    OwnGame,
    BuiltIn,
}

impl Puzzle {
    pub fn new(rules: Rules, board: Board, level: Level, source: PuzzleSource) -> Puzzle {
        Puzzle { rules, board, level, source, tries: 0, is_solved: false, answer_seen: None }
    }

    /// The board for the next try. It lies another way at each try, and at first not as it lay in
    /// the game, so that remembering a direction does not solve the puzzle.
    pub fn posed_board(&self) -> Board {
        let mut images = Vec::from_iter(Symmetry::ALL.map(|way| self.board.transformed(way)));
        images.retain(|image| image.size() == self.board.size());
        let first = usize::from(self.source == PuzzleSource::OwnGame);
        images[(first + self.tries as usize % images.len()) % images.len()]
    }
}

/// One thing that the player has done or is to do, as it is stored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LearningEntry {
    /// The lesson with this name is done.
    Lesson(String),
    Puzzle(Puzzle),
}

impl LearningEntry {
    /// The id that all entries about one lesson or one puzzle share.
    pub(crate) fn id(&self) -> GameId {
        let name = match self {
            LearningEntry::Lesson(name) => name.clone(),
            LearningEntry::Puzzle(puzzle) => puzzle.board.to_string(),
        };
        GameId(crc32fast::hash(name.as_bytes()).into())
    }
}

/// All of a player's lessons and puzzles.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Learning(BTreeMap<GameId, LearningEntry>);

impl Learning {
    /// Merges `entry` in. Returns the merged entry, unless it is just as it was before.
    pub fn merge(&mut self, mut entry: LearningEntry) -> Option<LearningEntry> {
        let known = self.0.get(&entry.id());
        if let (LearningEntry::Puzzle(new), Some(LearningEntry::Puzzle(old))) = (&mut entry, known)
        {
            *new = Puzzle {
                tries: new.tries.max(old.tries),
                is_solved: new.is_solved || old.is_solved,
                answer_seen: new.answer_seen.max(old.answer_seen),
                ..*old
            };
        }
        let is_news = known != Some(&entry);
        self.0.insert(entry.id(), entry.clone());
        is_news.then_some(entry)
    }

    pub fn entries(&self) -> impl Iterator<Item = &LearningEntry> {
        self.0.values()
    }

    pub fn has_done(&self, lesson: &str) -> bool {
        self.0.contains_key(&LearningEntry::Lesson(lesson.into()).id())
    }

    /// The puzzles, solved or not. One whose board does not suit its rules is left out, since a
    /// backup may hold anything.
    pub fn puzzles(&self) -> impl Iterator<Item = Puzzle> {
        self.entries().filter_map(|entry| match *entry {
            LearningEntry::Puzzle(puzzle) if is_playable(&puzzle) => Some(puzzle),
            _ => None,
        })
    }
}

fn is_playable(puzzle: &Puzzle) -> bool {
    puzzle.board.size() == puzzle.rules.size() && !puzzle.board.legal_moves().is_empty()
}
