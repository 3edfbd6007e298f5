//! Drives the app with no window, terminal or sleep.

mod animation;
mod coaching;
mod driver;
mod menus;
mod play;
mod preferences;
mod records;
mod replay;
mod scenes;
