//! Rectangles, and layout by cutting strips off them.

use game2048_app::Point;

/// Where a cell is. It is about twice as high as it is wide.
pub fn point(column: i32, row: i32) -> Point {
    Point { x: column as f32 / 2.0, y: row as f32 }
}

/// A rectangle of cells. It may lie partly off the canvas.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    pub x: i32,
    pub y: i32,
    pub w: i32,
    pub h: i32,
}

impl Area {
    pub fn contains(self, x: i32, y: i32) -> bool {
        (self.x..self.x + self.w).contains(&x) && (self.y..self.y + self.h).contains(&y)
    }

    pub(super) fn cells(self) -> impl Iterator<Item = (i32, i32)> {
        (self.y..self.y + self.h).flat_map(move |y| (self.x..self.x + self.w).map(move |x| (x, y)))
    }

    /// What the two have in common, if anything.
    pub fn overlap(self, other: Area) -> Option<Area> {
        let x = self.x.max(other.x);
        let y = self.y.max(other.y);
        let w = (self.x + self.w).min(other.x + other.w) - x;
        let h = (self.y + self.h).min(other.y + other.h) - y;
        (w > 0 && h > 0).then_some(Area { x, y, w, h })
    }

    /// `count` columns of about one width.
    pub fn columns(self, count: usize) -> impl Iterator<Item = Area> {
        let edge = move |index: usize| self.x + self.w * index as i32 / count as i32;
        (0..count).map(move |index| Area {
            x: edge(index),
            w: edge(index + 1) - edge(index),
            ..self
        })
    }

    pub fn centred(self, w: i32, h: i32) -> Area {
        Area { x: self.x + (self.w - w) / 2, y: self.y + (self.h - h) / 2, w, h }
    }

    /// Takes a strip off the top, and returns it. The other cuts do the same on their sides.
    pub fn cut_top(&mut self, h: i32) -> Area {
        let cut = Area { h, ..*self };
        self.y += h;
        self.h -= h;
        cut
    }

    pub fn cut_bottom(&mut self, h: i32) -> Area {
        self.h -= h;
        Area { y: self.y + self.h, h, ..*self }
    }

    pub fn cut_left(&mut self, w: i32) -> Area {
        let cut = Area { w, ..*self };
        self.x += w;
        self.w -= w;
        cut
    }

    pub fn cut_right(&mut self, w: i32) -> Area {
        self.w -= w;
        Area { x: self.x + self.w, w, ..*self }
    }
}
