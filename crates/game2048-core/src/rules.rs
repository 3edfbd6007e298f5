//! What is fixed for a whole game.

use crate::{Board, FourChance, GameError, Size, Tile};

/// A board size, the chance of a 4 and the tile that wins. The default is the classic game.
///
/// ```
/// # use game2048_core::*;
/// let rules = Rules::new(Size::new(5, 5)?)
///     .with_four_chance(FourChance::from_percent(25)?)
///     .with_target(Tile::new(8192)?);
/// assert_eq!(rules.size().columns(), 5);
/// assert_eq!(rules.four_chance().percent(), 25.0);
/// assert_eq!(rules.target().value(), 8192);
/// # Ok::<(), ValueError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
// Some formats store a struct's name, so that is part of the stored form.
#[cfg_attr(feature = "serde", serde(rename = "RulesWire"))]
pub struct Rules {
    size: Size,
    #[cfg_attr(feature = "serde", serde(rename = "prob4"))]
    four_chance: FourChance,
    target: Tile,
}

impl Rules {
    /// The classic game, which is the default: 4×4, a 4 one time in ten, and 2048 to win.
    pub const CLASSIC: Rules = Rules::new(Size::CLASSIC);

    /// The usual rules on `size`. The target is 2048. On a board of under 11 cells it is 2 to the
    /// power of the cell count instead, so that it can be reached.
    ///
    /// ```
    /// # use game2048_core::*;
    /// assert_eq!(Rules::new(Size::new(3, 3)?).target().value(), 512);
    /// # Ok::<(), ValueError>(())
    /// ```
    pub const fn new(size: Size) -> Rules {
        let cells = size.cell_count() as u8;
        let target = Tile::clamped(if cells < 11 { cells } else { 11 });
        Rules { size, four_chance: FourChance::CLASSIC, target }
    }

    /// Sets the chance that a new tile is a 4.
    #[must_use]
    pub const fn with_four_chance(self, four_chance: FourChance) -> Rules {
        Rules { four_chance, ..self }
    }

    /// Sets the tile that wins.
    #[must_use]
    pub const fn with_target(self, target: Tile) -> Rules {
        Rules { target, ..self }
    }

    /// The board's size.
    pub const fn size(self) -> Size {
        self.size
    }

    /// The chance that a new tile is a 4.
    pub const fn four_chance(self) -> FourChance {
        self.four_chance
    }

    /// The tile that wins.
    pub const fn target(self) -> Tile {
        self.target
    }

    /// The largest tile that a game from the opening can make.
    ///
    /// ```
    /// assert_eq!(game2048_core::Rules::default().largest_possible_tile().value(), 131072);
    /// ```
    pub fn largest_possible_tile(self) -> Tile {
        Tile::clamped(self.size.cell_count() as u8 + u8::from(self.four_chance.threshold() > 0))
    }

    /// Checks that a game under these rules can start from `board`.
    pub(crate) fn check_start(self, board: &Board) -> Result<(), GameError> {
        if board.size() != self.size {
            return Err(GameError::SizeMismatch { board: board.size(), rules: self.size });
        }
        if *board == Board::empty(self.size) {
            return Err(GameError::EmptyBoard);
        }
        Ok(())
    }
}

impl Default for Rules {
    fn default() -> Rules {
        Rules::CLASSIC
    }
}
