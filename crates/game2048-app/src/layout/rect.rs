//! Rectangles, and layout by cutting strips off them.

use std::ops::{Add, AddAssign, Sub, SubAssign};

/// A position of the pointer, in a unit that is as long across as down.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

/// A length in pixels (`f32`) or in character cells (`i32`).
pub trait Length:
    Copy + PartialOrd + Add<Output = Self> + Sub<Output = Self> + AddAssign + SubAssign
{
    const ZERO: Self;

    /// `self + length * numerator / denominator`, on a whole pixel or cell.
    fn plus_fraction(self, length: Self, numerator: usize, denominator: usize) -> Self;

    fn to_f32(self) -> f32;
}

impl Length for f32 {
    const ZERO: f32 = 0.0;

    fn plus_fraction(self, length: f32, numerator: usize, denominator: usize) -> f32 {
        (self + length * numerator as f32 / denominator as f32).round()
    }

    fn to_f32(self) -> f32 {
        self
    }
}

impl Length for i32 {
    const ZERO: i32 = 0;

    fn plus_fraction(self, length: i32, numerator: usize, denominator: usize) -> i32 {
        self + length * numerator as i32 / denominator as i32
    }

    fn to_f32(self) -> f32 {
        self as f32
    }
}

fn min<L: Length>(one: L, other: L) -> L {
    if other < one { other } else { one }
}

pub(super) fn max<L: Length>(one: L, other: L) -> L {
    if other > one { other } else { one }
}

/// A rectangle, which may lie partly off the screen. `x` and `y` are its top left corner.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rect<L> {
    pub x: L,
    pub y: L,
    pub w: L,
    pub h: L,
}

impl<L: Length> Rect<L> {
    pub fn new(x: L, y: L, w: L, h: L) -> Self {
        Rect { x, y, w, h }
    }

    pub fn right(self) -> L {
        self.x + self.w
    }

    pub fn bottom(self) -> L {
        self.y + self.h
    }

    /// Whether a point is inside the rectangle, or on its left or top edge.
    pub fn contains(self, x: L, y: L) -> bool {
        (self.x..self.right()).contains(&x) && (self.y..self.bottom()).contains(&y)
    }

    /// The intersection of the two rectangles, unless it is empty.
    pub fn overlap(self, other: Self) -> Option<Self> {
        let x = max(self.x, other.x);
        let y = max(self.y, other.y);
        let w = min(self.right(), other.right()) - x;
        let h = min(self.bottom(), other.bottom()) - y;
        (w > L::ZERO && h > L::ZERO).then_some(Rect { x, y, w, h })
    }

    pub fn moved(self, across: L, down: L) -> Self {
        Rect { x: self.x + across, y: self.y + down, ..self }
    }

    /// The rectangle moved sideways, as little as keeps it between the sides of `bounds`.
    pub fn kept_within(self, bounds: Self) -> Self {
        Rect { x: max(min(self.x, bounds.right() - self.w), bounds.x), ..self }
    }

    /// The rectangle made smaller on every side, or larger if the amounts are negative.
    pub fn inset(self, across: L, down: L) -> Self {
        Rect {
            w: self.w - (across + across),
            h: self.h - (down + down),
            ..self.moved(across, down)
        }
    }

    /// A rectangle of `w` by `h` with the same centre.
    pub fn centred(self, w: L, h: L) -> Self {
        let x = self.x.plus_fraction(self.w - w, 1, 2);
        let y = self.y.plus_fraction(self.h - h, 1, 2);
        Rect { x, y, w, h }
    }

    /// Takes a strip off the top, and returns it. The other cuts do the same on their sides.
    pub fn cut_top(&mut self, h: L) -> Self {
        let cut = Rect { h, ..*self };
        self.y += h;
        self.h -= h;
        cut
    }

    pub fn cut_bottom(&mut self, h: L) -> Self {
        self.h -= h;
        Rect { y: self.bottom(), h, ..*self }
    }

    pub fn cut_left(&mut self, w: L) -> Self {
        let cut = Rect { w, ..*self };
        self.x += w;
        self.w -= w;
        cut
    }

    pub fn cut_right(&mut self, w: L) -> Self {
        self.w -= w;
        Rect { x: self.right(), w, ..*self }
    }

    /// Splits the rectangle into `count` equal columns with `gap` between them.
    pub fn columns(self, count: usize, gap: L) -> impl Iterator<Item = Self> {
        let edge = move |index| self.x.plus_fraction(self.w + gap, index, count);
        (0..count).map(move |index| Rect {
            x: edge(index),
            w: edge(index + 1) - gap - edge(index),
            ..self
        })
    }

    /// The cells of an endless grid that starts at the top of the rectangle, in reading order.
    pub fn grid(mut self, columns: usize, row_height: L, gap: L) -> impl Iterator<Item = Self> {
        let rows =
            std::iter::repeat_with(move || self.cut_top(row_height + gap).cut_top(row_height));
        rows.flat_map(move |row| row.columns(columns, gap))
    }
}
