//! A board as an array of rows, for programs in other languages.

use std::fmt::Display;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use crate::Board;

/// Stores a [`Board`] or a [`Board4x4`](crate::Board4x4) as an array of rows of tile values, with 0
/// for empty, in place of the usual text. Name it on a field, or wrap a board in it.
///
/// ```
/// # use game2048_core::*;
/// #[derive(serde::Serialize, serde::Deserialize)]
/// struct Request {
///     #[serde(with = "AsRows")]
///     board: Board,
///     earlier: Vec<AsRows>,
/// }
///
/// let request: Request = serde_json::from_str(r#"{"board": [[2, 0], [0, 4]], "earlier": []}"#)?;
/// assert_eq!(serde_json::to_string(&request.board)?, r#""2 0/0 4""#);
/// assert_eq!(serde_json::to_string(&AsRows(request.board))?, "[[2,0],[0,4]]");
/// # Ok::<(), serde_json::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct AsRows<B = Board>(pub B);

impl<B: Copy + Into<Board> + TryFrom<Board, Error: Display>> AsRows<B> {
    /// Stores a board as rows. `#[serde(with = "AsRows")]` calls this.
    ///
    /// # Errors
    /// If the serializer fails.
    pub fn serialize<S: Serializer>(board: &B, serializer: S) -> Result<S::Ok, S::Error> {
        (*board).into().to_rows().serialize(serializer)
    }

    /// Loads a board from rows. `#[serde(with = "AsRows")]` calls this.
    ///
    /// # Errors
    /// If the value is not the rows of such a board.
    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<B, D::Error> {
        let rows = Vec::<Vec<u64>>::deserialize(deserializer)?;
        let board = Board::from_rows(rows).map_err(D::Error::custom)?;
        B::try_from(board).map_err(D::Error::custom)
    }
}

impl<B: Copy + Into<Board> + TryFrom<Board, Error: Display>> Serialize for AsRows<B> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        AsRows::serialize(&self.0, serializer)
    }
}

impl<'de, B: Copy + Into<Board> + TryFrom<Board, Error: Display>> Deserialize<'de> for AsRows<B> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<AsRows<B>, D::Error> {
        AsRows::deserialize(deserializer).map(AsRows)
    }
}
