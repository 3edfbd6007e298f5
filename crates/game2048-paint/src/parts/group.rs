//! Groups of rows.

use game2048_app::{
    Surface,
    color::Rgb,
    layout::{GroupRenderer, RowLayout},
    scene::{Control, Icon, Leading, Row},
};

use super::{
    choice::{choice_width, draw_row_choice},
    control::{
        SWITCH, draw_key_caps, draw_progress, draw_slider, draw_switch, draw_text_field,
        key_caps_width, text_field_width,
    },
    draw_title, title_height,
};
use crate::{
    Rect,
    board::draw_thumbnail,
    measures::{APART, CLOSE, ICON, PADDING, TIGHT, TOUCH},
    renderer::{Align, PixelRenderer},
};

const THUMBNAIL: f32 = 48.0;
const SLIDER: f32 = 150.0;
/// The fixed width of the value beside a slider, so that the track keeps its length as the value
/// changes.
const SLIDER_VALUE: f32 = 60.0;

impl GroupRenderer for PixelRenderer<'_> {
    fn group_padding(&self, title: &str) -> [f32; 2] {
        [if title.is_empty() { 0.0 } else { title_height(self) }, 0.0]
    }

    fn list_row_height(&self) -> f32 {
        self.px(THUMBNAIL + 2.0 * CLOSE)
    }

    fn row_layout(&self, row: &Row, width: f32) -> RowLayout<f32> {
        let normal = self.normal(Rgb::BLACK);
        let small = self.small(Rgb::BLACK);
        let (leading, least_height) = match row.leading {
            Leading::None => (0.0, TOUCH),
            Leading::Icon(_) | Leading::Rank(_) | Leading::Tile(_) => {
                (self.px(ICON + APART), TOUCH)
            }
            Leading::Board(_) => (self.px(THUMBNAIL + APART), THUMBNAIL + 2.0 * CLOSE),
        };
        let room = width - self.px(PADDING) - self.px(APART) - leading;
        let trailing = trailing_width(self, row);
        let label = self.text_width(&row.label, normal.bold());
        let fits_beside = trailing == 0.0 || label + self.px(CLOSE) + trailing <= room;
        // A value stands on the label's line, so the details can run under it.
        let details = self.wrap_phrases(&row.details, small, room);
        let words = normal.line_height() + small.height_of(&details) + 2.0 * self.px(CLOSE);
        let extra_line = if fits_beside { 0.0 } else { self.px(TOUCH) };
        let height = words.max(self.px(least_height)) + extra_line;
        RowLayout { leading, trailing: fits_beside.then_some(trailing), details, height }
    }

    fn draw_group_frame(&mut self, title: &str, mut area: Rect) -> Rect {
        if !title.is_empty() {
            draw_title(self, title, &mut area);
        }
        self.card(area, self.colors.card.fill);
        area
    }

    fn draw_row(
        &mut self,
        row: &Row,
        layout: &RowLayout<f32>,
        mut area: Rect,
        card: Rect,
        has_focus: bool,
    ) {
        let surface = draw_background(self, row, area, card, has_focus);
        area.cut_left(self.px(PADDING));
        area.cut_right(self.px(APART));
        let extra_line =
            area.cut_bottom(if layout.trailing.is_some() { 0.0 } else { self.px(TOUCH) });
        let leading = area.cut_left(layout.leading);
        draw_leading(self, row.leading, Rect { w: leading.w - self.px(APART), ..leading }, surface);

        let small = self.small(surface.muted);
        let mut label = self.normal(surface.strong);
        if let Leading::Rank(1) | Leading::Board(_) | Leading::Icon(Icon::Checked) = row.leading {
            label = label.bold();
        }
        let mut first_line = area;
        if !layout.details.is_empty() {
            area = area.centred(area.w, label.line_height() + small.height_of(&layout.details));
            first_line = area.cut_top(label.line_height());
        }
        let trailing = layout.trailing.map_or(extra_line, |width| first_line.cut_right(width));
        self.text(&row.label, label, first_line, Align::Left);
        self.lines(&layout.details, small, &mut area, Align::Left);
        draw_trailing(self, row, trailing, surface, has_focus);
    }
}

/// Makes the row clickable, draws its background and the line over it, and returns its colours.
fn draw_background(
    ui: &mut PixelRenderer,
    row: &Row,
    area: Rect,
    card: Rect,
    has_focus: bool,
) -> Surface {
    let surface = if has_focus { ui.theme.surface(ui.theme.highlight()) } else { ui.colors.card };
    let surface = ui.button(area, row.control.command(), surface);
    // Clipping the whole card gives the first and last rows their round corners.
    if surface.fill != ui.colors.card.fill {
        ui.clipped(area, |ui| ui.card(card, surface.fill));
    }
    if has_focus {
        let bar = Rect { w: ui.px(TIGHT), ..area };
        ui.clipped(bar, |ui| ui.block(card, ui.colors.accent_line));
    }
    if area.y > card.y {
        ui.fill(Rect { h: ui.px(1.0), ..area }, ui.colors.line);
    }
    surface
}

fn value_width(ui: &PixelRenderer, row: &Row) -> f32 {
    match row.control {
        Control::Slider(_) | Control::Progress(_) => ui.px(SLIDER_VALUE),
        _ => ui.text_width(&row.value, ui.small(Rgb::BLACK)),
    }
}

fn trailing_width(ui: &PixelRenderer, row: &Row) -> f32 {
    let control = match &row.control {
        Control::None | Control::Link(_) => 0.0,
        Control::Switch(..) => ui.px(SWITCH),
        Control::Choice(choice) => choice_width(ui, choice),
        Control::Slider(_) | Control::Progress(_) => ui.px(SLIDER),
        Control::Text(field) => text_field_width(ui, field),
    };
    control + value_width(ui, row) + key_caps_width(ui, &row.keys)
}

fn draw_leading(ui: &mut PixelRenderer, leading: Leading, area: Rect, surface: Surface) {
    match leading {
        Leading::None => {}
        Leading::Icon(icon) => ui.icon(icon, area, surface.strong),
        Leading::Rank(rank) => ui.fitted_text(&rank.to_string(), ui.normal(surface.muted), area),
        Leading::Tile(tile) => {
            let color = ui.theme.tile(tile).fill;
            ui.rounded(area.centred(area.w, area.w), ui.px(TIGHT), color);
        }
        Leading::Board(board) => draw_thumbnail(ui, board, area.centred(area.w, area.w)),
    }
}

fn draw_trailing(
    ui: &mut PixelRenderer,
    row: &Row,
    mut area: Rect,
    surface: Surface,
    has_focus: bool,
) {
    let value = match row.control {
        Control::Progress(percent) => &percent.to_string(),
        _ => &row.value,
    };
    let value_area = area.cut_right(value_width(ui, row).min(area.w));
    let style = ui.fitted(value, ui.small(surface.muted), value_area.w);
    ui.text(value, style, value_area, Align::Right);
    draw_key_caps(ui, &row.keys, area);
    match &row.control {
        Control::None | Control::Link(_) => {}
        Control::Switch(_, state) => {
            draw_switch(ui, *state, area.cut_right(ui.px(SWITCH)), surface)
        }
        Control::Choice(choice) => draw_row_choice(ui, choice, area),
        Control::Slider(slider) => draw_slider(ui, slider, area),
        Control::Text(field) => draw_text_field(ui, field, area, has_focus),
        Control::Progress(percent) => draw_progress(ui, *percent, area),
    }
}
