//! The loops over all lanes, which must be fast beside a step of a few nanoseconds.

use game2048_core::Kernel;

/// Converts each of `values`, with the widest vector instructions that this processor has.
#[inline(always)]
pub fn converted<T: Copy, U>(values: &[T], convert: impl Fn(T) -> U) -> Vec<U> {
    Kernel::best().run(
        #[inline(always)]
        |_| values.iter().map(|&value| convert(value)).collect(),
    )
}
