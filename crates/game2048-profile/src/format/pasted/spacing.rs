//! Where bare cells stand on the screen, which shows whether they are one grid.

use std::ops::Range;

use game2048_assets::message;
use game2048_core::{Board, Size};

use super::{
    NotABoard,
    line::{COMMAS, Line},
};

/// The screen columns that a cell's text takes up.
type Span = Range<usize>;

/// The points by which cells may be aligned: left, right, or the middle, rounded or not.
const ANCHORS: [fn(&Span) -> usize; 5] = [
    |span| span.start,
    |span| span.end,
    |span| span.start + span.end,
    |span| (span.start + span.end) / 2,
    |span| (span.start + span.end).div_ceil(2),
];

/// Refuses the `lines` of `board` if a run of spaces may part two boards, or be an empty cell.
pub fn check(board: Board, lines: &[Line]) -> Result<(), NotABoard> {
    let columns = board.size().columns();
    let is_oblong = columns != board.size().rows();
    let has_room_for_two = columns >= 2 * Size::MIN_SIDE;
    let side_by_side = Err(NotABoard::at(lines[0].number, message!("cause-side-by-side")));
    if has_room_for_two && lines.iter().any(mixes_separators) {
        return side_by_side;
    }
    let rows: Vec<Vec<Span>> = lines.iter().map(spans).filter(|row| !row.is_empty()).collect();
    if rows.len() < board.size().rows() || rows.iter().any(|row| row.len() != columns) {
        // Some cells are blank, so separators fix the columns.
        return Ok(());
    }

    // The least distance from each column to the next.
    let distances = |distance: &dyn Fn(&Span, &Span) -> usize| -> Vec<usize> {
        let least = |right| rows.iter().map(|row| distance(&row[right - 1], &row[right])).min();
        (1..columns).filter_map(least).collect()
    };
    let gaps = distances(&|left, right| right.start - left.end);
    let pitches = ANCHORS.map(|anchor| distances(&|left, right| anchor(right) - anchor(left)));
    let is_even = all_equal(&gaps) || pitches.iter().any(|pitch| all_equal(pitch));
    let has_wide_gap = gaps.iter().any(|&gap| gap > 2 * gaps[0].max(gaps[columns - 2]));
    if has_room_for_two && !is_even && (is_oblong || has_wide_gap) {
        return side_by_side;
    }

    let is_full = board.empty_cells().next().is_none();
    let is_padded = lines.iter().any(|line| line.text.trim().contains("   "));
    if is_full && is_padded && (is_scattered(&rows) || (is_oblong && !is_even)) {
        return Err(NotABoard::at(lines[0].number, message!("cause-unaligned-columns")));
    }
    Ok(())
}

/// Whether some cells have a comma or a semicolon between them and others none, as in `2,0 0,4`.
fn mixes_separators(line: &Line) -> bool {
    let tokens = line.token_ranges();
    let has_comma = |pair: &[Range<usize>]| line.text[pair[0].end..pair[1].start].contains(COMMAS);
    tokens.windows(2).any(has_comma) && !tokens.windows(2).all(has_comma)
}

fn spans(line: &Line) -> Vec<Span> {
    const TAB_WIDTH: usize = 8;
    let width = |letter| if letter == '\t' { TAB_WIDTH } else { 1 };
    let column_at = |offset: usize| line.text[..offset].chars().map(width).sum();
    line.token_ranges().iter().map(|range| column_at(range.start)..column_at(range.end)).collect()
}

/// Whether some column's cells do not stand over each other, and no fixed separator explains that.
fn is_scattered(rows: &[Vec<Span>]) -> bool {
    let pairs = rows.iter().flat_map(|row| row.windows(2));
    let gaps: Vec<usize> = pairs.map(|pair| pair[1].start - pair[0].end).collect();
    let indents: Vec<usize> = rows.iter().map(|row| row[0].start).collect();
    let overlaps = |column: usize| {
        let spans = || rows.iter().map(|row| &row[column]);
        spans().map(|span| span.start).max() <= spans().map(|span| span.end).min()
    };
    !((all_equal(&gaps) && all_equal(&indents)) || (0..rows[0].len()).all(overlaps))
}

fn all_equal(values: &[usize]) -> bool {
    values.iter().min() == values.iter().max()
}
