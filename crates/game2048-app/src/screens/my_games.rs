//! The list of saved games, from which one is opened, or several are deleted.

use std::{
    collections::{BTreeSet, HashSet},
    sync::Arc,
};

use game2048_assets::say;
use game2048_core::Size;
use game2048_profile::{GameId, Summary};

use super::{
    delete::DeletePage,
    saved_game::{SavedGamePage, game_row},
};
use crate::{
    Command, Field, Key, Keystroke, ScreenName,
    events::{MyGamesEvent, ScreenEvent},
    model::{GameList, Model},
    scene::{Body, Button, Choice, Icon, Leading, List, Page, Part},
    screens::screen::{Context, Screen},
    words::{Games, size_name},
};

#[derive(Default)]
pub struct MyGames {
    /// `None` until the storage has answered.
    list: Option<Arc<GameList>>,
    /// The boards that have a saved game.
    boards: Vec<Size>,
    /// The board whose games are shown; `None` for all.
    filter: Option<Size>,
    /// The games that are shown, in their order, as indices into `list`.
    shown: Arc<[usize]>,
    /// The games that are ticked, while the player is choosing some to delete.
    selection: Option<Arc<HashSet<GameId>>>,
}

/// Whether the player may want to come back to `game`, so that it is listed first.
fn is_waiting(game: &Summary) -> bool {
    !game.is_over() && !game.is_false_start
}

impl MyGames {
    fn apply_filter(&mut self) {
        let Some(list) = &self.list else { return };
        let is_shown = |&index: &usize| {
            let game = &list.games[index];
            !game.is_unlisted && self.filter.is_none_or(|size| size == game.rules.size())
        };
        let newest_first = (0..list.games.len()).filter(is_shown);
        let (waiting, others): (Vec<_>, Vec<_>) =
            newest_first.partition(|&index| is_waiting(&list.games[index]));
        self.shown = [waiting, others].concat().into();
    }

    fn filter_choice(&self) -> Choice {
        let names = [say!("label-all-boards")]
            .into_iter()
            .chain(self.boards.iter().copied().map(size_name));
        let chosen = self.boards.iter().position(|&size| Some(size) == self.filter);
        let field = Field::Event(|position| MyGamesEvent::Filter(position).into());
        Choice::new(field, names, chosen.map_or(0, |index| index + 1))
    }

    fn rows(&self, list: Arc<GameList>, model: &Model) -> List {
        let shown = self.shown.clone();
        let selection = self.selection.clone();
        let current = model.saved_game().id();
        let zone = model.time_zone;
        let field = Field::Event(|index| MyGamesEvent::Choose(index).into());
        List::new(field, shown.len(), move |index| {
            let game = &list.games[shown[index]];
            let row = game_row(game, list.now, current, zone);
            match &selection {
                None => row,
                Some(ticked) if ticked.contains(&game.id) => {
                    row.leading(Leading::Icon(Icon::Checked)).value(say!("label-to-be-deleted"))
                }
                Some(_) => row.leading(Leading::Icon(Icon::Unchecked)),
            }
        })
    }

    fn buttons(&self) -> Vec<Button> {
        let Some(ticked) = &self.selection else {
            let delete = Button::new(say!("label-delete"), MyGamesEvent::StartSelecting);
            return vec![
                Button::new(say!("label-import"), Command::Open(ScreenName::Import)),
                Button::new(say!("label-backup"), Command::Open(ScreenName::Backup)),
                delete.enabled_if(!self.shown.is_empty()),
            ];
        };
        let delete = say!("message-delete-games", games = Games(ticked.len() as u64));
        vec![
            Button::new(say!("label-cancel"), MyGamesEvent::StopSelecting),
            Button::new(delete, MyGamesEvent::AskToDelete)
                .icon(Icon::Bin)
                .main()
                .enabled_if(!ticked.is_empty()),
        ]
    }

    fn choose(&mut self, row: usize, cx: &mut Context) {
        let (Some(list), Some(&index)) = (&self.list, self.shown.get(row)) else { return };
        let Some(ticked) = self.selection.as_mut().map(Arc::make_mut) else {
            return SavedGamePage::open(list, index, cx);
        };
        let id = list.games[index].id;
        if !ticked.remove(&id) {
            ticked.insert(id);
        }
    }
}

impl Screen for MyGames {
    fn view(&self, model: &Model) -> Body {
        let mut page = Page::new(say!("label-my-games"), Vec::new());
        if self.boards.len() > 1 {
            page.parts.push(Part::Choice(self.filter_choice()));
        }
        page.parts.extend(self.list.as_ref().map(|list| {
            if self.shown.is_empty() {
                Part::prompt(Icon::Grid, say!("label-no-games-yet"))
            } else {
                Part::List(self.rows(list.clone(), model))
            }
        }));
        page.parts.push(Part::Buttons(self.buttons()));
        page.remarks.extend(self.selection.as_ref().map(|_| say!("label-choose-games-to-delete")));
        Body::Page(page)
    }

    fn key(&self, stroke: Keystroke, _: Option<Command>, _: &Model) -> Option<Command> {
        match (stroke.key, &self.selection) {
            (Key::Delete, None) => Some(MyGamesEvent::StartSelecting.into()),
            (Key::Delete, Some(_)) => Some(MyGamesEvent::AskToDelete.into()),
            (Key::Escape, Some(_)) => Some(MyGamesEvent::StopSelecting.into()),
            _ => None,
        }
    }

    fn key_help(&self, _: &Model) -> Vec<String> {
        vec![
            say!("label-enter-chooses"),
            say!("label-end-reaches-buttons"),
            say!("label-delete-deletes"),
            say!("label-esc-goes-back"),
        ]
    }

    fn update(&mut self, event: ScreenEvent, cx: &mut Context) {
        let ScreenEvent::MyGames(event) = event else { return };
        match event {
            MyGamesEvent::Filter(position) => {
                self.filter =
                    position.checked_sub(1).and_then(|index| self.boards.get(index)).copied();
                self.apply_filter();
            }
            MyGamesEvent::Choose(row) => self.choose(row, cx),
            MyGamesEvent::StartSelecting => {
                self.selection = (!self.shown.is_empty()).then(Arc::default)
            }
            MyGamesEvent::StopSelecting => self.selection = None,
            MyGamesEvent::AskToDelete => {
                let (Some(list), Some(ticked)) = (&self.list, &self.selection) else { return };
                let games = list.games.iter().filter(|game| ticked.contains(&game.id));
                DeletePage::open(games.collect(), list.now, cx);
            }
        }
    }

    /// Asks for the games each time, since the page that has just closed may have deleted some.
    fn shown(&mut self, cx: &mut Context) {
        cx.await_survey();
    }

    fn surveyed(&mut self, list: &Arc<GameList>, _: &Model) {
        let saved = || list.games.iter().filter(|game| !game.is_unlisted);
        self.boards =
            BTreeSet::from_iter(saved().map(|game| game.rules.size())).into_iter().collect();
        self.filter = self.filter.filter(|size| self.boards.contains(size));
        // The choosing is over once the ticked games have been deleted.
        if let Some(ticked) = self.selection.take_if(|ticked| !ticked.is_empty()) {
            let left =
                HashSet::from_iter(saved().map(|game| game.id).filter(|id| ticked.contains(id)));
            self.selection = (!left.is_empty()).then(|| Arc::new(left));
        }
        self.list = Some(list.clone());
        self.apply_filter();
    }
}
