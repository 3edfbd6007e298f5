//! Where bare cells stand on the screen, which shows whether they are one grid.

use std::ops::Range;

use super::Line;

const TAB_WIDTH: usize = 8;

/// The screen columns that a cell's text takes up.
type Span = Range<usize>;
/// A way to measure how far a cell is from its right neighbour.
type Distance = fn(&Span, &Span) -> usize;

const GAP: Distance = |left, right| right.start - left.end;
const START_TO_START: Distance = |left, right| right.start - left.start;
const END_TO_END: Distance = |left, right| right.end - left.end;

/// The span of each cell, by rows.
pub struct Spacing {
    rows: Vec<Vec<Span>>,
    columns: usize,
}

impl Spacing {
    /// `None` unless every one of `lines` has something written in each of the `columns`.
    pub fn of(lines: &[Line], columns: usize) -> Option<Spacing> {
        let spans = |line: &Line| {
            let width = |letter| if letter == '\t' { TAB_WIDTH } else { 1 };
            let column_at = |offset: usize| line.text[..offset].chars().map(width).sum::<usize>();
            let ranges = line.bare_cell_ranges().take(columns + 1);
            ranges.map(|range| column_at(range.start)..column_at(range.end)).collect::<Vec<_>>()
        };
        let rows: Vec<_> = lines.iter().map(spans).collect();
        rows.iter().all(|row| row.len() == columns).then_some(Spacing { rows, columns })
    }

    /// Whether the columns are evenly spaced, however their cells are aligned.
    pub fn is_even(&self) -> bool {
        let is_constant = |distance| spread(self.between_columns(distance)) == 0;
        [GAP, START_TO_START, END_TO_END].into_iter().any(is_constant) || self.is_centred()
    }

    /// Whether the gap between two inner columns is more than twice that of the outer ones.
    pub fn has_wide_inner_gap(&self) -> bool {
        let [first, inner @ .., last] = &self.between_columns(GAP)[..] else { return false };
        inner.iter().any(|&gap| gap > 2 * first.max(last))
    }

    /// Whether some column's cells do not stand over each other, though the rows are padded as if
    /// they should.
    pub fn is_scattered(&self) -> bool {
        let has_fixed_gaps = spread(self.between_cells(GAP)) == 0
            && spread(self.rows.iter().map(|row| row[0].start)) == 0;
        let is_scattered = |column: usize| {
            let spans = || self.rows.iter().map(|row| &row[column]);
            spans().map(|span| span.start).max() > spans().map(|span| span.end).min()
        };
        !has_fixed_gaps && (0..self.columns).any(is_scattered)
    }

    /// Centring puts a number up to half a column off, so twice the distance varies by up to 2.
    fn is_centred(&self) -> bool {
        let doubled: Distance = |left, right| START_TO_START(left, right) + END_TO_END(left, right);
        let lengths_differ = spread(self.rows.iter().flatten().map(Span::len)) > 0;
        lengths_differ && spread(self.between_cells(doubled)) <= 2
    }

    /// The least `distance` from each column to the next.
    fn between_columns(&self, distance: Distance) -> Vec<usize> {
        let least =
            |right: usize| self.rows.iter().map(|row| distance(&row[right - 1], &row[right])).min();
        (1..self.columns).filter_map(least).collect()
    }

    fn between_cells(&self, distance: Distance) -> Vec<usize> {
        let pairs = self.rows.iter().flat_map(|row| row.windows(2));
        pairs.map(|pair| distance(&pair[0], &pair[1])).collect()
    }
}

/// The largest of `values` less the smallest.
fn spread(values: impl IntoIterator<Item = usize>) -> usize {
    let values = Vec::from_iter(values);
    values.iter().max().unwrap_or(&0) - values.iter().min().unwrap_or(&0)
}
