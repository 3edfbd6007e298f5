//! Any bytes, as a backup. One that reads must be written back so that it reads again, and must
//! merge into a home, twice and whole, with no file outside that home.
#![no_main]

use std::{
    collections::BTreeMap,
    path::Path,
    sync::{Arc, Mutex},
};

use game2048_profile::{
    Backup, KeyedStorage, Report, RestoreJob, Saver, TextStore, TextStoreError,
};

#[derive(Default)]
struct Store(Arc<Mutex<BTreeMap<String, String>>>);

impl TextStore for Store {
    fn keys(&self) -> Vec<String> {
        self.0.lock().unwrap().keys().cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.0.lock().unwrap().get(key).cloned()
    }

    fn set(&self, key: &str, text: &str) -> Result<(), TextStoreError> {
        assert!(key.starts_with("game2048") && !key.contains(".."), "{key}");
        self.0.lock().unwrap().insert(key.into(), text.into());
        Ok(())
    }

    fn remove(&self, key: &str) -> Result<(), TextStoreError> {
        self.0.lock().unwrap().remove(key);
        Ok(())
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let path = Path::new("backup");
    let Ok(backup) = Backup::read(path, bytes) else { return };
    let again = Backup::read(path, &backup.to_bytes().unwrap()).unwrap();

    let home = KeyedStorage::new(Store::default(), "tab".into()).home();
    let report = &mut Report::default();
    for backup in [backup, again] {
        let mut saver = Saver::new(home.clone(), || (), report);
        let mut job = RestoreJob::begin(&mut saver, backup, report);
        while job.step(&mut saver, report).unwrap().is_none() {}
    }
    for game in home.summaries(report) {
        let _ = home.peek(game.id, report);
    }
});
