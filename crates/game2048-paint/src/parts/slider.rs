//! Sliders, plain and with marks.

use game2048_app::{
    Target, Track,
    scene::{Icon, Marked, Slider},
    words::TileName,
};
use game2048_core::Tile;

use crate::{
    Rect,
    brush::{Brush, Contact},
    measures::{CLOSE, PADDING, TIGHT},
    text::Align,
};

/// A line of labels over the track.
pub const MARKED_SLIDER: f32 = 46.0;
const KNOB: f32 = 18.0;

impl Brush<'_> {
    pub(super) fn slider(&mut self, slider: &Slider, area: Rect) {
        let (track, contact) = self.track(slider, area, area);
        self.knob(slider, track, contact);
    }

    pub(super) fn marked_slider(&mut self, slider: &Slider, area: Rect) {
        let mut lane = area;
        let labels = lane.cut_top(self.px(20.0));
        let (track, contact) = self.track(slider, lane, area);
        let mut taken = Vec::new();
        let mut alerts: Vec<f32> = Vec::new();
        for mark in &slider.marks {
            let at = place(slider, mark.position, track);
            match mark.what {
                Marked::Tile(tile) => self.tile_mark(tile, at, labels, &mut taken),
                // Of several that would cover each other, the costliest stands for all.
                Marked::Mistake if alerts.iter().any(|x| (x - at.x).abs() < self.px(PADDING)) => {}
                Marked::Mistake => {
                    self.alert_mark(at);
                    alerts.push(at.x);
                }
            }
        }
        self.knob(slider, track, contact);
    }

    /// Draws it along the middle of `lane`. The whole of `target` takes the pointer.
    fn track(&mut self, slider: &Slider, lane: Rect, target: Rect) -> (Rect, Contact) {
        let track = lane.centred(lane.w - self.even_px(KNOB), self.even_px(6.0));
        let contact =
            self.target(target, Target::Track(Track::new(slider, track.x, track.right())));
        self.capsule(track, self.colors.line);
        let done = place(slider, slider.position, track).x - track.x;
        self.capsule(Rect { w: done, ..track }, self.colors.accent_line);
        (track, contact)
    }

    fn knob(&mut self, slider: &Slider, track: Rect, contact: Contact) {
        let side = self.even_px(KNOB);
        let knob = place(slider, slider.position, track).centred(side, side);
        let color = self.colors.accent_line;
        let halo = match contact {
            Contact::None => 0.0,
            Contact::Hover => self.px(TIGHT),
            Contact::Press => self.px(CLOSE),
        };
        self.faded(0.25, |brush| brush.capsule(knob.inset(-halo, -halo), color));
        self.capsule(knob, color);
    }

    /// A mistake, with its middle at `at`.
    fn alert_mark(&mut self, at: Rect) {
        let side = self.even_px(PADDING);
        let disc = at.centred(side, side);
        let surface = self.theme.surface(self.theme.alert());
        self.capsule(disc, surface.fill);
        self.sized_icon(Icon::Exclamation, side, disc, surface.strong);
    }

    /// A peg on the track, under the tile's number if no other has `taken` the room for that.
    fn tile_mark(&mut self, tile: Tile, at: Rect, labels: Rect, taken: &mut Vec<Rect>) {
        let colors = self.theme.tile(tile);
        self.capsule(at.centred(self.even_px(TIGHT), self.even_px(16.0)), colors.fill);
        let name = TileName(tile).to_string();
        let style = self.small(colors.ink).bold();
        let middle = Rect { x: at.x, w: 0.0, ..labels };
        let label = middle.centred(self.width(&name, style) + self.px(CLOSE), style.line());
        let label = label.kept_within(labels);
        if taken.iter().all(|other| other.overlap(label).is_none()) {
            self.rounded(label, self.px(TIGHT), colors.fill);
            self.text(&name, style, label, Align::Centre);
            taken.push(label.inset(-self.px(2.0), 0.0));
        }
    }
}

/// The point on `track` that stands for `position`.
fn place(slider: &Slider, position: usize, track: Rect) -> Rect {
    let x = track.x + (track.w * slider.share(position)).round();
    Rect::new(x, track.y + track.h / 2.0, 0.0, 0.0)
}
