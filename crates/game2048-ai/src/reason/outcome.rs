//! The board that a move leaves, and the plain facts about it that reasons are made of.

use game2048_core::{Board, Cell, Direction, FourChance, Movement, Spawned, Tile};

use crate::survival::risk_of_end;

/// A tile is trapped by neighbours that are this many times as large.
pub(super) const TRAPPING_RATIO: u64 = 4;

/// The boards before and after one slide, and how its tiles moved.
pub(super) struct Outcome {
    pub before: Board,
    /// The board after the slide, before the new tile.
    pub after: Board,
    pub movements: Vec<Movement>,
    chance: FourChance,
}

impl Outcome {
    /// Slides `before` in `direction`; `None` if the move is blocked.
    pub fn of(before: Board, direction: Direction, chance: FourChance) -> Option<Outcome> {
        let slide = before.slide(direction);
        let movements = before.movements(direction);
        slide.moved.then_some(Outcome { before, after: slide.board, movements, chance })
    }

    /// Where the tile that was on `cell` goes.
    pub fn movement_from(&self, cell: Cell) -> Option<&Movement> {
        self.movements.iter().find(|movement| movement.from == cell)
    }

    pub fn largest_shifted(&self) -> Option<&Movement> {
        let shifted = self.movements.iter().filter(|movement| movement.from != movement.to);
        shifted.max_by_key(|movement| movement.tile)
    }

    fn cells_of(&self, wanted: Tile) -> impl Iterator<Item = Cell> {
        self.after.tiles().filter(move |&(_, tile)| tile == wanted).map(|(cell, _)| cell)
    }

    pub fn cell_of(&self, tile: Tile) -> Option<Cell> {
        self.cells_of(tile).next()
    }

    pub fn count(&self, tile: Tile) -> usize {
        self.cells_of(tile).count()
    }

    /// The tile of each pair that merges.
    pub fn merged(&self) -> impl Iterator<Item = Tile> {
        merged(&self.movements)
    }

    pub fn merges(&self, tile: Tile) -> bool {
        self.merged().any(|merged| merged == tile)
    }

    /// Whether the next move could merge two of `tile`, if no new tile came between them.
    pub fn lines_up(&self, tile: Tile) -> bool {
        let merges = |axis| merged(&self.after.movements(axis)).any(|merged| merged == tile);
        self.count(tile) >= 2 && [Direction::Up, Direction::Left].into_iter().any(merges)
    }

    /// The links of the chain, from the largest tile down: each value with the next smaller one on
    /// the board.
    pub fn links(&self) -> impl Iterator<Item = (Tile, Tile)> {
        let next_smaller =
            |larger| self.after.tiles().map(|(_, tile)| tile).filter(|&tile| tile < larger).max();
        let chain =
            std::iter::successors(self.after.largest_tile(), move |&tile| next_smaller(tile));
        chain.clone().zip(chain.skip(1))
    }

    /// The fewest steps from any `one` to any `other`; `None` if either is missing.
    pub fn distance(&self, one: Tile, other: Tile) -> Option<usize> {
        let steps =
            |from: Cell, to: Cell| from.row.abs_diff(to.row) + from.column.abs_diff(to.column);
        self.cells_of(one)
            .flat_map(|from| self.cells_of(other).map(move |to| steps(from, to)))
            .min()
    }

    pub fn touch(&self, one: Tile, other: Tile) -> bool {
        self.distance(one, other) == Some(1)
    }

    pub fn trapped_count(&self) -> usize {
        self.after.tiles().filter(|&(cell, _)| is_trapped(self.after, cell)).count()
    }

    /// The empty cells on which a new 2 would be trapped.
    pub fn gaps(&self) -> impl Iterator<Item = Cell> {
        let is_gap = |&cell: &Cell| is_trapped(self.after.with(cell, Some(Tile::TWO)), cell);
        self.after.empty_cells().filter(is_gap)
    }

    /// The probability that one of the next `tiles` new tiles leaves no move.
    pub fn risk_of_end(&self, tiles: usize) -> f64 {
        risk_of_end(self.after, self.chance, tiles)
    }

    /// Whether some new tile leaves moves, but none that keeps the largest tile in a corner.
    pub fn can_be_forced_out(&self) -> bool {
        self.after.spawns(self.chance).any(|Spawned { board, .. }| {
            let moves = board.legal_moves();
            !moves.is_empty()
                && moves.iter().all(|next| cornered(board.slide(next).board).is_none())
        })
    }
}

fn merged(movements: &[Movement]) -> impl Iterator<Item = Tile> {
    movements.iter().filter(|movement| movement.merged_into.is_some()).map(|movement| movement.tile)
}

fn is_corner(board: Board, cell: Cell) -> bool {
    let size = board.size();
    [0, size.columns() - 1].contains(&cell.column) && [0, size.rows() - 1].contains(&cell.row)
}

/// The largest tile and its cell, if a tile of that value is in a corner.
pub(crate) fn cornered(board: Board) -> Option<(Cell, Tile)> {
    let largest = board.largest_tile()?;
    board.tiles().find(|&(cell, tile)| tile == largest && is_corner(board, cell))
}

pub(super) fn is_on_edge(board: Board, cell: Cell) -> bool {
    neighbours(board, cell).count() < 4
}

/// Whether `wanted` is the largest tile, and a tile of that value is on the board's edge.
pub(super) fn is_largest_on_edge(board: Board, wanted: Tile) -> bool {
    board.largest_tile() == Some(wanted)
        && board.tiles().any(|(cell, tile)| tile == wanted && is_on_edge(board, cell))
}

/// What is on each cell beside `cell`.
pub(super) fn neighbours(board: Board, cell: Cell) -> impl Iterator<Item = Option<Tile>> {
    let beside = move |(across, down)| {
        let column = cell.column.checked_add_signed(across)?;
        let row = cell.row.checked_add_signed(down)?;
        Some(Cell::new(column, row)).filter(|&cell| board.size().contains(cell))
    };
    [(-1, 0), (1, 0), (0, -1), (0, 1)]
        .into_iter()
        .filter_map(beside)
        .map(move |cell| board.get(cell))
}

/// Whether all the neighbours of the tile on `cell` are too large for it to merge with soon.
pub(crate) fn is_trapped(board: Board, cell: Cell) -> bool {
    let Some(tile) = board.get(cell) else { return false };
    let traps = |other: Tile| other.value() >= TRAPPING_RATIO * tile.value();
    neighbours(board, cell).all(|other| other.is_some_and(traps))
}
