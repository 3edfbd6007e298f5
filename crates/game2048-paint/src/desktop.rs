//! Turns a frame's sprites into pixels on the CPU, for the window, the screenshots and the tests. A
//! web page leaves this to the browser.

mod atlas;
mod bake;
mod raster;
mod typesetter;

pub use atlas::{Atlas, Upload};
pub use raster::Raster;
pub use typesetter::Fonts;
