//! The settings pages. A change applies at once, and is written back.

use game2048_store::ini::Name;

use super::App;
use crate::{
    Action, Command, Cue, DiskRequest, Effect, Field, Key, Keystroke, Medium, Question, Screen,
    Step, Volume,
    preferences::{ANIMATION, MUTE, Speed, Switch, THEME, VOLUME},
    scene::Row,
};

impl App {
    fn write(&mut self, name: Name, value: impl ToString) {
        self.effects.push(Effect::Disk(DiskRequest::Write(name, value.to_string())));
    }

    pub(super) fn settings_rows(&self) -> Vec<Row> {
        let preferences = &self.preferences;
        let mut rows = vec![
            Row::choice("Theme", preferences.theme_name.label(), Field::Theme),
            Row::choice("Animation", preferences.speed, Field::Animation),
        ];
        if self.medium == Medium::Window {
            rows.extend([
                Row::choice("Sound", Switch(!preferences.mute.0), Field::Sound),
                Row::choice("Volume", preferences.volume, Field::Volume),
                Row::choice("Full screen", Switch(self.is_full_screen), Field::FullScreen),
            ]);
        }
        rows.push(Row::action("Keys", Command::Open(Screen::Keys)));
        rows
    }

    pub(super) fn step_theme(&mut self, step: Step) {
        let name = step.around(&self.preferences.theme_names, &self.preferences.theme_name);
        self.preferences.theme_name = name.clone();
        self.write(THEME, &name);
        self.ask(Question::Theme(name));
    }

    pub(super) fn step_speed(&mut self, step: Step) {
        self.preferences.speed = step.around(&Speed::ALL, &self.preferences.speed);
        self.write(ANIMATION, self.preferences.speed);
    }

    pub(super) fn step_volume(&mut self, step: Step) {
        self.preferences.volume =
            Volume(step.along((0..=100).step_by(10), self.preferences.volume.0));
        self.write(VOLUME, self.preferences.volume);
        self.sound(Cue::Merge(game2048_core::Tile::FOUR));
    }

    pub(super) fn toggle_mute(&mut self) {
        if self.medium == Medium::Window {
            self.preferences.mute.0 ^= true;
            self.write(MUTE, self.preferences.mute);
            if self.screen() != Some(Screen::Settings) {
                self.notify(format!("Sound is {}.", Switch(!self.preferences.mute.0)));
            }
        }
    }

    /// A row for each action that this medium has, with its keys.
    pub(super) fn key_rows(&self, command: impl Fn(Action) -> Option<Command>) -> Vec<Row> {
        let needs_window = |action: &Action| {
            matches!(action.command(), Command::ToggleMute | Command::ToggleFullScreen)
        };
        let actions =
            Action::all().filter(|action| self.medium == Medium::Window || !needs_window(action));
        let row = |action: Action| {
            let mut keys = self.preferences.keymap.keys(action).clone();
            // A terminal keeps Ctrl-Z for suspending.
            keys.0.retain(|&key| self.medium == Medium::Window || key != Key::Ctrl('z'));
            Row::Item {
                label: action.label().into(),
                value: keys.to_string(),
                command: command(action),
            }
        };
        actions.map(row).collect()
    }

    pub(super) fn keys_of_rows(&self, action: Action) -> Vec<Row> {
        let keys = self.preferences.keymap.keys(action).0.iter();
        let mut rows = vec![Row::action("Add a key…", Command::Open(Screen::PressKey(action)))];
        rows.extend(keys.map(|&key| Row::action(format!("Remove {key}"), Command::Unbind(key))));
        rows.push(Row::action("Reset to the defaults", Command::ResetKeys(action)));
        rows
    }

    pub(super) fn bind(&mut self, action: Action, stroke: Keystroke) {
        let keymap = &self.preferences.keymap;
        let by_position =
            matches!((action.command(), stroke.key), (Command::Move(_), Key::Char(_)));
        let key = stroke.position.filter(|_| by_position).map_or(stroke.key.folded(), Key::Char);
        let meaning = keymap.command_for(stroke);
        let owner =
            keymap.owner(key).or(Action::all().find(|other| Some(other.command()) == meaning));
        match owner.filter(|&owner| owner != action) {
            _ if key == Key::Escape => self.back(),
            _ if action.may_not_use(key) => {
                self.notify(format!("{key} is reserved. Press another key."))
            }
            Some(owner) => {
                let key = stroke.key.folded();
                self.notify(format!(
                    "{key} already does \"{}\". Remove it there first, or press another key.",
                    owner.label()
                ));
            }
            None => {
                self.preferences.keymap.bind(action, key);
                self.write_keys(action);
                self.notice = None;
                self.back();
            }
        }
    }

    pub(super) fn unbind(&mut self, key: Key) {
        if let Some(action) = self.preferences.keymap.owner(key) {
            self.preferences.keymap.unbind(key);
            self.write_keys(action);
        }
    }

    pub(super) fn reset_keys(&mut self, action: Action) {
        self.preferences.keymap.reset(action);
        self.write_keys(action);
        if *self.preferences.keymap.keys(action) != action.default_keys() {
            self.notify("Some of its default keys now do something else, and stay that way.");
        }
    }

    fn write_keys(&mut self, action: Action) {
        self.write(action.setting(), self.preferences.keymap.keys(action).clone());
    }
}
