//! A position link gives a safe message or the board of its digits, and so do exponents.
#![no_main]

use game2048_core::{Board, Tile};
use game2048_fuzz::assert_safe;
use game2048_profile::{CellNotation, PastedBoard};

fn read(text: &str, notation: CellNotation) -> Option<Board> {
    Some(PastedBoard::read(text, notation).inspect_err(assert_safe).ok()?.board)
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    read(text, CellNotation::Exponents);
    let _ = PastedBoard::read_line(text, CellNotation::Exponents).inspect_err(assert_safe);
    let Some(board) = read(&format!("2048verse.com/p/{text}"), CellNotation::Tiles) else { return };
    for (cell, digit) in board.size().cells().zip(text.chars()) {
        assert_eq!(digit.to_digit(36), Some(board.get(cell).map_or(0, Tile::exponent).into()));
    }
});
