//! A review's mistakes as puzzles. The player chooses a move first, and then hears the grades.

use game2048_ai::{Mistake, Review, Verdict};
use game2048_assets::{say, sentences};
use game2048_core::Direction;

use super::Model;
use crate::words::{self, Grouped, TileName, spoken};

pub struct Practice {
    /// At least one mistake, in the order of play.
    puzzles: Vec<Mistake>,
    /// The index of the puzzle that is posed.
    posed: usize,
    /// The move that the player has chosen in that puzzle.
    pub answer: Option<Verdict>,
    /// How many puzzles the player has found a good move in.
    pub solved: u64,
}

impl Practice {
    /// Makes puzzles of the mistakes in `review`. If there is none, the player is told.
    pub fn of(review: &Review, model: &mut Model) -> Option<Practice> {
        if review.mistakes.is_empty() {
            model.notify(say!("message-nothing-to-practise"));
            return None;
        }
        let mut puzzles = review.mistakes.clone();
        puzzles.sort_by_key(|puzzle| puzzle.number);
        Some(Practice { puzzles, posed: 0, answer: None, solved: 0 })
    }

    pub fn puzzle(&self) -> &Mistake {
        &self.puzzles[self.posed]
    }

    pub fn is_last(&self) -> bool {
        self.posed + 1 == self.puzzles.len()
    }

    /// `1 of 3`.
    pub fn progress(&self) -> String {
        say!("message-out-of", number = Grouped(self.posed as u64 + 1), total = self.count())
    }

    pub fn question(&self) -> String {
        let Mistake { advice, best, .. } = self.puzzle();
        match advice.goal().filter(|_| best.chance.is_some()) {
            Some(goal) => say!("message-what-is-best-for", tile = TileName(goal)),
            None => say!("message-what-is-best"),
        }
    }

    /// What the coach says to the `chosen` move.
    pub fn lesson(&self, chosen: &Verdict) -> Vec<String> {
        words::coach::answer(&self.puzzle().advice, chosen, &self.puzzle().played)
    }

    /// Announces the puzzle's question and its board.
    pub fn pose(&self, model: &mut Model) {
        model.announce(sentences([say!("coach-puzzle", place = self.progress()), self.question()]));
        model.announce(spoken::board(self.puzzle().advice.board));
    }

    /// Takes the player's answer, and returns whether that move is legal.
    pub fn choose(&mut self, direction: Direction, model: &mut Model) -> bool {
        let Some(&chosen) = self.puzzle().advice.on(direction) else {
            model.notify(say!("message-nothing-moves", direction = direction));
            return false;
        };
        self.answer = Some(chosen);
        self.solved += u64::from(!chosen.grade.is_mistake());
        let grades = words::coach::grades(&self.puzzle().advice);
        model.announce(format!("{}\n{grades}", sentences(self.lesson(&chosen))));
        true
    }

    /// Poses the next puzzle. After the last, tells the player their result and returns `false`.
    pub fn next_puzzle(&mut self, model: &mut Model) -> bool {
        if self.is_last() {
            let found = Grouped(self.solved);
            model.notify(say!("message-you-found", found = found, total = self.count()));
            return false;
        }
        self.posed += 1;
        self.answer = None;
        self.pose(model);
        true
    }

    fn count(&self) -> Grouped {
        Grouped(self.puzzles.len() as u64)
    }
}
