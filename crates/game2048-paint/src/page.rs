//! A page: a heading over parts that scroll, in two columns if the window is wide.

use game2048_app::{
    Target, fit,
    scene::{Focus, Page, Part, Scene, Width},
};

use super::{
    Rect,
    brush::{Brush, Contact},
    measures::{APART, CLOSE, MARGIN, PADDING, TIGHT, TOUCH},
    text::Align,
};

const HEADING: f32 = 52.0;
const WIDEST_COLUMN: f32 = 560.0;
/// Each of two.
const NARROWEST_COLUMN: f32 = 400.0;
const WIDEST_PAIR: f32 = 920.0;

impl Brush<'_> {
    pub fn page(&mut self, page: &Page, scene: &Scene) {
        let whole = self.window.inset(self.side_margin(), 0.0);
        let pair = whole.w.min(self.px(WIDEST_PAIR));
        let places = match page.width {
            Width::Columns => self.two_columns(&page.parts, pair),
            Width::Whole => Some(self.column(&page.parts, 0.0, pair)),
        };
        let width = if places.is_some() { pair } else { whole.w.min(self.px(WIDEST_COLUMN)) };
        let places = places.unwrap_or_else(|| self.column(&page.parts, 0.0, width));

        let mut area = whole.centred(width, whole.h);
        self.backdrop(area.inset(-self.px(APART), -self.px(PADDING)));
        area.cut_top(self.px(if width >= self.px(WIDEST_COLUMN) { MARGIN } else { TIGHT }));
        let mut heading = area.cut_top(self.px(HEADING));
        self.heading(&page.title, &mut heading);
        self.remarks(&page.remarks, heading);
        if let Some(text) = &scene.notice {
            area.cut_bottom(self.px(APART));
            let width = width.min(self.px(WIDEST_COLUMN));
            let notice = area.cut_bottom(self.notice_height(text, width));
            self.notice(text, notice.centred(width, notice.h));
            area.cut_bottom(self.px(TIGHT));
        }
        self.scrolled_parts(page, &places, area, scene.focus);
    }

    /// Against the right of what the heading has left, on small lines if one is too short.
    fn remarks(&mut self, remarks: &[String], mut area: Rect) {
        area.cut_left(self.px(APART));
        let wrapped =
            |style| (style, fit::wrap_phrases(remarks, |line| self.width(line, style) <= area.w));
        let ink = self.colors.page.strong;
        let (style, lines) = match wrapped(self.normal(ink)) {
            (style, lines) if lines.len() <= 1 => (style, lines),
            _ => wrapped(self.small(ink)),
        };
        let mut area = area.centred(area.w, lines.len() as f32 * style.line());
        self.lines(&lines, style, &mut area, Align::Right);
    }

    /// The place of each part, from the top left of the page's content.
    fn column(&self, parts: &[Part], x: f32, width: f32) -> Vec<Rect> {
        let mut rest = Rect::new(x, self.px(CLOSE), width, 0.0);
        let place = |part| {
            let place = rest.cut_top(self.part_height(part, width));
            rest.cut_top(self.px(APART));
            place
        };
        parts.iter().map(place).collect()
    }

    /// The same in two columns of about one length, if that suits the page.
    fn two_columns(&self, parts: &[Part], width: f32) -> Option<Vec<Rect>> {
        let each = ((width - self.px(MARGIN)) / 2.0).floor();
        if each < self.px(NARROWEST_COLUMN) {
            return None;
        }
        let places = self.column(parts, 0.0, each);
        let length = places.last()?.bottom();
        // Words and buttons belong under what they are about.
        let can_lead = |&part: &usize| matches!(parts[part], Part::Group(_) | Part::Chart(_));
        let imbalance = |part: usize| (places[part].y / length - 0.5).abs();
        let splits = (1..parts.len()).filter(can_lead);
        let split = splits.min_by(|&one, &other| imbalance(one).total_cmp(&imbalance(other)))?;
        // A page of cards grows as choices are made, and must not be rearranged under the pointer.
        let has_cards = parts.iter().any(|part| matches!(part, Part::Cards(_)));
        let is_too_long = length > self.window.h - self.px(MARGIN + HEADING + APART);
        ((has_cards || is_too_long) && imbalance(split) < 0.4)
            .then(|| [&places[..split], &self.column(&parts[split..], width - each, each)].concat())
    }

    fn scrolled_parts(&mut self, page: &Page, places: &[Rect], view: Rect, focus: Option<Focus>) {
        // With room for the ring of the focus, and for a margin at the end.
        let span = |place: &Rect| place.y - self.px(CLOSE)..place.bottom() + self.px(APART);
        let spans: Vec<_> = places.iter().map(span).collect();
        let focused = focus.map(|place| {
            let item = self.item_area(&page.parts[place.part], places[place.part], place.item);
            (place, span(&item))
        });
        let offset = self.painter.scroll.offset(page, &spans, focused, view.h).round();

        let strip = Rect { x: 0.0, w: self.window.w, ..view };
        self.clipped(strip, |brush| {
            for (index, (part, place)) in page.parts.iter().zip(places).enumerate() {
                let area = Rect { x: view.x + place.x, y: view.y + place.y - offset, ..*place };
                brush.part(part, area, Focus::item_in(focus, index));
            }
        });
        if offset > 0.0 {
            self.fill(Rect { h: self.px(1.0), ..strip }, self.colors.line);
        }
        let length = spans.iter().map(|span| span.end).fold(0.0, f32::max);
        if offset <= 0.0 || offset + 1.0 >= length - view.h {
            self.painter.glide.stop();
        }
        if length > view.h {
            self.scroll_bar(view, offset, length);
        }
    }

    /// In the margin, right of `view`.
    fn scroll_bar(&mut self, view: Rect, offset: f32, length: f32) {
        let lane =
            Rect { x: view.right(), w: self.side_margin(), ..view }.inset(0.0, self.px(CLOSE));
        let height = (lane.h * view.h / length).round().max(self.px(TOUCH));
        let gearing = (length - view.h) / (lane.h - height).max(1.0);
        let thumb = Rect { y: lane.y + (offset / gearing).round(), h: height, ..lane };
        let (width, color) = match self.target(lane, Target::ScrollBar(gearing)) {
            Contact::None => (TIGHT, self.colors.page.muted.mix(self.colors.page.fill, 0.4)),
            Contact::Hover | Contact::Press => (CLOSE, self.colors.page.muted),
        };
        self.capsule(thumb.centred(self.even_px(width), height), color);
    }
}
