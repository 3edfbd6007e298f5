//! Boxes and tables: cells lie between walls, and the dividers say what a row is.

use std::collections::BTreeSet;

use game2048_assets::message;
use game2048_core::Size;

use super::{
    CellNotation, NotABoard, cell, columns,
    grid::{self, Grid, Row},
    line::{self, Line, is_wall, second_board},
};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Cells,
    Divider,
    /// A line such as `|____|____|` or `| - | - |`, where the rest of the box must tell.
    CellsOrDivider,
    Words,
}

/// The board in a box or a table; `None` unless several lines have walls.
pub fn read<'a>(lines: &[Line<'a>], notation: CellNotation) -> Option<Result<Grid<'a>, NotABoard>> {
    let lines: Vec<Line> =
        lines.iter().copied().filter(|line| !line.text.trim().is_empty()).collect();
    let walled = || lines.iter().filter(|line| line.text.contains(is_wall));
    let wordless = walled().filter(|line| line.words().all(cell::is_figure));
    let field_count = wordless.map(|line| fields(line).len()).max()?;
    let fits = |line: &Line| fields(line).len() == field_count;
    // The lines that are plainly cells show how this box writes its empty ones.
    let plain = walled().filter(|line| fits(line) && !line.is_drawing());
    let spellings: BTreeSet<&str> = plain.flat_map(cells).collect();
    let pads_with_underscores =
        spellings.iter().any(|text| text.contains('_') && text.contains(char::is_numeric));
    let is_spelled_as_cells = |line: &Line| {
        let is_padding = |text: &str| pads_with_underscores && text.starts_with('_');
        cells(line).iter().all(|text| spellings.contains(text) || is_padding(text))
    };

    let mut kinds = Vec::new();
    for line in &lines {
        let kind = kind(line, fits(line), is_spelled_as_cells(line), notation);
        // Under a table's top row, `|-|-|` may be its divider even where `-` marks empty cells.
        let is_second = kind == Kind::Cells && is_top_row_alone(&kinds);
        let is_doubtful = is_second && cells(line).iter().all(|&text| text == "-");
        kinds.push(if is_doubtful { Kind::CellsOrDivider } else { kind });
    }
    if walled().count() < 2 || !kinds.contains(&Kind::Cells) {
        return None;
    }
    let read_as = |settled: Kind| {
        let settle = |&kind: &Kind| if kind == Kind::CellsOrDivider { settled } else { kind };
        grid(&lines, &Vec::from_iter(kinds.iter().map(settle)), notation)
    };
    let Some(doubtful) = kinds.iter().position(|&kind| kind == Kind::CellsOrDivider) else {
        return Some(read_as(Kind::Cells));
    };
    // A box has one way to draw its inner dividers, and one to write its empty cells.
    let has_empty_cells = spellings.iter().any(|text| cell::value(text) == Some(0));
    Some(if has_inner_divider(&kinds) {
        read_as(Kind::Cells)
    } else if has_empty_cells && !is_spelled_as_cells(&lines[doubtful]) {
        read_as(Kind::Divider)
    } else {
        let is_square = |grid: &Grid| grid.size().rows() == grid.size().columns();
        match (read_as(Kind::Divider), read_as(Kind::Cells)) {
            (Ok(grid), _) | (_, Ok(grid)) if is_square(&grid) => Ok(grid),
            (Ok(_), Ok(_)) => {
                Err(NotABoard::at(lines[doubtful].number, message!("cause-row-or-divider")))
            }
            (as_divider, as_cells) => as_divider.or(as_cells),
        }
    })
}

/// The kind that `line` has by itself. A line `fits` if it has as many walls as the box.
fn kind(line: &Line, fits: bool, is_spelled_as_cells: bool, notation: CellNotation) -> Kind {
    let cells = cells(line);
    if !line.is_drawing() {
        // A caption, such as a score, may stand within the frame.
        let is_word =
            |word: &str| word.matches(char::is_alphabetic).count() > 1 && !cell::is_figure(word);
        let has_a_tile = cells.iter().any(|text| cell::value_in(notation, text) > Some(0));
        let is_caption = !fits && !has_a_tile && line.words().any(is_word);
        if line.text.contains(is_wall) && !is_caption { Kind::Cells } else { Kind::Words }
    } else if !fits || cells.iter().any(|text| cell::value(text).is_none()) {
        Kind::Divider
    } else if is_spelled_as_cells {
        Kind::Cells
    } else if line.text.contains("--") {
        Kind::Divider
    } else if cells.contains(&"") {
        Kind::Cells
    } else {
        Kind::CellsOrDivider
    }
}

fn is_top_row_alone(kinds: &[Kind]) -> bool {
    matches!(kinds, [above @ .., Kind::Cells] if above.iter().all(|&kind| kind == Kind::Words))
}

fn has_inner_divider(kinds: &[Kind]) -> bool {
    let is_row = |kind: &Kind| matches!(kind, Kind::Cells | Kind::CellsOrDivider);
    let mut rest = kinds.iter();
    rest.any(is_row) && rest.any(|&kind| kind == Kind::Divider) && rest.any(is_row)
}

/// The grid in `lines`, none of whose `kinds` is in doubt.
fn grid<'a>(
    lines: &[Line<'a>],
    kinds: &[Kind],
    notation: CellNotation,
) -> Result<Grid<'a>, NotABoard> {
    let first = kinds.iter().position(|&kind| kind == Kind::Cells).unwrap_or(0);
    let last = kinds.iter().rposition(|&kind| kind == Kind::Cells).unwrap_or(0);
    // A band is the lines from one divider to the next.
    let mut bands = vec![Vec::new()];
    for index in first..=last {
        match (kinds[index], bands.last_mut()) {
            (Kind::Cells, Some(band)) => band.push(lines[index]),
            (Kind::Divider, Some(band)) if !band.is_empty() => bands.push(Vec::new()),
            _ => return Err(second_board(lines[index].number)),
        }
    }
    if let Some(line) = line::after_uneven_gap(lines[first..=last].iter().map(|line| line.number)) {
        return Err(second_board(line));
    }

    let is_divider = |index: usize| kinds.get(index) == Some(&Kind::Divider);
    let is_framed = first > 0 && is_divider(first - 1) && is_divider(last + 1);
    // A table has a divider under its heading alone.
    let is_table = matches!(&bands[..], [heading, body] if heading.len() == 1
        && (!is_framed || body.iter().filter(|line| has_tiles(line)).count() > 1));
    let rows = match &bands[..] {
        [band] => without_headroom(band).iter().map(row).collect(),
        _ if is_table => bands.iter().flatten().map(row).collect(),
        _ => rows_of_bands(&bands)?,
    };
    let dividers = (first.saturating_sub(1)..=last + 1).filter(|&index| is_divider(index));
    let mut rows = columns::select(rows, dividers.map(|index| lines[index].text))?;

    // A Markdown table must have a heading, so a blank one may be no row.
    if is_table && rows.len() > Size::MIN_SIDE && rows[0].is_blank() {
        if grid::marks_empty_cells(&rows) {
            rows.remove(0);
        } else if grid::is_oblong(&rows) {
            return Err(NotABoard::at(rows[0].line, message!("cause-blank-row")));
        }
    }
    let grid = Grid::new(rows)?;
    line::require_no_cells(lines[..first].iter().chain(&lines[last + 1..]).copied(), notation)?;
    Ok(grid)
}

/// Where tiles stand on their dividers, as in `|___2|____|`, the blank lines over each are padding.
fn without_headroom<'a>(band: &[Line<'a>]) -> Vec<Line<'a>> {
    let is_underlined = |line: &Line| line.text.contains('_');
    let (rows, others): (Vec<Line>, Vec<Line>) = band.iter().copied().partition(is_underlined);
    let is_regular =
        band.split_inclusive(is_underlined).all(|row| row.len() * rows.len() == band.len());
    if rows.len() > 1 && is_regular && !others.iter().any(has_tiles) { rows } else { band.to_vec() }
}

/// One row for each band. Its tiles may stand on several lines, if all bands are equally tall.
fn rows_of_bands<'a>(bands: &[Vec<Line<'a>>]) -> Result<Vec<Row<'a>>, NotABoard> {
    let are_even = bands.iter().all(|band| band.len() == bands[0].len());
    let mut rows = Vec::new();
    for band in bands {
        let mut with_tiles = band.iter().filter(|line| has_tiles(line));
        let widest = band.iter().max_by_key(|line| fields(line).len());
        let mut merged = row(with_tiles.next().or(widest).unwrap_or(&band[0]));
        for line in with_tiles {
            let clash = NotABoard::at(line.number, message!("cause-two-lines-in-a-row"));
            if !are_even || fields(line).len() != merged.cells.len() {
                return Err(clash);
            }
            for (upper, lower) in merged.cells.iter_mut().zip(fields(line)) {
                match (cell::value(upper), cell::value(lower)) {
                    (_, Some(0)) => {}
                    (Some(0), _) => *upper = lower,
                    _ => return Err(clash),
                }
            }
        }
        rows.push(merged);
    }
    Ok(rows)
}

/// What lies between the walls of `line`, with what lies outside them first and last.
fn fields<'a>(line: &Line<'a>) -> Vec<&'a str> {
    line.text.split(is_wall).collect()
}

fn row<'a>(line: &Line<'a>) -> Row<'a> {
    Row { line: line.number, cells: fields(line) }
}

/// The fields of `line`, without padding or a blank outside.
fn cells<'a>(line: &Line<'a>) -> Vec<&'a str> {
    let text = line.text.trim();
    let text = text.strip_prefix(is_wall).unwrap_or(text);
    let text = text.strip_suffix(is_wall).unwrap_or(text);
    text.split(is_wall).map(str::trim).collect()
}

fn has_tiles(line: &Line) -> bool {
    fields(line).iter().any(|field| cell::value(field) != Some(0))
}
