//! Cells with neither walls nor brackets: the core's notation, and what comes close to it.

use game2048_assets::message;
use game2048_core::{Board, BoardError, Size};

use super::{
    Line, NotABoard, ambiguity, cell,
    lines::{self, COMMAS},
    rows::{Row, Rows},
    walls,
};

/// The board that `lines` spell in the core's notation.
pub fn in_notation(lines: &[Line]) -> Result<Board, NotABoard> {
    parse(lines).map_err(|error| NotABoard::in_rows(error, |row| line_of_row(lines, row)))
}

fn parse(lines: &[Line]) -> Result<Board, BoardError> {
    lines.iter().map(|line| line.text).collect::<Vec<_>>().join("\n").parse()
}

/// Rows may share a line, and a line may hold no row, such as a lone bracket.
fn line_of_row(lines: &[Line], row: usize) -> Option<usize> {
    let holds_cells = |part: &&str| part.contains(|letter| !matches!(letter, '[' | ']' | ' '));
    let mut rows = lines.iter().flat_map(|line| {
        let parts = line.text.trim_end_matches(',').split(['/', ']']);
        parts.filter(holds_cells).map(|_| line.number)
    });
    rows.nth(row)
}

/// The same with any spelling of a cell, with dividers or words around it, or as a flat list.
pub fn board(lines: &[Line]) -> Result<Board, NotABoard> {
    // A lone `-` or `_` is an empty cell, so a divider has more in a row.
    let is_divider = |line: &Line| {
        walls::is_drawing(line.text)
            && line.text.split_whitespace().all(|word| word.len() > 2)
            && !line.text.contains('/')
    };
    let starts_signature = |line: &Line| line.text.trim_start() == "-- ";
    let lines: Vec<Line> =
        lines.iter().copied().filter(|line| !is_divider(line) && !starts_signature(line)).collect();
    let first = lines.iter().position(|line| !is_sentence(line));
    let last = lines.iter().rposition(|line| !is_sentence(line));
    let (Some(first), Some(last)) = (first, last) else { return in_notation(&lines) };
    let body = &lines[first..=last];
    let is_parting = |line: &&Line| {
        is_heading(line) || (is_sentence(line) && !line.words().any(cell::is_figure))
    };
    if let Some(parting) = body.iter().find(is_parting).copied().or(lines::uneven_gap(body)) {
        // A mistake in a row is the better thing to tell.
        let before = body.iter().take_while(|line| line.number < parting.number).count();
        return match cells(&body[..before]) {
            Ok(_) => Err(parting.error(message!("cause-second-board"))),
            Err(_) => cells(body),
        };
    }
    let board = cells(body)?;

    // Words that touch the board may be a mistyped row of it.
    let size = board.size();
    let row_gap = body.get(1).map_or(1, |second| second.number - body[0].number);
    let may_be_row = |words: &Line, row: &Line| {
        let is_apart = words.number.abs_diff(row.number) > row_gap || is_heading(words);
        let word_count = words.bare_cells().count();
        let figure_count = words.bare_cells().filter(|word| cell::is_figure(word)).count();
        let is_oblong = size.rows() != size.columns();
        let has_label = words.words().next().is_some_and(|word| word.ends_with(':'));
        // Blank cells have no word, but they have their separators.
        let has_its_fields =
            separator_count(row) > 0 && separator_count(words) == separator_count(row);
        let has_its_width = word_count == size.columns() || has_its_fields;
        let fits = has_its_width && !has_label && (figure_count > 0 || is_oblong);
        !is_apart && (fits || 2 * figure_count > word_count)
    };
    let above = lines[..first].last().filter(|words| may_be_row(words, &lines[first]));
    let below = lines.get(last + 1).filter(|words| may_be_row(words, &lines[last]));
    match (above, below) {
        (None, None) => {
            let mut around = lines[..first].iter().chain(&lines[last + 1..]);
            let second = around.find(|line| line.may_hold_a_board());
            second.map_or(Ok(board), |line| Err(line.error(message!("cause-second-board"))))
        }
        (Some(_), _) => cells(&lines[first - 1..=last]),
        (None, Some(_)) => cells(&lines[first..=last + 1]),
    }
}

/// The commas and tabs of `line`, but for those within a number.
fn separator_count(line: &Line) -> usize {
    respelled(line).matches(|letter| letter == '\t' || COMMAS.contains(&letter)).count()
}

fn is_heading(line: &Line) -> bool {
    line.text.trim_end().ends_with(':')
}

fn is_sentence(line: &Line) -> bool {
    let is_word = |word: &str| {
        word.trim_start_matches(['"', '*', '(']).starts_with(char::is_alphabetic)
            && !cell::is_figure(word)
    };
    let is_size = |word: &str| word.contains('x') && word.parse::<Size>().is_ok();
    is_heading(line) || line.words().next().is_some_and(|word| is_word(word) || is_size(word))
}

/// The board that `lines` hold, and nothing else.
fn cells(lines: &[Line]) -> Result<Board, NotABoard> {
    let texts: Vec<String> = lines.iter().map(respelled).collect();
    let respelled_lines: Vec<Line> =
        lines.iter().zip(&texts).map(|(line, text)| Line { number: line.number, text }).collect();
    let error = match in_notation(&respelled_lines) {
        Ok(board) => return ambiguity::check(board, lines).map(|()| board),
        Err(error) => error,
    };
    let text = texts.join(" ");
    let is_one_row_or_column = match parse(&respelled_lines) {
        Err(BoardError::Size { columns, rows }) => columns == 1 || rows == 1,
        _ => false,
    };
    if !is_one_row_or_column || text.contains('/') {
        return Err(error);
    }
    let rows = Row::of_list(error.line, &text, separator(&text)).folded()?;
    Rows { rows, lines: error.line..=error.line }.board()
}

/// Of a flat list. Tabs are mere padding where spaces part the cells, or the empty ones are marked.
fn separator(list: &str) -> char {
    let marks_empty_cells = list.split_whitespace().any(|word| cell::value(word) == Some(0));
    let separates = |&letter: &char| {
        list.contains(letter) && !(letter == '\t' && (marks_empty_cells || list.contains(' ')))
    };
    [',', ';', '\t'].into_iter().find(separates).unwrap_or(',')
}

/// The text of `line`, with each cell as the core writes it.
fn respelled(line: &Line) -> String {
    let mut text = String::new();
    let mut copied = 0;
    for range in line.bare_cell_ranges() {
        text += &line.text[copied..range.start];
        copied = range.end;
        let word = &line.text[range];
        match cell::value(word).filter(|_| word.contains(char::is_alphanumeric) || word.len() > 2) {
            Some(value) => text += &value.to_string(),
            // The core would part `1,000` at its comma, and find fault with the `1`.
            None => text += &word.replace(',', ""),
        }
    }
    text + &line.text[copied..]
}
