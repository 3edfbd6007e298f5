//! The list of saved games.

use game2048_assets::say;

use super::{Event, Next, Screen, game_row::game_row, saved_game::SavedGamePage};
use crate::{
    Announcement, Command, Field, GameList, Question,
    context::Context,
    scene::{Body, Choice, Control, Icon, Part},
};

const GAMES_A_PAGE: usize = 30;

#[derive(Default)]
pub struct SavedGames {
    /// Without the deleted games; `None` until the storage has answered.
    list: Option<GameList>,
    page: usize,
}

impl SavedGames {
    fn page_count(&self) -> usize {
        self.list.as_ref().map_or(0, |list| list.games.len()).div_ceil(GAMES_A_PAGE).max(1)
    }
}

impl Screen for SavedGames {
    fn body(&self, context: &Context) -> Body {
        let Some(list) = &self.list else {
            return Body::page(say!("label-saved-games"), Vec::new());
        };
        if list.games.is_empty() {
            return Body::page(
                say!("label-saved-games"),
                vec![Part::prompt(Icon::Grid, say!("label-no-games-yet"))],
            );
        }
        let mut parts = Vec::new();
        if self.page_count() > 1 {
            parts.push(Part::Choice(Choice::new(Field::Page, 1..=self.page_count(), self.page)));
        }
        let shown = list.games.iter().enumerate().skip(self.page * GAMES_A_PAGE).take(GAMES_A_PAGE);
        let rows = shown.map(|(index, game)| {
            game_row(game, list.now, context).control(Control::Link(Command::Choose(index)))
        });
        parts.push(Part::rows(rows.collect()));
        Body::page(say!("label-saved-games"), parts)
    }

    fn update(&mut self, event: Event, _: &Context) -> Vec<Next> {
        match event {
            // Each time, since the page that has just closed may have deleted a game.
            Event::Shown => vec![Next::Ask(Question::Games)],
            Event::Games(mut list) => {
                list.games.retain(|game| !game.is_deleted);
                let announcement = Announcement::Games(list.games.clone());
                self.list = Some(list);
                self.page = self.page.min(self.page_count() - 1);
                vec![Next::Announce(announcement)]
            }
            Event::Command(Command::Choose(index)) => {
                let page = self.list.as_ref().and_then(|list| {
                    Some(SavedGamePage::new(list.games.get(index)?.clone(), list.now))
                });
                Vec::from_iter(page.map(Next::push))
            }
            Event::Command(Command::Set(Field::Page, page)) => {
                self.page = page.min(self.page_count() - 1);
                Vec::new()
            }
            _ => Vec::new(),
        }
    }
}
