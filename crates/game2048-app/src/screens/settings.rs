//! The settings that the menu offers. A change applies at once, and is written back.

use game2048_assets::{Language, say};
use game2048_core::Tile;
use game2048_profile::settings::{self, MenuGroup, Setting, ThemeName};

use super::{Event, Next, Screen};
use crate::{
    Appearance, Command, Cue, Field, Preferences, Question, ScreenName, Theme,
    context::Context,
    scene::{Art, Body, Card, Cards, Choice, Control, Icon, Part, Row, Slider},
    words,
};

#[derive(Default)]
pub struct SettingsPage {
    /// Empty until the storage has answered. `None` is the one that follows the system.
    themes: Vec<(ThemeName, Option<Theme>)>,
}

impl SettingsPage {
    fn theme_cards(&self, context: &Context) -> Part {
        let current = &context.preferences.settings.theme;
        // One that has gone bad since it was chosen has no card.
        let chosen = self.themes.iter().position(|(name, _)| name == current).unwrap_or(0);
        Part::Cards(Cards {
            field: Field::Setting(Setting::Theme),
            cards: self.themes.iter().map(|(name, theme)| card(name, theme.as_ref())).collect(),
            chosen,
        })
    }

    fn set(&self, field: Field, position: usize, context: &Context) -> Vec<Next> {
        match field {
            Field::Setting(Setting::Theme) => {
                let chosen = self.themes.get(position).cloned();
                Vec::from_iter(
                    chosen.map(|(name, theme)| Next::UseTheme(name, theme.map(Box::new))),
                )
            }
            Field::Setting(Setting::Language) => {
                let chosen = context.preferences.languages.choices().nth(position);
                Vec::from_iter(chosen.map(Next::UseLanguage))
            }
            Field::Setting(Setting::Volume) => {
                vec![Next::Set(Setting::Volume, position), Next::Sound(Cue::Merge(Tile::FOUR))]
            }
            Field::Setting(setting) => vec![Next::Set(setting, position)],
            Field::FullScreen if position != context.full_screen.position() => {
                vec![Next::Run(Command::ToggleFullScreen)]
            }
            _ => Vec::new(),
        }
    }
}

impl Screen for SettingsPage {
    fn body(&self, context: &Context) -> Body {
        // Rows that were shown before the cards would move from under the pointer.
        if self.themes.is_empty() {
            return Body::page(say!("label-settings"), Vec::new());
        }
        let mut display = declared_rows(MenuGroup::Display, context);
        if context.offers(Command::ToggleFullScreen) {
            let switch = Control::Switch(Field::FullScreen, context.full_screen);
            display.push(Row::new(say!("label-full-screen")).control(switch));
        }
        let mut play = declared_rows(MenuGroup::Play, context);
        if context.has_keyboard() {
            play.push(Row::link(
                Icon::Keyboard,
                say!("label-keys"),
                Command::Open(ScreenName::Keys),
            ));
        }

        let sound = declared_rows(MenuGroup::Sound, context);
        let groups = [
            (say!("label-display"), display),
            (say!("label-sound"), sound),
            (say!("label-playing"), play),
        ];
        let groups = groups.into_iter().filter(|(_, rows)| !rows.is_empty());
        let mut parts = vec![self.theme_cards(context)];
        parts.extend(groups.map(|(title, rows)| Part::group(title, rows)));
        Body::page(say!("label-settings"), parts)
    }

    fn update(&mut self, event: Event, context: &Context) -> Vec<Next> {
        match event {
            Event::Shown if self.themes.is_empty() => {
                vec![Next::Ask(Question::Themes(context.preferences.theme_names.clone()))]
            }
            Event::Themes(themes) => {
                self.themes = themes;
                Vec::new()
            }
            Event::Command(Command::Set(field, position)) => self.set(field, position, context),
            _ => Vec::new(),
        }
    }
}

fn card(name: &ThemeName, theme: Option<&Theme>) -> Card {
    let both =
        || [Appearance::Light, Appearance::Dark].map(|system| system.theme().swatch()).into();
    let swatches = theme.map_or_else(both, |theme| vec![theme.swatch()]);
    Card { art: Art::Swatches(swatches), title: words::theme(name), note: String::new() }
}

fn declared_rows(group: MenuGroup, context: &Context) -> Vec<Row> {
    let declared = Setting::ALL.iter().filter_map(|&setting| Some((setting, setting.menu_row()?)));
    let in_group = declared.filter(|(_, row)| row.group == group);
    let mut shown: Vec<_> =
        in_group.filter(|(_, row)| context.has_window() || !row.needs_window).collect();
    shown.sort_by_key(|(_, row)| row.position);
    shown
        .into_iter()
        .map(|(setting, declared)| row(setting, declared.label, &context.preferences))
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

fn row(setting: Setting, label: game2048_assets::Message, preferences: &Preferences) -> Row {
    let field = Field::Setting(setting);
    let value = preferences.settings.value(setting);
    let row = Row::new(label);
    match value.control() {
        Some(settings::Control::Switch(state)) => row.control(Control::Switch(field, state)),
        Some(settings::Control::Choice { labels, position }) => {
            row.control(Control::Choice(Choice::new(field, labels, position)))
        }
        Some(settings::Control::Slider { position, last }) => {
            row.value(value).control(Control::Slider(Slider::new(field, position, last)))
        }
        None if setting == Setting::Language => {
            row.control(Control::Choice(language_choice(preferences)))
        }
        None => row.value(value),
    }
}
