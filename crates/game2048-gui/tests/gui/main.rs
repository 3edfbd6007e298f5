//! Runs the real window.

mod window;
