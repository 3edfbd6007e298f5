//! A board at one instant. Lengths are in cells.

use game2048_core::{Board, Cell, Size, Tile};

/// A board's tiles, and the confetti over them.
#[derive(Clone, Debug, PartialEq)]
pub struct BoardView {
    /// The board as it will be once the animation ends.
    pub settled: Board,
    /// The tiles, from back to front.
    pub tiles: Vec<TileView>,
    /// How far a blocked move pushes the tiles, across and down.
    pub nudge: [f32; 2],
    pub confetti: Vec<Confetto>,
    /// How far the colours have faded because the game is over, from 0 to 1.
    pub dimming: f32,
    /// The cell that keys act on.
    pub cursor: Option<Cell>,
    /// The cells on which a click sends [`Command::Cell`](crate::Command::Cell).
    pub pickable: Vec<Cell>,
}

impl BoardView {
    pub fn size(&self) -> Size {
        self.settled.size()
    }

    /// A view of `board` with nothing moving.
    pub fn at_rest(board: Board) -> BoardView {
        let tiles = board.tiles().map(|(cell, tile)| TileView::new(tile, position(cell)));
        BoardView {
            settled: board,
            tiles: tiles.collect(),
            nudge: [0.0; 2],
            confetti: Vec::new(),
            dimming: 0.0,
            cursor: None,
            pickable: Vec::new(),
        }
    }

    /// Marks the tiles that stand where `block` has them.
    pub(crate) fn mark_block(&mut self, block: Board) {
        for view in &mut self.tiles {
            view.is_in_block =
                block.tiles().any(|(cell, tile)| (tile, position(cell)) == (view.tile, view.at));
        }
    }
}

pub(super) fn position(cell: Cell) -> [f32; 2] {
    [cell.column as f32, cell.row as f32]
}

/// A tile at one instant.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TileView {
    pub tile: Tile,
    /// The column and the row, which are fractional while the tile slides.
    pub at: [f32; 2],
    /// The size, which is 1 at rest.
    pub scale: f32,
    /// How brightly the tile glows, from 0 to 1.
    pub glow: f32,
    /// Whether the tile is one of those that a drill's player must keep still.
    pub is_in_block: bool,
    /// What the last move did to the tile. This stays until the next move, for a frontend that
    /// cannot show a tile growing.
    pub change: Option<TileChange>,
}

impl TileView {
    pub(crate) fn new(tile: Tile, at: [f32; 2]) -> TileView {
        TileView { tile, at, scale: 1.0, glow: 0.0, is_in_block: false, change: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TileChange {
    Merged,
    Spawned,
}

/// One scrap of confetti.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Confetto {
    /// The scrap's middle, from the board's top left corner. It may be off the board.
    pub at: [f32; 2],
    /// How far the scrap has turned, from 0 to 1.
    pub spin: f32,
    /// The tile whose colour the scrap has.
    pub tile: Tile,
    pub opacity: f32,
}
