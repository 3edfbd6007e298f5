//! The menu, with a glimpse of what each entry holds.

use game2048_assets::say;
use game2048_profile::NewTiles;

use crate::{
    Command, ScreenName,
    model::{GameList, Model, Today},
    scene::{Body, Icon, Part, Row},
    screens::screen::{Context, Screen},
    words::{Grouped, Moves, rules_name},
};

#[derive(Default)]
pub struct Menu {
    // The values beside two of the rows. Both are empty until the storage has answered.
    daily: String,
    saved_games: String,
}

impl Screen for Menu {
    fn view(&self, model: &Model) -> Body {
        let open = |icon, label, name| Row::link(icon, label, Command::Open(name));
        let with_key = |row: Row| {
            let key = row.control.command().and_then(|to| model.key_for(to));
            Row { keys: Vec::from_iter(key), ..row }
        };
        let game = model.game();
        let follow =
            open(Icon::Pencil, say!("label-follow-a-game"), ScreenName::SetUp(NewTiles::Placed));
        let with_coach = open(Icon::Robot, say!("label-play-with-coach"), ScreenName::WithCoach);
        let play = vec![
            open(Icon::Plus, say!("label-new-game"), ScreenName::NewGame)
                .value(rules_name(game.rules())),
            open(Icon::Calendar, say!("label-daily-game"), ScreenName::Daily).value(&self.daily),
            with_coach.value(model.warnings().label()),
            open(Icon::Bulb, say!("label-learn"), ScreenName::Learn)
                .value(say!("label-lessons-and-puzzles")),
            with_key(open(Icon::Folder, say!("label-open-or-paste"), ScreenName::Import)),
            open(Icon::Grid, say!("label-set-up-a-board"), ScreenName::SetUp(NewTiles::Dealt)),
            follow.value(say!("label-played-elsewhere")),
        ];
        let moves = Moves(game.move_count() as u64);
        let mut this_game = vec![
            with_key(open(Icon::Graph, say!("label-review"), ScreenName::Review)),
            open(Icon::Play, say!("label-replay"), ScreenName::Replay).value(moves),
            with_key(open(Icon::Export, say!("label-share"), ScreenName::Share)),
        ];
        if !game.is_over() {
            let watch = Row::link(Icon::Robot, say!("label-watch-the-coach"), Command::Autoplay);
            this_game.push(with_key(watch));
        }
        let best = say!("message-best-is", score = Grouped(model.games.best().score));
        let mut you = vec![
            open(Icon::Grid, say!("label-saved-games"), ScreenName::SavedGames)
                .value(&self.saved_games),
            open(Icon::Bars, say!("label-statistics"), ScreenName::Statistics).value(best),
            open(Icon::Export, say!("label-back-up-or-restore"), ScreenName::Backup),
            open(Icon::Sliders, say!("label-settings"), ScreenName::Settings),
            with_key(open(Icon::Question, say!("label-help"), ScreenName::Help)),
        ];
        if model.platform.offers(Command::Quit) {
            you.push(with_key(Row::link(Icon::Power, say!("label-quit"), Command::Quit)));
        }
        let seeded = game.seed().map(|seed| say!("message-this-game-with-seed", seed = seed));
        let parts = vec![
            Part::group(say!("label-playing"), play),
            Part::group(seeded.unwrap_or(say!("label-this-game")), this_game),
            Part::group(say!("label-you"), you),
        ];
        Body::page(say!("label-menu"), parts)
    }

    fn surveyed(&mut self, list: &GameList, _: &Model) {
        let today = Today::new(list);
        let streak = today.streak().filter(|_| today.is_played());
        self.daily = streak.unwrap_or_else(|| say!("label-not-played-today"));
        let count = list.games.iter().filter(|game| !game.is_unlisted).count();
        self.saved_games = Grouped(count as u64).to_string();
    }

    fn shown(&mut self, cx: &mut Context) {
        cx.survey();
    }

    fn command(&mut self, command: Command, cx: &mut Context) {
        // The coach plays on the game's screen, so the menu gets out of the way.
        if command == Command::Autoplay {
            cx.close();
            cx.run(command);
        }
    }
}
