//! Boards and moves as sentences.

use game2048_core::{Board, Cell, Game, Turn};

use game2048_app::App;

fn place(cell: Cell) -> String {
    format!("row {} column {}", cell.row + 1, cell.column + 1)
}

pub fn turn(turn: &Turn, score: u64) -> String {
    let merges: Vec<String> = (turn.movements().iter())
        .filter_map(|movement| Some(format!("{} at {}", movement.merged_into?, place(movement.to))))
        .collect();
    let merged = match merges.is_empty() {
        true => "nothing merged".into(),
        false => format!("merged into {}", merges.join(" and ")),
    };
    let (direction, spawn) = (turn.direction, turn.spawn);
    format!(
        "Moved {direction}: {merged}; new {} at {}; score {score}.",
        spawn.tile,
        place(spawn.cell)
    )
}

/// A line to add if the game is over; otherwise nothing.
pub fn ending(game: &Game) -> String {
    match game.is_over() {
        true => format!("\nGame over, with {} points. Type new, undo or quit.", game.score()),
        false => String::new(),
    }
}

pub fn figures(app: &App) -> String {
    let panels = app.panels().into_iter().map(|panel| format!("{} {}.", panel.label, panel.value));
    let seed = app.game().seed().map(|seed| format!("Seed {seed}."));
    panels.chain(seed).collect::<Vec<_>>().join(" ")
}

fn tiles(board: Board, keep: impl Fn(&Cell) -> bool) -> String {
    let name = |cell| board.get(cell).map_or("empty".into(), |tile| tile.to_string());
    board.size().cells().filter(keep).map(name).collect::<Vec<_>>().join(", ")
}

fn row(board: Board, number: usize) -> String {
    format!("Row {number}: {}.", tiles(board, |cell| cell.row + 1 == number))
}

pub fn board(board: Board) -> String {
    (1..=board.size().rows()).map(|number| row(board, number)).collect::<Vec<_>>().join("\n")
}

pub fn chosen_row(board: Board, number: &str) -> String {
    let count = board.size().rows();
    match number.parse() {
        Ok(number) if (1..=count).contains(&number) => row(board, number),
        _ => format!("Name a row from 1 to {count}, as in row 1."),
    }
}

pub fn chosen_column(board: Board, number: &str) -> String {
    let count = board.size().columns();
    match number.parse() {
        Ok(number) if (1..=count).contains(&number) => {
            format!("Column {number}: {}.", tiles(board, |cell| cell.column + 1 == number))
        }
        _ => format!("Name a column from 1 to {count}, as in column 1."),
    }
}
