//! The layout that pixels and character cells share.

pub mod fit;
pub mod scroll;
