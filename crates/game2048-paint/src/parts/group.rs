//! Groups of rows.

use game2048_app::{
    Surface,
    color::Rgb,
    fit,
    scene::{Control, Group, Lead, Row},
};

use super::controls::SWITCH;
use crate::{
    Rect,
    brush::Brush,
    measures::{APART, CLOSE, ICON, PADDING, TIGHT, TOUCH},
    text::Align,
};

const THUMBNAIL: f32 = 48.0;
const SLIDER: f32 = 150.0;
/// Beside a slider, so that the track keeps its length as the value changes.
const SLIDER_VALUE: f32 = 60.0;

/// How a row's content fits its width.
struct RowLayout {
    lead: f32,
    /// The width of what stands on the right; `None` if that needs a line of its own.
    trail: Option<f32>,
    detail: Vec<String>,
    /// Of the label and the detail, with their padding.
    words_height: f32,
    height: f32,
}

impl Brush<'_> {
    fn row_layout(&self, row: &Row, width: f32) -> RowLayout {
        let normal = self.normal(Rgb::BLACK);
        let small = self.small(Rgb::BLACK);
        let lead = match row.lead {
            Lead::None => 0.0,
            Lead::Icon(_) | Lead::Rank(_) | Lead::Tile(_) => self.px(ICON + APART),
            Lead::Board(_) => self.px(THUMBNAIL + APART),
        };
        let room = width - self.px(PADDING) - self.px(APART) - lead;
        let trail = self.trail_width(row);
        let label = self.width(&row.label, normal.bold());
        let trail = (trail == 0.0 || label + self.px(CLOSE) + trail <= room).then_some(trail);
        // A value stands on the label's line, so the detail can run under it.
        let detail = fit::wrap_phrases(&row.details, |line| self.width(line, small) <= room);
        let words = normal.line() + detail.len() as f32 * small.line() + 2.0 * self.px(CLOSE);
        let picture = if let Lead::Board(_) = row.lead { THUMBNAIL + 2.0 * CLOSE } else { TOUCH };
        let words_height = words.max(self.px(picture));
        let height = words_height + if trail.is_some() { 0.0 } else { self.px(TOUCH) };
        RowLayout { lead, trail, detail, words_height, height }
    }

    fn value_width(&self, row: &Row) -> f32 {
        match row.control {
            Control::Slider(_) | Control::Progress(_) => self.px(SLIDER_VALUE),
            _ => self.width(&row.value, self.small(Rgb::BLACK)),
        }
    }

    fn trail_width(&self, row: &Row) -> f32 {
        let control = match &row.control {
            Control::None | Control::Link(_) => 0.0,
            Control::Switch(..) => self.px(SWITCH),
            Control::Choice(choice) => self.choice_width(choice),
            Control::Slider(_) | Control::Progress(_) => self.px(SLIDER),
            Control::Text(field) => self.text_field_width(field),
        };
        control + self.value_width(row) + self.key_caps_width(&row.keys)
    }

    fn group_title_height(&self, group: &Group) -> f32 {
        if group.title.is_empty() { 0.0 } else { self.title_height() }
    }

    pub(super) fn group_height(&self, group: &Group, width: f32) -> f32 {
        let rows = group.rows.iter().map(|row| self.row_layout(row, width).height);
        self.group_title_height(group) + rows.sum::<f32>()
    }

    pub(super) fn row_areas(&self, group: &Group, mut area: Rect) -> Vec<Rect> {
        area.cut_top(self.group_title_height(group));
        group.rows.iter().map(|row| area.cut_top(self.row_layout(row, area.w).height)).collect()
    }

    pub(super) fn group(&mut self, group: &Group, mut card: Rect, focus: Option<usize>) {
        let areas = self.row_areas(group, card);
        if !group.title.is_empty() {
            self.title(&group.title, &mut card);
        }
        self.card(card, self.colors.card.fill);
        for (index, (row, area)) in group.rows.iter().zip(areas).enumerate() {
            if !self.is_in_view(area) {
                continue;
            }
            let has_focus = focus == Some(index);
            let surface = self.row_background(row, area, card, has_focus);
            if index > 0 {
                self.fill(Rect { h: self.px(1.0), ..area }, self.colors.line);
            }
            self.row(row, area, surface, has_focus);
        }
    }

    /// Makes the row clickable, and returns what its content stands on.
    fn row_background(&mut self, row: &Row, area: Rect, card: Rect, has_focus: bool) -> Surface {
        let mut surface = self.colors.card;
        if has_focus {
            surface = self.theme.surface(self.theme.highlight());
        }
        let contact = self.clickable(area, row.control.command());
        let surface = self.touched(surface, contact);
        // The whole card is drawn through the row, so that the first and last keep its corners.
        if surface.fill != self.colors.card.fill {
            self.clipped(area, |brush| brush.card(card, surface.fill));
        }
        if has_focus {
            let bar = Rect { w: self.px(TIGHT), ..area };
            self.clipped(bar, |brush| brush.block(card, brush.colors.accent_line));
        }
        surface
    }

    fn row(&mut self, row: &Row, mut area: Rect, surface: Surface, has_focus: bool) {
        let layout = self.row_layout(row, area.w);
        area.cut_left(self.px(PADDING));
        area.cut_right(self.px(APART));
        let mut words = area.cut_top(layout.words_height);
        let lead = words.cut_left(layout.lead);
        self.lead(row.lead, Rect { w: lead.w - self.px(APART), ..lead }, surface);

        let small = self.small(surface.muted);
        let mut label = self.normal(surface.strong);
        if let Lead::Rank(1) | Lead::Board(_) = row.lead {
            label = label.bold();
        }
        let mut lines = words;
        if !layout.detail.is_empty() {
            words =
                words.centred(words.w, label.line() + layout.detail.len() as f32 * small.line());
            lines = words.cut_top(label.line());
        }
        let trail = layout.trail.map_or(area, |width| lines.cut_right(width));
        self.text(&row.label, label, lines, Align::Left);
        self.lines(&layout.detail, small, &mut words, Align::Left);
        self.trail(row, trail, surface, has_focus);
    }

    fn lead(&mut self, lead: Lead, area: Rect, surface: Surface) {
        match lead {
            Lead::None => {}
            Lead::Icon(icon) => self.icon(icon, area, surface.strong),
            Lead::Rank(rank) => self.figure(&rank.to_string(), self.normal(surface.muted), area),
            Lead::Tile(tile) => {
                let color = self.theme.tile(tile).fill;
                self.rounded(area.centred(area.w, area.w), self.px(TIGHT), color);
            }
            Lead::Board(board) => self.thumbnail(board, area.centred(area.w, area.w)),
        }
    }

    fn trail(&mut self, row: &Row, mut area: Rect, surface: Surface, has_focus: bool) {
        let value = match row.control {
            Control::Progress(percent) => &percent.to_string(),
            _ => &row.value,
        };
        let value_area = area.cut_right(self.value_width(row).min(area.w));
        let style = self.fitted(value, self.small(surface.muted), value_area.w);
        self.text(value, style, value_area, Align::Right);
        self.key_caps(&row.keys, area);
        match &row.control {
            Control::None | Control::Link(_) => {}
            Control::Switch(_, state) => {
                self.switch(*state, area.cut_right(self.px(SWITCH)), surface)
            }
            Control::Choice(choice) => self.row_choice(choice, area),
            Control::Slider(slider) => self.slider(slider, area),
            Control::Text(field) => self.text_field(field, area, has_focus),
            Control::Progress(percent) => self.progress(*percent, area),
        }
    }
}
