//! The screens, mostly one module each. [`screen`] says what a screen is, and `example.rs` is the smallest.

mod backup;
mod badge;
mod catch_up;
mod cursor;
mod daily;
mod delete;
mod drill;
mod drills;
#[cfg(test)]
#[allow(dead_code, reason = "the recipe in CONTRIBUTING.md starts from a copy")]
mod example;
mod game;
mod grades;
mod help;
mod import;
mod keys;
mod learn;
mod lesson;
mod menu;
mod moments;
mod my_games;
mod new_game;
mod path_field;
mod press_key;
mod problems;
mod puzzles;
mod replay;
mod review;
mod saved_game;
pub mod screen;
mod set_up;
mod settings;
mod share;
mod solve;
mod spoiler;
mod statistics;
mod this_game;
mod today;
mod unsaved;
mod with_coach;

pub use drill::DrillScreen;
pub use game::{GameScreen, MoveKeys};
pub use problems::ProblemsPage;
pub use puzzles::Puzzles;
pub use replay::Replay;
pub use review::ReviewPage;
pub use set_up::SetUp;
pub use share::SharePage;
pub use spoiler::SpoilerPage;
pub use unsaved::UnsavedPage;

use crate::ScreenName;
use screen::Context;

/// Opens the screen called `name`. One that has nothing to show tells the player why instead.
pub fn open(name: ScreenName, cx: &mut Context) {
    let rules = cx.game().rules();
    match name {
        ScreenName::Menu => cx.push(menu::Menu::default()),
        ScreenName::NewGame => cx.push(new_game::NewGamePage::like(rules)),
        ScreenName::Daily => cx.push(daily::DailyPage::default()),
        ScreenName::ThisGame => cx.push(this_game::ThisGame),
        ScreenName::Import => cx.push(import::ImportPage::default()),
        ScreenName::Share => SharePage::open(cx.saved_game().clone(), cx),
        ScreenName::Replay => Replay::open(cx.saved_game().clone(), cx),
        ScreenName::Review => ReviewPage::open(cx.saved_game().clone(), cx),
        ScreenName::Learn => cx.push(learn::LearnPage::default()),
        ScreenName::Lesson(id) => lesson::LessonScreen::open(id, cx),
        ScreenName::Puzzles => cx.push(Puzzles::default()),
        ScreenName::Drills => cx.push(drills::DrillsPage),
        ScreenName::Drill(start) => {
            if cx.require_drill(start) {
                cx.push(DrillScreen::new(start));
            }
        }
        ScreenName::WithCoach => {
            if cx.require_help() {
                cx.push(with_coach::WithCoachPage);
            }
        }
        ScreenName::SetUp(purpose) => SetUp::open(purpose, cx),
        ScreenName::Solve => {
            if cx.require_solvable() {
                cx.push(solve::SolvePage);
            }
        }
        ScreenName::MyGames => cx.push(my_games::MyGames::default()),
        ScreenName::Backup => cx.push(backup::BackupPage::default()),
        ScreenName::Statistics => cx.push(statistics::StatisticsPage::new(rules)),
        ScreenName::Settings => cx.push(settings::SettingsPage::default()),
        ScreenName::Keys => cx.push(keys::KeysPage),
        ScreenName::KeysOf(action) => cx.push(keys::KeysOfPage { action }),
        ScreenName::PressKey(action, replaced) => {
            cx.push(press_key::PressKeyPage { action, replaced });
        }
        ScreenName::Help => cx.push(help::HelpPage),
    }
}
