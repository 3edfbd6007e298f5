//! The settings that the menu offers. A change applies at once, and is written back.

use game2048_assets::{Language, Message, say};
use game2048_core::Tile;
use game2048_profile::settings::{self, MenuGroup, Setting};

use crate::{
    Appearance, Command, Cue, Field, Preferences, ScreenName,
    events::{ScreenEvent, SettingsEvent},
    model::{Model, ThemeOption},
    scene::{Art, Body, Card, Choice, Control, Icon, Part, Row, Slider},
    screens::screen::{Context, Screen},
    words,
};

#[derive(Default)]
pub struct SettingsPage {
    /// The themes on offer; empty until the storage has answered.
    themes: Vec<ThemeOption>,
}

impl SettingsPage {
    fn theme_cards(&self, model: &Model) -> Part {
        let current = &model.preferences.settings.theme;
        // A theme that has gone bad since it was chosen has no card.
        let chosen = self.themes.iter().position(|(name, _)| name == current).unwrap_or(0);
        let options = self.themes.iter().map(card).collect();
        Part::Cards(Choice { field: Field::Setting(Setting::Theme), options, chosen })
    }

    fn set(&self, setting: Setting, position: usize, model: &mut Model) {
        match setting {
            Setting::Theme => {
                if let Some(theme) = self.themes.get(position) {
                    model.use_theme(theme.clone());
                }
            }
            Setting::Language => {
                let choice = model.preferences.languages.choices().nth(position);
                if let Some(choice) = choice {
                    model.use_language(choice);
                }
            }
            Setting::Volume => {
                model.set(setting, position);
                model.sound(Cue::Merge(Tile::FOUR));
            }
            _ => model.set(setting, position),
        }
    }
}

impl Screen for SettingsPage {
    fn view(&self, model: &Model) -> Body {
        // Rows that were shown before the cards would move from under the pointer.
        if self.themes.is_empty() {
            return Body::page(say!("label-settings"), Vec::new());
        }
        let mut display = declared_rows(MenuGroup::Display, model);
        if model.platform.offers(Command::ToggleFullScreen) {
            let field = Field::Event(|position| SettingsEvent::FullScreen(position).into());
            let switch = Control::Switch(field, model.full_screen);
            display.push(Row::new(say!("label-full-screen")).control(switch));
        }
        let mut play = declared_rows(MenuGroup::Play, model);
        if model.has_keyboard {
            let open_keys = Command::Open(ScreenName::Keys);
            play.push(Row::link(Icon::Keyboard, say!("label-keys"), open_keys));
        }

        let sound = declared_rows(MenuGroup::Sound, model);
        let groups = [
            (say!("label-display"), display),
            (say!("label-sound"), sound),
            (say!("label-playing"), play),
        ];
        let groups = groups.into_iter().filter(|(_, rows)| !rows.is_empty());
        let mut parts = vec![self.theme_cards(model)];
        parts.extend(groups.map(|(title, rows)| Part::group(title, rows)));
        Body::page(say!("label-settings"), parts)
    }

    fn update(&mut self, event: ScreenEvent, cx: &mut Context) {
        let ScreenEvent::Settings(event) = event else { return };
        match event {
            SettingsEvent::Set(setting, position) => self.set(setting, position, cx),
            SettingsEvent::FullScreen(position) if position == cx.full_screen.position() => {}
            SettingsEvent::FullScreen(_) => cx.run(Command::ToggleFullScreen),
        }
    }

    fn shown(&mut self, cx: &mut Context) {
        if self.themes.is_empty() {
            let themes = cx.list_themes();
            Self::on_answer(cx, themes, |page, themes, _| page.themes = themes.unwrap_or_default());
        }
    }
}

fn card((name, theme): &ThemeOption) -> Card {
    let both =
        || [Appearance::Light, Appearance::Dark].map(|system| system.theme().swatch()).into();
    let swatches = theme.as_ref().map_or_else(both, |theme| vec![theme.swatch()]);
    Card { art: Art::Swatches(swatches), title: words::theme(name), note: String::new() }
}

fn declared_rows(group: MenuGroup, model: &Model) -> Vec<Row> {
    let declared = Setting::ALL.iter().filter_map(|&setting| Some((setting, setting.menu_row()?)));
    let in_group = declared.filter(|(_, row)| row.group == group);
    let mut shown: Vec<_> =
        in_group.filter(|(_, row)| model.platform.has_window || !row.needs_window).collect();
    shown.sort_by_key(|(_, row)| row.position);
    shown
        .into_iter()
        .map(|(setting, declared)| row(setting, declared.label, &model.preferences))
        .collect()
}

/// Each language is offered under its own name for itself, so that a lost player can find theirs.
fn language_choice(preferences: &Preferences) -> Choice {
    let Preferences { languages, settings, .. } = preferences;
    let names = languages.all().iter().map(Language::name);
    let chosen = languages.choices().position(|choice| choice == settings.language);
    let options = [say!("label-auto")].into_iter().chain(names);
    Choice::new(Field::Setting(Setting::Language), options, chosen.unwrap_or(0))
}

fn row(setting: Setting, label: Message, preferences: &Preferences) -> Row {
    let field = Field::Setting(setting);
    let value = preferences.settings.value(setting);
    let row = Row::new(label);
    match value.control() {
        Some(settings::SettingControl::Switch(state)) => row.control(Control::Switch(field, state)),
        Some(settings::SettingControl::Choice { labels, position }) => {
            row.control(Control::Choice(Choice::new(field, labels, position)))
        }
        Some(settings::SettingControl::Slider { position, last }) => {
            row.value(value).control(Control::Slider(Slider::new(field, position, last)))
        }
        None if setting == Setting::Language => {
            row.control(Control::Choice(language_choice(preferences)))
        }
        None => row.value(value),
    }
}
