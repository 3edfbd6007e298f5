//! Bare cells that can be read in two ways.
//!
//! The core's notation is lenient: it passes over blank lines and runs of spaces, and takes `-` or a
//! blank field for an empty cell. So it also finds a board in two boards, or in one with dividers or
//! stray separators. Walls and brackets fix a shape; for bare cells, these checks do. A stray line
//! or separator makes a square board oblong, so most of the checks let a square pass.

use std::ops::Range;

use game2048_assets::message;
use game2048_core::{Board, Size};

use super::{
    Line, NotABoard, cell,
    lines::{self, COMMAS},
    spacing::Spacing,
};

/// Refuses `lines` if they may also mean something other than `board`, which they were read as.
pub fn check(board: Board, lines: &[Line]) -> Result<(), NotABoard> {
    let size = board.size();
    let mut rows = lines.to_vec();
    if lines.iter().any(|line| line.text.contains('/')) {
        rows.retain(|line| !is_blank(line));
        return check_slashes(size, &rows);
    }
    check_blank_rows(size, lines)?;
    if rows.len() > size.rows() {
        // The notation has passed over the blank lines.
        rows.retain(|line| !is_blank(line));
    }
    if rows.len() < Size::MIN_SIDE {
        // Exponent digits, or nothing but separators.
        return Ok(());
    }
    check_dashed_rows(size, &rows)?;
    check_gaps(size, &rows)?;
    check_blank_columns(board, &rows)?;
    check_spacing(board, &rows)
}

/// Removes the tabs around each line where they can only be padding: something else parts the cells.
pub fn drop_padding_tabs(lines: &mut Vec<Line>) {
    let rows = || lines.iter().filter(|line| line.resembles_a_row());
    let has_inner_tab = rows().any(|row| row.text.trim().contains('\t'));
    if has_inner_tab || rows().all(|row| row.bare_cells().count() < Size::MIN_SIDE) {
        return;
    }
    for line in lines.iter_mut() {
        let text = line.text.trim_end_matches('\t');
        let indent = &text[..text.len() - text.trim_start().len()];
        line.text = indent.rfind('\t').map_or(text, |tab| &text[tab + 1..]);
    }
    lines.retain(|line| !line.text.trim().is_empty());
}

/// Removes lines such as `- - - -` where they can only be dividers: the other lines make a square,
/// and write their empty cells in another way.
pub fn drop_dashed_dividers(lines: &mut Vec<Line>) {
    let Some(divider) = lines.iter().find(|line| is_dashes(line)) else { return };
    let width = divider.bare_cells().count();
    let is_row = |line: &&Line| line.resembles_a_row() && !is_dashes(line);
    let rows: Vec<Line> = lines.iter().filter(is_row).copied().collect();
    let is_square = rows.iter().all(|row| row.bare_cells().count() == rows.len());
    if is_square && width >= rows.len() && marks_empty_cells_without_dashes(&rows) {
        lines.retain(|line| !is_dashes(line));
    }
}

/// Where `/` parts the rows, a line end with no `/` beside it may part two boards.
fn check_slashes(size: Size, lines: &[Line]) -> Result<(), NotABoard> {
    let is_joined = |pair: &[Line]| {
        pair[0].text.trim_end().ends_with('/') || pair[1].text.trim_start().starts_with('/')
    };
    match lines.windows(2).find(|pair| !is_joined(pair)) {
        Some(pair) if size.rows() >= 2 * Size::MIN_SIDE => {
            Err(pair[1].error(message!("cause-second-board")))
        }
        _ => Ok(()),
    }
}

/// A line of separators alone may be a row of empty cells, or a spreadsheet's margin.
fn check_blank_rows(size: Size, lines: &[Line]) -> Result<(), NotABoard> {
    match lines.iter().find(|line| is_blank(line)) {
        Some(line) if is_oblong(size) && lines.len() > Size::MIN_SIDE => {
            Err(line.error(message!("cause-blank-row")))
        }
        _ => Ok(()),
    }
}

/// A line such as `- - - -` may be a row of empty cells, or a divider.
fn check_dashed_rows(size: Size, rows: &[Line]) -> Result<(), NotABoard> {
    let (dashed, others): (Vec<Line>, Vec<Line>) = rows.iter().copied().partition(is_dashes);
    let may_be_divider = is_oblong(size) || marks_empty_cells_without_dashes(&others);
    match dashed.first() {
        Some(line) if may_be_divider && rows.len() > Size::MIN_SIDE => {
            Err(line.error(message!("cause-row-or-divider")))
        }
        _ => Ok(()),
    }
}

/// A gap between two rows may part two boards, or a board from a stray line.
fn check_gaps(size: Size, rows: &[Line]) -> Result<(), NotABoard> {
    let Some(after_gap) = lines::uneven_gap(rows) else { return Ok(()) };
    let above = rows.iter().take_while(|row| row.number < after_gap.number).count();
    if is_oblong(size) || above.min(rows.len() - above) >= Size::MIN_SIDE {
        return Err(after_gap.error(message!("cause-second-board")));
    }
    Ok(())
}

/// A column with nothing written in it may be empty cells, a stray separator in each row, or the
/// room between two boards.
fn check_blank_columns(board: Board, rows: &[Line]) -> Result<(), NotABoard> {
    let columns = board.size().columns();
    if !is_oblong(board.size()) {
        return Ok(());
    }
    let refuse =
        |index: usize| Err(rows[0].error(message!("cause-blank-column", number = index + 1)));

    // The notation takes a blank field for a cell. At an edge, it does so only if no `0` is written.
    if columns > Size::MIN_SIDE && rows.iter().all(|row| row.bare_cells().count() < columns) {
        let is_empty = |&index: &usize| board.tiles().all(|(cell, _)| cell.column != index);
        let edges = if marks_empty_cells(rows) { vec![] } else { vec![columns - 1, 0] };
        let mut suspects = edges.into_iter().chain(possible_partings(columns));
        if let Some(index) = suspects.find(is_empty) {
            return refuse(index);
        }
    }
    // The notation may also have passed over a blank first or last field.
    for separator in COMMAS.into_iter().chain(['\t']) {
        let texts = || rows.iter().map(|row| row.text.trim_matches([' ', '"']));
        if texts().any(|text| text.matches(separator).count() < columns) {
            continue;
        }
        if texts().all(|text| text.ends_with(separator)) {
            return refuse(columns);
        }
        if texts().all(|text| text.starts_with(separator)) {
            return refuse(0);
        }
    }
    Ok(())
}

/// The columns, counted from 0, that have room for a board on either side.
pub fn possible_partings(columns: usize) -> Range<usize> {
    Size::MIN_SIDE..columns.saturating_sub(Size::MIN_SIDE)
}

/// A run of spaces may part two boards, or stand for an empty cell.
fn check_spacing(board: Board, rows: &[Line]) -> Result<(), NotABoard> {
    let size = board.size();
    let has_room_for_two = size.columns() >= 2 * Size::MIN_SIDE;
    let side_by_side = Err(rows[0].error(message!("cause-side-by-side")));
    if has_room_for_two && rows.iter().any(mixes_separators) {
        return side_by_side;
    }
    let Some(spacing) = Spacing::of(rows, size.columns()) else { return Ok(()) };
    if has_room_for_two && !spacing.is_even() && (is_oblong(size) || spacing.has_wide_inner_gap()) {
        return side_by_side;
    }
    let is_full = board.empty_cells().next().is_none();
    let is_padded = rows.iter().any(|row| row.text.trim().contains("   "));
    let is_out_of_line = spacing.is_scattered() || (is_oblong(size) && !spacing.is_even());
    if is_full && is_padded && is_out_of_line {
        return Err(rows[0].error(message!("cause-unaligned-columns")));
    }
    Ok(())
}

/// Whether some cells have a comma or a semicolon between them and others none, as in `2,0 0,4`.
fn mixes_separators(row: &Line) -> bool {
    let cells: Vec<_> = row.bare_cell_ranges().collect();
    let has_comma = |pair: &[Range<usize>]| row.text[pair[0].end..pair[1].start].contains(COMMAS);
    cells.windows(2).any(has_comma) && !cells.windows(2).all(has_comma)
}

fn is_oblong(size: Size) -> bool {
    size.columns() != size.rows()
}

fn is_blank(line: &Line) -> bool {
    line.bare_cells().next().is_none()
}

fn is_dash(text: &str) -> bool {
    ["-", "_", "–"].contains(&text)
}

fn is_dashes(line: &Line) -> bool {
    line.bare_cells().count() >= Size::MIN_SIDE && line.bare_cells().all(is_dash)
}

fn marks_empty_cells(rows: &[Line]) -> bool {
    rows.iter().flat_map(|row| row.bare_cells()).any(|text| cell::value(text) == Some(0))
}

fn marks_empty_cells_without_dashes(rows: &[Line]) -> bool {
    marks_empty_cells(rows) && !rows.iter().flat_map(|row| row.bare_cells()).any(is_dash)
}
