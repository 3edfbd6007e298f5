//! The saved games and the statistics.

use std::collections::BTreeMap;

use game2048_core::{Rules, Tile};
use game2048_store::{GameId, Origin, SavedGame, Statistics, Summary};

use super::App;
use crate::{
    Command, Field, GameAction, Question, Screen, Step, calendar,
    scene::{Bar, Row},
    text::{self, counted, grouped},
};

const GAMES_A_PAGE: usize = 30;
const RECENT_SCORES: usize = 30;
const TILES_CHARTED: u8 = 8;

#[derive(Debug, Default)]
pub(super) struct Library {
    /// `None` until the disk has answered.
    games: Option<Vec<Summary>>,
    statistics: BTreeMap<Rules, Statistics>,
    page: usize,
    /// `None` for the rules of the game in play.
    rules: Option<Rules>,
}

impl Library {
    pub fn fill(&mut self, mut games: Vec<Summary>) {
        self.statistics = Statistics::by_rules(&games);
        games.retain(|game| !game.deleted);
        self.games = Some(games);
        self.page = self.page.min(self.page_count() - 1);
    }

    fn page_count(&self) -> usize {
        self.games.as_ref().map_or(0, Vec::len).div_ceil(GAMES_A_PAGE).max(1)
    }

    pub fn turn_page(&mut self, step: Step) {
        self.page = step.along(0..self.page_count(), self.page);
    }
}

impl App {
    pub(super) fn act_on_game(&mut self, id: GameId, action: GameAction) {
        let is_current = self.session.id() == id;
        match action {
            GameAction::Resume if is_current => return self.layers.clear(),
            GameAction::Replay if is_current => return self.start_replay(self.session.clone()),
            GameAction::Delete => {
                let mut layers = std::mem::take(&mut self.layers);
                if is_current {
                    self.new_game();
                    self.notice = None;
                }
                if self.replaced.as_ref().is_some_and(|replaced| replaced.id() == id) {
                    self.release_replaced();
                    self.announce_playing();
                }
                layers.retain(|layer| matches!(layer.screen, Screen::Menu | Screen::SavedGames));
                self.layers = layers;
            }
            _ => {}
        }
        self.ask(Question::Game(id, action));
    }

    pub(super) fn resume_opened(&mut self, game: SavedGame) {
        // If it is open already, the copy here is the newer.
        if game.id() != self.session.id() {
            let game = self.replaced.take_if(|replaced| replaced.id() == game.id()).unwrap_or(game);
            self.resume(game);
        }
    }

    fn game_row(&self, game: &Summary, command: Option<Command>) -> Row {
        let state = match game.is_over() {
            true => "finished",
            false if game.id == self.session.id() => "in play",
            false => "unfinished",
        };
        let origin = match game.origin {
            Origin::Dealt | Origin::ChosenSeed => "",
            Origin::Daily => ", daily",
            Origin::PlayedOn => ", from a replay",
            Origin::SetUp => ", set up",
            Origin::Imported => ", imported",
            Origin::Branch => ", side line",
        };
        Row::Game {
            board: game.board,
            title: format!("{}, {state}", counted(game.score, "point")),
            detail: format!(
                "{} · {} · {}{origin}",
                calendar::local_time(game.time),
                game.rules.size(),
                counted(game.moves, "move")
            ),
            command,
        }
    }

    pub(super) fn saved_games_rows(&self) -> Vec<Row> {
        let Library { games, page, .. } = &self.library;
        let Some(games) = games else { return Vec::new() };
        let Some(shown) = games.chunks(GAMES_A_PAGE).nth(*page) else {
            return vec![Row::Text(
                "No games yet. Every game is saved here from its first move.".into(),
            )];
        };
        let pages = self.library.page_count();
        let pager = (pages > 1)
            .then(|| Row::choice("Page", format!("{} of {pages}", page + 1), Field::Page));
        let rows = shown
            .iter()
            .map(|game| self.game_row(game, Some(Command::Open(Screen::SavedGame(game.id)))));
        pager.into_iter().chain(rows).collect()
    }

    fn rows_about(&self, id: GameId, rest: impl IntoIterator<Item = Row>) -> Vec<Row> {
        let game = self.library.games.iter().flatten().find(|game| game.id == id);
        game.map(|game| self.game_row(game, None)).into_iter().chain(rest).collect()
    }

    pub(super) fn saved_game_rows(&self, id: GameId) -> Vec<Row> {
        let act = |label, action| Row::action(label, Command::Saved(id, action));
        self.rows_about(
            id,
            [
                act("Resume", GameAction::Resume),
                act("Replay", GameAction::Replay),
                act("Review", GameAction::Review),
                act("Export", GameAction::Export),
                Row::action("Delete…", Command::Open(Screen::ConfirmDelete(id))),
            ],
        )
    }

    pub(super) fn confirm_delete_rows(&self, id: GameId) -> Vec<Row> {
        self.rows_about(
            id,
            [
                Row::action("Keep it", Command::Back),
                Row::action("Delete it for good", Command::Saved(id, GameAction::Delete)),
                Row::Text("Its score stays in the statistics.".into()),
            ],
        )
    }

    pub(super) fn step_statistics(&mut self, step: Step) {
        let current = self.game().rules();
        let mut all: Vec<Rules> =
            self.library.statistics.keys().copied().filter(|&rules| rules != current).collect();
        all.insert(0, current);
        self.library.rules = Some(step.around(&all, &self.library.rules.unwrap_or(current)));
    }

    pub(super) fn statistics_rows(&self) -> Vec<Row> {
        let rules = self.library.rules.unwrap_or(self.game().rules());
        let mut rows = vec![Row::choice("Rules", text::rules(rules), Field::Rules)];
        let Some(found) = self.library.statistics.get(&rules) else {
            rows.extend(
                self.library
                    .games
                    .as_ref()
                    .map(|_| Row::Text("No games with these rules yet.".into())),
            );
            return rows;
        };
        let win_rate = 100.0 * found.wins as f64 / found.games as f64;
        rows.extend([
            Row::pair("Games", grouped(found.games)),
            Row::pair("Wins", format!("{} ({win_rate:.0}%)", grouped(found.wins))),
            Row::pair("Best score", grouped(found.best_score)),
            Row::pair("Best unassisted score", grouped(found.best_unassisted_score)),
            Row::pair("Best tile", found.best_tile().to_string()),
            Row::pair("Moves", grouped(found.moves)),
            score_chart(found),
            tile_chart(found),
        ]);
        rows
    }
}

fn chart(title: &str, unit: &str, values: Vec<(u64, Option<Tile>)>) -> Row {
    let most = values.iter().map(|&(value, _)| value).max().unwrap_or(0);
    let bar =
        |(value, tile)| Bar { height: value as f32 / most.max(1) as f32, tile, is_marked: false };
    Row::Chart {
        title: title.into(),
        scale: format!("up to {}", counted(most, unit)),
        bars: values.into_iter().map(bar).collect(),
    }
}

fn score_chart(statistics: &Statistics) -> Row {
    let recent = &statistics.scores[statistics.scores.len().saturating_sub(RECENT_SCORES)..];
    chart("Recent scores", "point", recent.iter().map(|&score| (score, None)).collect())
}

fn tile_chart(statistics: &Statistics) -> Row {
    let counts = &statistics.largest_tiles;
    let largest = counts.keys().last().map_or(0, |tile| tile.exponent()).max(TILES_CHARTED);
    let tiles = (largest + 1 - TILES_CHARTED..=largest).filter_map(Tile::from_exponent);
    chart(
        "Best tiles reached",
        "game",
        tiles.map(|tile| (counts.get(&tile).copied().unwrap_or(0), Some(tile))).collect(),
    )
}
