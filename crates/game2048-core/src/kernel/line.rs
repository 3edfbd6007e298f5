//! Slides many lines of four cells at once: a vector holds the same cell of every line.
//!
//! Each lane is one line. Lines need different things, so nothing branches: each step is worked out
//! for all lanes, and a mask keeps it in those where it applies.
//!
//! | Step           | `a` | `b` | `c` | `d` |
//! | -------------- | --- | --- | --- | --- |
//! | Before         | 2   |     | 2   | 4   |
//! | Close the gaps | 2   | 2   | 4   |     |
//! | Merge          | 4   | (2) | 4   |     |
//! | Close up again | 4   | 4   |     |     |

use fearless_simd::prelude::*;

/// A line after its slide.
pub(crate) struct Line<V> {
    /// From the wall.
    pub cells: [V; 4],
    /// For each pair that merged, the exponent that its tiles had; else 0. A line has two at most.
    pub pairs: [V; 2],
    /// Masks of the lines in which the first merge, or the second cell's, took two of three twins.
    triples: [V; 2],
}

/// The cells are exponents, 0 for empty, the one at the wall first. None may be that of
/// [`Tile::MAX`](crate::Tile::MAX), which does not merge: nothing here checks for it.
#[inline(always)]
pub(crate) fn slide<S: Simd, V>([mut a, mut b, mut c, mut d]: [V; 4]) -> Line<V>
where
    V: SimdInt<S, Element = u8>,
{
    let zero = V::splat(a.token(), 0);

    // Close the gaps, from the far end. The tiles beyond a gap are then packed already, so moving
    // each of them one cell is enough.
    let gap = c.simd_eq(zero);
    c = gap.select(d, c);
    d = gap.select(zero, d);

    let gap = b.simd_eq(zero);
    b = gap.select(c, b);
    c = gap.select(d, c);
    d = gap.select(zero, d);

    let gap = a.simd_eq(zero);
    a = gap.select(b, a);
    b = gap.select(c, b);
    c = gap.select(d, c);
    d = gap.select(zero, d);

    // Find the pairs that merge. A tile merges once, and the pair nearer the wall goes first. Two
    // empty cells count as a pair too, which does no harm: all behind them are empty.
    let first = equal(a, b);
    let middle = equal(b, c) & !first;
    let last = equal(c, d) & !middle;
    let triples = [first & equal(b, c) & !equal(c, d), middle & filled(b) & equal(c, d)];

    // Double the nearer tile of each pair: a mask is -1, so subtracting it raises the exponent.
    let pairs = [a & first, b & middle, c & last];
    let a = a - (first & filled(a));
    let b = b - (middle & filled(b));
    let c = c - (last & filled(c));
    let d = d & !last;

    // The last pair's spent tile is gone. That of an earlier pair is covered by the tiles behind
    // it, which move up one cell. `x & mask | y & !mask` is `x` where the mask holds, else `y`.
    let closed = first | middle;
    Line {
        cells: [a, c & first | b & !first, d & closed | c & !closed, d & !closed],
        // The first and middle pairs never both merge, so they share a slot.
        pairs: [pairs[0] | pairs[1], pairs[2]],
        triples,
    }
}

/// The slide, and the cells after the opposite one, in the same order. That takes half the steps
/// of a second slide, since it makes the same tiles.
#[inline(always)]
pub(crate) fn slide_both_ways<S: Simd, V>(cells: [V; 4]) -> (Line<V>, [V; 4])
where
    V: SimdInt<S, Element = u8>,
{
    let forwards = slide(cells);
    let [a, b, c, d] = forwards.cells;
    let zero = V::splat(a.token(), 0);

    // Of three twins, the other two merge: 2 2 2 gives 2 4, where it gave 4 2.
    let [near, far] = forwards.triples;
    let a = a + near;
    let b = b - near + far;
    let c = c - far;

    // Move the tiles to the other wall: by two cells where there is room, and then by one.
    let room = c.simd_eq(zero);
    let [a, b, c, d] =
        [room.select(zero, a), room.select(zero, b), room.select(a, c), room.select(b, d)];
    let room = d.simd_eq(zero);
    (forwards, [room.select(zero, a), room.select(a, b), room.select(b, c), room.select(c, d)])
}

/// Not 0 where a line can slide: some tile has an empty cell or its twin in front of it. This is
/// known long before the slide itself is.
#[inline(always)]
pub(crate) fn can_slide<S: Simd, V>([a, b, c, d]: [V; 4]) -> V
where
    V: SimdInt<S, Element = u8>,
{
    let zero = V::splat(a.token(), 0);
    b & (equal(a, zero) | equal(a, b))
        | c & (equal(b, zero) | equal(b, c))
        | d & (equal(c, zero) | equal(c, d))
}

/// A comparison as bytes of all ones or all zeros. Subtracting that adds 1 where it held.
#[inline(always)]
fn equal<S: Simd, V: SimdInt<S, Element = u8>>(left: V, right: V) -> V {
    let zero = V::splat(left.token(), 0);
    left.simd_eq(right).select(!zero, zero)
}

/// All ones where there is a tile. Exponents are under 128, so one signed comparison tells.
#[inline(always)]
fn filled<S: Simd, V: SimdInt<S, Element = u8>>(cells: V) -> V {
    let zero = V::splat(cells.token(), 0);
    cells.cast_signed().simd_gt(zero.cast_signed()).select(!zero, zero)
}
