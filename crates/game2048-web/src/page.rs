//! The running app: its effects and its frames. `host.js` does what it asks.

mod archive;
mod events;
mod start;

use std::{collections::BTreeMap, mem, time::Duration};

use game2048_app::{
    App, BrowserWorker, Dialog, Effect, ImportSource, Input, Packed, Reply, Synth, Wake,
    outline::{self, Item},
};
use game2048_paint::{Painter, PointerState, Viewport};
use game2048_profile::{KeyedStorage, Problem};
use wasm_bindgen::prelude::*;

use crate::{browser, canvas::Sprites, mirror};

/// The sounds' sample rate, which is enough for the highest note's octave.
const SAMPLE_RATE: u32 = 24_000;

// `host.js` acts only once the call into the page has returned. A slice of the page's memory may be
// gone by then, so bytes are passed as a `Vec`.
#[wasm_bindgen]
extern "C" {
    pub type Host;
    #[wasm_bindgen(method, js_name = requestFrame)]
    fn request_frame(this: &Host);
    #[wasm_bindgen(method, js_name = tickAfter)]
    fn tick_after(this: &Host, milliseconds: Option<f64>);
    #[wasm_bindgen(method)]
    fn play(this: &Host, samples: Vec<f32>, rate: u32);
    #[wasm_bindgen(method)]
    fn speak(this: &Host, words: &str);
    #[wasm_bindgen(method)]
    fn copy(this: &Host, text: &str);
    #[wasm_bindgen(method)]
    fn share(this: &Host, text: &str);
    #[wasm_bindgen(method)]
    fn paste(this: &Host);
    #[wasm_bindgen(method, js_name = pickFile)]
    fn pick_file(this: &Host);
    #[wasm_bindgen(method)]
    fn download(this: &Host, name: &str, bytes: Vec<u8>);
    #[wasm_bindgen(method, js_name = fetchCoach)]
    fn fetch_coach(this: &Host, board: Option<String>);
    #[wasm_bindgen(method, js_name = askCoach)]
    fn ask_coach(this: &Host, ticket: u64, task: Vec<u8>, is_long: bool);
    #[wasm_bindgen(method, js_name = stopCoach)]
    fn stop_coach(this: &Host);
    #[wasm_bindgen(method, js_name = serveArchive)]
    fn serve_archive(this: &Host);
    #[wasm_bindgen(method, js_name = askToPersist)]
    fn ask_to_persist(this: &Host);
}

/// One tab's game.
#[wasm_bindgen]
pub struct Page {
    app: App,
    worker: BrowserWorker,
    storage: KeyedStorage,
    /// What the archive's transaction is to store, by key.
    changed_shelves: BTreeMap<String, Vec<u8>>,
    has_asked_to_persist: bool,
    /// Whether a link's game is on its way. The player's own is not shown for the moment before it.
    is_opening_link: bool,
    /// The files of one drop that have been read so far.
    files: Vec<ImportSource>,
    /// Why the drop's other files could not be read.
    unread_files: Vec<Problem>,
    host: Host,
    painter: Painter,
    sprites: Sprites,
    pointer: PointerState,
    /// The scene's outline, as last drawn.
    outline: Vec<Item>,
    last_sound: Duration,
}

#[wasm_bindgen]
impl Page {
    /// Brings the app up to the present, saves it, and asks for a frame.
    pub fn tick(&mut self) {
        self.settle();
        self.host.request_frame();
    }

    /// Draws a frame of so many device pixels, and returns the elements of its mirror as JSON.
    pub fn draw(&mut self, width: f32, height: f32, scale: f32) -> String {
        self.settle();
        if self.is_opening_link && self.outline.is_empty() {
            return "[]".into();
        }
        if self.painter.coast(browser::elapsed()) {
            self.host.request_frame();
        }
        let scene = self.app.scene();
        let viewport = Viewport { size: [width, height], scale };
        self.painter.paint(&scene, self.app.theme(), viewport, self.pointer);
        self.sprites.draw(self.painter.frame(), self.app.theme().page);
        self.outline = outline::of(&scene, &self.painter.frame().commands());
        let elements = mirror::elements(&self.outline, self.painter.frame(), scale);
        serde_json::to_string(&elements).unwrap_throw()
    }

    /// How many entries the browser's history needs, for its Back button.
    pub fn depth(&self) -> usize {
        self.app.depth()
    }

    /// Whether a reload would lose nothing.
    #[wasm_bindgen(js_name = isSaved)]
    pub fn is_saved(&mut self) -> bool {
        !self.worker.worker().has_unsaved_moves()
    }

    /// The mouse pointer's look, by its name in CSS.
    pub fn cursor(&self) -> String {
        self.pointer.cursor(&self.painter).into()
    }

    /// Frees this tab's locks, so that the next page can have its games. Every move is saved
    /// already, and nothing else is written, since other tabs may be closing at the same instant.
    pub fn finish(self) {}
}

impl Page {
    fn send(&mut self, input: Input) {
        self.app.set_date(browser::now(), browser::elapsed());
        self.app.input(input, browser::elapsed());
        self.tick();
    }

    fn reply(&mut self, reply: Reply) {
        self.take_replies(vec![reply]);
    }

    fn take_replies(&mut self, replies: Vec<Reply>) {
        self.app.tick(browser::elapsed());
        for reply in replies {
            self.app.reply(reply);
        }
        self.tick();
    }

    /// Keeps what a reload of this tab is to show.
    fn remember_game(&mut self) {
        let own_game = self.app.games().own_game_behind_visit();
        browser::remember_tabs_game(own_game.unwrap_or(self.app.saved_game().id()));
        self.is_opening_link &= self.app.holds_input();
        if !self.is_opening_link && own_game.is_none() {
            browser::remember_tabs_link("");
        }
    }

    /// Ticks the app, carries out its effects and saves, until all that can be done at once is done.
    fn settle(&mut self) {
        self.app.set_date(browser::now(), browser::elapsed());
        loop {
            self.app.tick(browser::elapsed());
            let mut replies = Vec::new();
            for effect in self.app.take_effects() {
                self.perform(effect, &mut replies);
            }
            replies.extend(self.worker.worker().save(browser::now()));
            if replies.is_empty() {
                break;
            }
            for reply in replies {
                self.app.reply(reply);
            }
        }
        if self.worker.has_archive_work() {
            self.host.serve_archive();
        }
        // Some browsers ask the player, so this waits until there is something to keep.
        if !self.app.games().has_no_records() && !mem::replace(&mut self.has_asked_to_persist, true)
        {
            self.host.ask_to_persist();
        }
        self.remember_game();
        self.sprites.label(self.app.game());
        self.host.tick_after(match self.app.wake() {
            Wake::At(time) => Some(1000.0 * time.saturating_sub(browser::elapsed()).as_secs_f64()),
            Wake::NextFrame | Wake::Never => None,
        });
        if self.app.wake() == Wake::NextFrame {
            self.host.request_frame();
        }
    }

    fn perform(&mut self, effect: Effect, replies: &mut Vec<Reply>) {
        match effect {
            Effect::Storage(task) => replies.extend(self.worker.run(task, browser::now())),
            Effect::Coach(ticket, Some(task)) => {
                self.host.ask_coach(ticket.0, task.pack(), task.is_long())
            }
            Effect::Coach(_, None) => self.host.stop_coach(),
            Effect::FetchCoach(board) => self.host.fetch_coach(board.map(|size| size.to_string())),
            Effect::Sound(cue, volume) => {
                let gap = browser::elapsed() - self.last_sound;
                let samples = Synth::render(cue, volume.gain(), gap, SAMPLE_RATE);
                if !samples.is_empty() {
                    self.last_sound += gap;
                    self.host.play(samples, SAMPLE_RATE);
                }
            }
            Effect::Speak(words) => self.host.speak(&words),
            Effect::Copy(text) => self.host.copy(&text),
            Effect::Share(text) => self.host.share(&text),
            Effect::Paste => self.host.paste(),
            Effect::Dialog(Dialog::Open | Dialog::Restore) => self.host.pick_file(),
            Effect::Dialog(Dialog::Save(file)) => {
                self.host.download(&file.name(), file.bytes().into())
            }
            // The app asks a browser for neither.
            Effect::ToggleFullScreen | Effect::Quit => {}
        }
    }
}
