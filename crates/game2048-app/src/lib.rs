//! What the game2048 frontends share. Internal: its API may change in any release.
//!
//! [`App`] is a pure state machine: input and the time go in, a [`scene::Scene`] comes out.

mod app;
mod calendar;
pub mod color;
mod command;
mod effect;
mod key;
mod keymap;
mod pointer;
mod preferences;
pub mod scene;
pub mod text;
mod theme;
mod timeline;
pub mod verdict;

pub use app::{App, Medium, Wake};
pub use calendar::Daily;
pub use command::{Command, Field, GameAction, Input, ReplayControl, Screen, Step};
pub use effect::{Answer, Cue, DiskRequest, Effect, Question, Reply, Task, Thought, Ticket};
pub use key::{Key, Keystroke};
pub use keymap::Action;
pub use pointer::{Point, Pointer};
pub use preferences::{Preferences, Volume};
pub use theme::{Picture, Theme, ThemeName, TileStyle, template as theme_template};
