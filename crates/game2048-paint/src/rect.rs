//! Rectangles, and layout by cutting strips off them.

use game2048_app::Point;

/// An area in pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    /// The left edge.
    pub x: f32,
    /// The top edge.
    pub y: f32,
    /// The width.
    pub w: f32,
    /// The height.
    pub h: f32,
}

impl Rect {
    /// From its left, top, width and height.
    pub fn new(x: f32, y: f32, w: f32, h: f32) -> Rect {
        Rect { x, y, w, h }
    }

    /// The right edge.
    pub fn right(self) -> f32 {
        self.x + self.w
    }

    /// The bottom edge.
    pub fn bottom(self) -> f32 {
        self.y + self.h
    }

    /// Whether `point` is inside, or on the left or top edge.
    pub fn contains(self, point: Point) -> bool {
        (self.x..self.right()).contains(&point.x) && (self.y..self.bottom()).contains(&point.y)
    }

    /// What the two have in common, if anything.
    pub fn overlap(self, other: Rect) -> Option<Rect> {
        let x = self.x.max(other.x);
        let y = self.y.max(other.y);
        let w = self.right().min(other.right()) - x;
        let h = self.bottom().min(other.bottom()) - y;
        (w > 0.0 && h > 0.0).then_some(Rect { x, y, w, h })
    }

    /// Moved sideways, as little as keeps it between the sides of `bounds`.
    pub(crate) fn kept_within(self, bounds: Rect) -> Rect {
        Rect { x: self.x.min(bounds.right() - self.w).max(bounds.x), ..self }
    }

    /// `radius` in whole pixels, or the most that the corners have room for.
    pub(crate) fn fitting_radius(self, radius: f32) -> f32 {
        radius.min(self.w / 2.0).min(self.h / 2.0).floor().max(0.0)
    }

    /// Smaller on every side, or larger if the amounts are negative.
    pub(crate) fn inset(self, across: f32, down: f32) -> Rect {
        Rect::new(self.x + across, self.y + down, self.w - 2.0 * across, self.h - 2.0 * down)
    }

    /// An area of `w` by `h` with the same centre, on whole pixels.
    pub(crate) fn centred(self, w: f32, h: f32) -> Rect {
        let x = self.x + (self.w - w) / 2.0;
        let y = self.y + (self.h - h) / 2.0;
        Rect::new(x.round(), y.round(), w, h)
    }

    /// Takes a strip off the top, and returns it. The other cuts do the same on their sides.
    pub(crate) fn cut_top(&mut self, h: f32) -> Rect {
        let cut = Rect { h, ..*self };
        self.y += h;
        self.h -= h;
        cut
    }

    pub(crate) fn cut_bottom(&mut self, h: f32) -> Rect {
        self.h -= h;
        Rect { y: self.bottom(), h, ..*self }
    }

    pub(crate) fn cut_left(&mut self, w: f32) -> Rect {
        let cut = Rect { w, ..*self };
        self.x += w;
        self.w -= w;
        cut
    }

    pub(crate) fn cut_right(&mut self, w: f32) -> Rect {
        self.w -= w;
        Rect { x: self.right(), w, ..*self }
    }

    /// `count` equal columns with `gap` between them, on whole pixels.
    pub(crate) fn columns(self, count: usize, gap: f32) -> impl Iterator<Item = Rect> {
        let edge =
            move |index: usize| (self.x + (self.w + gap) * index as f32 / count as f32).round();
        (0..count).map(move |index| Rect {
            x: edge(index),
            w: edge(index + 1) - gap - edge(index),
            ..self
        })
    }
}
