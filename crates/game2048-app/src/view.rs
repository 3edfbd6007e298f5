//! What is on screen: the scene, its motion and its colours.

pub mod animation;
pub mod celebration;
pub mod color;
pub mod fit;
pub mod outline;
pub mod scene;
pub mod scroll;
pub mod theme;
