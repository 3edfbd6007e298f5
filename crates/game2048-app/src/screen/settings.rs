//! The settings that have a row in the menu. A change applies at once, and is written back.

use game2048_core::Tile;
use game2048_profile::settings::{Setting, Step, ThemeName};

use super::{Event, Next, Screen};
use crate::{
    Command, Cue, Field, Preferences, Question, ScreenName,
    context::Context,
    scene::{Body, Row},
    words::Label,
};

pub struct SettingsPage;

impl Screen for SettingsPage {
    fn body(&self, context: &Context) -> Body {
        let declared =
            Setting::ALL.iter().filter_map(|&setting| Some((setting, setting.menu_row()?)));
        let mut shown: Vec<_> =
            declared.filter(|(_, row)| context.has_window() || !row.needs_window).collect();
        shown.sort_by_key(|(_, row)| row.position);

        let mut rows = Vec::new();
        for (setting, row) in shown {
            let value = context.preferences.settings.value(setting).label();
            rows.push(Row::choice(row.label, value, Field::Setting(setting)));
        }
        if context.has_window() {
            rows.push(Row::choice(
                Label::FullScreen.text(),
                context.full_screen,
                Field::FullScreen,
            ));
        }
        rows.push(Row::action(Label::Keys, Command::Open(ScreenName::Keys)));
        Body::page(Label::Settings, rows)
    }

    fn update(&mut self, event: Event, context: &Context) -> Vec<Next> {
        let Event::Command(Command::Adjust(field, step)) = event else { return Vec::new() };
        match field {
            // A theme must be read before it can be chosen.
            Field::Setting(Setting::Theme) => {
                vec![Next::Ask(Question::Theme(themes_in_turn(&context.preferences, step)))]
            }
            Field::Setting(Setting::Volume) => {
                vec![Next::Step(Setting::Volume, step), Next::Sound(Cue::Merge(Tile::FOUR))]
            }
            Field::Setting(setting) => vec![Next::Step(setting, step)],
            Field::FullScreen => vec![Next::Run(Command::ToggleFullScreen)],
            _ => Vec::new(),
        }
    }
}

/// Every theme, as stepping on from the current one would reach them.
fn themes_in_turn(preferences: &Preferences, step: Step) -> Vec<ThemeName> {
    let names = &preferences.theme_names;
    let next = |name: &ThemeName| Some(step.around(names, name));
    std::iter::successors(next(&preferences.settings.theme), next).take(names.len()).collect()
}
