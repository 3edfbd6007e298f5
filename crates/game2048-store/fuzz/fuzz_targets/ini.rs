//! A value written to any file reads back, and leaves the other keys as they were.
#![no_main]

use game2048_store::{
    GAME_SETTINGS, Report,
    ini::{Document, Entries},
};

fn values(document: &Document) -> [Option<String>; 3] {
    let mut report = Report::default();
    let entries = Entries::new("data.ini".as_ref(), document, &GAME_SETTINGS, &mut report);
    assert!(!report.lines().concat().contains(char::is_control));
    GAME_SETTINGS.map(|name| entries.get(name, &mut report).map(|(value, _)| value))
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut document = Document::parse(bytes);
    let [_, chance, target] = values(&document);
    document.set(GAME_SETTINGS[0], "5x3");
    assert_eq!(values(&document), [Some("5x3".into()), chance, target]);
    if let Some(bytes) = document.to_bytes() {
        assert_eq!(values(&Document::parse(&bytes))[0].as_deref(), Some("5x3"));
    }
});
