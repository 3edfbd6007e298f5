//! A board at one instant. Lengths are in cells.

use game2048_core::{Board, Cell, Size, Tile};

/// The tiles, and what flies over them.
#[derive(Clone, Debug, PartialEq)]
pub struct BoardView {
    /// What it will show when all is at rest.
    pub settled: Board,
    /// From back to front.
    pub tiles: Vec<TileView>,
    /// How far a blocked move pushes the tiles, across and down.
    pub nudge: [f32; 2],
    /// The burst at a win.
    pub confetti: Vec<Confetto>,
    /// The cell that keys act on.
    pub cursor: Option<Cell>,
    /// Those on which a click gives [`Command::Cell`](crate::Command::Cell).
    pub pickable: Vec<Cell>,
}

impl BoardView {
    /// The columns and rows.
    pub fn size(&self) -> Size {
        self.settled.size()
    }

    /// `board`, with nothing moving.
    pub fn at_rest(board: Board) -> BoardView {
        let tiles = board.tiles().map(|(cell, tile)| TileView::new(tile, place(cell)));
        BoardView::of(board, tiles.collect())
    }

    pub(crate) fn of(settled: Board, tiles: Vec<TileView>) -> BoardView {
        BoardView {
            settled,
            tiles,
            nudge: [0.0; 2],
            confetti: Vec::new(),
            cursor: None,
            pickable: Vec::new(),
        }
    }
}

pub(crate) fn place(cell: Cell) -> [f32; 2] {
    [cell.column as f32, cell.row as f32]
}

/// A tile at one instant.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TileView {
    /// Its value.
    pub tile: Tile,
    /// Column and row, between cells while it slides.
    pub at: [f32; 2],
    /// 1 at rest.
    pub scale: f32,
    /// From 0 to 1.
    pub glow: f32,
    /// It lasts until the next move, for a frontend that cannot show growth.
    pub news: Option<News>,
}

impl TileView {
    pub(crate) fn new(tile: Tile, at: [f32; 2]) -> TileView {
        TileView { tile, at, scale: 1.0, glow: 0.0, news: None }
    }
}

/// What the last move did to a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    /// It was made from two.
    Merged,
    /// It is the new one.
    Spawned,
}

/// One scrap of confetti.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Confetto {
    /// Its middle, from the board's top left corner. It may be off the board.
    pub at: [f32; 2],
    /// How far it has spun, from 0 to 1.
    pub spin: f32,
    /// The tile whose colour it has.
    pub tile: Tile,
    /// From 0 to 1.
    pub opacity: f32,
}
