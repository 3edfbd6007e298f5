//! What the player sees and does, for every frontend. Internal: its API may change in any release.
//!
//! [`Input`] and the time go into an [`App`], and a [`scene::Scene`] comes out. It has no file,
//! thread or clock: it asks its host with an [`Effect`], and gets a [`Reply`].
#![deny(clippy::disallowed_methods, clippy::disallowed_types)]
#![deny(clippy::print_stdout, clippy::print_stderr)]

mod app;
mod coach_work;
mod context;
mod input;
pub mod layout;
mod packed;
mod preferences;
mod request;
mod rival;
pub mod scene;
mod screens;
mod start;
mod synth;
mod theme;
pub mod words;
mod work;

pub use app::App;
pub use context::{Appearance, CoachStatus, Frontend, Platform, Wake};
pub use game2048_ai::Grade;
pub use game2048_profile::settings::Volume;
pub use input::{
    Input,
    click::Click,
    command::{Action, Command, Field, GameAction, ReplayControl, ScreenName},
    key::{Key, Keystroke},
    pointer::{Gesture, Point, Pointer, Target, Track},
    text::Edit,
};
pub use layout::{fit, scroll::Scroll};
pub use packed::Packed;
pub use preferences::Preferences;
pub use request::{
    Announcement, Answer, Arrival, CoachReply, CoachTask, Cue, Dialog, Effect, GameList, Given,
    Hint, Intent, Question, Reply, RestoredHere, StorageTask, Ticket,
};
pub use rival::Rival;
pub use scene::outline;
pub use start::Start;
pub use synth::Synth;
pub use theme::{Picture, Surface, Theme, TileStyle, color};
pub use work::{ArchiveStep, BrowserWorker, StorageWorker};
