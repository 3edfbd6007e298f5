//! Whom a coach judges for.

use game2048_core::Board4x4;

use super::{
    Level,
    model::{Model, Models},
};

/// Whether a level changes within a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Growth {
    Fixed,
    /// The level is never below the board's largest tile.
    Rising,
}

/// The level that a coach was set to, and the models that go with it.
#[derive(Clone, Copy)]
pub(crate) struct Audience {
    pub level: Level,
    pub growth: Growth,
    /// The coach reaches the built-in models only through this field, so a program that sets no
    /// level is linked without them.
    pub models: &'static Models,
}

impl Audience {
    /// The model to judge `board` with; `None` at [`Level::Coach`], which has none.
    pub fn model(self, board: Board4x4) -> Option<&'static Model> {
        let mut level = self.level;
        while self.growth == Growth::Rising
            && level.tile().is_some_and(|tile| board.largest_tile() > Some(tile))
        {
            level = level.above();
        }
        self.models.get(level as usize).map(|model| &**model)
    }
}

/// Prints the level, and not the models' numbers.
impl std::fmt::Debug for Audience {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{:?}({})", self.growth, self.level)
    }
}
