//! Which of the fields between a box's walls are its columns.

use game2048_assets::message;

use super::{
    NotABoard, cell,
    grid::{self, Row},
    line::{is_joint, is_stroke},
};

/// Keeps the columns of `rows`, whose first and last fields lie outside the outermost walls.
pub fn select<'a>(
    mut rows: Vec<Row<'a>>,
    dividers: impl Iterator<Item = &'a str>,
) -> Result<Vec<Row<'a>>, NotABoard> {
    let unclear = NotABoard::at(rows[0].line, message!("cause-unclear-columns"));
    // A divider with joints, such as `+---+---+`, draws the number of columns.
    let spans =
        |divider: &str| divider.split(is_joint).filter(|span| span.contains(is_stroke)).count();
    let drawn: Vec<usize> = dividers.map(spans).filter(|&spans| spans > 1).collect();
    if drawn.contains(&rows[0].cells.len()) {
        // The box has no outer walls, so each outside is a column, even an empty one.
        return Ok(rows);
    }

    let is_outside = |field: Option<&&str>| field.is_none_or(|field| field.trim().is_empty());
    let has_left_wall = rows.iter().all(|row| is_outside(row.cells.first()));
    let has_right_wall = rows.iter().all(|row| is_outside(row.cells.last()));
    let is_indented = rows[0].cells[0].len() > 1;
    for row in &mut rows {
        row.cells.drain(..usize::from(has_left_wall));
        row.cells.pop_if(|_| has_right_wall);
    }
    if grid::width(&rows) == Some(1) {
        // The frame has no inner walls, so spaces may stand for empty cells unless those are marked.
        let rows: Vec<Row> = rows.iter().map(|row| Row::of_list(row.line, row.cells[0])).collect();
        let is_square = grid::width(&rows) == Some(rows.len());
        return if is_square || grid::marks_empty_cells(&rows) { Ok(rows) } else { Err(unclear) };
    }
    let has_typo = rows.iter().flat_map(|row| &row.cells).any(|text| cell::value(text).is_none());
    if has_typo || grid::width(&rows).is_none_or(|width| drawn.contains(&width)) {
        return Ok(rows);
    }

    if has_spacers(&rows).ok_or(unclear.clone())? {
        for row in &mut rows {
            row.cells = row.cells.iter().copied().step_by(2).collect();
        }
    }
    let may_hide_a_column = match (has_left_wall, has_right_wall) {
        (true, false) => is_indented,
        // Some programs print a wall after each cell.
        (false, true) => grid::is_oblong(&rows),
        _ => false,
    };
    if may_hide_a_column || !(drawn.is_empty() || drawn.contains(&rows[0].cells.len())) {
        return Err(unclear);
    }
    // Boxes side by side have a blank field between them that is unlike their empty cells.
    let parts_boxes = |column: usize| {
        let has_other_width = |row: &Row| row.cells[column].len() != row.cells[column - 1].len();
        grid::is_blank_column(&rows, column)
            && (grid::marks_empty_cells(&rows) || rows.iter().all(has_other_width))
    };
    if drawn.is_empty() && grid::is_oblong(&rows) && grid::inner_columns(&rows).any(parts_boxes) {
        return Err(NotABoard::at(rows[0].line, message!("cause-side-by-side")));
    }
    Ok(rows)
}

/// Whether every second field only parts cells that have walls of their own, as in `|2| |0|`.
/// `None` if those fields may as well be empty cells, as in `| 16 | | 4 |`.
fn has_spacers(rows: &[Row]) -> Option<bool> {
    let pairs = || rows.iter().flat_map(|row| row.cells.chunks_exact(2));
    let is_odd = rows[0].cells.len() % 2 == 1;
    if !is_odd || !grid::is_oblong(rows) || !pairs().all(|pair| pair[1].trim().is_empty()) {
        return Some(false);
    }
    if grid::marks_empty_cells(rows) {
        return Some(true);
    }
    if !pairs().all(|pair| pair[1].len() < pair[0].len()) {
        return Some(false);
    }
    let widest = pairs().map(|pair| pair[1].len()).max().unwrap_or(0);
    let mut fields = rows.iter().flat_map(|row| &row.cells);
    let has_wider_blank = fields.any(|text| text.trim().is_empty() && text.len() > widest);
    (widest == 0 || has_wider_blank).then_some(true)
}
