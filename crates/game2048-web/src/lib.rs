//! The web frontend. The scripts in `site/app` pass the browser's events to a `Page`.

mod browser;
mod canvas;
mod keys;
mod mirror;
mod page;
