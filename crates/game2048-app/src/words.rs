//! What a player reads on a screen. The screens pass typed values; this module picks the messages
//! for them, whose words are in `assets/languages`.

pub mod coach;
mod figures;
pub mod games;
pub mod learning;
mod names;
pub mod race;
pub mod sharing;
pub mod spoken;

pub use figures::{Chance, Games, Moves, Percent, Points, RuleSet, tile};
pub(crate) use figures::{ordinal, out_of, play_time};
pub use game2048_assets::Grouped;
pub use names::{TileName, arrow, rules_name};
pub(crate) use names::{key_name, size_name, theme, with_arrow};

/// The game's name, which is drawn in digits in every language.
pub const LOGO: &str = "2048";
