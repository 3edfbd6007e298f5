//! A round of puzzles. The player chooses a move first, and then sees the grades.
//!
//! Puzzles come of reviews, and a player reviews few games. So before a round, the coach looks
//! through as many [other games](PuzzleRound::games_to_search) as it takes to fill one.

use game2048_ai::{Advice, Verdict};
use game2048_assets::{say, sentences};
use game2048_core::{Board, Direction, Rules};
use game2048_profile::{FIRST_LEVEL, GameId, LearningEntry, Puzzle, PuzzleSource, Timestamp};

use super::{GameList, Model, Pending, learning::PUZZLES_A_GAME};
use crate::{
    PlayerLevel,
    lessons::built_in_puzzles,
    words::{self, Grouped, spoken},
};

const PUZZLES_A_ROUND: usize = 5;
/// For this long after its answer was seen, a puzzle would only test the player's memory.
const FRESH_MILLISECONDS: u64 = 10 * 60 * 1000;

pub struct PuzzleRound {
    /// At least one puzzle.
    puzzles: Vec<Puzzle>,
    /// The index of the puzzle that is posed.
    posed: usize,
    /// How many puzzles the player has found a good move in.
    pub solved: u64,
}

/// The player's move in a puzzle or a drill, with the coach's view of all the moves.
pub struct Answer {
    pub chosen: Verdict,
    pub advice: Advice,
}

impl Answer {
    /// Returns `None` if the move in `direction` is blocked.
    pub(super) fn new(advice: Advice, direction: Direction) -> Option<Answer> {
        Some(Answer { chosen: *advice.on(direction)?, advice })
    }
}

impl GameList {
    /// The puzzles that are not solved yet, in the order in which they are posed: those that were
    /// missed, new ones from the player's games, built-in ones, and last any with a fresh answer.
    pub fn unsolved_puzzles(&self) -> Vec<Puzzle> {
        let mut puzzles = Vec::from_iter(self.learning.puzzles());
        for (board, _) in built_in_puzzles() {
            if puzzles.iter().all(|known| known.board != board) {
                puzzles.push(Puzzle::new(
                    Rules::default(),
                    board,
                    FIRST_LEVEL,
                    PuzzleSource::BuiltIn,
                ));
            }
        }
        puzzles.retain(|puzzle| !puzzle.is_solved);
        puzzles.sort_by_key(|puzzle| {
            (is_fresh(puzzle, self.now), puzzle.tries == 0, puzzle.source, puzzle.answer_seen)
        });
        puzzles
    }
}

fn is_fresh(puzzle: &Puzzle, now: Timestamp) -> bool {
    puzzle.answer_seen.is_some_and(|seen| now.0.abs_diff(seen.0) < FRESH_MILLISECONDS)
}

impl PuzzleRound {
    /// The games to review, so that a round can be filled with the player's own mistakes.
    pub fn games_to_search(list: &GameList) -> Vec<GameId> {
        let mut ready = list.unsolved_puzzles();
        ready
            .retain(|puzzle| puzzle.source == PuzzleSource::OwnGame && !is_fresh(puzzle, list.now));
        let missing = PUZZLES_A_ROUND.saturating_sub(ready.len());
        let mut games = list.unreviewed();
        games.truncate(missing.div_ceil(PUZZLES_A_GAME));
        games
    }

    /// Starts a round, and announces its first puzzle. If none is left, the player is told.
    pub fn start(list: &GameList, model: &mut Model) -> Option<PuzzleRound> {
        let mut puzzles = list.unsolved_puzzles();
        puzzles.truncate(PUZZLES_A_ROUND);
        if puzzles.is_empty() {
            model.notify(say!("message-all-puzzles-are-solved"));
            return None;
        }
        let round = PuzzleRound { puzzles, posed: 0, solved: 0 };
        round.announce_puzzle(model);
        Some(round)
    }

    pub fn board(&self) -> Board {
        self.puzzles[self.posed].posed_board()
    }

    pub fn is_last(&self) -> bool {
        self.posed + 1 == self.puzzles.len()
    }

    /// Which puzzle is posed: `1 of 3`.
    pub fn progress(&self) -> String {
        words::out_of(self.posed + 1, self.puzzles.len())
    }

    /// Says where the puzzle comes from.
    pub fn origin(&self) -> String {
        match self.puzzles[self.posed] {
            Puzzle { tries: 1.., .. } => say!("label-second-chance"),
            Puzzle { source: PuzzleSource::OwnGame, .. } => say!("label-from-your-games"),
            Puzzle { source: PuzzleSource::BuiltIn, .. } => say!("label-from-the-coach"),
        }
    }

    /// Has the coach grade the player's move. If the move is blocked, the player is told.
    pub fn choose(&self, direction: Direction, model: &mut Model) -> Option<Pending<Answer>> {
        let board = self.board();
        if !board.legal_moves().contains(direction) {
            model.announce(say!("message-nothing-moves", direction = direction));
            return None;
        }
        let Puzzle { rules, level, .. } = self.puzzles[self.posed];
        Some(model.ask_for_grades(board, rules, PlayerLevel::Fixed(level), move |_, hint| {
            Answer::new(hint.advice, direction)
        }))
    }

    /// Scores, stores and announces the `answer` to the puzzle that is posed.
    pub fn take_answer(&mut self, answer: &Answer, model: &mut Model) {
        let is_solved = !answer.chosen.grade.is_mistake();
        self.solved += u64::from(is_solved);
        let puzzle = self.puzzles[self.posed];
        let tries = puzzle.tries.saturating_add(1);
        model.keep_learning(move |now| {
            let tried = Puzzle { tries, is_solved, answer_seen: Some(now), ..puzzle };
            vec![LearningEntry::Puzzle(tried)]
        });
        model.announce(sentences(words::coach::answer(&answer.advice, &answer.chosen)));
        model.announce(words::coach::grades(&answer.advice));
    }

    /// Poses the next puzzle, and returns whether there was one.
    pub fn next_puzzle(&mut self, model: &mut Model) -> bool {
        if self.is_last() {
            return false;
        }
        self.posed += 1;
        self.announce_puzzle(model);
        true
    }

    /// How the round went, in a sentence.
    pub fn result(&self) -> String {
        let total = Grouped(self.puzzles.len() as u64);
        say!("message-you-found", found = Grouped(self.solved), total = total)
    }

    fn announce_puzzle(&self, model: &mut Model) {
        let place = say!("coach-puzzle", place = self.progress());
        let origin = say!("coach-puzzle-origin", origin = self.origin());
        model.announce(sentences([place, origin, say!("message-what-is-best")]));
        model.announce(spoken::board(self.board()));
    }
}
