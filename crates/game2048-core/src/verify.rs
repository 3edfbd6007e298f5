//! Whether a record is really the game of its seed.

use crate::{Board, Game, GameError, Record, Spawn};

/// The first difference between a record and the game of its seed. Moves count from 1, and so do
/// the rows and columns in a message. See [`Record::verify`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum VerifyError {
    /// The game was played with a custom generator.
    #[error("the game has no seed to check it against")]
    NoSeed,
    /// The board before the first move is not the seed's opening.
    #[error("the start differs, before move 1: the seed opens with {expected}, not {found}")]
    Start {
        /// The seed's opening.
        expected: Box<Board>,
        /// The record's start.
        found: Box<Board>,
    },
    /// The game starts with points.
    #[error("the start differs, before move 1: the score is {0}, not 0")]
    StartScore(u64),
    /// A move's new tile is not the seed's.
    #[error("move {number} differs: the seed adds {}, not {}", in_words(expected), in_words(found))]
    Spawn {
        /// The number of the move that differs.
        number: usize,
        /// The seed's tile.
        expected: Spawn,
        /// The record's tile.
        found: Spawn,
    },
    /// The record breaks the rules: a move is blocked, or it claims more played moves than it has.
    #[error(transparent)]
    Game(#[from] GameError),
}

fn in_words(spawn: &Spawn) -> String {
    format!("a {} in row {}, column {}", spawn.tile, spawn.cell.row + 1, spawn.cell.column + 1)
}

impl Record {
    /// Checks that the seed gives exactly this game under its rules: the opening, no starting
    /// score, and the new tile of each move, undone moves included.
    ///
    /// Returns the seed's game, to read the score from or to play on. That game stands at the move
    /// [`played`](Record::played), so give a record built by hand its moves with
    /// [`with_moves`](Record::with_moves). Draws past the last move have placed no tile, so they
    /// are neither checked nor kept.
    ///
    /// [`resume`](Record::resume) checks only that the moves are legal, so it opens a game with a
    /// forged start or forged draws. Neither can tell who chose the moves, or whether they knew the
    /// tiles to come. A leaderboard must also see that the [`rules`](Record::rules) and the seed are
    /// ones that it allows.
    ///
    /// # Errors
    /// If the record differs from the seed's game. The error names the first difference.
    ///
    /// ```
    /// # use game2048_core::*;
    /// let game = Game::from_moves(Rules::default(), 1, [Direction::Down, Direction::Left])?;
    /// let mut record = game.record();
    /// assert_eq!(record.verify()?.score(), game.score());
    ///
    /// record.start = "1024 1024 0 0/0 0 0 0/0 0 0 0/0 0 0 0".parse()?;
    /// assert!(matches!(record.verify(), Err(VerifyError::Start { .. })));
    /// assert!(record.resume()?.is_won());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn verify(&self) -> Result<Game, VerifyError> {
        let mut game = Game::new(self.rules, self.seed.ok_or(VerifyError::NoSeed)?);
        if game.board() != self.start {
            let expected = Box::new(game.board());
            return Err(VerifyError::Start { expected, found: Box::new(self.start) });
        }
        if self.start_score != 0 {
            return Err(VerifyError::StartScore(self.start_score));
        }
        let mut draws = self.draws.iter();
        for (number, &direction) in (1..).zip(&self.moves) {
            let turn = game.play(direction).ok_or(GameError::BlockedMove(number))?;
            // Tiles are compared, not draws, since `play_with_spawn` picks any draw that gives its
            // tile.
            let slid = turn.after.with(turn.spawn.cell, None);
            let found =
                draws.next().and_then(|&draw| slid.spawn_for(draw, self.rules.four_chance()));
            if let Some(found) = found.filter(|&found| found != turn.spawn) {
                return Err(VerifyError::Spawn { number, expected: turn.spawn, found });
            }
        }
        if !game.seek(self.played) {
            return Err(
                GameError::PastTheEnd { played: self.played, moves: self.moves.len() }.into()
            );
        }
        Ok(game)
    }
}
