//! Drives the app with no window, terminal or sleep.

mod animation;
mod celebration;
mod clock;
mod coaching;
mod menus;
mod play;
mod preferences;
mod records;
mod replay;
mod scenes;
mod settings;

use game2048_ai::{Advice, Scale};
use game2048_app::{CoachReply, Hint};

const ADVICE: Advice =
    Advice { values: [None, Some(1500.0), Some(1200.0), Some(1490.0)], scale: Scale::Points };
const HINT: CoachReply = CoachReply::Hint(Hint { advice: ADVICE, can_be_solved: false });
