//! The language setting.

use game2048_app::{Command, Key, ScreenName};
use game2048_assets::Language;
use game2048_core::Direction;
use game2048_profile::StartWith;
use game2048_testkit::Driver;

#[test]
fn the_setting_changes_every_open_screen_at_once_and_is_kept() {
    let mut driver = Driver::new();
    driver.key(Key::Escape);
    driver.run(Command::Open(ScreenName::Settings));
    driver.select("Language");
    (0..2).for_each(|_| driver.key(Key::Arrow(Direction::Right)));
    assert_eq!(driver.page().title, "设置");
    driver.key(Key::Escape);
    assert_eq!(driver.row("每日挑战").value, "今日未挑战");

    Language::english().adopt();
    let driver = Driver::in_home(&driver.quit_to_home(), StartWith::Last);
    assert_eq!(driver.view().scores[0].label, "得分");
}
