//! Groups of rows.

use game2048_app::{
    fit,
    scene::{Control, Group, Lead, Row},
};

use super::{
    controls::{SWITCH, TEXT_FIELD, choice_width},
    sign,
};
use crate::{
    canvas::{Area, Look, width},
    draw::Pen,
};

const SLIDER: i32 = 21;
/// Beside a slider, so that the track keeps its length as the value changes.
const SLIDER_VALUE: i32 = 8;
/// The frame, the mark of the focus with a space after it, and a space on the right.
const MARGINS: i32 = 5;

/// How a row's content fits its width.
struct RowLayout {
    lead: i32,
    /// The width of what stands on the right; `None` if that needs a line of its own.
    trail: Option<i32>,
    detail: Vec<String>,
    height: i32,
}

/// The value and the keys.
fn value(row: &Row) -> String {
    match row.control {
        Control::Progress(percent) => percent.to_string(),
        _ if row.keys.is_empty() => row.value.clone(),
        _ => row.keys.join("  "),
    }
}

/// Pictures would run into each other.
fn space_under(row: &Row) -> i32 {
    matches!(row.lead, Lead::Board(_)).into()
}

fn trail_width(row: &Row) -> i32 {
    match &row.control {
        Control::None | Control::Link(_) => width(&value(row)),
        Control::Switch(..) => SWITCH,
        Control::Choice(choice) => choice_width(choice),
        Control::Slider(_) | Control::Progress(_) => SLIDER + SLIDER_VALUE,
        Control::Text(_) => TEXT_FIELD,
    }
}

impl Pen<'_> {
    fn row_layout(&self, row: &Row, columns: i32) -> RowLayout {
        let (lead, picture) = match row.lead {
            Lead::None => (0, 1),
            Lead::Icon(_) => (2, 1),
            Lead::Rank(_) | Lead::Tile(_) => (3, 1),
            Lead::Board(board) => {
                let size = self.thumbnail_size(board.size());
                (size.w.max(4) + 1, size.h)
            }
        };
        let room = columns - MARGINS - lead;
        let trail = Some(trail_width(row)).filter(|&trail| width(&row.label) + 1 + trail <= room);
        let detail = fit::wrap_phrases(&row.details, |line| width(line) <= room);
        let height = picture.max(1 + detail.len() as i32 + i32::from(trail.is_none()));
        RowLayout { lead, trail, detail, height: height + space_under(row) }
    }

    pub(super) fn group_height(&self, group: &Group, columns: i32) -> i32 {
        2 + group.rows.iter().map(|row| self.row_layout(row, columns).height).sum::<i32>()
    }

    pub(super) fn row_areas(&self, group: &Group, area: Area) -> Vec<Area> {
        let mut inside = area.centred(area.w - 2, area.h - 2);
        group.rows.iter().map(|row| inside.cut_top(self.row_layout(row, area.w).height)).collect()
    }

    pub(super) fn group(&mut self, group: &Group, area: Area, focus: Option<usize>) {
        self.titled_frame(&group.title, area, Look::PLAIN.faint());
        for (index, (row, place)) in group.rows.iter().zip(self.row_areas(group, area)).enumerate()
        {
            self.row(row, &self.row_layout(row, area.w), place, focus == Some(index));
        }
    }

    fn row(&mut self, row: &Row, layout: &RowLayout, mut area: Area, has_focus: bool) {
        self.canvas.clickable(area, row.control.command());
        // A control has colours of its own, so only a link is filled.
        let is_filled = has_focus && matches!(row.control, Control::Link(_));
        let look = if is_filled { self.accent() } else { Look::PLAIN };
        area.cut_bottom(space_under(row));
        self.canvas.fill(area, look);
        self.focus_mark(has_focus, area.cut_left(2), look);
        area.cut_right(1);
        self.lead(row.lead, area.cut_left(layout.lead), look);

        let mut line = area.cut_top(1);
        let label = if has_focus { look.bold() } else { look };
        match layout.trail {
            Some(columns) => self.trail(row, line.cut_right(columns), look, has_focus),
            None => self.trail(row, area.cut_top(1), look, has_focus),
        }
        self.left(&row.label, line, label);
        self.lines(&layout.detail, &mut area, look);
    }

    fn lead(&mut self, lead: Lead, area: Area, look: Look) {
        let line = Area { w: area.w - 1, h: 1, ..area };
        match lead {
            Lead::None => {}
            Lead::Icon(icon) => self.left(sign(icon), line, look),
            Lead::Rank(rank) => self.right(&rank.to_string(), line, look),
            Lead::Tile(tile) => self.canvas.fill(line, self.palette.tile(self.theme, tile)),
            Lead::Board(board) => self.thumbnail(board, area),
        }
    }

    fn trail(&mut self, row: &Row, mut line: Area, look: Look, has_focus: bool) {
        if let Control::Slider(_) | Control::Progress(_) = row.control {
            self.right(&value(row), line.cut_right(SLIDER_VALUE), look);
        }
        match &row.control {
            Control::None | Control::Link(_) => self.right(&value(row), line, look),
            Control::Switch(_, state) => self.switch(*state, line.cut_right(SWITCH)),
            Control::Choice(choice) => self.choice(choice, line),
            Control::Slider(slider) => self.slider(slider, line),
            Control::Text(field) => self.text_field(field, line, has_focus),
            Control::Progress(percent) => self.progress(*percent, line),
        }
    }
}
