//! Tests the rules through the public API.

mod batch;
mod common;
mod games;
mod kernels;
mod notation;
mod serde;
mod slides;
mod values;
mod verify;
