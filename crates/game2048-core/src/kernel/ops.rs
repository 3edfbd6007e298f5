//! Vector operations that `fearless_simd` lacks. AVX2 has one instruction for each, and other
//! processors take the portable steps. Which it is, is settled when the caller is compiled.

use fearless_simd::{prelude::*, u8x16, u64x2};

/// The sum of the first eight bytes, and that of the last eight.
#[inline(always)]
pub(crate) fn sum_halves<S: Simd>(bytes: u8x16<S>) -> u64x2<S> {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = bytes.token().level().as_avx2() {
        return u64x2::load_array(bytes.token(), avx2::sum_halves(avx2, bytes.to_array()));
    }
    bytes.pairwise_widening_add().pairwise_widening_add().pairwise_widening_add()
}

#[cfg(target_arch = "x86_64")]
mod avx2 {
    use std::arch::x86_64::*;

    use fearless_simd::{prelude::*, u8x16, u64x2};

    fearless_simd::kernel! {
        #[inline(always)]
        pub fn sum_halves(simd: Avx2, bytes: [u8; 16]) -> [u64; 2] {
            let sums = _mm_sad_epu8(u8x16::load_array(simd, bytes).into(), _mm_setzero_si128());
            u64x2::simd_from(simd, sums).to_array()
        }
    }
}
