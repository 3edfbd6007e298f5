//! What the scripts tell the page.

use game2048_app::{
    Appearance, CoachReply, CoachStatus, Command, Device, ImportSource, Input, Packed, Point,
    Reply, Ticket, outline::Role, scene::TextField, words::Percent,
};
use game2048_assets::message;
use game2048_paint::{PointerEvent, Response};
use game2048_profile::{Limit, Problem, reported};
use wasm_bindgen::prelude::*;

use super::Page;
use crate::{
    browser,
    keys::{self, KeyboardEvent},
};

#[wasm_bindgen]
impl Page {
    /// Whether the key is the game's.
    pub fn hears(&self, event: &KeyboardEvent) -> bool {
        keys::keystroke(event).is_some()
    }

    #[wasm_bindgen(js_name = keyDown)]
    pub fn key_down(&mut self, event: &KeyboardEvent) {
        match keys::keystroke(event) {
            Some(stroke) if event.is_repeat() => self.send(Input::KeyRepeat(stroke)),
            Some(stroke) => self.send(Input::KeyDown(stroke)),
            None => {}
        }
    }

    pub fn away(&mut self) {
        self.send(Input::Away);
    }

    pub fn returned(&mut self) {
        self.send(Input::Returned);
    }

    pub fn leaving(&mut self) {
        self.send(Input::Leaving);
    }

    /// Takes a pointer event's `type` and `pointerType`, and its place in device pixels.
    pub fn point(&mut self, event: &str, device: &str, x: f32, y: f32) {
        self.follow(PointerEvent::To(Point { x, y }));
        match event {
            "pointerdown" if device == "mouse" => self.follow(PointerEvent::Press(Device::Mouse)),
            "pointerdown" => self.follow(PointerEvent::Press(Device::Finger)),
            "pointerup" if device == "mouse" => self.follow(PointerEvent::Release),
            "pointerup" => self.follow(PointerEvent::Lift),
            "pointerleave" => self.follow(PointerEvent::Leave),
            _ => {}
        }
    }

    /// Drops the gesture under way, since the system has taken it over or it has become a pinch.
    #[wasm_bindgen(js_name = cancelGesture)]
    pub fn cancel_gesture(&mut self) {
        self.follow(PointerEvent::Cancel);
    }

    pub fn wheel(&mut self, pixels: f32) {
        self.follow(PointerEvent::Wheel(pixels));
    }

    /// Clicks the mirror's element with this `index`, as a screen reader does.
    pub fn activate(&mut self, index: usize) {
        self.obey(self.outline.get(index).and_then(|item| item.command));
    }

    pub fn focus(&mut self, index: usize) {
        let item = self.outline.get(index).filter(|item| !item.has_focus);
        self.obey(item.and_then(|item| item.place).map(Command::Focus));
    }

    pub fn slide(&mut self, index: usize, position: usize) {
        if let Some(Role::Slider(slider, _)) = self.outline.get(index).map(|item| &item.role) {
            self.obey(Some(Command::Set(slider.field, position)));
        }
    }

    pub fn typed(&mut self, before: String, after: String) {
        self.send(Input::Typed(TextField { before, after, placeholder: String::new() }));
    }

    pub fn back(&mut self) {
        self.obey(Some(Command::Back));
    }

    pub fn paste(&mut self, text: String) {
        self.send(Input::Paste(text));
    }

    #[wasm_bindgen(js_name = notCopied)]
    pub fn not_copied(&mut self) {
        self.send(Input::NotCopied);
    }

    #[wasm_bindgen(js_name = notPasted)]
    pub fn not_pasted(&mut self) {
        self.send(Input::NotPasted);
    }

    #[wasm_bindgen(js_name = openLink)]
    pub fn open_link(&mut self, fragment: String) {
        browser::remember_tabs_link(&fragment);
        self.is_opening_link = true;
        self.send(Input::Link(fragment));
    }

    /// Whether a file is small enough to be read. If not, `openFiles` tells the player.
    pub fn admits(&mut self, name: &str, length: f64) -> bool {
        let is_small = length as u64 <= Limit::GAME.bytes();
        if !is_small {
            let cause = message!("cause-too-large", limit = Limit::GAME.0);
            self.unread_files.push(Problem::in_file(name.as_ref(), cause));
        }
        is_small
    }

    #[wasm_bindgen(js_name = notRead)]
    pub fn not_read(&mut self, name: &str, why: &str) {
        self.unread_files.push(Problem::in_file(name.as_ref(), reported(why)));
    }

    /// Keeps a file for the next call of `openFiles`.
    #[wasm_bindgen(js_name = addFile)]
    pub fn add_file(&mut self, name: String, bytes: Vec<u8>) {
        self.files.push(ImportSource::Contents(name, bytes));
    }

    #[wasm_bindgen(js_name = openFiles)]
    pub fn open_files(&mut self) {
        let files = std::mem::take(&mut self.files);
        if !files.is_empty() {
            self.send(Input::Files(files));
        }
        // These come last, since a game that opens clears the notice.
        for problem in std::mem::take(&mut self.unread_files) {
            self.send(Input::Problem(problem));
        }
    }

    #[wasm_bindgen(js_name = setDark)]
    pub fn set_dark(&mut self, is_dark: bool) {
        self.send(Input::Appearance(if is_dark { Appearance::Dark } else { Appearance::Light }));
    }

    #[wasm_bindgen(js_name = setMotion)]
    pub fn set_motion(&mut self, is_allowed: bool) {
        self.send(Input::SystemAnimation(is_allowed.into()));
    }

    #[wasm_bindgen(js_name = setKeyboard)]
    pub fn set_keyboard(&mut self, has_one: bool) {
        self.send(Input::Keyboard(has_one.into()));
    }

    #[wasm_bindgen(js_name = setLivingTabs)]
    pub fn set_living_tabs(&mut self, tabs: Vec<String>) {
        self.storage.free_locks(&tabs);
    }

    #[wasm_bindgen(js_name = coachIs)]
    pub fn set_coach_status(&mut self, state: &str, percent: Option<u32>) {
        self.reply(Reply::CoachStatus(match (state, percent) {
            ("coming", Some(percent)) => CoachStatus::Downloading(Percent(percent)),
            ("waking", _) => CoachStatus::Starting,
            ("ready", _) => CoachStatus::Ready,
            _ => CoachStatus::Unreachable,
        }));
    }

    /// Takes the `boards`, such as `4x4`, whose weights are left from earlier visits. Returns the one
    /// that the coach should wake with.
    #[wasm_bindgen(js_name = coachKeeps)]
    pub fn set_kept_weights(&mut self, boards: Vec<String>) -> Option<String> {
        let sizes = boards.iter().filter_map(|board| board.parse().ok()).collect();
        self.app.set_kept_weights(sizes).map(|size| size.to_string())
    }

    pub fn handover(&self) -> String {
        self.app.handover()
    }

    #[wasm_bindgen(js_name = takeOver)]
    pub fn take_over(&mut self, handover: &str) {
        self.app.tick(browser::elapsed());
        self.app.take_over(handover);
        self.tick();
    }

    #[wasm_bindgen(js_name = hearCoach)]
    pub fn hear_coach(&mut self, ticket: u64, reply: &[u8]) {
        self.reply(Reply::Coach(Ticket(ticket), CoachReply::unpack(reply).unwrap_throw()));
    }
}

impl Page {
    fn obey(&mut self, command: Option<Command>) {
        if let Some(command) = command {
            self.send(Input::Command(command));
        }
    }

    fn follow(&mut self, event: PointerEvent) {
        match self.pointer.follow(event, browser::elapsed(), &mut self.painter, &self.app) {
            Response::None => {}
            Response::Redraw => self.host.request_frame(),
            Response::Input(input) => self.send(input),
        }
    }
}
