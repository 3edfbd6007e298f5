//! A message with its arguments, and the macros that make one.

use std::fmt;

use fluent_bundle::{FluentArgs, FluentValue};
use game2048_core::{Board, Direction, FourChance, Size, Tile};

use super::{characters::escape_controls, known::plain_id, translation::Language};

/// Makes a [`Message`] that is checked against `en.ftl`:
/// `message!("count-moves", count = Grouped(2))`.
#[macro_export]
macro_rules! message {
    ($id:literal $(,)?) => {{
        $crate::check_message!($id);
        $crate::Message::plain($id)
    }};
    ($id:literal $(, $name:ident = $value:expr)+ $(,)?) => {{
        $crate::check_message!($id $(, $name)+);
        $crate::Message::new($id, &[$((stringify!($name), &$value as &dyn $crate::Argument)),+])
    }};
}

/// The text of a [`message!`], as a `String` in this thread's language.
#[macro_export]
macro_rules! say {
    ($($message:tt)+) => {
        $crate::message!($($message)+).into_string()
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! check_message {
    ($id:literal $(, $name:ident)*) => {
        const _: () = assert!(
            $crate::is_known($id, &[$(stringify!($name)),*]),
            concat!("assets/languages/en.ftl has no message `", $id, "` with these variables"),
        );
    };
}

/// Implements [`Argument`] for types whose `Display` has no words, or only translated ones.
#[macro_export]
macro_rules! arguments_as_printed {
    ($($type:ty),+ $(,)?) => {
        $(impl $crate::Argument for $type {
            fn to_value(&self) -> $crate::Value {
                $crate::Value::Text(self.to_string())
            }
        })+
    };
}

/// A message's id and arguments. It prints in the language of the thread that prints it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    id: &'static str,
    values: Vec<(&'static str, Value)>,
}

impl Message {
    /// The message with an `id` that comes from data, so that the compiler cannot check it. Gives
    /// `None` if `en.ftl` has no such message, or it needs arguments.
    pub fn with_id(id: &str) -> Option<Message> {
        plain_id(id).map(Message::plain)
    }

    #[doc(hidden)]
    pub const fn plain(id: &'static str) -> Message {
        Message { id, values: Vec::new() }
    }

    #[doc(hidden)]
    pub fn new(id: &'static str, arguments: &[(&'static str, &dyn Argument)]) -> Message {
        let values = arguments.iter().map(|&(name, argument)| (name, argument.to_value()));
        Message { id, values: values.collect() }
    }

    #[doc(hidden)]
    pub fn into_string(self) -> String {
        self.text()
    }

    fn text(&self) -> String {
        let values = self.values.iter().map(|(name, value)| (*name, value.to_fluent()));
        Language::format_spoken(self.id, &FluentArgs::from_iter(values))
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text())
    }
}

/// The value of one of a message's variables.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    Text(String),
    /// An amount, by which the message may choose a plural form.
    Amount(Grouped),
    Message(Message),
}

impl Value {
    fn to_fluent(&self) -> FluentValue<'static> {
        /// Fluent's numbers are `f64`, which holds every whole number up to this one.
        const LARGEST_EXACT: u64 = 1 << f64::MANTISSA_DIGITS;
        match self {
            // Some of this text is a user's, and must not be able to control a terminal.
            Value::Text(text) => escape_controls(text).into(),
            Value::Amount(Grouped(exact @ ..=LARGEST_EXACT)) => exact.into(),
            Value::Amount(huge) => huge.to_string().into(),
            Value::Message(message) => message.text().into(),
        }
    }
}

/// Something that can be the value of a message's variable.
///
/// `Display` is not enough for that, or the library's English could slip into a sentence unnoticed.
pub trait Argument {
    fn to_value(&self) -> Value;
}

impl<T: Argument + ?Sized> Argument for &T {
    fn to_value(&self) -> Value {
        T::to_value(self)
    }
}

impl Argument for Message {
    fn to_value(&self) -> Value {
        Value::Message(self.clone())
    }
}

impl Argument for Grouped {
    fn to_value(&self) -> Value {
        Value::Amount(*self)
    }
}

impl Argument for Direction {
    fn to_value(&self) -> Value {
        Value::Message(match self {
            Direction::Up => message!("direction-up"),
            Direction::Down => message!("direction-down"),
            Direction::Left => message!("direction-left"),
            Direction::Right => message!("direction-right"),
        })
    }
}

// A bare number names something, such as a line or a seed, and so is neither grouped nor plural.
arguments_as_printed!(str, String, i32, u8, u32, u64, usize, Board, FourChance, Size, Tile);

/// An amount, which prints with the language's separators: `1,234,567`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grouped(pub u64);

impl Grouped {
    /// Formats `number` with the given number of decimal `places`, as in `1,234.5`.
    pub fn decimal(number: f64, places: usize) -> String {
        Language::format_number(&format!("{number:.places$}"))
    }
}

impl fmt::Display for Grouped {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&Language::format_number(&self.0.to_string()))
    }
}
