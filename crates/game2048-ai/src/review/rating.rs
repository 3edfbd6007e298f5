//! A game's verdict in one word.

/// How good a game was, for a player of the review's level. The variants are ordered from the best
/// to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "internal-serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Rating {
    /// The game was far above the level.
    Excellent,
    /// The game was above the level.
    Strong,
    /// The game was up to the level.
    Good,
    /// The game was below the level.
    Uneven,
    /// The game was far below the level.
    Shaky,
}

impl Rating {
    /// The rating's stable name: `excellent`, `strong`, `good`, `uneven` or `shaky`.
    pub fn name(self) -> &'static str {
        match self {
            Rating::Excellent => "excellent",
            Rating::Strong => "strong",
            Rating::Good => "good",
            Rating::Uneven => "uneven",
            Rating::Shaky => "shaky",
        }
    }
}
