//! A game in play: its moves, undo and redo, and how it resumes from a record.

mod history;

use crate::{
    Board, Direction, Directions, GameError, RandomSource, Record, Rules, SeededRng, Spawn, Tile,
    Turn, live_board::LiveBoard,
};
use history::History;

/// A game in play, with unlimited undo and redo.
///
/// Move *n* uses the same random draw whatever was undone before it, so undo cannot re-roll a
/// spawn. Play goes on after the target is reached. Where no history is wanted, a
/// [`Playout`](crate::Playout) is faster.
///
/// ```
/// # use game2048_core::*;
/// let mut game = Game::new(Rules::default(), 42);
/// assert_eq!((game.score(), game.move_count(), game.seed()), (0, 0, Some(42)));
/// assert_eq!((game.rules(), game.board().tiles().count()), (Rules::default(), 2));
///
/// while let Some(direction) = game.legal_moves().iter().next() {
///     game.play(direction);
/// }
/// assert!(game.is_over() && !game.is_won());
/// assert!(game.largest_tile() < game.rules().target());
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Game<R = SeededRng> {
    rules: Rules,
    seed: Option<u64>,
    rng: R,
    history: History,
}

impl Game {
    /// The game that `seed` gives under `rules`.
    ///
    /// ```
    /// # use game2048_core::*;
    /// assert_eq!(Game::new(Rules::default(), 7).board(), Game::new(Rules::default(), 7).board());
    /// ```
    pub fn new(rules: Rules, seed: u64) -> Game {
        Game { seed: Some(seed), ..Game::with_rng(rules, SeededRng::new(seed)) }
    }

    /// The game that `seed` gives after `moves`. A game's [`moves`](Game::moves) include the undone
    /// ones: to reach the same position, give the first [`move_count`](Game::move_count) of them.
    ///
    /// # Errors
    /// If a move is blocked.
    ///
    /// ```
    /// # use game2048_core::*;
    /// let moves: Vec<Direction> = "D L U".split(' ').map(str::parse).collect::<Result<_, _>>()?;
    /// assert_eq!(Game::from_moves(Rules::default(), 1, moves)?.move_count(), 3);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_moves(
        rules: Rules,
        seed: u64,
        moves: impl IntoIterator<Item = Direction>,
    ) -> Result<Game, GameError> {
        let mut game = Game::new(rules, seed);
        game.play_all(moves)?;
        Ok(game)
    }

    /// A game that starts from `board`. To start with a score or a custom generator, use [`Record`].
    ///
    /// # Errors
    /// If the board is empty, or not of the rules' size.
    ///
    /// ```
    /// # use game2048_core::*;
    /// let board: Board = "64 64 0/0 0 0/0 0 2".parse()?;
    /// assert_eq!(Game::from_board(Rules::new(board.size()), board, 1)?.board(), board);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_board(rules: Rules, board: Board, seed: u64) -> Result<Game, GameError> {
        Record { seed: Some(seed), ..Record::new(rules, board) }.resume()
    }
}

impl<R: RandomSource> Game<R> {
    /// A game whose tiles come from `rng`. See [`RandomSource`] for an example.
    pub fn with_rng(rules: Rules, mut rng: R) -> Game<R> {
        let board = LiveBoard::opening(rules, &mut rng);
        let history = History::new(board, 0, rules.four_chance(), Vec::new());
        Game { rules, seed: None, rng, history }
    }

    /// Checks `record` by playing it. `rng` gives the draws that follow the record's own.
    fn from_record(record: Record, rng: R) -> Result<Game<R>, GameError> {
        let Record { rules, start, start_score, moves, draws, played, seed } = record;
        rules.check_start(&start)?;
        let history = History::new(LiveBoard::new(start), start_score, rules.four_chance(), draws);
        let mut game = Game { rules, seed, rng, history };
        game.play_all(moves.iter().copied())?;
        if !game.seek(played) {
            return Err(GameError::PastTheEnd { played, moves: moves.len() });
        }
        Ok(game)
    }

    fn play_all(&mut self, moves: impl IntoIterator<Item = Direction>) -> Result<(), GameError> {
        for (number, direction) in (1..).zip(moves) {
            self.play(direction).ok_or(GameError::BlockedMove(number))?;
        }
        Ok(())
    }

    /// Slides the tiles and adds one. A blocked move returns `None`, and changes and draws nothing.
    ///
    /// Any undone moves are dropped, unless this move repeats the first of them. See [`Turn`] for
    /// an example.
    #[inline(always)]
    pub fn play(&mut self, direction: Direction) -> Option<Turn> {
        self.history.play(direction, &mut self.rng)
    }

    /// Plays a move whose new tile is given, to follow a game played elsewhere. Undone moves are
    /// dropped.
    ///
    /// # Errors
    /// If the move is blocked, or the rules cannot give `spawn`. The game is then unchanged.
    ///
    /// ```
    /// # use game2048_core::*;
    /// let mut game = Game::from_board(Rules::new("2".parse()?), "2 2/0 0".parse()?, 1)?;
    /// game.play_with_spawn(Direction::Left, Spawn { cell: Cell::new(1, 1), tile: Tile::FOUR })?;
    /// assert_eq!(game.board().to_string(), "4 0/0 4");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn play_with_spawn(
        &mut self,
        direction: Direction,
        spawn: Spawn,
    ) -> Result<Turn, GameError> {
        let number = self.move_count() + 1;
        let slide = self.board().slide(direction);
        if !slide.moved {
            return Err(GameError::BlockedMove(number));
        }
        let draw = slide.board.draw_for(spawn, self.rules.four_chance());
        self.history.fix_next_draw(draw.ok_or(GameError::ImpossibleSpawn(number))?, &mut self.rng);
        self.play(direction).ok_or(GameError::BlockedMove(number))
    }
}

impl<R> Game<R> {
    /// The rules that the game is played under.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The seed that gives the game's tiles; `None` with a custom generator.
    pub fn seed(&self) -> Option<u64> {
        self.seed
    }

    /// The generator, as it stands after the draws in the [`record`](Game::record). From the two
    /// together, a game with a custom generator resumes with the same future.
    ///
    /// ```
    /// # use game2048_core::*;
    /// let mut game = Game::with_rng(Rules::default(), SeededRng::new(1));
    /// game.play(Direction::Down);
    /// let mut resumed = game.record().resume_with(game.rng().clone())?;
    /// assert_eq!(resumed.play(Direction::Up), game.play(Direction::Up));
    /// # Ok::<(), GameError>(())
    /// ```
    pub fn rng(&self) -> &R {
        &self.rng
    }

    /// The current board.
    #[inline]
    pub fn board(&self) -> Board {
        self.history.board.board()
    }

    /// The sum of all tiles made by merges, plus any starting score. It stops at `u64::MAX`.
    pub fn score(&self) -> u64 {
        self.history.score
    }

    /// How many moves have been played, not counting those undone.
    pub fn move_count(&self) -> usize {
        self.history.played
    }

    /// The largest tile on the board.
    pub fn largest_tile(&self) -> Tile {
        self.board().largest_tile().unwrap_or(Tile::TWO)
    }

    /// The directions that change the board.
    #[inline]
    pub fn legal_moves(&self) -> Directions {
        self.history.board.legal_moves()
    }

    /// Whether the target has been reached. A game can be both won and over.
    pub fn is_won(&self) -> bool {
        self.largest_tile() >= self.rules.target()
    }

    /// Whether no move is legal.
    pub fn is_over(&self) -> bool {
        self.legal_moves().is_empty()
    }

    /// Takes back the last move, if there is one, and returns it.
    ///
    /// ```
    /// # use game2048_core::*;
    /// let mut game = Game::new(Rules::default(), 1);
    /// let turn = game.play(Direction::Down);
    /// assert_eq!(game.last_turn(), turn);
    /// assert_eq!(game.undo(), turn);
    /// assert_eq!((game.undone_count(), game.moves()), (1, &[Direction::Down][..]));
    /// assert_eq!(game.redo(), turn);
    /// ```
    pub fn undo(&mut self) -> Option<Turn> {
        let turn = self.last_turn()?;
        self.seek(self.move_count() - 1);
        Some(turn)
    }

    /// Plays the first undone move again, if there is one.
    pub fn redo(&mut self) -> Option<Turn> {
        self.history.redo()
    }

    /// Undoes or redoes until `move_count` moves are played. Returns `false` if the game has fewer.
    /// At most 256 moves are replayed, however long the game is.
    ///
    /// ```
    /// # use game2048_core::*;
    /// let mut game = Game::new(Rules::default(), 1);
    /// game.play(Direction::Down);
    /// assert!(game.seek(0) && game.seek(1) && !game.seek(2));
    /// ```
    pub fn seek(&mut self, move_count: usize) -> bool {
        self.history.seek(move_count)
    }

    /// How many moves can be redone.
    pub fn undone_count(&self) -> usize {
        self.moves().len() - self.move_count()
    }

    /// The moves played, followed by those undone.
    pub fn moves(&self) -> &[Direction] {
        &self.history.moves
    }

    /// The move that led to this position.
    pub fn last_turn(&self) -> Option<Turn> {
        self.history.last_turn()
    }

    /// Every move played, from the first.
    ///
    /// ```
    /// # use game2048_core::*;
    /// let mut game = Game::new(Rules::default(), 1);
    /// for direction in Direction::ALL {
    ///     game.play(direction);
    /// }
    /// assert_eq!(game.turns().map(|turn| turn.points).sum::<u64>(), game.score());
    /// ```
    pub fn turns(&self) -> impl Iterator<Item = Turn> {
        self.history.turns()
    }

    /// A game that starts at this position, and gets the tiles that this one would. It has no
    /// past and no seed, so unlike a clone it costs the same however long this game is.
    ///
    /// ```
    /// # use game2048_core::*;
    /// let mut game = Game::new(Rules::default(), 1);
    /// game.play(Direction::Down);
    /// let mut trial = game.without_past();
    /// assert_eq!((trial.move_count(), trial.score()), (0, game.score()));
    /// assert_eq!(trial.play(Direction::Up), game.play(Direction::Up));
    /// ```
    #[must_use]
    pub fn without_past(&self) -> Game<R>
    where
        R: Clone,
    {
        Game {
            rules: self.rules,
            seed: None,
            rng: self.rng.clone(),
            history: self.history.without_past(),
        }
    }

    /// The game as plain data, from which it can be resumed. See [`Record`] for an example.
    pub fn record(&self) -> Record {
        Record {
            rules: self.rules,
            start: self.history.start.board,
            start_score: self.history.start.score,
            moves: self.moves().to_vec(),
            draws: self.history.draws.clone(),
            played: self.move_count(),
            seed: self.seed,
        }
    }
}

impl Record {
    /// Resumes the recorded game. Its future tiles come from the record's seed.
    ///
    /// # Errors
    /// If the record has no seed or breaks the rules.
    pub fn resume(self) -> Result<Game, GameError> {
        let rng = SeededRng::after_moves(self.seed.ok_or(GameError::NoSeed)?, self.draws.len());
        Game::from_record(self, rng)
    }

    /// Resumes the recorded game. Its future tiles come from `rng`.
    ///
    /// # Errors
    /// If the record breaks the rules.
    pub fn resume_with<R: RandomSource>(self, rng: R) -> Result<Game<R>, GameError> {
        Game::from_record(Record { seed: None, ..self }, rng)
    }
}
