//! The list of saved games.

use game2048_assets::say;

use super::saved_game::{SavedGamePage, game_row};
use crate::{
    Field,
    events::{SavedGamesEvent, ScreenEvent},
    model::{GameList, Model},
    scene::{Body, Choice, Control, Icon, Part},
    screens::screen::{Context, Screen},
};

const GAMES_A_PAGE: usize = 30;

#[derive(Default)]
pub struct SavedGamesPage {
    /// The games that are not deleted; `None` until the storage has answered.
    list: Option<GameList>,
    page: usize,
}

impl SavedGamesPage {
    fn page_count(&self) -> usize {
        self.list.as_ref().map_or(0, |list| list.games.len()).div_ceil(GAMES_A_PAGE).max(1)
    }
}

impl Screen for SavedGamesPage {
    fn view(&self, model: &Model) -> Body {
        let title = say!("label-saved-games");
        let Some(list) = &self.list else { return Body::page(title, Vec::new()) };
        if list.games.is_empty() {
            return Body::page(title, vec![Part::prompt(Icon::Grid, say!("label-no-games-yet"))]);
        }
        let mut parts = Vec::new();
        if self.page_count() > 1 {
            let field = Field::Event(|page| SavedGamesEvent::Page(page).into());
            parts.push(Part::Choice(Choice::new(field, 1..=self.page_count(), self.page)));
        }
        let shown = list.games.iter().enumerate().skip(self.page * GAMES_A_PAGE).take(GAMES_A_PAGE);
        let rows = shown.map(|(index, game)| {
            game_row(game, list.now, model)
                .control(Control::Link(SavedGamesEvent::Choose(index).into()))
        });
        parts.push(Part::rows(rows.collect()));
        Body::page(title, parts)
    }

    fn update(&mut self, event: ScreenEvent, cx: &mut Context) {
        let ScreenEvent::SavedGames(event) = event else { return };
        let Some(list) = &self.list else { return };
        match event {
            SavedGamesEvent::Page(page) => self.page = page.min(self.page_count() - 1),
            SavedGamesEvent::Choose(index) => SavedGamePage::open(list, index, cx),
        }
    }

    /// Lists the games each time, since the page that has just closed may have deleted one.
    fn shown(&mut self, cx: &mut Context) {
        let games = cx.list_games();
        Self::on_answer(cx, games, |screen, list, _| {
            let Some(mut list) = list else { return };
            list.games.retain(|game| !game.is_unlisted);
            screen.list = Some(list);
            screen.page = screen.page.min(screen.page_count() - 1);
        });
    }
}
