//! Cells with neither walls nor brackets: the core's notation, with any spelling of a cell.

use std::{collections::BTreeSet, iter::repeat_n};

use game2048_assets::message;
use game2048_core::Size;

use super::{
    CellNotation, NotABoard, cell,
    grid::{self, Grid, Row},
    line::{self, COMMAS, Line, second_board},
    spacing,
};

/// The board that `lines` spell, with nothing around it and no check for a second reading.
pub fn in_notation<'a>(lines: &[Line<'a>]) -> Result<Grid<'a>, NotABoard> {
    Grid::new(rows(lines))
}

/// The board in `lines`, which may have dividers in it and sentences around it.
pub fn read<'a>(lines: &[Line<'a>], notation: CellNotation) -> Result<Grid<'a>, NotABoard> {
    let lines = without_dividers(without_padding_tabs(lines));
    let first = lines.iter().position(|line| !is_sentence(line));
    let last = lines.iter().rposition(|line| !is_sentence(line));
    let (Some(first), Some(last)) = (first, last) else { return in_notation(&lines) };
    let (above, body, below) = (&lines[..first], &lines[first..=last], &lines[last + 1..]);
    let parts_boards = |line: &&Line| {
        is_heading(line) || (is_sentence(line) && !line.words().any(cell::is_figure))
    };
    if let Some(line) = body.iter().find(parts_boards) {
        return Err(second_board(line.number));
    }
    let grid = only_reading(body)?;

    // A sentence that touches the board may be a mistyped row. Reading it as one names the typo.
    let row_gap = body.get(1).map_or(1, |second| second.number - body[0].number);
    let is_row = |sentence: &Line, row: &Line| {
        sentence.number.abs_diff(row.number) <= row_gap && may_be_row(sentence, grid.size())
    };
    if above.last().is_some_and(|sentence| is_row(sentence, &lines[first])) {
        return in_notation(&lines[first - 1..=last]);
    }
    if below.first().is_some_and(|sentence| is_row(sentence, &lines[last])) {
        return in_notation(&lines[first..=last + 1]);
    }
    line::require_no_cells(above.iter().chain(below).copied(), notation)?;
    Ok(grid)
}

/// Removes the tabs around each line, if something else parts the cells.
fn without_padding_tabs<'a>(lines: &[Line<'a>]) -> Vec<Line<'a>> {
    let rows = || lines.iter().filter(|line| line.resembles_a_row());
    if rows().next().is_none() || rows().any(|row| row.text.trim().contains('\t')) {
        return lines.to_vec();
    }
    let unpadded = |line: &Line<'a>| {
        let indent = &line.text[..line.text.len() - line.text.trim_start().len()];
        let text = line.text[indent.rfind('\t').map_or(0, |tab| tab + 1)..].trim_end();
        (!text.is_empty()).then_some(Line { text, ..*line })
    };
    lines.iter().filter_map(unpadded).collect()
}

/// Removes lines such as `-------`, unless other lines write an empty cell that way.
fn without_dividers(mut lines: Vec<Line>) -> Vec<Line> {
    let rows = lines.iter().filter(|line| !line.is_drawing() && !is_sentence(line));
    let cells: BTreeSet<&str> = rows.flat_map(|row| row.tokens()).collect();
    let is_rule = |word: &str| word.chars().count() > 2 && !cells.contains(word);
    lines.retain(|line| {
        let is_divider = line.is_drawing() && line.text.split_whitespace().all(is_rule);
        let starts_signature = line.text.trim() == "--";
        line.text.contains('/') || !(is_divider || starts_signature)
    });
    lines
}

fn is_heading(line: &Line) -> bool {
    line.text.trim_end().ends_with(':')
}

/// Whether `line` is a heading, or starts with a word or a size such as `4x4`.
fn is_sentence(line: &Line) -> bool {
    let first = line.words().next().unwrap_or_default();
    let is_word = first.starts_with(char::is_alphabetic);
    let is_size = first.contains('x') && first.parse::<Size>().is_ok();
    is_heading(line) || (is_word && !cell::is_figure(first)) || is_size
}

/// Whether `sentence` is mostly numbers, or is as wide as the board and has no label like `Score:`.
fn may_be_row(sentence: &Line, size: Size) -> bool {
    let tokens = sentence.tokens();
    let figures = tokens.iter().filter(|token| cell::is_figure(token)).count();
    let fields = cut(*sentence, |letter| letter == '\t' || COMMAS.contains(&letter)).cells.len();
    let has_label = tokens.first().is_some_and(|first| first.ends_with(':'));
    let fits = !has_label && [tokens.len(), fields].contains(&size.columns());
    let is_oblong = size.rows() != size.columns();
    !is_heading(sentence) && (2 * figures > tokens.len() || (fits && (figures > 0 || is_oblong)))
}

/// The board that `lines` hold, unless they may also mean something else.
fn only_reading<'a>(lines: &[Line<'a>]) -> Result<Grid<'a>, NotABoard> {
    if lines.iter().any(|line| line.text.contains('/')) {
        return with_slashes(lines);
    }
    // Lines such as `- - - -` are dividers if the other lines mark empty cells in another way.
    let is_dash = |token: &&str| token.chars().all(|letter| "-_–—".contains(letter));
    let is_dashed = |line: &Line| line.tokens().len() > 1 && line.tokens().iter().all(is_dash);
    let (dashed, others): (Vec<Line>, Vec<Line>) = lines.iter().copied().partition(is_dashed);
    let tokens: Vec<&str> = others.iter().flat_map(|line| line.tokens()).collect();
    let has_other_marks =
        tokens.iter().any(|token| cell::is_empty_mark(token)) && !tokens.iter().any(is_dash);
    let has_spare_lines = lines.len() > Size::MIN_SIDE;
    let lines = if has_other_marks && has_spare_lines { &others } else { lines };

    let rows = rows(lines);
    let is_oblong = grid::is_oblong(&rows);
    if is_oblong && has_spare_lines {
        if let Some(line) = lines.iter().find(|line| line.tokens().is_empty()) {
            return Err(NotABoard::at(line.number, message!("cause-blank-row")));
        }
        if let Some(line) = dashed.first() {
            return Err(NotABoard::at(line.number, message!("cause-row-or-divider")));
        }
    }
    // A gap may part two boards, unless it parts one row from the rest of a square.
    if let Some(line) = line::after_uneven_gap(rows.iter().map(|row| row.line)) {
        let above = rows.iter().filter(|row| row.line < line).count();
        if is_oblong || above.min(rows.len() - above) >= Size::MIN_SIDE {
            return Err(second_board(line));
        }
    }
    if rows.len() == 1 || grid::width(&rows) == Some(1) {
        let mut cells: Vec<&str> = rows.iter().flat_map(|row| row.cells.clone()).collect();
        cells.pop_if(|last| last.is_empty());
        return Row { line: rows[0].line, cells }.fold();
    }
    if is_oblong && let Some(number) = doubtful_column(lines, &rows) {
        return Err(NotABoard::at(rows[0].line, message!("cause-blank-column", number = number)));
    }
    let grid = Grid::new(rows)?;
    spacing::check(grid.outline, lines)?;
    Ok(grid)
}

/// Where `/` parts the rows, a line end with no `/` beside it may part two boards.
fn with_slashes<'a>(lines: &[Line<'a>]) -> Result<Grid<'a>, NotABoard> {
    // Where other rows mark their empty cells, `rows` would pass over one of commas alone.
    let is_blank_row = |part: &Line| part.tokens().is_empty() && part.text.contains(COMMAS);
    if has_empty_marks(lines)
        && let Some(part) = parts(lines).find(is_blank_row)
    {
        return Err(NotABoard::at(part.number, message!("cause-blank-row")));
    }
    let grid = in_notation(lines)?;
    let is_parted = |pair: &&[Line]| {
        !pair[0].text.trim_end().ends_with('/') && !pair[1].text.trim_start().starts_with('/')
    };
    match lines.windows(2).find(is_parted) {
        Some(pair) if grid.size().rows() >= 2 * Size::MIN_SIDE => Err(second_board(pair[1].number)),
        _ => Ok(grid),
    }
}

/// A blank column, counted from 1, that may be a stray separator in each row, or part two boards.
fn doubtful_column(lines: &[Line], rows: &[Row]) -> Option<usize> {
    let columns = grid::width(rows)?;
    // Where empty cells are marked, `rows` has passed over a blank first or last field.
    for separator in COMMAS.into_iter().chain(['\t']) {
        let texts = || lines.iter().map(|line| line.text.trim_matches([' ', '"']));
        let has_spare_field = texts().all(|text| text.matches(separator).count() >= columns);
        if has_spare_field && texts().all(|text| text.ends_with(separator)) {
            return Some(columns + 1);
        }
        if has_spare_field && texts().all(|text| text.starts_with(separator)) {
            return Some(1);
        }
    }
    let mut suspects = [columns - 1, 0].into_iter().chain(grid::inner_columns(rows));
    let blank =
        suspects.find(|&column| columns > Size::MIN_SIDE && grid::is_blank_column(rows, column));
    blank.map(|column| column + 1)
}

/// Cuts `lines` into rows as the core's notation does. A blank field is an empty cell; but where
/// empty cells are marked, blank fields around the board and extra tabs are padding.
fn rows<'a>(lines: &[Line<'a>]) -> Vec<Row<'a>> {
    let has_marks = has_empty_marks(lines);
    let separates = |letter: char| COMMAS.contains(&letter) || (letter == '\t' && !has_marks);
    let mut rows: Vec<Row> = parts(lines).map(|part| cut(part, separates)).collect();
    rows.retain(|row| !row.is_blank() || (row.cells.len() > 1 && !has_marks));
    if has_marks {
        let blanks = |row: &Row| row.cells.iter().take_while(|text| text.is_empty()).count();
        let margin = rows.iter().map(blanks).min().unwrap_or(0);
        for row in &mut rows {
            row.cells.drain(..margin);
            while row.cells.pop_if(|last| last.is_empty()).is_some() {}
        }
    }
    rows
}

fn has_empty_marks(lines: &[Line]) -> bool {
    lines.iter().flat_map(|line| line.tokens()).any(cell::is_empty_mark)
}

/// The pieces of `lines` that lie between one `/` or line end and the next.
fn parts<'a>(lines: &[Line<'a>]) -> impl Iterator<Item = Line<'a>> {
    lines.iter().flat_map(|&line| line.text.split('/').map(move |text| Line { text, ..line }))
}

/// The tokens of `line`, with a blank cell wherever two separators, or one and an end, have none.
fn cut(line: Line, separates: impl Fn(char) -> bool + Copy) -> Row {
    let mut cells = Vec::new();
    let mut end = 0;
    for range in line.token_ranges() {
        let separators = line.text[end..range.start].matches(separates).count();
        cells.extend(repeat_n("", separators.saturating_sub(usize::from(end > 0))));
        end = range.end;
        cells.push(&line.text[range]);
    }
    let separators = line.text[end..].matches(separates).count();
    cells.extend(repeat_n("", separators + usize::from(end == 0)));
    Row { line: line.number, cells }
}
