//! Arithmetic on the eight bytes of a word at once (SIMD within a register).

/// The lowest bit of each byte.
pub(crate) const ONES: u64 = 0x0101_0101_0101_0101;

/// Returns 1 in each byte that is not 0. The bytes must be under 128, so that nothing carries.
#[inline(always)]
pub(crate) fn filled(word: u64) -> u64 {
    (word + ONES * 0x7f) >> 7 & ONES
}
