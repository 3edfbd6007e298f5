//! Signs that a text may have meant a board of another size than it was read as.

use std::ops::Range;

use game2048_core::{Board, Cell};

use super::{Line, cell, lines};
use crate::{Cause, Edge};

const LIST_ENDS: [char; 3] = [']', ')', '}'];

/// What the reader of `lines` should hear, now that they have given `board`.
pub fn warning(board: Board, lines: &[Line]) -> Option<Cause> {
    let size = board.size();
    let lines = without_words_around(lines);
    let is_row_a_line = lines.len() == size.rows();
    // The notation passes over blank lines, even one that parts two boards.
    if is_row_a_line && size.rows() > size.columns() && lines::uneven_gap(lines).is_some() {
        return Some(Cause::ReadAsOne(size));
    }
    let is_full = board.empty_cells().next().is_none();
    if is_row_a_line && is_full && has_blanks_for_cells(lines, size.columns()) {
        return Some(Cause::ReadAsFull(size));
    }
    if size.columns() == size.rows() {
        return None;
    }
    if let Some(edge) = empty_edge(board) {
        return Some(Cause::ReadWithEmptyEdge(size, edge));
    }
    // Where zeros are written, the notation takes a blank at the end of each row for no cell.
    let has_blank_end = |line: &Line| {
        line.text.trim_end_matches(' ').ends_with([',', ';', '\t'])
            && !line.text.contains(LIST_ENDS)
    };
    (is_row_a_line && lines.iter().all(has_blank_end)).then_some(Cause::ReadWithoutBlankEnd(size))
}

fn without_words_around<'a>(lines: &'a [Line<'a>]) -> &'a [Line<'a>] {
    let is_wordless = |line: &Line| line.words().all(cell::is_figure);
    let start = lines.iter().position(is_wordless).unwrap_or(0);
    let end = lines.iter().rposition(is_wordless).map_or(0, |last| last + 1);
    &lines[start..end]
}

/// A stray separator or heading adds an empty edge, which makes a square board oblong.
fn empty_edge(board: Board) -> Option<Edge> {
    let size = board.size();
    let holds = |edge, cell: Cell| match edge {
        Edge::Right => cell.column == size.columns() - 1,
        Edge::Left => cell.column == 0,
        Edge::Top => cell.row == 0,
        Edge::Bottom => cell.row == size.rows() - 1,
    };
    // The likeliest culprit comes first.
    let edges = match size.columns() > size.rows() {
        true => [Edge::Right, Edge::Left, Edge::Top, Edge::Bottom],
        false => [Edge::Top, Edge::Bottom, Edge::Right, Edge::Left],
    };
    edges.into_iter().find(|&edge| !board.tiles().any(|(cell, _)| holds(edge, cell)))
}

/// Whether bare numbers are padded, and yet those of some column do not stand over each other.
fn has_blanks_for_cells(lines: &[Line], columns: usize) -> bool {
    let is_bare = |line: &Line| line.text.chars().all(|letter| matches!(letter, '0'..='9' | ' '));
    let is_padded = |line: &Line| line.text.trim().contains("   ");
    let is_scattered = |column| {
        let places = || lines.iter().filter_map(|line| places_of_numbers(line.text).nth(column));
        places().map(|place| place.start).max() > places().map(|place| place.end).min()
    };
    lines.iter().all(is_bare) && lines.iter().any(is_padded) && (0..columns).any(is_scattered)
}

fn places_of_numbers(text: &str) -> impl Iterator<Item = Range<usize>> {
    let mut start = 0;
    let places = text.split(' ').map(move |word| {
        let place = start..start + word.len();
        start = place.end + 1;
        place
    });
    places.filter(|place| !place.is_empty())
}
