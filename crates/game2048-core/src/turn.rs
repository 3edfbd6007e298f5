//! One move: a slide, then a new tile.

use crate::{Board, Direction, Movement, Spawn};

/// One move of a game: the slide and the new tile.
///
/// ```
/// # use game2048_core::*;
/// let mut game = Game::from_board(Rules::new("2".parse()?), "2 2/0 0".parse()?, 1)?;
/// let turn = game.play(Direction::Left).expect("the move is legal");
/// assert_eq!((turn.points, turn.after), (4, game.board()));
/// assert_eq!(turn.movements().iter().filter(|m| m.merged_into.is_some()).count(), 1);
/// assert_eq!(turn.after.get(turn.spawn.cell), Some(turn.spawn.tile));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Turn {
    /// The board before the move.
    pub before: Board,
    /// The direction of the slide.
    pub direction: Direction,
    /// The sum of the tiles made by merges.
    pub points: u64,
    /// The new tile.
    pub spawn: Spawn,
    /// The board after the move, with the new tile.
    pub after: Board,
}

impl Turn {
    /// Where each tile went, and what merged.
    pub fn movements(&self) -> Vec<Movement> {
        self.before.movements(self.direction)
    }
}
