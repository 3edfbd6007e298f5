//! From keys and pointers to commands: bindings, repeats, clicks and drags.

pub mod bindings;
pub mod click;
pub mod pointer;
pub mod repeat;
