//! A game as plain data.

use crate::{Board, Direction, RandomSource, Rules, SeededRng};

/// A game as plain, unchecked data. Resuming it replays every move and checks that it is legal;
/// [`verify`](Record::verify) also checks that the game is its seed's.
///
/// ```
/// # use game2048_core::*;
/// let mut game = Game::new(Rules::default(), 1);
/// game.play(Direction::Down);
/// let mut resumed = game.record().resume()?;
/// assert_eq!(resumed.play(Direction::Up), game.play(Direction::Up));
/// # Ok::<(), GameError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Record {
    /// The rules that the game is played under.
    pub rules: Rules,
    /// The board before the first move.
    pub start: Board,
    /// The score before the first move.
    pub start_score: u64,
    /// The moves played, followed by those undone. [`played`](Record::played) says where the undone
    /// ones begin, so set both with [`with_moves`](Record::with_moves).
    pub moves: Vec<Direction>,
    /// The random draw for each move, undone ones included. Where the draws run out, the generator
    /// takes over.
    pub draws: Vec<u32>,
    /// How many of the moves are played.
    pub played: usize,
    /// The seed that gives the game's tiles; `None` with a custom generator.
    pub seed: Option<u64>,
}

impl Record {
    /// A record that starts from `start`, with no score, moves or seed. Give it moves with
    /// [`with_moves`](Record::with_moves).
    ///
    /// ```
    /// # use game2048_core::*;
    /// let mut record = Record::new(Rules::new("2".parse()?), "8 8/0 0".parse()?);
    /// record.start_score = 32;
    /// assert_eq!(record.resume_with(FromFn(|| 7))?.score(), 32);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub const fn new(rules: Rules, start: Board) -> Record {
        Record {
            rules,
            start,
            start_score: 0,
            moves: Vec::new(),
            draws: Vec::new(),
            played: 0,
            seed: None,
        }
    }

    /// Replaces the record's moves with `moves`, and marks all of them as played.
    ///
    /// ```
    /// # use game2048_core::*;
    /// let record = Record::new(Rules::new("2".parse()?), "8 8/0 0".parse()?).with_moves([Direction::Left]);
    /// assert_eq!(record.resume_with(SeededRng::new(1))?.score(), 16);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn with_moves(self, moves: impl IntoIterator<Item = Direction>) -> Record {
        let moves: Vec<Direction> = moves.into_iter().collect();
        Record { played: moves.len(), moves, ..self }
    }

    /// Makes the record smaller, by dropping the trailing draws that its seed would give again.
    ///
    /// ```
    /// # use game2048_core::*;
    /// let mut game = Game::new(Rules::default(), 1);
    /// game.play(Direction::Down);
    /// let record = game.record().without_seeded_draws();
    /// assert!(record.draws.is_empty());
    /// assert_eq!(record.resume()?.board(), game.board());
    /// # Ok::<(), GameError>(())
    /// ```
    #[must_use]
    pub fn without_seeded_draws(mut self) -> Record {
        if let Some(seed) = self.seed {
            let mut rng = SeededRng::after_moves(seed, 0);
            // Keep the draws up to the last one that is not the seed's.
            let mut kept = 0;
            for (count, &draw) in (1..).zip(&self.draws) {
                if draw != rng.next_u32() {
                    kept = count;
                }
            }
            self.draws.truncate(kept);
            self.draws.shrink_to_fit();
        }
        self
    }
}
