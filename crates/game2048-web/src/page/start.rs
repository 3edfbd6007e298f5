//! The page's start. `main.js` reads the shelves that a start needs, and then makes the page.

use std::{collections::BTreeMap, time::Duration};

use game2048_app::{BrowserWorker, FirstGame, Platform, Start};
use game2048_assets::{Tag, message};
use game2048_core::{Rules, SeededRng};
use game2048_paint::{Painter, PointerState};
use game2048_profile::{GameId, Home, KeyedStorage, Printable, Transaction, settings::RuleChoice};
use wasm_bindgen::prelude::*;

use super::{Host, Page};
use crate::{
    browser::{self, LocalStorage},
    canvas::{Canvas, Sprites},
};

#[wasm_bindgen]
extern "C" {
    /// What the page was opened with.
    pub type Visit;
    #[wasm_bindgen(method, getter)]
    fn address(this: &Visit) -> String;
    #[wasm_bindgen(method, getter)]
    fn seed(this: &Visit) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn languages(this: &Visit) -> Vec<String>;
    #[wasm_bindgen(method, getter)]
    fn random(this: &Visit) -> u64;
    #[wasm_bindgen(method, getter)]
    fn tab(this: &Visit) -> String;
    #[wasm_bindgen(method, getter, js_name = livingTabs)]
    fn living_tabs(this: &Visit) -> Vec<String>;
    #[wasm_bindgen(method, getter, js_name = isInstalledOnIos)]
    fn is_installed_on_ios(this: &Visit) -> bool;
    #[wasm_bindgen(method)]
    fn shelf(this: &Visit, key: &str) -> Option<Vec<u8>>;
}

/// The keys of the shelves that a start needs. Mostly there are none.
#[wasm_bindgen(js_name = shelvesForStart)]
pub fn shelves_for_start() -> Vec<String> {
    let storage = KeyedStorage::new(LocalStorage, String::new());
    Transaction::for_start(&storage, browser::tabs_game()).wanted()
}

#[wasm_bindgen]
impl Page {
    /// Opens the last game, or that of the visit's seed.
    #[wasm_bindgen(constructor)]
    pub fn new(host: Host, canvas: Canvas, visit: Visit) -> Page {
        let storage = KeyedStorage::new(LocalStorage, visit.tab());
        storage.free_locks(&visit.living_tabs());
        let tabs_game = browser::tabs_game();
        let mut transaction = Transaction::for_start(&storage, tabs_game);
        let mut unreadable = Vec::new();
        for key in transaction.wanted() {
            if let Some(bytes) = visit.shelf(&key) {
                unreadable.extend(transaction.load(&key, &bytes).err());
            }
        }
        let (mut app, worker) = transaction.run(|| {
            let mut start = prepare(storage.home(), &visit, tabs_game);
            start.report.warnings.append(&mut unreadable);
            start.run(browser::now(), |_| ())
        });
        if visit.is_installed_on_ios() {
            app.offer_to_restore();
        }
        let sprites = Sprites::new(canvas);
        let mut page = Page {
            app,
            worker: BrowserWorker::new(worker, storage.clone()),
            storage,
            changed_shelves: BTreeMap::new(),
            has_asked_to_persist: false,
            is_opening_link: false,
            host,
            painter: Painter::new(sprites.fonts.clone()),
            sprites,
            pointer: PointerState::default(),
            outline: Vec::new(),
            last_sound: Duration::ZERO,
        };
        if let Some(fragment) = browser::tabs_link().filter(|_| visit.seed().is_none()) {
            page.open_link(fragment);
        }
        page
    }
}

/// Prepares the start that `visit` asks for. A tab that is reloaded goes back to `tabs_game`.
fn prepare(home: Home, visit: &Visit, tabs_game: Option<GameId>) -> Start {
    let mut start =
        Start::new(home, None, Platform::BROWSER, SeededRng::new(visit.random()), || ());
    start.time_zone = browser::TIME_ZONE;
    start.address = Some(visit.address());
    let languages = visit.languages().iter().filter_map(|tag| Tag::parse(tag)).collect();
    start.preferences.languages.follow_system(languages);
    if let Some(id) = tabs_game {
        start.saver.prefer(id);
    }
    if let Some(text) = visit.seed() {
        // A seed in a link must give everyone the same game, whatever their settings.
        let classic = RuleChoice::from(Rules::default());
        let result = match text.trim().parse() {
            Ok(seed) => start.choose_game(FirstGame::New, classic, Some(seed)),
            Err(_) => Err(message!("cause-not-a-seed", text = Printable::excerpt(&text)).into()),
        };
        start.report.warnings.extend(result.err());
    }
    start
}
