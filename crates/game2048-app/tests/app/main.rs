//! Drives the app with no window, terminal or sleep.

mod animation;
mod driver;
mod menus;
mod play;
mod preferences;
mod replay;
