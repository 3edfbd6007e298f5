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

use fearless_simd::{prelude::*, u8x16, u8x32};

/// A vector of exponents, 0 for empty, of any length.
pub(crate) trait CellVector<S: Simd>:
    SimdInt<
        S,
        Element = u8,
        Unsigned = Self,
        Mask: SimdMask<S, Ints = <Self as SimdInt<S>>::Signed> + Select<Self>,
    >
{
}

impl<S: Simd> CellVector<S> for u8x16<S> {}
impl<S: Simd> CellVector<S> for u8x32<S> {}

/// A line after its slide.
pub(crate) struct SlidLine<V> {
    /// The cells, starting at the wall.
    pub cells: [V; 4],
    /// For each pair that merged, the exponent that its tiles had, and otherwise 0. A line has two
    /// pairs at most.
    pub pairs: [V; 2],
    /// Masks of the lines in which exactly three equal tiles met: at the wall, and one cell from
    /// it.
    triples: [V; 2],
}

/// Slides each line towards its first cell. Two of [`Tile::MAX`](crate::Tile::MAX) merge here,
/// though the rules forbid it, so a caller must keep them out, or drop a result with such a pair.
#[inline(always)]
pub(crate) fn slide<S: Simd, V: CellVector<S>>(
    [mut a, mut b, mut c, mut d]: [V; 4],
) -> SlidLine<V> {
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
    // empty cells count as a pair too, which does no harm: all behind them are empty. A spent tile
    // is ORed with its mask, which makes it 255 and so equal to nothing.
    let first = a.simd_eq(b);
    let middle = (b | bytes::<S, V>(first)).simd_eq(c);
    let last = equal(c | bytes::<S, V>(middle), d);
    let from_a = a & bytes::<S, V>(first);
    let from_b = b & bytes::<S, V>(middle);
    let from_c = c & last;
    // The first and middle pairs never both merge, so they share a vector.
    let pairs = [from_a | from_b, from_c];
    // Only three equal tiles merge differently from the other end, so `opposite` must know of them.
    // Such a triple is a pair and an equal tile after it, unless that tile has a pair of its own.
    let near_triple = bytes::<S, V>(first) & equal(b | last, c);
    let far_triple = equal(from_b, d) & filled(d);

    // Double the nearer tile of each pair: a mask is -1, so subtracting it raises the exponent.
    a -= filled(from_a);
    b -= filled(from_b);
    c -= last & filled(c);
    d &= !last;

    // The spent tile of the first or middle pair is covered by those behind it, which move up.
    let closed = first | middle;
    let cells = [a, first.select(c, b), closed.select(d, c), closed.select(zero, d)];
    SlidLine { cells, pairs, triples: [near_triple, far_triple] }
}

/// The cells after the slide in the opposite direction, in the same order. That slide makes the
/// same tiles, so deriving it from `forwards` takes half the steps of sliding afresh.
#[inline(always)]
pub(crate) fn opposite<S: Simd, V: CellVector<S>>(forwards: &SlidLine<V>) -> [V; 4] {
    let [mut a, mut b, mut c, mut d] = forwards.cells;
    let zero = V::splat(a.token(), 0);

    // Of three equal tiles, the other two merge: 2 2 2 gives 2 4, where it gave 4 2.
    let [near, far] = forwards.triples;
    a += near;
    b += far - near;
    c -= far;

    // Move the tiles to the other wall: by two cells where there is room, and then by one.
    let room = c.simd_eq(zero);
    d = room.select(b, d);
    c = room.select(a, c);
    b = room.select(zero, b);
    a = room.select(zero, a);

    let room = d.simd_eq(zero);
    [room.select(zero, a), room.select(a, b), room.select(b, c), room.select(c, d)]
}

/// Returns a byte other than 0 for each line that can slide: some tile has an empty cell or an
/// equal tile in front of it. This takes far fewer steps than [`slide`], and likewise lets any two
/// equal tiles merge.
#[inline(always)]
pub(crate) fn can_slide<S: Simd, V: CellVector<S>>([a, b, c, d]: [V; 4]) -> V {
    let zero = V::splat(a.token(), 0);
    b & (equal(a, zero) | equal(a, b))
        | c & (equal(b, zero) | equal(b, c))
        | d & (equal(c, zero) | equal(c, d))
}

/// The points for one of [`SlidLine::pairs`], up to the exponent 30.
#[inline(always)]
pub(crate) fn points(pair: u8) -> u32 {
    // A pair scores twice its tile. Where there is no pair that gives 2, which `& !2` clears.
    2u32.wrapping_shl(pair.into()) & !2
}

/// All ones where the two are equal, and all zeros elsewhere.
#[inline(always)]
pub(crate) fn equal<S: Simd, V: CellVector<S>>(left: V, right: V) -> V {
    bytes::<S, V>(left.simd_eq(right))
}

/// All ones where there is a tile. Exponents are under 128, so one signed comparison tells.
#[inline(always)]
fn filled<S: Simd, V: CellVector<S>>(cells: V) -> V {
    let zero = V::splat(cells.token(), 0);
    bytes::<S, V>(cells.cast_signed().simd_gt(zero.cast_signed()))
}

/// A mask as bytes of all ones or all zeros.
#[inline(always)]
fn bytes<S: Simd, V: CellVector<S>>(mask: V::Mask) -> V {
    mask.to_vector().cast_unsigned()
}
