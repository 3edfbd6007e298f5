//! The error of a setting's value.

use game2048_assets::Message;

use crate::ToMessage;

/// Why a text in a settings file, a theme or a flag cannot be used as a value.
#[derive(Clone, Debug, PartialEq, Eq, displaydoc::Display)]
#[displaydoc("{0}")]
pub struct BadValue(pub Message);

impl ToMessage for BadValue {
    fn to_message(&self) -> Message {
        self.0.clone()
    }
}

impl std::error::Error for BadValue {}
