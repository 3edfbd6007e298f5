//! The error of tiles, sizes, directions and chances. It is apart from the other errors, because
//! those hold such values.

/// A value that is not a tile, size, direction or chance. Each variant holds the text at fault.
///
/// ```
/// # use game2048_core::*;
/// assert_eq!(Tile::new(3), Err(ValueError::Tile("3".into())));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ValueError {
    /// The value is not a power of two from 2 to 2^52.
    #[error("'{0}' is not a tile: use a power of two from 2 to 2^52, such as 1024 or 2048")]
    Tile(String),
    /// The value is not a size of 2 to 8 cells each way.
    #[error("'{0}' is not a board size: use 2 to 8 each way, such as 4 or 5x3")]
    Size(String),
    /// The value is not one of the four directions.
    #[error("'{0}' is not a direction: use up, down, left or right, or a capital U, D, L or R")]
    Direction(String),
    /// The number is not the index of a direction.
    #[error("{0} is not a direction: use 0 for up, 1 for down, 2 for left or 3 for right")]
    DirectionIndex(String),
    /// The value is not a percentage from 0 to 100, with two decimals at most.
    #[error("'{0}' is not a chance: use a percentage from 0 to 100, with two decimals at most")]
    Chance(String),
    /// The value is a number up to 1 with decimals, which could be a fraction or a percentage.
    #[error(
        "'{0}' is ambiguous, a fraction or a percentage: add a percent sign, as in 10% or 0.1%"
    )]
    AmbiguousChance(String),
}

/// The start of `text`, fit to quote in a one-line message.
pub(crate) fn excerpt(text: &str) -> String {
    const MAX_CHARS: usize = 24;
    let mut quoted: String = text.chars().take(MAX_CHARS).flat_map(char::escape_debug).collect();
    if text.chars().nth(MAX_CHARS).is_some() {
        quoted.push('…');
    }
    quoted
}
