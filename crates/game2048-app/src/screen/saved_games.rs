//! The list of saved games.

use game2048_profile::Summary;

use super::{Event, Next, Screen, game_row::game_row, saved_game::SavedGamePage};
use crate::{
    Announcement, Command, Field, Question,
    context::Context,
    scene::{Body, Row},
    words::{Label, Message},
};

const GAMES_A_PAGE: usize = 30;

#[derive(Default)]
pub struct SavedGames {
    /// Newest first; `None` until the storage has answered.
    games: Option<Vec<Summary>>,
    page: usize,
}

impl SavedGames {
    fn page_count(&self) -> usize {
        self.games.as_ref().map_or(0, Vec::len).div_ceil(GAMES_A_PAGE).max(1)
    }
}

impl Screen for SavedGames {
    fn body(&self, context: &Context) -> Body {
        let mut rows = Vec::new();
        if self.games.as_ref().is_some_and(Vec::is_empty) {
            rows.push(Row::text(Label::NoGamesYet));
        }
        if self.page_count() > 1 {
            let page = Message::PageOf(self.page + 1, self.page_count());
            rows.push(Row::choice(Label::Page.text(), page, Field::Page));
        }
        let games = self.games.iter().flatten().enumerate();
        let shown = games.skip(self.page * GAMES_A_PAGE).take(GAMES_A_PAGE);
        rows.extend(
            shown.map(|(index, game)| game_row(game, Some(Command::Choose(index)), context)),
        );
        Body::page(Label::SavedGames, rows)
    }

    fn update(&mut self, event: Event, _: &Context) -> Vec<Next> {
        match event {
            // Each time, since the page that has just closed may have deleted a game.
            Event::Shown => vec![Next::Ask(Question::Games)],
            Event::Games(mut games) => {
                games.retain(|game| !game.is_deleted);
                self.games = Some(games.clone());
                self.page = self.page.min(self.page_count() - 1);
                vec![Next::Announce(Announcement::Games(games))]
            }
            Event::Command(Command::Choose(index)) => {
                let game = self.games.as_ref().and_then(|games| games.get(index));
                Vec::from_iter(game.map(|game| Next::push(SavedGamePage(game.clone()))))
            }
            Event::Command(Command::Adjust(Field::Page, step)) => {
                self.page = step.along(0..self.page_count(), self.page);
                Vec::new()
            }
            _ => Vec::new(),
        }
    }
}
