//! Tests the window's layout, and runs the real window.

mod layout;
mod window;
