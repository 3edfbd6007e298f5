//! In a followed game: the move is entered, and its new tile is still to be placed.

use game2048_assets::say;
use game2048_core::{Board, Cell, Direction, Spawn, Tile};

use crate::{
    Command, Field, Key,
    events::GameEvent,
    model::Model,
    scene::{BoardView, Button, Choice, GameView, Icon, Part, Sheet},
    screens::cursor,
    words::with_arrow,
};

const TILES: [Tile; 2] = [Tile::TWO, Tile::FOUR];

#[derive(Clone, Copy)]
pub struct Placing {
    direction: Direction,
    /// The board after the slide.
    board: Board,
    cursor: Cell,
    /// Which of [`TILES`] a click places.
    chosen: usize,
}

impl Placing {
    /// Slides the board `before`. Gives `None` if the move is blocked.
    pub fn after(before: Board, direction: Direction) -> Option<Placing> {
        let slide = before.slide(direction);
        let cursor = slide.board.empty_cells().next().filter(|_| slide.moved)?;
        Some(Placing { direction, board: slide.board, cursor, chosen: 0 })
    }

    pub fn key(self, key: Key, bound: Option<Command>) -> Option<Command> {
        let event = match (key, bound.or(Command::fixed_for(key))) {
            (Key::Char('2'), _) => GameEvent::PlaceTile(Tile::TWO),
            (Key::Char('4'), _) => GameEvent::PlaceTile(Tile::FOUR),
            (Key::Enter | Key::Char(' '), _) => GameEvent::PlaceTile(TILES[self.chosen]),
            (Key::Escape | Key::Backspace, _) | (_, Some(Command::Undo)) => GameEvent::CloseSheet,
            (_, Some(Command::Move(direction))) => GameEvent::MoveCursor(direction),
            _ => return bound,
        };
        Some(event.into())
    }

    pub fn move_cursor(&mut self, direction: Direction) {
        self.cursor = cursor::step(self.cursor, direction, self.board.empty_cells());
    }

    pub fn choose(&mut self, index: usize) {
        self.chosen = index.min(TILES.len() - 1);
    }

    /// Plays the move, with `tile` under the cursor.
    pub fn place(self, tile: Tile, model: &mut Model) {
        model.play_with_spawn(self.direction, Spawn { cell: self.cursor, tile });
    }

    /// Plays the move, with the chosen tile on `cell`.
    pub fn place_at(self, cell: Cell, model: &mut Model) {
        model.play_with_spawn(self.direction, Spawn { cell, tile: TILES[self.chosen] });
    }

    pub fn show(self, view: &mut GameView) {
        view.board = BoardView {
            cursor: Some(self.cursor),
            pickable: self.board.empty_cells().collect(),
            ..BoardView::at_rest(self.board)
        };
        let field = Field::Event(|index| GameEvent::ChooseTile(index).into());
        let choice = Part::Choice(Choice::new(field, TILES, self.chosen));
        let notes = vec![say!("message-place-the-tile", direction = with_arrow(self.direction))];
        view.sheet = Some(Sheet { notes, ..Sheet::of(vec![choice]) });
        view.toolbar =
            vec![Button::new(say!("label-other-move"), GameEvent::CloseSheet).icon(Icon::Undo)];
    }
}
