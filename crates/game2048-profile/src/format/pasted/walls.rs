//! The rule for boxes and tables: cells lie between walls, and the dividers say what a row is.

mod columns;

use game2048_assets::message;
use game2048_core::Size;

use super::{
    Line, NotABoard, cell, lines,
    rows::{Row, Rows},
};

/// Our terminal game draws a hint's arrows over the frame.
const ARROWS: [char; 4] = ['←', '→', '↑', '↓'];

pub fn is_wall(letter: char) -> bool {
    "|│┃║╎╏┆┇┊┋¦｜".contains(letter)
}

fn is_stroke(letter: char) -> bool {
    "-_=‾¯—─━═╌╍┄┅┈┉▀▄".contains(letter)
}

fn is_joint(letter: char) -> bool {
    let is_box_part = ('\u{2500}'..='\u{257f}').contains(&letter);
    !is_stroke(letter) && (is_box_part || is_wall(letter) || "+/\\.'*".contains(letter))
}

/// Whether `text` could be a divider: a line drawn across the board.
pub fn is_drawing(text: &str) -> bool {
    let is_filler =
        |letter: char| letter.is_whitespace() || letter == ':' || ARROWS.contains(&letter);
    let is_drawn = |letter: char| is_stroke(letter) || is_joint(letter) || is_filler(letter);
    text.contains(is_stroke) && text.chars().all(is_drawn)
}

/// What lies between the walls, with what lies outside them first and last.
fn fields<'a>(line: &Line<'a>) -> Vec<&'a str> {
    line.text.split(|letter| is_wall(letter) || letter == '←' || letter == '→').collect()
}

/// The same, without an outside that is blank.
fn cells<'a>(line: &Line<'a>) -> Vec<&'a str> {
    let mut fields = fields(line);
    fields.pop_if(|last| last.trim().is_empty());
    let margin = fields.first().is_some_and(|first| first.trim().is_empty());
    fields.split_off(usize::from(margin))
}

fn has_tiles(line: &Line) -> bool {
    fields(line).iter().any(|field| cell::value(field) != Some(0))
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Cells,
    Divider,
    /// Such as `|____|____|` or `| - | - |`, where the rest of the box must tell.
    CellsOrDivider,
    Words,
}

/// `None` unless several lines have walls.
pub fn rows(lines: &[Line]) -> Option<Result<Rows, NotABoard>> {
    let has_walls = |line: &&Line| line.text.contains(is_wall);
    let walled: Vec<Line> = lines.iter().filter(has_walls).copied().collect();
    let wordless = || walled.iter().filter(|line| line.words().all(cell::is_figure));
    let field_count = wordless().map(|line| fields(line).len()).max()?;
    if walled.len() < 2 {
        return None;
    }
    let marks = Marks::of(&walled, field_count);
    let mut kinds: Vec<Kind> = lines.iter().map(|line| marks.kind(line)).collect();
    doubt_markdown_divider(lines, &mut kinds);
    kinds.contains(&Kind::Cells).then(|| settle_doubts(lines, &kinds, &marks))
}

/// Under a table's top row, `|-|-|` may be its divider even where `-` also marks empty cells.
fn doubt_markdown_divider(lines: &[Line], kinds: &mut [Kind]) {
    let top = kinds.iter().take_while(|&&kind| kind == Kind::Words).count();
    if let [Kind::Cells, second @ Kind::Cells, ..] = &mut kinds[top..]
        && cells(&lines[top + 1]).iter().all(|cell| cell.trim() == "-")
    {
        *second = Kind::CellsOrDivider;
    }
}

/// How this box writes its cells.
struct Marks<'a> {
    field_count: usize,
    /// The cells of the lines that are plainly no dividers, without padding.
    cells: Vec<&'a str>,
    pads_with_underscores: bool,
}

impl<'a> Marks<'a> {
    fn of(walled: &[Line<'a>], field_count: usize) -> Marks<'a> {
        let plain = walled.iter().filter(|line| !is_drawing(line.text));
        let plain = plain.filter(|line| fields(line).len() == field_count);
        let mut cells: Vec<&str> = plain.flat_map(cells).map(str::trim).collect();
        cells.sort_unstable();
        cells.dedup();
        let is_padded = |cell: &&str| cell.contains('_') && cell.contains(char::is_numeric);
        Marks { field_count, pads_with_underscores: cells.iter().any(is_padded), cells }
    }

    fn kind(&self, line: &Line) -> Kind {
        let has_walls = line.text.contains(is_wall);
        let fits = has_walls && fields(line).len() == self.field_count;
        if !is_drawing(line.text) {
            // Such as a score within the frame.
            let has_a_tile = fields(line).iter().any(|field| cell::value(field) > Some(0));
            let is_caption = !fits && !has_a_tile && line.words().any(is_word);
            return if has_walls && !is_caption { Kind::Cells } else { Kind::Words };
        }
        let cells: Vec<&str> = cells(line).into_iter().map(str::trim).collect();
        if !fits || cells.iter().any(|cell| cell::value(cell).is_none()) {
            return Kind::Divider;
        }
        if self.writes_cells_as(line) {
            Kind::Cells
        } else if line.text.contains("--") {
            Kind::Divider
        } else if cells.contains(&"") {
            Kind::Cells
        } else {
            Kind::CellsOrDivider
        }
    }

    /// Whether each cell of `line` is written as some plain one is.
    fn writes_cells_as(&self, line: &Line) -> bool {
        cells(line).into_iter().map(str::trim).all(|cell| {
            self.cells.binary_search(&cell).is_ok()
                || (self.pads_with_underscores && cell.starts_with('_'))
        })
    }

    fn has_empty_cells(&self) -> bool {
        self.cells.iter().any(|cell| cell::value(cell) == Some(0))
    }
}

fn is_word(text: &str) -> bool {
    text.matches(char::is_alphabetic).count() > 1 && !cell::is_figure(text)
}

/// Reads the box, with each line that could be cells or a divider taken as one or the other.
fn settle_doubts(lines: &[Line], kinds: &[Kind], marks: &Marks) -> Result<Rows, NotABoard> {
    let read_as = |settled: Kind| {
        let settle = |&kind: &Kind| if kind == Kind::CellsOrDivider { settled } else { kind };
        read(lines, &kinds.iter().map(settle).collect::<Vec<_>>())
    };
    let Some(doubtful) = kinds.iter().position(|&kind| kind == Kind::CellsOrDivider) else {
        return read(lines, kinds);
    };
    // A box has one way to draw its inner dividers, and one to write its empty cells.
    let mut inner = kinds.iter().skip_while(|&&kind| matches!(kind, Kind::Divider | Kind::Words));
    let has_inner_divider = inner.any(|&kind| kind == Kind::Divider)
        && inner.any(|&kind| matches!(kind, Kind::Cells | Kind::CellsOrDivider));
    if has_inner_divider {
        return read_as(Kind::Cells);
    }
    if marks.has_empty_cells() && !marks.writes_cells_as(&lines[doubtful]) {
        return read_as(Kind::Divider);
    }
    let with_size = |kind| {
        let rows = read_as(kind)?;
        Ok::<_, NotABoard>((rows.board()?.size(), rows))
    };
    match (with_size(Kind::Divider), with_size(Kind::Cells)) {
        (Ok((size, rows)), _) | (_, Ok((size, rows))) if size.rows() == size.columns() => Ok(rows),
        (Ok(_), Ok(_)) => Err(lines[doubtful].error(message!("cause-row-or-divider"))),
        (as_divider, as_cells) => as_divider.or(as_cells).map(|(_, rows)| rows),
    }
}

/// Some line must be of cells.
fn read(lines: &[Line], kinds: &[Kind]) -> Result<Rows, NotABoard> {
    let first = kinds.iter().position(|&kind| kind == Kind::Cells).unwrap_or(0);
    let last = kinds.iter().rposition(|&kind| kind == Kind::Cells).unwrap_or(0);
    let is_divider = |index: usize| kinds.get(index) == Some(&Kind::Divider);
    let is_framed = first > 0 && is_divider(first - 1) && is_divider(last + 1);

    // The lines from one divider to the next.
    let mut bands = vec![Vec::new()];
    for index in first..=last {
        match (kinds[index], bands.last_mut()) {
            (Kind::Cells, Some(band)) => band.push(lines[index]),
            (Kind::Divider, Some(band)) if !band.is_empty() => bands.push(Vec::new()),
            _ => return Err(lines[index].error(message!("cause-second-board"))),
        }
    }
    if let Some(line) = lines::uneven_gap(&lines[first..=last]) {
        return Err(line.error(message!("cause-second-board")));
    }
    if let [band] = &mut bands[..] {
        drop_headroom(band);
    }
    let is_row_a_line = match &bands[..] {
        [_] => true,
        // A table has a divider under its heading alone.
        [heading, body] if heading.len() == 1 => {
            !is_framed || body.iter().filter(|line| has_tiles(line)).count() > 1
        }
        _ => false,
    };
    let rows = match is_row_a_line {
        true => bands.iter().flatten().map(row_of_line).collect(),
        false => rows_of_bands(&bands)?,
    };
    let dividers = (first.saturating_sub(1)..=last + 1).filter(|&index| is_divider(index));
    let dividers: Vec<&str> = dividers.map(|index| lines[index].text).collect();
    let mut rows = columns::cut(rows, &dividers)?;
    let has_heading = is_row_a_line && bands.len() > 1;
    if has_heading {
        settle_blank_heading(&mut rows)?;
    }
    Ok(Rows { rows, lines: lines[first].number..=lines[last].number })
}

/// A Markdown table must have a heading, so a blank one may be the top row, or only be there.
fn settle_blank_heading(rows: &mut Vec<Row>) -> Result<(), NotABoard> {
    let [heading, body @ ..] = &rows[..] else { return Ok(()) };
    if body.len() < Size::MIN_SIDE || !heading.cells.iter().all(|text| cell::is_blank(text)) {
        return Ok(());
    }
    if columns::marks_empty_cells(body) {
        rows.remove(0);
    } else if heading.cells.len() != rows.len() {
        return Err(NotABoard::at(heading.line, message!("cause-blank-row")));
    }
    Ok(())
}

/// Where tiles stand on their dividers, as in `|___2|____|`, the blank lines over each are padding.
fn drop_headroom(lines: &mut Vec<Line>) {
    let is_underlined = |line: &Line| line.text.contains('_');
    let rows: Vec<&[Line]> = lines.split_inclusive(is_underlined).collect();
    let is_like_the_first = |row: &&[Line]| {
        let is_padding = |line: &Line| !is_underlined(line) && !has_tiles(line);
        row.len() == rows[0].len()
            && row.iter().filter(|line| is_padding(line)).count() + 1 == row.len()
    };
    if rows.len() > 1
        && rows.iter().all(is_like_the_first)
        && lines.last().is_some_and(is_underlined)
    {
        lines.retain(is_underlined);
    }
}

fn row_of_line(line: &Line) -> Row {
    Row { line: line.number, cells: fields(line).into_iter().map(String::from).collect() }
}

fn rows_of_bands(bands: &[Vec<Line>]) -> Result<Vec<Row>, NotABoard> {
    // In a band that is taller than the others, a second line of tiles may follow a lost divider.
    let are_even = bands.iter().all(|band| band.len() == bands[0].len());
    let row_of_band = |band: &Vec<Line>| {
        let mut with_tiles = band.iter().filter(|line| has_tiles(line));
        let widest = band.iter().max_by_key(|line| fields(line).len());
        let mut row = row_of_line(with_tiles.next().or(widest).unwrap_or(&band[0]));
        for line in with_tiles {
            let merged = merged(&row.cells, &fields(line)).filter(|_| are_even);
            row.cells = merged.ok_or_else(|| line.error(message!("cause-two-lines-in-a-row")))?;
        }
        Ok(row)
    };
    bands.iter().map(row_of_band).collect()
}

/// The tiles of two lines in one; `None` if they do not fit.
fn merged(upper: &[String], lower: &[&str]) -> Option<Vec<String>> {
    let merge = |(upper, &lower): (&String, &&str)| match (cell::value(upper), cell::value(lower)) {
        (_, Some(0)) => Some(upper.clone()),
        (Some(0), _) => Some(lower.to_owned()),
        _ => None,
    };
    let merged: Option<Vec<String>> = upper.iter().zip(lower).map(merge).collect();
    merged.filter(|_| upper.len() == lower.len())
}
