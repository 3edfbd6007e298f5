//! Boards in brackets: each innermost list is a row, and one list alone is a square.

use std::ops::Range;

use game2048_assets::message;
use game2048_core::{Board, Size};

use super::{
    CellNotation, NotABoard, cell,
    grid::{Grid, Row},
    line::{self, FEWEST_CELLS, Line, second_board},
};

/// The kind of bracket that holds the most lists of numbers is the board's. The last wins a tie.
const BRACKETS: [[char; 2]; 3] = [['(', ')'], ['{', '}'], ['[', ']']];

/// A list with no list in it.
struct List<'a> {
    /// The bytes of the text that lie between its brackets.
    items: Range<usize>,
    row: Row<'a>,
    is_nested: bool,
}

/// The board in brackets; `None` unless the lines have lists of numbers.
pub fn read(lines: &[Line], notation: CellNotation) -> Option<Result<Board, NotABoard>> {
    // A list may run over several lines, so they are joined, each at its own number.
    let mut texts = vec![""; lines.last()?.number];
    for line in lines {
        texts[line.number - 1] = line.text;
    }
    let text = texts.join("\n");
    let holds_numbers = |list: &&List| {
        let before = text[..list.items.start].strip_suffix('(');
        let is_call = before.is_some_and(|before| before.ends_with(char::is_alphanumeric));
        let mut items = list.row.cells.iter().filter(|item| !item.is_empty());
        !is_call
            && items.next().is_some_and(|first| cell::is_figure(first))
            && items.next().is_some()
    };
    let score = |lists: &[List]| lists.iter().filter(holds_numbers).count();
    let found = BRACKETS.map(|brackets| (brackets, innermost_lists(&text, brackets)));
    let (brackets, lists) = found.into_iter().max_by_key(|(_, lists)| score(lists))?;
    // One short list, such as a cell's place, is a part of the words around a board.
    let is_too_short = matches!(&lists[..], [list] if list.row.cells.len() < FEWEST_CELLS);
    (score(&lists) > 0 && !is_too_short)
        .then(|| grid(&text, brackets, lists, notation)?.board(notation))
}

fn innermost_lists(text: &str, [open, close]: [char; 2]) -> Vec<List<'_>> {
    let mut lists = Vec::new();
    let (mut line, mut depth, mut opened) = (1, 0usize, None);
    for (offset, letter) in text.char_indices() {
        if letter == '\n' {
            line += 1;
        } else if letter == open {
            depth += 1;
            opened = Some((offset + 1, line));
        } else if letter == close {
            depth = depth.saturating_sub(1);
            if let Some((start, line)) = opened.take() {
                let row = Row::of_list(line, &text[start..offset]);
                lists.push(List { items: start..offset, row, is_nested: depth > 0 });
            }
        }
    }
    lists.retain(|list| !is_label(text, list));
    lists
}

/// Whether `list` is a part of the words on its line, as in `Out[3]:` or `[a link](…)`.
fn is_label(text: &str, list: &List) -> bool {
    let cells = &list.row.cells;
    let is_row = cells.len() > 1 && cells.iter().any(|text| cell::is_figure(text));
    let before = text[..list.items.start - 1].trim_end_matches([' ', '\t', ',']);
    let after = text[list.items.end + 1..].trim_start_matches([' ', '\t', ',']);
    let neighbours = [before.chars().next_back(), after.chars().next()];
    let is_alone = neighbours.iter().all(|letter| matches!(letter, None | Some('\n')));
    !is_row && !is_alone && !list.is_nested
}

/// The grid whose rows are the `lists`, of which there is at least one.
fn grid<'a>(
    text: &str,
    [open, close]: [char; 2],
    lists: Vec<List<'a>>,
    notation: CellNotation,
) -> Result<Grid<'a>, NotABoard> {
    let line_at = |offset: usize| 1 + text[..offset].matches('\n').count();
    let (first, last) = (&lists[0], &lists[lists.len() - 1]);
    let (before, after) = (&text[..first.items.start - 1], &text[last.items.end + 1..]);
    // Between the rows of one board lies only punctuation, or numpy's `array(` and `dtype=…`.
    let is_punctuation = |text: &str| {
        let mut words = text.split(|letter: char| letter.is_whitespace() || ",;".contains(letter));
        let is_numpy = |word: &str| word.contains('(') || word.starts_with("dtype=");
        let is_brackets = |word: &str| word.chars().all(|letter| "[](){}".contains(letter));
        !text.contains([open, close]) && words.all(|word| is_numpy(word) || is_brackets(word))
    };

    if text.matches(open).count() != text.matches(close).count() {
        let line = line_at(text.rfind([open, close]).unwrap_or(0));
        return Err(NotABoard::at(line, message!("board-brackets")));
    }
    for pair in lists.windows(2) {
        let cells = pair[0].row.cells.len();
        let is_a_board = cells > Size::MAX_SIDE && cells.isqrt().pow(2) == cells;
        if is_a_board || !is_punctuation(&text[pair[0].items.end + 1..pair[1].items.start - 1]) {
            return Err(second_board(pair[1].row.line));
        }
    }
    if first.is_nested {
        let outer_ends = [before.rsplit(open).next(), after.split(close).next()];
        if !outer_ends.into_iter().flatten().all(is_punctuation) {
            return Err(NotABoard::at(first.row.line, message!("board-brackets")));
        }
    } else if let Some(line) = line::after_uneven_gap(lists.iter().map(|list| list.row.line)) {
        return Err(second_board(line));
    }

    let above = (1..).zip(before.split('\n'));
    let below = (line_at(last.items.end)..).zip(after.split('\n'));
    let mut rows: Vec<Row> = lists.into_iter().map(|list| list.row).collect();
    let grid = if rows.len() == 1 { rows.remove(0).fold()? } else { Grid::new(rows)? };
    let around = above.chain(below).map(|(number, text)| Line { number, text });
    line::require_no_cells(around, notation)?;
    Ok(grid)
}
