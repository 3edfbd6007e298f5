//! What the player learns from: their level, their kept reviews, and what to offer after a loss.

use std::collections::HashMap;

use game2048_ai::{Level, Mistake, Review};
use game2048_assets::message;
use game2048_core::Rules;
use game2048_profile::{
    CostliestHabit, GameId, LearningEntry, Puzzle, PuzzleSource, Reviewed, Summary, Timestamp,
    settings::{LevelChoice, Warn},
};

use super::{GameList, Model};
use crate::{PlayerLevel, lessons::LessonId, storage::Query};

/// How many of one game's mistakes become puzzles. More would crowd out the other games'.
pub(super) const PUZZLES_A_GAME: usize = 3;

/// What a review is made for, which decides what is kept of it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ReviewUse {
    /// The player reads the review, and so sees the answers to the puzzles that come of it.
    Reading,
    /// The review is only searched for puzzles and habits.
    Learning,
    /// A replay marks the mistakes. Nothing is kept, since the game may be anyone's.
    Marks,
}

/// What a player is offered when their game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Invitation {
    FirstLesson,
    PlayWithCoach,
}

impl GameList {
    /// The finished games that have no review of all their moves, newest first.
    pub fn unreviewed(&self) -> Vec<GameId> {
        self.to_review(usize::MAX, |_| true)
    }

    /// The games that the costliest habit is taken from, and that have no review at `level` yet.
    pub fn recent_unreviewed_at(&self, level: Level) -> Vec<GameId> {
        self.to_review(CostliestHabit::RECENT_GAMES, |name| name == level.name())
    }

    /// The games, among the `latest` finished ones, with no whole review at a level that `will_do`.
    fn to_review(&self, latest: usize, will_do: impl Fn(&str) -> bool) -> Vec<GameId> {
        let reviews = HashMap::<_, _>::from_iter(self.reviews.iter().map(|kept| (kept.id, kept)));
        let is_reviewed = |game: &Summary| match reviews.get(&game.id) {
            Some(Reviewed { level: Some(name), moves, .. }) => {
                *moves == game.moves && will_do(name)
            }
            // The player asked for a review with no level, so it stays until they ask again.
            Some(_) => true,
            None => false,
        };
        let finished = self.games.iter().filter(|game| game.is_worth_reviewing()).take(latest);
        finished.filter(|game| !is_reviewed(game)).map(|game| game.id).collect()
    }
}

impl Model {
    /// The level that the coach judges the player at.
    pub fn level(&self) -> PlayerLevel {
        match self.preferences.settings.level {
            LevelChoice::Auto => PlayerLevel::Rising(self.earned_level),
            LevelChoice::Fixed(level) => PlayerLevel::Fixed(level),
        }
    }

    /// Which moves the coach holds back. It holds back none while the settings forbid help.
    pub fn warnings(&self) -> Warn {
        if self.allows_help() { self.preferences.settings.warn } else { Warn::Off }
    }

    /// What to offer now that the game in play is over, if anything.
    pub fn invitation(&self, list: &GameList) -> Option<Invitation> {
        let mut results = list.games.iter().filter(|game| game.is_result());
        let id = self.saved_game().id();
        if !self.game().is_over() || !results.clone().any(|game| game.id == id) {
            return None;
        }
        // The end of a daily game or of a challenge has enough to say already, and offers Share.
        if self.saved_game().daily().is_some() || self.saved_game().rival().is_some() {
            return None;
        }
        // An undo and a second end of the first game must not bring the offer back.
        let is_first_end = self.games_ended == 1 && results.nth(1).is_none();
        if is_first_end && !list.learning.has_done(LessonId::FIRST.lesson().name) {
            return Some(Invitation::FirstLesson);
        }
        let could_be_warned = self.allows_help() && self.warnings() == Warn::Off;
        (could_be_warned && !self.game().is_won()).then_some(Invitation::PlayWithCoach)
    }

    /// Makes puzzles of the worst mistakes in `review`.
    pub(super) fn keep_puzzles(&mut self, rules: Rules, review: &Review, purpose: ReviewUse) {
        // A review may also name a gamble that was graded Fine, which no puzzle could call wrong.
        let makes_a_puzzle = |mistake: &&Mistake| {
            mistake.played.grade.is_mistake() && mistake.played.reason.is_some()
        };
        let explained = review.mistakes.iter().filter(makes_a_puzzle);
        let puzzle_of = |Mistake { advice, .. }: &Mistake| {
            Puzzle::new(rules, advice.board, advice.level, PuzzleSource::OwnGame)
        };
        let puzzles = Vec::from_iter(explained.take(PUZZLES_A_GAME).map(puzzle_of));
        self.keep_learning(move |now| {
            let answer_seen = (purpose == ReviewUse::Reading).then_some(now);
            puzzles
                .iter()
                .map(|&new| LearningEntry::Puzzle(Puzzle { answer_seen, ..new }))
                .collect()
        });
    }

    /// Keeps what the statistics need of `review`.
    pub(super) fn keep_review(&mut self, id: GameId, rules: Rules, review: Review) {
        let query = Query::new(move |storage| {
            let kept = Reviewed::new(id, rules, storage.now, &review);
            let result = storage.saver.home().keep_review(kept);
            result.map_err(|problem| problem.so(message!("consequence-review-is-left-out")))
        });
        self.ask_in_background(query, |_, ()| {});
    }

    /// Stores lessons or puzzles. `entries_at` is given the date, which only the storage knows.
    pub(super) fn keep_learning(
        &mut self,
        entries_at: impl Fn(Timestamp) -> Vec<LearningEntry> + Send + 'static,
    ) {
        let query = Query::new(move |storage| {
            let entries = entries_at(storage.now);
            let result = storage.saver.home().keep_learning(entries, storage.report);
            result.map_err(|problem| problem.so(message!("consequence-learning-is-left-out")))
        });
        self.ask_in_background(query, |_, ()| {});
    }
}
