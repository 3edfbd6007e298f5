//! Vector operations that `fearless_simd` lacks. AVX2 has an instruction for each, and other
//! processors take the portable steps. The choice is made when the caller is compiled.

use fearless_simd::{prelude::*, u8x16, u8x32, u16x8, u16x16, u32x4, u32x8, u64x2};

/// Whether `simd` has a byte shuffle that can look up a table. Without one, a shuffle is a slow
/// loop.
#[inline(always)]
pub(crate) fn has_lookup<S: Simd>(simd: S) -> bool {
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    return simd.level().as_sse4_2().is_some();
    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
    return !simd.level().is_fallback();
}

/// Groups the bytes in fours, so that a row, or one depth of four lines, moves as one lane.
#[inline(always)]
pub(crate) fn as_u32s<S: Simd>(bytes: u8x16<S>) -> u32x4<S> {
    bytes.bitcast()
}

/// The sum of the first eight bytes, and that of the last eight.
#[inline(always)]
pub(crate) fn sum_halves<S: Simd>(bytes: u8x16<S>) -> u64x2<S> {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = bytes.token().level().as_avx2() {
        let simd = bytes.token();
        return u64x2::load_array(simd, avx2::sum_halves(avx2, bytes.to_array()));
    }
    bytes.pairwise_widening_add().pairwise_widening_add().pairwise_widening_add()
}

/// Multiplies bytes, which are under 128, and adds each two neighbouring products.
#[inline(always)]
pub(crate) fn sum_products<S: Simd>(a: u8x32<S>, b: u8x32<S>) -> u16x16<S> {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = a.token().level().as_avx2() {
        let simd = a.token();
        return u16x16::load_array(simd, avx2::sum_products(avx2, a.to_array(), b.to_array()));
    }
    a.pairwise_dot_product(b)
}

/// Four times the sum of each two neighbours, which are under 2^15.
#[inline(always)]
pub(crate) fn quadruple_sums<S: Simd>(numbers: u16x16<S>) -> u32x8<S> {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = numbers.token().level().as_avx2() {
        let simd = numbers.token();
        return u32x8::load_array(simd, avx2::quadruple_sums(avx2, numbers.to_array()));
    }
    numbers.pairwise_widening_add() << 2
}

/// Interleaves groups of `WIDTH` bytes (1, 2, 4 or 8), within each 16-byte half by itself.
#[inline(always)]
pub(crate) fn interleave<const WIDTH: usize, S: Simd>(a: u8x32<S>, b: u8x32<S>) -> [u8x32<S>; 2] {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = a.token().level().as_avx2() {
        let simd = a.token();
        let [low, high] = avx2::interleave::<WIDTH>(avx2, a.to_array(), b.to_array());
        return [u8x32::load_array(simd, low), u8x32::load_array(simd, high)];
    }
    let first = interleave_half::<WIDTH, S>(a.split().0, b.split().0);
    let second = interleave_half::<WIDTH, S>(a.split().1, b.split().1);
    [first[0].combine(second[0]), first[1].combine(second[1])]
}

#[inline(always)]
fn interleave_half<const WIDTH: usize, S: Simd>(a: u8x16<S>, b: u8x16<S>) -> [u8x16<S>; 2] {
    #[inline(always)]
    fn in_lanes_of<S: Simd, V: SimdBase<S, ByteVector = u8x16<S>>>(a: V, b: V) -> [u8x16<S>; 2] {
        [a.zip_low(b).to_bytes(), a.zip_high(b).to_bytes()]
    }
    match WIDTH {
        1 => in_lanes_of(a, b),
        2 => in_lanes_of::<S, u16x8<S>>(a.bitcast(), b.bitcast()),
        4 => in_lanes_of::<S, u32x4<S>>(a.bitcast(), b.bitcast()),
        _ => in_lanes_of::<S, u64x2<S>>(a.bitcast(), b.bitcast()),
    }
}

#[cfg(target_arch = "x86_64")]
mod avx2 {
    use std::arch::x86_64::*;

    use fearless_simd::{kernel, prelude::*, u8x16, u8x32, u16x16, u32x8, u64x2};

    kernel! {
        #[inline(always)]
        pub fn sum_halves(simd: Avx2, bytes: [u8; 16]) -> [u64; 2] {
            let sums = _mm_sad_epu8(u8x16::load_array(simd, bytes).into(), _mm_setzero_si128());
            u64x2::simd_from(simd, sums).to_array()
        }
    }

    kernel! {
        #[inline(always)]
        pub fn sum_products(simd: Avx2, a: [u8; 32], b: [u8; 32]) -> [u16; 16] {
            let a = u8x32::load_array(simd, a).into();
            let b = u8x32::load_array(simd, b).into();
            u16x16::simd_from(simd, _mm256_maddubs_epi16(a, b)).to_array()
        }
    }

    kernel! {
        #[inline(always)]
        pub fn quadruple_sums(simd: Avx2, numbers: [u16; 16]) -> [u32; 8] {
            let numbers = u16x16::load_array(simd, numbers).into();
            u32x8::simd_from(simd, _mm256_madd_epi16(numbers, _mm256_set1_epi16(4))).to_array()
        }
    }

    kernel! {
        #[inline(always)]
        pub fn interleave<const WIDTH: usize>(simd: Avx2, a: [u8; 32], b: [u8; 32]) -> [[u8; 32]; 2] {
            let a = u8x32::load_array(simd, a).into();
            let b = u8x32::load_array(simd, b).into();
            let (low, high) = match WIDTH {
                1 => (_mm256_unpacklo_epi8(a, b), _mm256_unpackhi_epi8(a, b)),
                2 => (_mm256_unpacklo_epi16(a, b), _mm256_unpackhi_epi16(a, b)),
                4 => (_mm256_unpacklo_epi32(a, b), _mm256_unpackhi_epi32(a, b)),
                _ => (_mm256_unpacklo_epi64(a, b), _mm256_unpackhi_epi64(a, b)),
            };
            [u8x32::simd_from(simd, low).to_array(), u8x32::simd_from(simd, high).to_array()]
        }
    }
}
