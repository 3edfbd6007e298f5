//! The real window, on X11 and Wayland. Run with `cargo test --test gui -- --ignored`.
#![cfg(target_os = "linux")]

mod desktop;
mod mirror;
mod play;
mod sharing;
mod sound;
mod wayland;
mod x11;

use game2048_app::{Theme, color::Rgb};
use game2048_core::{Board, Game, Rules, Tile};
use game2048_testkit::{Desktop, Screenshot};

const GUI: &str = env!("CARGO_BIN_EXE_game2048-gui");

/// A colour as a screenshot holds it.
fn pixel(Rgb([red, green, blue]): Rgb) -> u32 {
    u32::from_be_bytes([0, red, green, blue])
}

fn start(arguments: &[&str]) -> Desktop {
    let mut desktop = Desktop::new();
    desktop.start(desktop.command(GUI).args(arguments));
    desktop
}

/// The game that `--board`, `--target` and `--seed 1` start.
fn set_up(board: &str, target: u64) -> Game {
    let board: Board = board.parse().unwrap();
    let rules = Rules::new(board.size()).with_target(Tile::new(target).unwrap());
    Game::from_board(rules, board, 1).unwrap()
}

/// Whether each cell has exactly the theme's colour for `board`'s tile.
fn shows(shot: &Screenshot, board: Board, theme: &Theme) -> bool {
    let Some([left, top, right, bottom]) = shot.bounds(pixel(theme.board)) else { return false };
    let size = board.size();
    size.cells().all(|cell| {
        let x = left + (right - left) * (2 * cell.column + 1) / (2 * size.columns());
        let y = top + (bottom - top) * (5 * cell.row + 1) / (5 * size.rows());
        shot.at((x, y)) == pixel(board.get(cell).map_or(theme.cell, |tile| theme.tile(tile).fill))
    })
}

#[track_caller]
fn wait_for_board(desktop: &Desktop, game: &Game) -> Screenshot {
    desktop.wait_until(|shot| shows(shot, game.board(), &Theme::default()))
}
