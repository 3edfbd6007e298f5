//! The words of game2048, in the player's language.
//!
//! Every text that a player reads is a message in `assets/languages/en.ftl`, and code asks for it
//! by its id. The build turns that file into a table, so a wrong id or a wrong variable does not
//! compile.
//!
//! [`say!`](crate::say) gives the text at once, in the language that this thread last
//! [adopted](Language::adopt). [`message!`](crate::message) takes the same arguments, and gives a
//! [`Message`], which is put into words only when it is printed. Use that in a constant, and for
//! an error, which another thread may show.
//!
//! ```
//! use game2048_assets::{Grouped, Language, say};
//!
//! assert_eq!(say!("count-moves", count = Grouped(1_024)), "1,024 moves");
//! Language::built_in("zh-CN").adopt();
//! assert_eq!(say!("count-moves", count = Grouped(1_024)), "1,024 步");
//! ```
//!
//! ```compile_fail
//! game2048_assets::say!("no-such-message");
//! ```
//!
//! ```compile_fail
//! game2048_assets::say!("count-moves", number = 3);
//! ```

mod built_in;
mod catalogue;
mod characters;
mod known;
mod message;
mod phrases;
mod tag;
mod translation;

pub use catalogue::{Flaw, FlawKind};
pub use characters::{capitalised, escape_controls, is_control};
#[doc(hidden)]
pub use known::is_known;
pub use message::{Argument, Grouped, Message, Value};
pub use phrases::{clauses, headed, list, sentences};
pub use tag::Tag;
pub use translation::{Language, in_english};
