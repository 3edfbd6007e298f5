//! The things that keys can be bound to, by name.

/// Something that keys can be bound to: its place in the table of [bindings](super::bindings).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Action(pub(super) usize);
