//! The menu.

use super::Screen;
use crate::{
    Command, ScreenName,
    context::Context,
    scene::{Body, Row},
    words::Label,
};

pub struct Menu;

impl Screen for Menu {
    fn body(&self, _: &Context) -> Body {
        let open = |label, name| Row::action(label, Command::Open(name));
        let rows = vec![
            Row::action(Label::Resume, Command::Back),
            open(Label::NewGame, ScreenName::NewGame),
            Row::action(Label::DailyGame, Command::Daily),
            open(Label::ReplayThisGame, ScreenName::Replay),
            open(Label::ReviewThisGame, ScreenName::Review),
            open(Label::SavedGames, ScreenName::SavedGames),
            open(Label::Statistics, ScreenName::Statistics),
            open(Label::Settings, ScreenName::Settings),
            open(Label::Help, ScreenName::Help),
            Row::action(Label::Quit, Command::Quit),
        ];
        Body::page(Label::Menu, rows)
    }
}
