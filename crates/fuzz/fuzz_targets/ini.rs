//! A value written to any file reads back, and leaves the other keys as they were.
#![no_main]

use game2048_profile::{
    Report,
    ini::{Document, Entries},
    settings::{FileName, Setting},
};

/// The values of three settings. They are read as file names, since any text is one.
fn values(document: &Document) -> [Option<FileName>; 3] {
    let names = [Setting::Size, Setting::Prob4, Setting::WinTarget].map(Setting::name);
    let mut report = Report::default();
    let entries = Entries::new("data.ini".as_ref(), document, &names, &mut report);
    assert!(report.shown().all(|(_, problem)| !problem.to_string().contains(char::is_control)));
    names.map(|name| entries.get(name, &mut report).map(|(value, _)| value))
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let document = Document::new(bytes.into());
    let [_, chance, target] = values(&document);
    if let Ok(bytes) = document.with(Setting::Size.name(), "5x3") {
        assert_eq!(values(&Document::new(bytes)), ["5x3".parse().ok(), chance, target]);
    }
});
