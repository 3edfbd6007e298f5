//! What a player reads on a screen. The screens pass typed values; this module picks the messages
//! for them, whose words are in `assets/languages`.

pub mod coach;
mod figures;
pub mod games;
mod names;
pub mod sharing;
pub mod spoken;

pub use figures::{
    Blunders, Chance, Clock, Countdown, Games, Moves, Ordinal, Percent, Points, RuleSet, Slips,
    Times, tile,
};
pub use game2048_assets::Grouped;
pub(crate) use names::theme;
pub use names::{KeyName, RulesName, SizeName, TileName, arrow};

/// The game's name, which is drawn in digits in every language.
pub const LOGO: &str = "2048";
