//! The menu, with a glimpse of what each entry holds.

use std::{mem, sync::Arc};

use game2048_assets::say;

use crate::{
    Command, ScreenName,
    model::{GameList, Model, Today},
    scene::{Body, Button, Icon, Part, Row},
    screens::screen::{Context, Screen},
    words::{Grouped, rules_name},
};

#[derive(Default)]
pub struct Menu {
    // The values beside two of the rows. Both are empty until the storage has answered.
    daily: String,
    my_games: String,
    has_been_shown: bool,
}

impl Screen for Menu {
    fn view(&self, model: &Model) -> Body {
        let open = |icon, label, name| Row::link(icon, label, Command::Open(name));
        let best = say!("message-best-is", score = Grouped(model.games.best().score));
        let rows = vec![
            open(Icon::Plus, say!("label-new-game"), ScreenName::NewGame)
                .value(rules_name(model.game().rules())),
            open(Icon::Calendar, say!("label-daily-game"), ScreenName::Daily).value(&self.daily),
            open(Icon::Bulb, say!("label-learn"), ScreenName::Learn)
                .value(say!("label-lessons-and-puzzles")),
            open(Icon::Graph, say!("label-this-game"), ScreenName::ThisGame)
                .value(say!("label-review-and-share")),
            open(Icon::Grid, say!("label-my-games"), ScreenName::MyGames).value(&self.my_games),
            open(Icon::Bars, say!("label-statistics"), ScreenName::Statistics).value(best),
            open(Icon::Sliders, say!("label-settings"), ScreenName::Settings),
            open(Icon::Question, say!("label-help"), ScreenName::Help),
        ];
        let mut parts = vec![Part::rows(rows)];
        if model.platform.offers(Command::Quit) {
            let quit = Button::new(say!("label-quit"), Command::Quit).icon(Icon::Power);
            parts.push(Part::Buttons(vec![quit]));
        }
        Body::page(say!("label-menu"), parts)
    }

    fn surveyed(&mut self, list: &Arc<GameList>, _: &Model) {
        let today = Today::new(list);
        let streak = today.streak().filter(|_| today.is_played());
        self.daily = streak.unwrap_or_else(|| say!("label-not-played-today"));
        let count = list.games.iter().filter(|game| !game.is_unlisted).count();
        self.my_games = Grouped(count as u64).to_string();
    }

    fn shown(&mut self, cx: &mut Context) {
        // Another program may have played since the menu was last open.
        if mem::replace(&mut self.has_been_shown, true) {
            cx.renew_survey();
        } else {
            cx.survey();
        }
    }
}
