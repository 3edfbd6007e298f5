//! From keys and pointers to commands: bindings, repeats, the focus, clicks and drags.

pub mod bindings;
pub mod click;
pub mod focus;
pub mod pointer;
pub mod repeat;
mod text;
