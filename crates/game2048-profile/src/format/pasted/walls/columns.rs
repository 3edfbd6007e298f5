//! Which of the fields between a box's walls are its columns.

use game2048_assets::message;

use super::{
    super::{NotABoard, ambiguity::possible_partings, cell, rows::Row},
    is_joint, is_stroke,
};

/// Takes rows whose first and last fields lie outside the outermost walls, and the box's dividers.
pub fn cut(mut rows: Vec<Row>, dividers: &[&str]) -> Result<Vec<Row>, NotABoard> {
    let unclear = NotABoard::at(rows[0].line, message!("cause-unclear-columns"));
    let drawn: Vec<usize> =
        dividers.iter().map(|divider| spans(divider)).filter(|&spans| spans > 1).collect();

    // With no outer wall, the outside is a column, even an empty one.
    let is_blank = |field: Option<&String>| field.is_none_or(|field| field.trim().is_empty());
    let has_no_outer_walls = drawn.contains(&rows[0].cells.len());
    let has_left_wall = !has_no_outer_walls && rows.iter().all(|row| is_blank(row.cells.first()));
    let has_right_wall = !has_no_outer_walls && rows.iter().all(|row| is_blank(row.cells.last()));
    let is_indented = rows[0].cells[0].len() > 1;
    for row in &mut rows {
        row.cells.drain(..usize::from(has_left_wall));
        row.cells.pop_if(|_| has_right_wall);
    }
    // A wrong row is told more exactly later.
    let is_sound = |row: &Row| {
        row.cells.len() == rows[0].cells.len()
            && row.cells.iter().all(|text| cell::value(text).is_some())
    };
    if rows.iter().all(|row| row.cells.len() == 1) {
        return split_at_spaces(rows).ok_or(unclear);
    }
    if !rows.iter().all(is_sound) || drawn.contains(&rows[0].cells.len()) {
        return Ok(rows);
    }
    match every_second(&rows) {
        EverySecond::Column => {}
        EverySecond::Spacer => rows.iter_mut().for_each(drop_spacers),
        EverySecond::ColumnOrSpacer => return Err(unclear),
    }
    let columns = rows[0].cells.len();
    let may_hide_a_column = match (has_left_wall, has_right_wall) {
        (true, false) => is_indented,
        // Some programs print a wall after each cell.
        (false, true) => columns != rows.len(),
        _ => false,
    };
    // Boxes side by side have a field between them, which their dividers do not span.
    let fits_dividers = drawn.is_empty() || drawn.contains(&columns);
    if may_hide_a_column || !fits_dividers {
        return Err(unclear);
    }
    if drawn.is_empty() && may_be_two_boxes(&rows) {
        return Err(NotABoard::at(rows[0].line, message!("cause-side-by-side")));
    }
    Ok(rows)
}

/// Whether a blank inner column is unlike the empty cells of this box. The rows must be equally long.
fn may_be_two_boxes(rows: &[Row]) -> bool {
    let columns = rows[0].cells.len();
    let is_parting = |index: usize| {
        let is_blank = rows.iter().all(|row| cell::is_blank(&row.cells[index]));
        let has_other_width =
            rows.iter().all(|row| row.cells[index].len() != row.cells[index - 1].len());
        is_blank && (has_other_width || marks_empty_cells(rows))
    };
    columns != rows.len() && possible_partings(columns).any(is_parting)
}

/// Whether some empty cell has a mark, such as `0` or `.`.
pub fn marks_empty_cells(rows: &[Row]) -> bool {
    let mut cells = rows.iter().flat_map(|row| &row.cells);
    cells.any(|text| !cell::is_blank(text) && cell::value(text) == Some(0))
}

/// How many stretches of line lie between the joints of `divider`.
fn spans(divider: &str) -> usize {
    divider.split(is_joint).filter(|span| span.contains(is_stroke)).count()
}

/// What every second field is.
enum EverySecond {
    Column,
    /// Cells that have walls of their own, as in `|2| |0|` or `|  2 ||  4 |`, have a blank between them.
    Spacer,
    /// Such as in `| 16 | | 4 |`, where no other empty cell shows how one is written.
    ColumnOrSpacer,
}

/// The rows must be equally long.
fn every_second(rows: &[Row]) -> EverySecond {
    let columns = rows[0].cells.len();
    let pairs = || rows.iter().flat_map(|row| row.cells.chunks_exact(2));
    let is_blank = |text: &str| text.trim().is_empty();
    if columns == rows.len() || columns.is_multiple_of(2) || !pairs().all(|pair| is_blank(&pair[1]))
    {
        return EverySecond::Column;
    }
    let fields = || rows.iter().flat_map(|row| &row.cells);
    let is_narrow = pairs().all(|pair| pair[1].len() < pair[0].len());
    let widest = pairs().map(|pair| pair[1].len()).max().unwrap_or(0);
    let has_wider_blank = fields().any(|text| is_blank(text) && text.len() > widest);
    if marks_empty_cells(rows) || (is_narrow && (widest == 0 || has_wider_blank)) {
        EverySecond::Spacer
    } else if is_narrow {
        EverySecond::ColumnOrSpacer
    } else {
        EverySecond::Column
    }
}

fn drop_spacers(row: &mut Row) {
    row.cells = row.cells.drain(..).step_by(2).collect();
}

/// For a frame with no inner walls. `None` if blanks may stand for empty cells there.
fn split_at_spaces(rows: Vec<Row>) -> Option<Vec<Row>> {
    let split = |row: Row| Row::of_list(row.line, &row.cells[0], ',');
    let rows: Vec<Row> = rows.into_iter().map(split).collect();
    let is_full_square = rows.iter().all(|row| row.cells.len() == rows.len());
    let mut cells = rows.iter().flat_map(|row| &row.cells);
    (is_full_square || cells.any(|text| cell::value(text) == Some(0))).then_some(rows)
}
