//! The game in play: what it counts for, and what can be done with it.

use game2048_assets::say;

use super::badge;
use crate::{
    Command, ScreenName,
    model::Model,
    scene::{Body, Icon, Leading, Part, Row, SplitLine},
    screens::screen::{Context, Screen},
    words::{Moves, Points, rules_name},
};

pub struct ThisGame;

impl Screen for ThisGame {
    fn view(&self, model: &Model) -> Body {
        let game = model.game();
        let mut summary = Row::new(Points(game.score())).leading(Leading::Board(game.board()));
        summary.details =
            vec![rules_name(game.rules()), Moves(game.move_count() as u64).to_string()];
        let mut parts = vec![Part::rows(actions(model)), Part::rows(vec![summary])];
        parts.push(Part::text(badge::explanation(model)));
        if !model.splits().is_empty() {
            parts.push(Part::Splits(model.splits().iter().map(SplitLine::made).collect()));
        }
        if let Some(seed) = game.seed().filter(|_| !model.is_followed()) {
            let row = Row::new(say!("label-seed")).value(seed).detail(say!("label-about-seed"));
            parts.push(Part::rows(vec![row]));
        }
        Body::page(say!("label-this-game"), parts)
    }

    fn command(&mut self, command: Command, cx: &mut Context) {
        // The coach plays on the game's screen, so the pages get out of the way.
        if command == Command::Autoplay {
            cx.close_all();
            cx.run(command);
        }
    }
}

fn actions(model: &Model) -> Vec<Row> {
    let action = |icon, label, command| Row {
        keys: Vec::from_iter(model.key_for(command)),
        ..Row::link(icon, label, command)
    };
    let mut rows = Vec::new();
    if model.game().move_count() > 0 {
        rows.push(
            action(Icon::Graph, say!("label-review"), Command::Open(ScreenName::Review))
                .detail(say!("label-about-review")),
        );
        rows.push(action(Icon::Play, say!("label-replay"), Command::Open(ScreenName::Replay)));
    }
    rows.push(action(Icon::Export, say!("label-share"), Command::Open(ScreenName::Share)));
    if !model.game().is_over() {
        rows.push(action(Icon::Robot, say!("label-watch-the-coach"), Command::Autoplay));
    }
    rows
}
