//! How the menu offers a setting.

use super::values::Switch;

/// What changes a value. Its positions are counted from 0, and a switch's are off and on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Control {
    /// On or off.
    Switch(Switch),
    /// One of a few.
    Choice {
        /// What each position is called.
        labels: Vec<String>,
        /// The current one.
        position: usize,
    },
    /// An amount.
    Slider {
        /// The nearest to the current amount.
        position: usize,
        /// That of the largest amount.
        last: usize,
    },
}
