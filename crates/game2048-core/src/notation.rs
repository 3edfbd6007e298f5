//! Boards as text.

use std::{fmt, str::FromStr};

use crate::{Board, BoardError, Cell, Size, Tile, value_error::excerpt};

const MAX_TEXT_LEN: usize = 1 << 16;
const EMPTY_MARKS: [&str; 7] = ["0", ".", "-", "_", "·", "–", "null"];
const QUOTES: [char; 6] = ['"', '\'', '“', '”', '‘', '’'];

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for cell in self.size().cells() {
            let separator = match (cell.column, cell.row) {
                (0, 0) => "",
                (0, _) => "/",
                _ => " ",
            };
            write!(f, "{separator}{}", self.get(cell).map_or(0, Tile::value))?;
        }
        Ok(())
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({self})")
    }
}

impl FromStr for Board {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Board, BoardError> {
        if text.len() > MAX_TEXT_LEN {
            return Err(BoardError::TooLong { limit: MAX_TEXT_LEN });
        }
        if let Some(board) = as_displayed(text) {
            return Ok(board);
        }
        // Pasted text may carry a byte-order mark, zero-width spaces or a DOS end of file.
        let text = text.replace(['\u{feff}', '\u{200b}', '\u{1a}'], "").replace(QUOTES, "");
        if let Some(rows) = exponent_digits(text.trim()) {
            return Board::from_rows(rows);
        }
        let rows = if text.trim().starts_with('[') {
            bracketed_rows(text.trim())?
        } else {
            written_rows(&text)
        };
        let values = rows.iter().enumerate().map(|(row, cells)| {
            cells.iter().enumerate().map(|(column, text)| value(text, row, column)).collect()
        });
        Board::from_rows(values.collect::<Result<Vec<Vec<u64>>, _>>()?)
    }
}

/// Reads a board that is written exactly as `Display` writes it. Stored boards are, and a list of
/// saved games has thousands, so this is several times as quick as reading any other text.
fn as_displayed(text: &str) -> Option<Board> {
    let rows = || text.as_bytes().split(|&byte| byte == b'/');
    let columns = rows().next()?.split(|&byte| byte == b' ').count();
    let mut board = Board::empty(Size::checked(columns, rows().count())?);
    for (row, line) in rows().enumerate() {
        let mut numbers = line.split(|&byte| byte == b' ');
        for column in 0..columns {
            board = match numbers.next()? {
                b"0" => board,
                digits @ [b'1'..=b'9', ..] => {
                    let tile = Tile::new(str::from_utf8(digits).ok()?.parse().ok()?).ok()?;
                    board.with(Cell::new(column, row), Some(tile))
                }
                _ => return None,
            };
        }
        if numbers.next().is_some() {
            return None;
        }
    }
    Some(board)
}

fn value(text: &str, row: usize, column: usize) -> Result<u64, BoardError> {
    // Numerical tools write whole numbers as `2.0`.
    let text = text.strip_suffix(".0").filter(|whole| !whole.is_empty()).unwrap_or(text);
    if text.is_empty() || EMPTY_MARKS.contains(&text) {
        return Ok(0);
    }
    // A leading zero is the tail of a number split at its thousands separator, as in "2,048".
    match text.parse::<Tile>() {
        Ok(tile) if !text.starts_with('0') => Ok(tile.value()),
        _ => Err(BoardError::Cell { row: row + 1, column: column + 1, text: excerpt(text) }),
    }
}

/// The rows of a 4×4 board written as 16 exponents in base 36, with 0 for empty.
fn exponent_digits(text: &str) -> Option<Vec<Vec<u64>>> {
    let value = |digit: char| digit.to_digit(36).map(|exponent| (1u64 << exponent) & !1);
    let values: Vec<u64> = text.chars().map(value).collect::<Option<_>>()?;
    (values.len() == 16).then(|| values.chunks(4).map(<[u64]>::to_vec).collect())
}

fn bracketed_rows(text: &str) -> Result<Vec<Vec<&str>>, BoardError> {
    let is_gap = |c: char| c == ',' || c.is_whitespace();
    let inner = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
    let mut rest = inner.ok_or(BoardError::Brackets)?.trim_matches(is_gap);
    let mut rows = Vec::new();
    while !rest.is_empty() {
        let row = rest.strip_prefix('[').and_then(|rest| rest.split_once(']'));
        let (cells, after) = row.ok_or(BoardError::Brackets)?;
        // A comma may follow the last item. Any other blank item is an empty cell.
        let mut items: Vec<&str> = cells.split(',').collect();
        items.pop_if(|last| is_blank(last));
        rows.push(items.into_iter().flat_map(cells_of).collect());
        rest = after.trim_start_matches(is_gap);
    }
    Ok(rows)
}

/// Splits text into rows of cells. A spreadsheet leaves empty cells blank, so a blank field is a
/// cell. But if the text marks its empty cells, blank fields around the board and extra tabs are
/// padding.
fn written_rows(text: &str) -> Vec<Vec<&str>> {
    const COMMAS: [char; 3] = [',', ';', '，'];
    let marks_empty_cells = text
        .split(|c: char| c.is_whitespace() || c == '/' || COMMAS.contains(&c))
        .any(|word| EMPTY_MARKS.contains(&word));
    let separates = |c: char| COMMAS.contains(&c) || (c == '\t' && !marks_empty_cells);
    let mut rows: Vec<Vec<&str>> = text
        .split(['/', '\n', '\r'])
        .filter(|line| line.contains(|c: char| separates(c) || !c.is_whitespace()))
        .map(|line| line.split(separates).flat_map(cells_of).collect())
        .collect();
    if marks_empty_cells {
        // Only a spreadsheet's first and last lines are padding. Any other blank row could be
        // empty cells too, so it stays, with no cell, and the board is refused.
        let has_slashes = text.contains('/');
        let is_padding = |row: &Vec<&str>| !has_slashes && row.iter().all(|cell| cell.is_empty());
        while rows.pop_if(|row| is_padding(row)).is_some() {}
        rows.drain(..rows.iter().take_while(|row| is_padding(row)).count());
        let blanks = |row: &Vec<&str>| row.iter().take_while(|cell| cell.is_empty()).count();
        let margin = rows.iter().map(blanks).min().unwrap_or(0);
        for row in &mut rows {
            row.drain(..margin);
            while row.pop_if(|cell| cell.is_empty()).is_some() {}
        }
    }
    rows
}

/// The cells in a field between two separators: its words, or one empty cell if it has none.
fn cells_of(field: &str) -> impl Iterator<Item = &str> {
    field.split_whitespace().chain(is_blank(field).then_some(""))
}

fn is_blank(text: &str) -> bool {
    text.trim().is_empty()
}
