//! Every word that a player reads on a screen. The screens pass typed values; only this module
//! spells them.

pub mod coach;
mod figures;
pub mod games;
mod label;
mod message;
mod names;

pub use figures::{
    Blunders, Chance, Clock, Games, Grouped, Moves, Ordinal, Percent, Points, RuleSet, Slips,
    Times, tile,
};
pub use label::Label;
pub use message::Message;
pub(crate) use names::theme;
pub use names::{KeyName, RulesName, SizeName, TileName, arrow};
