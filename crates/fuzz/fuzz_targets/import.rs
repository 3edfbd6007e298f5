//! Any file gives a safe message, or a game that survives an export. Checksums are off here.
#![no_main]

use game2048_fuzz::assert_safe;
use game2048_profile::{GameFile, GameId, Origin, SavedGame, import};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    match import::parse("file".as_ref(), bytes, 1) {
        Err(problem) => assert_safe(&problem),
        Ok(imported) => {
            let saved = SavedGame::new(GameId(1), Origin::Imported, imported.game);
            let export = GameFile::of(&saved).to_bytes();
            let again = import::parse("export".as_ref(), &export, 2).unwrap().whole().unwrap();
            let before = saved.game().record().without_seeded_draws();
            assert_eq!(before, again.record().without_seeded_draws());
        }
    }
});
