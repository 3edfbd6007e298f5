//! One line of text that is being typed.

use crate::Edit;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TextField {
    /// The text left of the caret.
    pub before: String,
    /// The text right of the caret.
    pub after: String,
    /// What is shown while the field is empty.
    pub placeholder: String,
}

impl TextField {
    pub(crate) fn new(placeholder: impl ToString) -> TextField {
        let placeholder = placeholder.to_string();
        TextField { before: String::new(), after: String::new(), placeholder }
    }

    pub fn text(&self) -> String {
        format!("{}{}", self.before, self.after)
    }

    /// Replaces the whole text, and puts the caret after it.
    pub(crate) fn replace(&mut self, text: String) {
        self.before = text;
        self.after.clear();
    }

    /// The edits that give any field this one's text and caret.
    pub(crate) fn edits(&self) -> Vec<Edit> {
        let mut edits = vec![Edit::Clear];
        edits.extend(self.text().chars().map(Edit::Insert));
        edits.extend(self.after.chars().map(|_| Edit::Left));
        edits
    }

    pub(crate) fn apply(&mut self, edit: Edit) {
        match edit {
            Edit::Insert(letter) => self.before.push(letter),
            Edit::Backspace => _ = self.before.pop(),
            Edit::Delete => _ = self.take_next(),
            Edit::Clear => self.replace(String::new()),
            Edit::Left => {
                if let Some(letter) = self.before.pop() {
                    self.after.insert(0, letter);
                }
            }
            Edit::Right => {
                let letter = self.take_next();
                self.before.extend(letter);
            }
            Edit::Home => {
                self.after = self.text();
                self.before.clear();
            }
            Edit::End => self.replace(self.text()),
        }
    }

    fn take_next(&mut self) -> Option<char> {
        (!self.after.is_empty()).then(|| self.after.remove(0))
    }
}
