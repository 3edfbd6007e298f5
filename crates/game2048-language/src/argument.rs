//! What can stand in a message.

use fluent_bundle::FluentValue;
use game2048_core::{Board, Direction, FourChance, Size, Tile};

use crate::{escape_controls, say};

/// Text, or a number that a message can choose its plural by.
pub struct Value(pub(crate) FluentValue<'static>);

impl From<String> for Value {
    /// All text enters a message here, and some of it is a user's.
    fn from(text: String) -> Value {
        Value(escape_controls(&text).into())
    }
}

/// Something that can stand in a message.
///
/// It is not `Display`, so that the library's English cannot slip into a sentence unnoticed.
pub trait Argument {
    /// What stands for it, in the thread's language.
    fn to_argument(&self) -> Value;
}

impl<T: Argument + ?Sized> Argument for &T {
    fn to_argument(&self) -> Value {
        T::to_argument(self)
    }
}

impl<T: Argument> Argument for Box<T> {
    fn to_argument(&self) -> Value {
        T::to_argument(self)
    }
}

impl Argument for Direction {
    fn to_argument(&self) -> Value {
        Value::from(match self {
            Direction::Up => say!("direction-up"),
            Direction::Down => say!("direction-down"),
            Direction::Left => say!("direction-left"),
            Direction::Right => say!("direction-right"),
        })
    }
}

// A bare number names something, such as a line or a seed, and so is neither grouped nor plural.
crate::arguments_as_printed!(str, String, i32, u8, u32, u64, usize, Board, FourChance, Size, Tile);
