//! The question before saved games are deleted.

use game2048_assets::say;
use game2048_profile::{GameId, Summary, Timestamp};

use super::saved_game::game_row;
use crate::{
    Command, GameAction,
    events::{DeleteEvent, ScreenEvent},
    model::Model,
    scene::{Body, Button, Icon, Part, Row},
    screens::screen::{Context, Screen},
    words::{Games, Grouped},
};

/// The question shows this many of the games, and counts the others.
const MOST_SHOWN: usize = 5;

pub struct DeletePage {
    ids: Vec<GameId>,
    rows: Vec<Row>,
}

impl DeletePage {
    /// Asks whether to delete `games`, if there are any. They were listed at the time `now`.
    pub fn open(games: Vec<&Summary>, now: Timestamp, cx: &mut Context) {
        if games.is_empty() {
            return;
        }
        let row = |game: &&Summary| game_row(game, now, cx.saved_game().id(), cx.time_zone);
        let rows = games.iter().take(MOST_SHOWN).map(row).collect();
        cx.push(DeletePage { ids: games.iter().map(|game| game.id).collect(), rows });
        cx.focus_on(Command::Back);
    }
}

impl Screen for DeletePage {
    fn view(&self, _: &Model) -> Body {
        let mut parts = vec![Part::rows(self.rows.clone())];
        if let hidden @ 1.. = self.ids.len() - self.rows.len() {
            parts.push(Part::text(say!("message-and-more", count = Grouped(hidden as u64))));
        }
        parts.push(Part::text(say!("label-records-stay")));
        parts.push(Part::Buttons(vec![
            Button::new(say!("label-cancel"), Command::Back).main(),
            Button::new(say!("label-delete-for-good"), DeleteEvent::Confirm).icon(Icon::Bin),
        ]));
        Body::page(say!("message-ask-to-delete", games = Games(self.ids.len() as u64)), parts)
    }

    fn update(&mut self, event: ScreenEvent, cx: &mut Context) {
        let ScreenEvent::Delete(DeleteEvent::Confirm) = event else { return };
        cx.close();
        for &id in &self.ids {
            cx.run(Command::Saved(id, GameAction::Delete));
        }
    }
}
