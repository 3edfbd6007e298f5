//! The system's clipboard.

/// A connection to the clipboard, made at its first use. On Linux, copied text lasts only while
/// the connection is open.
#[derive(Default)]
pub struct Clipboard(Option<arboard::Clipboard>);

impl Clipboard {
    /// The clipboard's text, which is empty if it holds none or cannot be reached.
    pub fn text(&mut self) -> String {
        self.connection().and_then(|clipboard| clipboard.get_text()).unwrap_or_default()
    }

    pub fn set_text(&mut self, text: String) -> Result<(), arboard::Error> {
        self.connection()?.set_text(text)
    }

    fn connection(&mut self) -> Result<&mut arboard::Clipboard, arboard::Error> {
        let connection = self.0.take().map_or_else(arboard::Clipboard::new, Ok)?;
        Ok(self.0.insert(connection))
    }
}
