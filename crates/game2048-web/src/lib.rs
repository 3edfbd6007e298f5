//! The web frontend. The scripts in `site/app` pass the browser's events to a `Page`, and the
//! coach's tasks to a `Thinker` in a worker.

mod browser;
mod canvas;
mod coach;
mod keys;
mod mirror;
mod page;
