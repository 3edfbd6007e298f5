//! An example of a new setting. Copy its entry into the list in `declared.rs`, and give it two
//! messages of its own, such as `about-show-seed` and `setting-show-seed`. Here it borrows
//! two from other settings.
#![allow(dead_code, reason = "the macro makes more than the test uses")]

use super::*;
use crate::{KeyedStorage, TextStore, TextStoreError};

settings! {
    [display] ShowSeed => show_seed: Switch = Switch::On, help: "about-warn",
        menu: everywhere(Display, 3, message!("setting-sound"));
}

#[test]
fn a_new_setting_is_read_from_a_file_and_has_a_row() {
    let home = KeyedStorage::new(OneFile("[display]\nShowSeed = off\n"), "tab".into()).home();
    let mut report = Report::default();
    let mut files = SettingsFiles::load(&home, None, vec![Setting::ShowSeed.name()], &mut report);
    assert_eq!(Settings::default().show_seed, Switch::On);
    assert_eq!(Settings::from_files(&mut files, &mut report).show_seed, Switch::Off);
    assert!(report.is_empty(), "{report}");
    assert_eq!(Setting::ShowSeed.menu_row().unwrap().group, Display);
}

/// A store that holds only a `data.ini`.
struct OneFile(&'static str);

impl TextStore for OneFile {
    fn keys(&self) -> Vec<String> {
        vec!["game2048/data.ini".into()]
    }

    fn get(&self, key: &str) -> Option<String> {
        (key == self.keys()[0]).then(|| self.0.into())
    }

    fn set(&self, _: &str, _: &str) -> Result<(), TextStoreError> {
        Err(TextStoreError::Forbidden)
    }

    fn remove(&self, _: &str) -> Result<(), TextStoreError> {
        Err(TextStoreError::Forbidden)
    }
}
