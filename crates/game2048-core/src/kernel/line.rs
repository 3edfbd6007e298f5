//! Slides many lines of four cells at once: a vector holds the same cell of every line.

use fearless_simd::prelude::*;

/// A line after its slide.
pub(crate) struct Line<V> {
    /// From the wall.
    pub cells: [V; 4],
    /// The exponents that merges made, or 0. A line has two merges at most.
    pub made: [V; 2],
}

/// The cells are exponents, the one at the wall first. None may be that of [`Tile::MAX`](crate::Tile::MAX).
#[inline(always)]
pub(crate) fn slide<S: Simd, V>([mut a, mut b, mut c, mut d]: [V; 4]) -> Line<V>
where
    V: SimdInt<S, Element = u8>,
{
    let zero = V::splat(a.token(), 0);

    let gap = equal(c, zero);
    (c, d) = (c | d & gap, d & !gap);
    let gap = b.simd_eq(zero);
    (b, c, d) = (gap.select(c, b), gap.select(d, c), gap.select(zero, d));
    let gap = a.simd_eq(zero);
    (a, b, c, d) = (gap.select(b, a), gap.select(c, b), gap.select(d, c), gap.select(zero, d));

    let first = equal(a, b) & !equal(a, zero);
    let middle = equal(b, c) & !(equal(b, zero) | first);
    let last = equal(c, d) & !(equal(c, zero) | middle);
    let (a, b, c, d) = (a - first, b - middle, c - last, d & !last);
    let closed = first | middle;
    Line {
        cells: [a, c & first | b & !first, d & closed | c & !closed, d & !closed],
        made: [a & first | b & middle, c & last],
    }
}

/// A comparison as bytes of all ones or all zeros. Subtracting that adds 1 where it held.
#[inline(always)]
fn equal<S: Simd, V: SimdInt<S, Element = u8>>(left: V, right: V) -> V {
    let zero = V::splat(left.token(), 0);
    left.simd_eq(right).select(!zero, zero)
}
