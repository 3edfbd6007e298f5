//! The stack of screens, the focus in them, and the simple pages.

use game2048_core::Direction;

use super::{App, Layer, setup::Setup};
use crate::{
    Command, Field, GameAction, Question, Screen, Step,
    scene::{Page, Row},
    timeline::Timeline,
};

impl App {
    /// `None` while the game itself is showing.
    pub(super) fn screen(&self) -> Option<Screen> {
        self.layers.last().map(|layer| layer.screen)
    }

    pub(super) fn page(&self) -> Option<Page> {
        let Layer { screen, focus } = *self.layers.last()?;
        let (title, rows) = match screen {
            Screen::Menu => ("Menu", self.menu_rows()),
            Screen::NewGame => ("New game", self.setup.rows()),
            Screen::SavedGames => ("Saved games", self.saved_games_rows()),
            Screen::SavedGame(id) => ("Saved game", self.saved_game_rows(id)),
            Screen::ConfirmDelete(id) => ("Delete this game?", self.confirm_delete_rows(id)),
            Screen::Statistics => ("Statistics", self.statistics_rows()),
            Screen::Settings => ("Settings", self.settings_rows()),
            Screen::Keys => {
                ("Keys", self.key_rows(|action| Some(Command::Open(Screen::KeysOf(action)))))
            }
            Screen::KeysOf(action) => (action.label(), self.keys_of_rows(action)),
            Screen::PressKey(action) => {
                (action.label(), vec![Row::Text("Press the key to add.".into())])
            }
            Screen::Help => ("Help", self.help_rows()),
            Screen::Messages => ("Please check", self.message_rows()),
            Screen::Milestones => ("Jump to", self.replay.as_ref()?.milestone_rows()),
            Screen::Review => ("Review", self.review_rows()),
            Screen::Replay => return None,
        };
        let stops = || (0..rows.len()).filter(|&row| rows[row].takes_focus());
        let focus = stops().find(|&row| row >= focus).or(stops().next_back()).unwrap_or(0);
        Some(Page { title: title.into(), rows, focus })
    }

    pub(super) fn open(&mut self, screen: Screen) {
        self.stop_autoplay();
        match screen {
            Screen::NewGame => self.setup = Setup::like(self.game().rules()),
            Screen::SavedGames | Screen::Statistics => {
                self.library = super::Library::default();
                self.ask(Question::List);
            }
            _ => {}
        }
        // A page about one game opens on its first action, below the game itself.
        let focus = usize::from(matches!(screen, Screen::SavedGame(_) | Screen::ConfirmDelete(_)));
        self.layers.push(Layer { screen, focus });
    }

    pub(super) fn back(&mut self) {
        self.notice = None;
        match self.layers.pop().map(|layer| layer.screen) {
            Some(Screen::Replay) => (self.replay, self.timeline) = (None, Timeline::default()),
            Some(Screen::Review) => {
                self.reviewing = None;
                self.think(None);
            }
            _ => {}
        }
    }

    /// Runs a command from the mouse. The focus follows it, and on a page a swipe scrolls.
    pub(super) fn click(&mut self, command: Command) {
        let Some(page) = self.page() else {
            return self.run(match command {
                Command::Move(_) if self.screen().is_some() => return,
                _ => command,
            });
        };
        let row_command = match command {
            Command::Move(Direction::Up) => return self.scroll(5),
            Command::Move(Direction::Down) => return self.scroll(-5),
            Command::Adjust(field, _) => Command::Adjust(field, Step::Next),
            _ => command,
        };
        if let Some(row) = page.rows.iter().position(|row| row.command() == Some(row_command)) {
            self.focus(row);
        }
        self.run(command);
    }

    pub(super) fn focus(&mut self, row: usize) {
        if let Some(layer) = self.layers.last_mut() {
            layer.focus = row;
        }
    }

    pub(super) fn scroll(&mut self, by: isize) {
        let Some(page) = self.page() else { return };
        let stops: Vec<usize> =
            (0..page.rows.len()).filter(|&row| page.rows[row].takes_focus()).collect();
        let target = stops.partition_point(|&row| row < page.focus).saturating_add_signed(by);
        self.focus(stops.get(target).copied().unwrap_or(usize::MAX));
    }

    pub(super) fn adjust(&mut self, field: Field, step: Step) {
        match field {
            Field::Columns | Field::Rows | Field::Target | Field::Chance => {
                self.setup.adjust(field, step)
            }
            Field::Theme => self.step_theme(step),
            Field::Animation => self.step_speed(step),
            Field::Volume => self.step_volume(step),
            Field::Sound => self.toggle_mute(),
            Field::FullScreen => self.run(Command::ToggleFullScreen),
            Field::Rules => self.step_statistics(step),
            Field::Page => self.library.turn_page(step),
        }
    }

    fn menu_rows(&self) -> Vec<Row> {
        let open = |label, screen| Row::action(label, Command::Open(screen));
        vec![
            Row::action("Resume", Command::Back),
            open("New game", Screen::NewGame),
            Row::action("Daily game", Command::Daily),
            Row::action("Replay this game", Command::Saved(self.session.id(), GameAction::Replay)),
            Row::action("Review this game", Command::Review),
            open("Saved games", Screen::SavedGames),
            open("Statistics", Screen::Statistics),
            open("Settings", Screen::Settings),
            open("Help", Screen::Help),
            Row::action("Quit", Command::Quit),
        ]
    }

    fn message_rows(&self) -> Vec<Row> {
        let mut rows = vec![Row::action("Play anyway", Command::Back)];
        // A row that takes the focus after each message lets a long list scroll.
        for message in &self.messages {
            let (kind, text) = message.split_once(": ").unwrap_or((message, ""));
            rows.extend([Row::pair(kind.to_uppercase(), ""), Row::Text(text.into())]);
        }
        rows
    }

    fn help_rows(&self) -> Vec<Row> {
        let target = self.game().rules().target();
        let rules = format!(
            "Slide the tiles with the keys, or by dragging. Two that match merge into their sum. \
             Make {target} to win. Every move is saved."
        );
        [Row::Text(rules)].into_iter().chain(self.key_rows(|_| None)).collect()
    }
}
