//! A board that is being changed, one cell at a time.

use game2048_core::{Board, Cell, Size, Tile};

use crate::{Command, Edit, screens::cursor};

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

    /// The one under the cursor.
    pub fn tile(&self) -> Option<Tile> {
        self.board.get(self.cursor)
    }

    /// Returns whether `command` is one of its own.
    pub fn run(&mut self, command: Command) -> bool {
        let size = self.board.size();
        let digits = std::mem::take(&mut self.digits);
        match command {
            Command::Edit(Edit::Insert(digit @ '0'..='9')) => self.type_digit(digits, digit),
            Command::Edit(Edit::Insert('.')) => self.put(None),
            Command::Edit(Edit::Insert(_)) => self.advance(),
            Command::Edit(Edit::Clear) => *self = Editor::new(Board::empty(size)),
            Command::Put(tile) => self.put(tile),
            Command::PutAndGoOn(tile) => {
                self.put(tile);
                self.advance();
            }
            Command::Cell(cell) if size.contains(cell) => self.cursor = cell,
            Command::Cursor(way) => self.cursor = cursor::step(self.cursor, way, size.cells()),
            Command::Resize(size) => *self = Editor::new(resized(self.board, size)),
            _ => {
                self.digits = digits;
                return false;
            }
        }
        true
    }

    fn put(&mut self, tile: Option<Tile>) {
        self.board = self.board.with(self.cursor, tile);
    }

    /// In reading order, and from the last cell to the first.
    fn advance(&mut self) {
        let mut later = self.board.size().cells().skip_while(|&cell| cell != self.cursor).skip(1);
        self.cursor = later.next().unwrap_or(Cell::new(0, 0));
    }

    /// Puts the smallest tile whose number begins as typed. A digit that fits none starts afresh.
    fn type_digit(&mut self, earlier: String, digit: char) {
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

/// With the tiles that still fit, from the top left.
fn resized(board: Board, size: Size) -> Board {
    let kept = board.tiles().filter(|&(cell, _)| size.contains(cell));
    kept.fold(Board::empty(size), |board, (cell, tile)| board.with(cell, Some(tile)))
}
