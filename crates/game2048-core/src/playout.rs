//! A game with no history.

use crate::{
    Board, Direction, Directions, GameError, RandomSource, Rules, SeededRng, Tile, Turn,
    live_board::LiveBoard,
};

/// A game with no history, for bots and simulation. From the same seed and moves it is exactly the
/// game that [`Game`](crate::Game) plays, but it cannot undo, never allocates, and is cheap to clone.
///
/// ```
/// # use game2048_core::*;
/// let mut playout = Playout::new(Rules::default(), 42);
/// let mut game = Game::new(Rules::default(), 42);
/// let mut player = SeededRng::new(1);
/// while let Some(direction) = playout.legal_moves().pick(player.next_u32()) {
///     assert_eq!(playout.play(direction), game.play(direction));
/// }
/// assert_eq!((playout.board(), playout.score()), (game.board(), game.score()));
/// assert_eq!((playout.rules(), playout.move_count()), (game.rules(), game.move_count()));
/// assert!(playout.is_over() && !playout.is_won());
/// assert_eq!(playout.largest_tile(), game.largest_tile());
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Playout<R = SeededRng> {
    rules: Rules,
    board: LiveBoard,
    pub(crate) score: u64,
    pub(crate) move_count: usize,
    rng: R,
}

impl Playout {
    /// The game that `seed` gives under `rules`.
    pub fn new(rules: Rules, seed: u64) -> Playout {
        Playout::with_rng(rules, SeededRng::new(seed))
    }

    /// A game that starts from `board`, as [`Game::from_board`](crate::Game::from_board) does.
    ///
    /// # Errors
    /// If the board is empty, or not of the rules' size.
    ///
    /// ```
    /// # use game2048_core::*;
    /// // How long does random play last from here?
    /// let board: Board = "2 4 8/16 32 64/0 0 2".parse()?;
    /// let mut player = SeededRng::new(0);
    /// let mut moves = 0;
    /// for seed in 0..100 {
    ///     let mut trial = Playout::from_board(Rules::new(board.size()), board, seed)?;
    ///     while let Some(direction) = trial.legal_moves().pick(player.next_u32()) {
    ///         trial.play(direction);
    ///     }
    ///     moves += trial.move_count();
    /// }
    /// assert!(moves > 100);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_board(rules: Rules, board: Board, seed: u64) -> Result<Playout, GameError> {
        Playout::from_board_with_rng(rules, board, SeededRng::after_moves(seed, 0))
    }
}

impl<R: RandomSource> Playout<R> {
    /// A game whose tiles come from `rng`.
    ///
    /// ```
    /// # use game2048_core::*;
    /// assert_eq!(Playout::with_rng(Rules::default(), FromFn(|| 0)).largest_tile(), Tile::FOUR);
    /// ```
    pub fn with_rng(rules: Rules, mut rng: R) -> Playout<R> {
        let board = LiveBoard::opening(rules, &mut rng);
        Playout { rules, board, score: 0, move_count: 0, rng }
    }

    /// Slides the tiles and adds one. A blocked move returns `None`, and changes and draws nothing.
    #[inline(always)]
    pub fn play(&mut self, direction: Direction) -> Option<Turn> {
        let turn = self.board.play(direction, self.rules.four_chance(), || self.rng.next_u32())?;
        self.score = self.score.saturating_add(turn.points);
        self.move_count = self.move_count.saturating_add(1);
        Some(turn)
    }
}

impl<R> Playout<R> {
    /// A game that starts from `board`, and whose tiles come from `rng`.
    ///
    /// # Errors
    /// If the board is empty, or not of the rules' size.
    ///
    /// ```
    /// # use game2048_core::*;
    /// let board: Board = "2 2/0 0".parse()?;
    /// let mut playout = Playout::from_board_with_rng(Rules::new(board.size()), board, FromFn(|| 0))?;
    /// playout.play(Direction::Left);
    /// assert_eq!(playout.board().to_string(), "4 4/0 0");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_board_with_rng(
        rules: Rules,
        board: Board,
        rng: R,
    ) -> Result<Playout<R>, GameError> {
        rules.check_start(&board)?;
        Ok(Playout { rules, board: LiveBoard::new(board), score: 0, move_count: 0, rng })
    }

    /// The rules that the game is played under.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The current board.
    #[inline]
    pub fn board(&self) -> Board {
        self.board.board()
    }

    /// The sum of all tiles made by merges. It stops at `u64::MAX`.
    pub fn score(&self) -> u64 {
        self.score
    }

    /// How many moves have been played.
    pub fn move_count(&self) -> usize {
        self.move_count
    }

    /// The largest tile on the board.
    pub fn largest_tile(&self) -> Tile {
        self.board().largest_tile().unwrap_or(Tile::TWO)
    }

    /// The directions that change the board.
    #[inline]
    pub fn legal_moves(&self) -> Directions {
        self.board.legal_moves()
    }

    /// Whether the target has been reached. A game can be both won and over.
    pub fn is_won(&self) -> bool {
        self.largest_tile() >= self.rules.target()
    }

    /// Whether no move is legal.
    #[inline]
    pub fn is_over(&self) -> bool {
        self.legal_moves().is_empty()
    }

    /// The generator of the tiles to come.
    pub fn rng(&self) -> &R {
        &self.rng
    }

    /// The generator of the tiles to come, to draw from or to replace. A clone of a playout gets
    /// the same tiles as its original, so a bot that must not know them gives its clones other
    /// generators.
    ///
    /// ```
    /// # use game2048_core::*;
    /// let playout = Playout::new(Rules::default(), 1);
    /// let mut trial = playout.clone();
    /// *trial.rng_mut() = SeededRng::new(2);
    /// assert_ne!(trial.rng(), playout.rng());
    /// ```
    pub fn rng_mut(&mut self) -> &mut R {
        &mut self.rng
    }
}
