//! A list that may be too long to build for each frame.

use std::{fmt, sync::Arc};

use super::{Control, Row};
use crate::{Command, Field};

/// Rows of one height, each of which is a link. Only those in view are ever made, so a frame costs
/// the same however long the list is.
#[derive(Clone)]
pub struct List {
    /// A click on a row sends [`Command::Set`] with this field and the row's index.
    field: Field,
    pub length: usize,
    make_row: Arc<dyn Fn(usize) -> Row + Send + Sync>,
}

impl List {
    pub(crate) fn new(
        field: Field,
        length: usize,
        make_row: impl Fn(usize) -> Row + Send + Sync + 'static,
    ) -> List {
        List { field, length, make_row: Arc::new(make_row) }
    }

    pub fn row(&self, index: usize) -> Row {
        (self.make_row)(index).control(Control::Link(self.command(index)))
    }

    pub(crate) fn command(&self, index: usize) -> Command {
        Command::Set(self.field, index)
    }

    /// The index of the row that sends `command`.
    pub(crate) fn index_of(&self, command: Command) -> Option<usize> {
        let Command::Set(field, index) = command else { return None };
        (field == self.field && index < self.length).then_some(index)
    }

    fn rows(&self) -> impl Iterator<Item = Row> {
        (0..self.length).map(|index| self.row(index))
    }
}

impl PartialEq for List {
    fn eq(&self, other: &List) -> bool {
        self.rows().eq(other.rows())
    }
}

impl fmt::Debug for List {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.rows()).finish()
    }
}
