//! A board and its moves in sentences, for the line mode and for a screen reader. Scores are not
//! grouped: a reader may pause at a comma.

use game2048_assets::{capitalised, headed, list, say};
use game2048_core::{Board, Cell, Direction, Game, Tile, Turn};

use super::{Points, key_name};
use crate::Key;

/// The key that has a screen reader read the board, unless the player has given it to an action.
pub(crate) const BOARD_KEY: Key = Key::Char('g');

/// Tells the player which key reads the board.
pub fn how_to_hear_the_board() -> String {
    say!("message-key-reads-board", key = key_name(BOARD_KEY))
}

/// Says that `game` is over, if it is.
pub(crate) fn end(game: &Game) -> Option<String> {
    game.is_over().then(|| headed(say!("label-over"), Points(game.score())))
}

/// The board, with a line for each row.
pub fn board(board: Board) -> String {
    Vec::from_iter((1..=board.size().rows()).map(|number| row(board, number))).join("\n")
}

/// `text` without the arrows that follow its directions, which a voice would read out as well.
pub(crate) fn without_arrows(text: String) -> String {
    Direction::ALL.into_iter().fold(text, |text, direction| {
        let marked = super::with_arrow(direction);
        let plain = marked.replace(super::arrow(direction), "");
        let plain = plain.trim();
        text.replace(&marked, plain).replace(&capitalised(&marked), &capitalised(plain))
    })
}

/// The row with this `number`, from 1.
pub fn row(board: Board, number: usize) -> String {
    say!("line-row", number = number, tiles = tiles(board, |cell| cell.row + 1 == number))
}

/// The column with this `number`, from 1.
pub fn column(board: Board, number: usize) -> String {
    say!("line-column", number = number, tiles = tiles(board, |cell| cell.column + 1 == number))
}

/// What a move merged, its new tile, and the `score` after it.
pub fn moved(turn: &Turn, score: u64) -> String {
    let Turn { direction, spawn, .. } = turn;
    let new = tile_at(Some(spawn.tile), spawn.cell);
    say!("line-moved", direction = direction, merges = merges(turn), new = new, score = score)
}

/// What a move merged, and its new tile, where no score is kept.
pub fn moved_without_score(turn: &Turn) -> String {
    let new = tile_at(Some(turn.spawn.tile), turn.spawn.cell);
    say!("line-moved-unscored", direction = turn.direction, merges = merges(turn), new = new)
}

/// Says that a move was undone, and the `score` after that.
pub fn undid(direction: Direction, score: u64) -> String {
    say!("line-undid", direction = direction, score = score)
}

/// Says the `score` that the game to beat had after as many moves.
pub fn rival_had(score: u64) -> String {
    say!("line-rival-had", score = score)
}

/// A cell, with what is on it.
pub(crate) fn cell(board: Board, cell: Cell) -> String {
    tile_at(board.get(cell), cell)
}

/// A tile's number, or the word for an empty cell.
pub(crate) fn tile(tile: Option<Tile>) -> String {
    tile.map_or_else(|| say!("line-empty"), |tile| tile.to_string())
}

fn tile_at(content: Option<Tile>, cell: Cell) -> String {
    say!("line-tile-at", tile = tile(content), row = cell.row + 1, column = cell.column + 1)
}

fn merges(turn: &Turn) -> String {
    let movements = turn.movements().into_iter();
    let made =
        movements.filter_map(|movement| Some(tile_at(Some(movement.merged_into?), movement.to)));
    match made.reduce(|first, second| say!("line-and", first = first, second = second)) {
        Some(tiles) => say!("line-merged", tiles = tiles),
        None => say!("line-nothing-merged"),
    }
}

fn tiles(board: Board, keep: impl Fn(&Cell) -> bool) -> String {
    let name = |cell| tile(board.get(cell));
    list(board.size().cells().filter(keep).map(name))
}
