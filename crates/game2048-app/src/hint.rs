//! The coach's view of one position.

use game2048_ai::Advice;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Hint {
    /// The moves' grades.
    pub advice: Advice,
    /// Whether solving the board would make the grades exact.
    pub can_be_solved: bool,
}
