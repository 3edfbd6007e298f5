//! In a followed game: the move is entered, and its new tile is still to be placed.

use game2048_assets::say;
use game2048_core::{Board, Cell, Direction, Spawn, Tile};

use crate::{
    Command, Field, Key,
    scene::{BoardView, Button, Choice, GameView, Icon, Part, Sheet},
    screens::cursor,
};

const TILES: [Tile; 2] = [Tile::TWO, Tile::FOUR];

#[derive(Clone, Copy)]
pub struct Placing {
    direction: Direction,
    /// After the slide.
    board: Board,
    cursor: Cell,
    /// Which of [`TILES`] a click places.
    chosen: usize,
}

impl Placing {
    /// `None` if the move is blocked.
    pub fn after(before: Board, direction: Direction) -> Option<Placing> {
        let slide = before.slide(direction);
        let cursor = slide.board.empty_cells().next().filter(|_| slide.moved)?;
        Some(Placing { direction, board: slide.board, cursor, chosen: 0 })
    }

    pub fn key(self, key: Key, bound: Option<Command>) -> Option<Command> {
        match (key, bound.or(Command::fixed_for(key))) {
            (Key::Char('2'), _) => Some(Command::Put(Some(Tile::TWO))),
            (Key::Char('4'), _) => Some(Command::Put(Some(Tile::FOUR))),
            (Key::Enter | Key::Char(' '), _) => Some(Command::Cell(self.cursor)),
            (Key::Escape | Key::Backspace, _) | (_, Some(Command::Undo)) => Some(Command::Continue),
            (_, Some(Command::Move(direction))) => Some(Command::Cursor(direction)),
            _ => bound,
        }
    }

    /// Takes in one of its own commands, and returns the whole move once its tile is placed.
    pub fn run(&mut self, command: Command) -> Option<Command> {
        let follow = |cell, tile| Some(Command::Follow(self.direction, Spawn { cell, tile }));
        match command {
            Command::Put(Some(tile)) => return follow(self.cursor, tile),
            Command::Cell(cell) => return follow(cell, TILES[self.chosen]),
            Command::Cursor(direction) => {
                self.cursor = cursor::step(self.cursor, direction, self.board.empty_cells());
            }
            Command::Set(Field::NewTile, chosen) => self.chosen = chosen.min(TILES.len() - 1),
            _ => {}
        }
        None
    }

    pub fn show(self, view: &mut GameView) {
        view.board = BoardView {
            cursor: Some(self.cursor),
            pickable: self.board.empty_cells().collect(),
            ..BoardView::at_rest(self.board)
        };
        let choice = Part::Choice(Choice::new(Field::NewTile, TILES, self.chosen));
        let notes = vec![say!("message-place-the-tile", direction = self.direction)];
        view.sheet = Some(Sheet { notes, ..Sheet::of(vec![choice]) });
        view.toolbar =
            vec![Button::new(say!("label-other-move"), Command::Continue).icon(Icon::Undo)];
    }
}
