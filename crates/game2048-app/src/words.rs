//! Every word that a player reads on a screen. The screens pass typed values; only this module
//! spells them.

pub mod coach;
mod figures;
pub mod games;
mod label;
mod message;

pub use figures::{Games, Grouped, Moves, Percent, Points, RuleSet, tile};
pub use label::Label;
pub use message::Message;
