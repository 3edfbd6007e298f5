//! The native half of the Python package, `game2048._native`.
//!
//! The Python half, in `python/game2048`, is the public one. It turns what users pass into flat
//! arrays of the right types, and speaks Gymnasium's protocol. `_native.pyi` has this module's types.

mod arguments;
mod boards;
mod games;
mod lanes;
mod vectors;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::{
        boards::{coach, one_hot, plane_count, slide_all, spawns},
        games::Games,
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
