//! The menu, with a glimpse of what each entry holds.

use game2048_profile::{Daily, NewTiles};

use super::{Event, Next, Screen};
use crate::{
    Command, GameList, ScreenName,
    context::Context,
    scene::{Body, Icon, Part, Row},
    words::{Grouped, KeyName, Label, Message, Moves, Points, RulesName},
};

#[derive(Default)]
pub struct Menu {
    // Both are empty until the storage has answered.
    daily: String,
    saved_games: String,
}

impl Screen for Menu {
    fn body(&self, context: &Context) -> Body {
        let open = |icon, label, name| Row::link(icon, label, Command::Open(name));
        let with_key = |row: Row| {
            let key = row.control.command().and_then(|to| context.preferences.bindings.key_for(to));
            Row { keys: Vec::from_iter(key.map(|key| KeyName(key).to_string())), ..row }
        };
        let game = context.game();
        let play = vec![
            open(Icon::Plus, Label::NewGame, ScreenName::NewGame).value(RulesName(game.rules())),
            Row::link(Icon::Calendar, Label::DailyGame, Command::Daily).value(&self.daily),
        ];
        let moves = Moves(game.move_count() as u64);
        let mut this_game = vec![
            with_key(open(Icon::Graph, Label::Review, ScreenName::Review)),
            open(Icon::Play, Label::Replay, ScreenName::Replay).value(moves),
        ];
        if !game.is_over() {
            this_game.push(with_key(Row::link(
                Icon::Robot,
                Label::WatchTheCoach,
                Command::Autoplay,
            )));
        }
        let follow = open(Icon::Pencil, Label::FollowAGame, ScreenName::SetUp(NewTiles::Placed));
        let coach = vec![
            open(Icon::Bulb, Label::SetUpABoard, ScreenName::SetUp(NewTiles::Dealt)),
            follow.value(Label::PlayedElsewhere),
        ];
        let best = Message::BestIs(Grouped(context.games.best().score));
        let you = vec![
            open(Icon::Grid, Label::SavedGames, ScreenName::SavedGames).value(&self.saved_games),
            open(Icon::Bars, Label::Statistics, ScreenName::Statistics).value(best),
            open(Icon::Sliders, Label::Settings, ScreenName::Settings),
            with_key(open(Icon::Question, Label::Help, ScreenName::Help)),
            with_key(Row::link(Icon::Power, Label::Quit, Command::Quit)),
        ];
        let seeded = game.seed().map(|seed| Message::ThisGameWithSeed(seed).to_string());
        let parts = vec![
            Part::group(Label::Playing, play),
            Part::group(seeded.unwrap_or(Label::ThisGame.to_string()), this_game),
            Part::group(Label::Coach, coach),
            Part::group(Label::You, you),
        ];
        Body::page(Label::Menu, parts)
    }

    fn take_survey(&mut self, GameList { games, now, .. }: &GameList, _: &Context) {
        let first_try = Daily::on(*now).first_try();
        let daily = games.iter().find(|game| game.id == first_try && game.moves > 0);
        self.daily =
            daily.map_or(Label::NotPlayedToday.to_string(), |game| Points(game.score).to_string());
        let count = games.iter().filter(|game| !game.is_deleted).count();
        self.saved_games = Grouped(count as u64).to_string();
    }

    fn update(&mut self, event: Event, _: &Context) -> Vec<Next> {
        match event {
            Event::Shown => vec![Next::Survey],
            Event::Command(Command::Autoplay) => vec![Next::Pop, Next::Run(Command::Autoplay)],
            _ => Vec::new(),
        }
    }
}
