//! A board that is being changed, one cell at a time.

use std::mem;

use game2048_core::{Board, Cell, Direction, Size, Tile};

use crate::screens::cursor;

/// Typed digits stand for tiles up to this exponent, the largest that 4×4 can hold. Beyond it,
/// almost any digits would begin some tile.
const LARGEST_TYPED: u8 = 17;

pub struct Editor {
    pub board: Board,
    pub cursor: Cell,
    /// The digits typed since the cursor came to its cell.
    digits: String,
}

impl Editor {
    pub fn new(board: Board) -> Editor {
        Editor { board, cursor: Cell::new(0, 0), digits: String::new() }
    }

    /// The tile under the cursor.
    pub fn tile(&self) -> Option<Tile> {
        self.board.get(self.cursor)
    }

    pub fn put(&mut self, tile: Option<Tile>) {
        self.board = self.board.with(self.cursor, tile);
        self.digits.clear();
    }

    pub fn go_to(&mut self, cell: Cell) {
        if self.board.size().contains(cell) {
            self.cursor = cell;
            self.digits.clear();
        }
    }

    pub fn move_cursor(&mut self, direction: Direction) {
        self.go_to(cursor::step(self.cursor, direction, self.board.size().cells()));
    }

    /// Moves the cursor on in reading order, and from the last cell to the first.
    pub fn advance(&mut self) {
        let mut later = self.board.size().cells().skip_while(|&cell| cell != self.cursor).skip(1);
        self.go_to(later.next().unwrap_or(Cell::new(0, 0)));
    }

    /// Changes the board's size. The tiles that still fit, from the top left, are kept.
    pub fn resize(&mut self, size: Size) {
        let kept = self.board.tiles().filter(|&(cell, _)| size.contains(cell));
        let board =
            kept.fold(Board::empty(size), |board, (cell, tile)| board.with(cell, Some(tile)));
        *self = Editor::new(board);
    }

    /// Takes a typed character: a digit, a dot for an empty cell, or anything else for the next cell.
    pub fn type_char(&mut self, typed: char) {
        match typed {
            '0'..='9' => self.type_digit(typed),
            '.' => self.put(None),
            _ => self.advance(),
        }
    }

    /// Puts the smallest tile whose number begins as typed. A digit that fits none starts afresh.
    fn type_digit(&mut self, digit: char) {
        let earlier = mem::take(&mut self.digits);
        let beginning_with = |digits: String| {
            let mut tiles = (1..=LARGEST_TYPED).filter_map(Tile::from_exponent);
            Some((tiles.find(|tile| tile.to_string().starts_with(&digits))?, digits))
        };
        match beginning_with(format!("{earlier}{digit}")).or_else(|| beginning_with(digit.into())) {
            Some((tile, digits)) => {
                self.put(Some(tile));
                self.digits = digits;
            }
            None if digit == '0' => self.put(None),
            None => {}
        }
    }
}
