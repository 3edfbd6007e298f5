//! The page's start. `main.js` reads the shelves that a start needs, and then makes the page.

use std::{collections::BTreeMap, time::Duration};

use game2048_app::{BrowserWorker, FirstGame, Platform, Start, words};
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
    pub type StartOptions;
    #[wasm_bindgen(method, getter)]
    fn address(this: &StartOptions) -> String;
    #[wasm_bindgen(method, getter)]
    fn seed(this: &StartOptions) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn languages(this: &StartOptions) -> Vec<String>;
    #[wasm_bindgen(method, getter)]
    fn random(this: &StartOptions) -> u64;
    #[wasm_bindgen(method, getter)]
    fn tab(this: &StartOptions) -> String;
    #[wasm_bindgen(method, getter, js_name = livingTabs)]
    fn living_tabs(this: &StartOptions) -> Vec<String>;
    #[wasm_bindgen(method, getter, js_name = isInstalledOnIos)]
    fn is_installed_on_ios(this: &StartOptions) -> bool;
    #[wasm_bindgen(method, getter, js_name = canShare)]
    fn can_share(this: &StartOptions) -> bool;
    #[wasm_bindgen(method)]
    fn shelf(this: &StartOptions, key: &str) -> Option<Vec<u8>>;
}

/// The keys of the shelves that a start needs. Mostly there are none.
#[wasm_bindgen(js_name = shelvesForStart)]
pub fn shelves_for_start() -> Vec<String> {
    let storage = KeyedStorage::new(LocalStorage, String::new());
    Transaction::for_start(&storage, browser::tabs_game()).wanted()
}

#[wasm_bindgen]
impl Page {
    /// Opens the last game, or that of the seed in the page's address.
    #[wasm_bindgen(constructor)]
    pub fn new(host: Host, canvas: Canvas, options: StartOptions) -> Page {
        let storage = KeyedStorage::new(LocalStorage, options.tab());
        storage.free_locks(&options.living_tabs());
        let tabs_game = browser::tabs_game();
        let mut transaction = Transaction::for_start(&storage, tabs_game);
        let mut unreadable = Vec::new();
        for key in transaction.wanted() {
            if let Some(bytes) = options.shelf(&key) {
                unreadable.extend(transaction.load(&key, &bytes).err());
            }
        }
        let (mut app, worker) = transaction.run(|| {
            let mut start = prepare(storage.home(), &options, tabs_game);
            start.report.warnings.append(&mut unreadable);
            start.run(browser::date_at_start(), |_| ())
        });
        if options.is_installed_on_ios() {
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
            files: Vec::new(),
            unread_files: Vec::new(),
            host,
            painter: Painter::new(sprites.fonts.clone()),
            sprites,
            pointer: PointerState::default(),
            outline: Vec::new(),
            last_sound: Duration::ZERO,
        };
        if let Some(fragment) = browser::tabs_link().filter(|_| options.seed().is_none()) {
            page.open_link(fragment);
        }
        page.host.speak(&words::spoken::how_to_hear_the_board());
        page
    }
}

/// Prepares the start that `options` ask for. A tab that is reloaded goes back to `tabs_game`.
fn prepare(home: Home, options: &StartOptions, tabs_game: Option<GameId>) -> Start {
    let mut platform = Platform::BROWSER;
    platform.has_share_sheet = options.can_share();
    let mut start = Start::new(home, None, platform, SeededRng::new(options.random()), || ());
    start.time_zone = browser::TIME_ZONE;
    start.address = Some(options.address());
    let languages = options.languages().iter().filter_map(|tag| Tag::parse(tag)).collect();
    start.preferences.languages.follow_system(languages);
    if let Some(id) = tabs_game {
        start.saver.prefer(id);
    }
    if let Some(text) = options.seed() {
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
