//! What the player sees and does, for every frontend. Internal: its API may change in any release.
//!
//! [`Input`] and the time go into an [`App`], and a [`scene::Scene`] comes out. The app has no file,
//! thread or clock: it asks its host with an [`Effect`], and gets a [`Reply`].
//!
//! No module depends on a row above its own in this table. `docs/architecture.md` follows a key
//! press through them.
//!
//! | Modules | Job |
//! | --- | --- |
//! | `runtime` | [`Start`] and [`App`]: input, the stack of screens, and routing |
//! | `screens`, `conversation` | The model's two users: the screens, and the line mode |
//! | `model` | The state, and every operation on it |
//! | `storage`, `coach`, `synth`, `effect`, `reply` | The work that a host does elsewhere, and its messages |
//! | `preferences`, `input`, `layout` | Settings and keys; the pointer; where the parts go |
//! | `scene`, `theme`, `words`, `platform` | What is on screen, its colours and texts; what the host offers |
//! | `command`, `key`, `hint`, `lessons`, `drills` | What the player can ask for; what a hint, a lesson and a drill hold |
#![deny(clippy::disallowed_methods, clippy::disallowed_types)]
#![deny(clippy::print_stdout, clippy::print_stderr)]

mod coach;
mod command;
mod conversation;
mod drills;
mod effect;
mod hint;
mod input;
mod key;
pub mod layout;
mod lessons;
mod model;
mod platform;
mod preferences;
mod reply;
mod runtime;
pub mod scene;
mod screens;
mod storage;
mod synth;
mod theme;
pub mod words;

pub use coach::{CoachReply, CoachStatus, CoachTask, Packed};
pub use command::{Action, Command, Edit, Field, Focus, GameAction, ScreenName, events};
pub use conversation::{Console, ConsoleEvent, Conversation};
pub use drills::{DrillStart, Formation};
pub use effect::{Cue, Dialog, Effect};
pub use game2048_ai::Grade;
pub use game2048_profile::settings::Volume;
pub use hint::{Hint, PlayerLevel};
pub use input::{
    click::Click,
    pointer::{Device, Gesture, Pointer, Target, Track},
};
pub use key::{Key, Keystroke};
pub use layout::{Point, Scroll, fit};
pub use lessons::{Lesson, LessonId, built_in_puzzles};
pub use platform::{Appearance, Platform};
pub use preferences::Preferences;
pub use reply::{Reply, Ticket};
pub use runtime::{App, FirstGame, Input, Start};
pub use scene::outline;
pub use screens::screen::Wake;
pub use storage::{ArchiveStep, BrowserWorker, StorageTask, StorageWorker, import::ImportSource};
pub use synth::Synth;
pub use theme::{Picture, Surface, Theme, TileStyle, color};
