//! What the game2048 frontends share. Internal: its API may change in any release.
//!
//! [`App`] is a pure state machine: input and the time go in, a [`scene::Scene`] comes out.
//! [`Runner`] gives it a clock and carries out its effects.

mod app;
mod calendar;
mod coaches;
pub mod color;
mod command;
mod effect;
pub mod flags;
mod key;
mod keymap;
pub mod lines;
mod pointer;
mod preferences;
mod runner;
pub mod scene;
pub mod text;
mod theme;
mod timeline;
pub mod verdict;

pub use app::{App, Wake};
pub use calendar::Daily;
pub use coaches::Coaches;
pub use command::{Command, Field, GameAction, Input, ReplayControl, Screen, Step};
pub use effect::{Answer, Cue, DiskRequest, Effect, Question, Reply, Task, Thought, Ticket};
pub use key::{Key, Keystroke};
pub use keymap::Action;
pub use pointer::{Point, Pointer};
pub use preferences::{Preferences, Volume};
pub use runner::{Launch, Medium, Runner, StartError};
pub use theme::{Picture, Theme, ThemeName, TileStyle, template as theme_template};
