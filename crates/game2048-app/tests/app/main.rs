//! Drives the app with no window, terminal or sleep.

mod animation;
mod archive;
mod backup;
mod browser;
mod celebration;
mod clock;
mod coaching;
mod counting;
mod daily;
mod languages;
mod learning;
mod lessons;
mod line_mode;
mod menus;
mod model;
mod play;
mod preferences;
mod records;
mod replay;
mod saving;
mod scenes;
mod set_up;
mod settings;
mod sharing;
mod teaching;
mod visiting;
