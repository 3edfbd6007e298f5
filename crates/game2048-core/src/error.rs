//! The errors of boards, games and batches. Each message is one line, and safe to print on a
//! terminal.

use crate::{FourChance, Size, Tile};

/// Text or rows that are not a board. Rows and columns count from 1.
///
/// ```
/// # use game2048_core::*;
/// let error = "2 2/2".parse::<Board>().unwrap_err();
/// assert_eq!(error.to_string(), "row 2 has 1 cell, but row 1 has 2");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// There are no cells.
    #[error("the board is empty: write rows such as \"2 2 0/0 4 0/0 0 0\"")]
    Empty,
    /// The text is far longer than any board.
    #[error("the text is too long to be a board (the limit is {limit} bytes)")]
    TooLong {
        /// The most bytes that a board's text may have.
        limit: usize,
    },
    /// A cell holds something that is neither a tile nor empty.
    #[error(
        "row {row}, column {column}: '{text}' is not a tile (0, or a power of two from 2 to 2^52)"
    )]
    Cell {
        /// The cell's row.
        row: usize,
        /// The cell's column.
        column: usize,
        /// What the cell holds.
        text: String,
    },
    /// A row differs in length from the first.
    #[error("row {row} has {found} cell{}, but row 1 has {expected}", if *found == 1 { "" } else { "s" })]
    Ragged {
        /// The row at fault.
        row: usize,
        /// The number of cells in the row at fault.
        found: usize,
        /// The first row's length.
        expected: usize,
    },
    /// There are too few or too many rows or columns.
    #[error(
        "the board is {columns}x{rows}: it needs 2 to 8 columns and rows, with '/' between rows"
    )]
    Size {
        /// The number of columns found.
        columns: usize,
        /// The number of rows found.
        rows: usize,
    },
    /// The brackets of a JSON array of rows do not match.
    #[error("the brackets do not form an array of rows, such as [[2,0],[0,4]]")]
    Brackets,
    /// A board of this size cannot be a [`Board4x4`](crate::Board4x4).
    #[error("the board is {0}, not 4x4")]
    Not4x4(Size),
}

/// A position or a record that breaks the rules. Moves count from 1.
///
/// ```
/// # use game2048_core::*;
/// let empty = Board::empty(Size::CLASSIC);
/// assert_eq!(Game::from_board(Rules::default(), empty, 1).err(), Some(GameError::EmptyBoard));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GameError {
    /// The board and the rules differ in size.
    #[error("the board is {board}, but the rules are for {rules}")]
    SizeMismatch {
        /// The board's size.
        board: Size,
        /// The size in the rules.
        rules: Size,
    },
    /// The starting board has no tile, so no move is possible.
    #[error("the board has no tile to move")]
    EmptyBoard,
    /// A move changes nothing.
    #[error("move {0} is not legal: it moves no tile")]
    BlockedMove(usize),
    /// A move's new tile is not one that the rules can give.
    #[error("move {0} is not legal: the rules cannot give its new tile")]
    ImpossibleSpawn(usize),
    /// A record's current move is past its last.
    #[error("'played' is {played}, but the record ends at move {moves}")]
    PastTheEnd {
        /// How many moves the record says are played.
        played: usize,
        /// How many moves the record has.
        moves: usize,
    },
    /// A record made with a custom generator was resumed without one.
    #[error("the record has no seed, so only a program with its generator can resume it")]
    NoSeed,
}

/// A call that does not fit its [`Batch`](crate::Batch).
///
/// ```
/// # use game2048_core::*;
/// let mut batch = Batch::new(FourChance::default(), 0..4);
/// assert_eq!(batch.step(&[]), Err(BatchError::MoveCount { moves: 0, lanes: 4 }));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BatchError {
    /// There is not one move for each lane.
    #[error("{moves} moves were given for {lanes} lanes")]
    MoveCount {
        /// How many moves were given.
        moves: usize,
        /// How many lanes the batch has.
        lanes: usize,
    },
    /// A lane is past the batch's end.
    #[error("there is no lane {lane} among {lanes}")]
    NoSuchLane {
        /// The lane asked for.
        lane: usize,
        /// How many lanes the batch has.
        lanes: usize,
    },
    /// The board has more than 4 columns or rows.
    #[error("a batch cannot play on {0}: the limit is 4x4, and a Playout plays on any size")]
    BoardTooLarge(Size),
    /// A board differs in size from the batch's.
    #[error("the board is {board}, but the batch plays on {batch}")]
    SizeMismatch {
        /// The board's size.
        board: Size,
        /// The size in the batch's rules.
        batch: Size,
    },
    /// A game differs from the batch in its chance of a 4.
    #[error("the game's chance of a 4 is {game}, but the batch's is {batch}")]
    ChanceMismatch {
        /// The chance in the game's rules.
        game: FourChance,
        /// The chance in the batch's rules.
        batch: FourChance,
    },
    /// A game's tiles add up to 2^31 or more, or its score is 2^63 or more, or its move count 2^31
    /// or more.
    #[error("the game's tiles, score or move count are too large for a batch")]
    GameTooLarge,
    /// A starting tile is over 2^26.
    #[error("a batch cannot start from the tile {0}: the limit is 2^26")]
    TileTooLarge(Tile),
    /// A slice to be filled is too short or too long.
    #[error("the slice has {found} elements, but the batch writes {expected}")]
    SliceLength {
        /// The slice's length.
        found: usize,
        /// The length that the slice must have.
        expected: usize,
    },
    /// A one-hot observation was asked for with no plane.
    #[error("a one-hot observation needs at least one plane")]
    NoPlanes,
}
