//! From a painted frame to pixels, on the CPU alone and with no ggez.

mod atlas;
mod bake;
mod raster;
mod typesetter;

pub use atlas::{Atlas, Upload};
pub use raster::Raster;
pub use typesetter::Fonts;
