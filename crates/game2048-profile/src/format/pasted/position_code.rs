//! Position codes, which competitive players trade: one exponent a cell, in base 36, row by row.
//!
//! A code comes bare, after `0x`, or as a link such as `2048verse.com/p/0121135724689abc`.

use game2048_assets::message;
use game2048_core::{Board, Rules, Size, Tile};

use super::{
    CellNotation, NotABoard,
    line::{self, Line},
};

const BASE: u32 = 36;
/// The sides of the boards that have codes. Any other board's length would not tell its shape.
const SIDES: [usize; 2] = [3, 4];

/// The board of the code that `lines` are, or that they link to; `None` if there is no such code.
pub fn read(lines: &[Line]) -> Option<Result<Board, NotABoard>> {
    if let Some(linked) = linked(lines) {
        return Some(linked);
    }
    let [line] = lines else { return None };
    let word = line.text.trim().trim_matches(['"', '\'']);
    if !word.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_') {
        return None;
    }
    match word.strip_prefix("0x").or(word.strip_prefix("0X")) {
        // Source code may group a number's digits, as in `0x0121_1357_2468_9abc`.
        Some(digits) => Some(board(&digits.replace('_', ""), line.number)),
        None if is_code_of_oblong_board(word) => Some(board(word, line.number)),
        // Many a word has nine letters, so a bare code counts only if a game can reach its tiles.
        None => board(word, line.number).ok().filter(has_possible_tiles).map(Ok),
    }
}

/// The board that a link among the words of `lines` shows. No other board may stand beside it.
fn linked(lines: &[Line]) -> Option<Result<Board, NotABoard>> {
    let mut links = lines.iter().flat_map(|line| {
        line.text.split_whitespace().filter_map(code_in_link).map(|code| (line.number, code))
    });
    let (number, code) = links.next()?;
    if let Some((number, _)) = links.find(|&(_, other)| other != code) {
        return Some(Err(line::second_board(number)));
    }
    let is_alone = line::require_no_cells(lines.iter().copied(), CellNotation::Tiles);
    Some(is_alone.and_then(|()| board(code, number)))
}

/// The code in a link of the form `SITE/p/CODE`, where the site has 2048 in its name. Other sites
/// use that path too, for posts and pictures.
fn code_in_link(word: &str) -> Option<&str> {
    let (site, rest) = word.split_once("/p/")?;
    let code = rest.split(|letter: char| !letter.is_ascii_alphanumeric()).next()?;
    site.contains("2048").then_some(code)
}

/// The board of `code`, which stands on the line with this `number`.
fn board(code: &str, number: usize) -> Result<Board, NotABoard> {
    let side = SIDES.into_iter().find(|side| side * side == code.len());
    let size = side.and_then(|side| Size::new(side, side).ok());
    let exponents: Option<Vec<u32>> = code.chars().map(|digit| digit.to_digit(BASE)).collect();
    let (Some(size), Some(exponents)) = (size, exponents) else {
        return Err(NotABoard::at(number, message!("cause-code-length", digits = code.len())));
    };
    let mut board = Board::empty(size);
    for (cell, exponent) in size.cells().zip(exponents) {
        board = board.with(cell, Tile::from_exponent(exponent as u8));
    }
    Ok(board)
}

/// Whether `word` looks like a code for 4×2 or 4×3, so that its refusal should say why there is none.
fn is_code_of_oblong_board(word: &str) -> bool {
    [8, 12].contains(&word.len()) && word.chars().all(|digit| digit.is_ascii_hexdigit())
}

fn has_possible_tiles(board: &Board) -> bool {
    board.largest_tile() <= Some(Rules::new(board.size()).largest_possible_tile())
}
