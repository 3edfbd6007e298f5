//! The menu, with a glimpse of what each entry holds.

use game2048_profile::NewTiles;

use super::{Event, Next, Screen, daily::Today};
use crate::{
    Command, GameList, ScreenName,
    context::Context,
    scene::{Body, Icon, Part, Row},
    words::{Grouped, Label, Message, Moves, RulesName},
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
            let key = row.control.command().and_then(|to| context.key_for(to));
            Row { keys: Vec::from_iter(key), ..row }
        };
        let game = context.game();
        let follow = open(Icon::Pencil, Label::FollowAGame, ScreenName::SetUp(NewTiles::Placed));
        let play = vec![
            open(Icon::Plus, Label::NewGame, ScreenName::NewGame).value(RulesName(game.rules())),
            open(Icon::Calendar, Label::DailyGame, ScreenName::Daily).value(&self.daily),
            with_key(open(Icon::Folder, Label::OpenOrPaste, ScreenName::OpenGame)),
            open(Icon::Bulb, Label::SetUpABoard, ScreenName::SetUp(NewTiles::Dealt)),
            follow.value(Label::PlayedElsewhere),
        ];
        let moves = Moves(game.move_count() as u64);
        let mut this_game = vec![
            with_key(open(Icon::Graph, Label::Review, ScreenName::Review)),
            open(Icon::Play, Label::Replay, ScreenName::Replay).value(moves),
            with_key(open(Icon::Export, Label::Share, ScreenName::Share)),
        ];
        if !game.is_over() {
            this_game.push(with_key(Row::link(
                Icon::Robot,
                Label::WatchTheCoach,
                Command::Autoplay,
            )));
        }
        let best = Message::BestIs(Grouped(context.games.best().score));
        let mut you = vec![
            open(Icon::Grid, Label::SavedGames, ScreenName::SavedGames).value(&self.saved_games),
            open(Icon::Bars, Label::Statistics, ScreenName::Statistics).value(best),
            open(Icon::Export, Label::BackUpOrRestore, ScreenName::Backup),
            open(Icon::Sliders, Label::Settings, ScreenName::Settings),
            with_key(open(Icon::Question, Label::Help, ScreenName::Help)),
        ];
        if context.offers(Command::Quit) {
            you.push(with_key(Row::link(Icon::Power, Label::Quit, Command::Quit)));
        }
        let seeded = game.seed().map(|seed| Message::ThisGameWithSeed(seed).to_string());
        let parts = vec![
            Part::group(Label::Playing, play),
            Part::group(seeded.unwrap_or(Label::ThisGame.to_string()), this_game),
            Part::group(Label::You, you),
        ];
        Body::page(Label::Menu, parts)
    }

    fn take_survey(&mut self, list: &GameList, context: &Context) {
        let today = Today::new(list, context.now);
        let streak = today.streak().filter(|_| today.is_played());
        self.daily = streak.map_or(Label::NotPlayedToday.to_string(), |days| days.to_string());
        let count = list.games.iter().filter(|game| !game.is_deleted).count();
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
