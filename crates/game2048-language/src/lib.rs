//! The words of game2048, in the player's language. Internal: its API may change in any release.
//!
//! They are in the Fluent files of `assets/languages`. [`say!`] gives one message, and
//! [`messages!`] makes an enum that prints as its messages. Both use the language that the thread
//! last [adopted](Language::adopt), and English before that.
//!
//! ```
//! use game2048_language::{Grouped, Language, say};
//!
//! assert_eq!(say!("count-moves", count = Grouped(1_024)), "1,024 moves");
//! Language::built_in("zh-CN").adopt();
//! assert_eq!(say!("count-moves", count = Grouped(1_024)), "1,024 步");
//! ```
#![deny(clippy::disallowed_methods, clippy::disallowed_types)]
#![deny(clippy::print_stdout, clippy::print_stderr)]

mod argument;
mod built_in;
mod catalogue;
mod control;
mod language;
mod macros;
mod number;
mod phrases;
mod tag;

pub use argument::{Argument, Value};
pub use catalogue::{Flaw, FlawKind};
pub use control::{escape_controls, is_control};
#[doc(hidden)]
pub use language::message;
pub use language::{Language, in_english};
pub use number::Grouped;
pub use phrases::{capitalised, clauses, headed, list, sentences};
pub use tag::Tag;
