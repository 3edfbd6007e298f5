//! Drives the app with no window, terminal or sleep.

mod animation;
mod driver;
mod play;
