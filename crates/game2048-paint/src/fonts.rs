//! What a frontend must say about its fonts.

/// A weight of the font Inter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Weight {
    Medium,
    Bold,
}

/// Measures text in a frontend's fonts. Every frame asks about much the same texts, so an
/// implementation should cache its answers.
pub trait FontMetrics {
    /// The width of one line, in ems.
    fn width(&self, text: &str, weight: Weight) -> f32;
}
