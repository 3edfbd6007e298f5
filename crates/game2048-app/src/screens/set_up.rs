//! Setting up a board: to ask the coach about it, to play from it, or to follow a game from it.

mod editor;
mod size;

use game2048_assets::say;
use game2048_core::{Board, Tile};
use game2048_profile::{GameCode, NewTiles, PastedBoard, Standing};

use crate::{
    CoachStatus, Command, Edit, Hint, ImportSource, Key, Keystroke, ScreenName,
    events::{ScreenEvent, SetUpEvent},
    model::{Draft, Model},
    scene::{BoardView, Body, Button, Fact, GameView, Icon, Part, Pill, Sheet, Title},
    screens::{
        grades,
        screen::{Context, Screen},
    },
    words::{self, key_name, size_name, spoken},
};
use editor::Editor;
use size::SizePage;

/// The palette offers an empty cell, and the tiles up to this exponent. `+` goes beyond.
const LARGEST_OFFERED: u8 = 15;

pub struct SetUp {
    editor: Editor,
    /// The board that the editor starts from when there is no draft.
    default_board: Board,
    /// The kind of game that the screen was opened for, which decides its main button.
    purpose: NewTiles,
    /// The hint for the board as it stands.
    hint: Option<Hint>,
    /// Whether the player asked for a hint before the coach was loaded, and has had none yet.
    is_hint_owed: bool,
}

impl SetUp {
    pub fn open(purpose: NewTiles, cx: &mut Context) {
        let board = cx.game().board();
        // A board that counts for records is not copied: a hint on it would make that game assisted.
        let is_free = cx.saved_game().standing() == Standing::Unranked;
        let default_board = if is_free { board } else { Board::empty(board.size()) };
        let mut editor = Editor::new(default_board);
        if let Some(draft) = cx.draft {
            editor.board = draft.board;
            editor.cursor = draft.cursor;
        }
        cx.push(SetUp { editor, default_board, purpose, hint: None, is_hint_owed: false });
    }

    /// Keeps the edited board as the draft, and drops the coach's work on the one before.
    fn after_edit(&mut self, cx: &mut Context) {
        let Editor { board, cursor, .. } = self.editor;
        // An empty or unchanged board is no draft, since it would only hide a later game's board.
        let is_entered = board != self.default_board && board.largest_tile().is_some();
        cx.draft = is_entered.then_some(Draft { board, cursor });
        self.hint = None;
        cx.cancel_coach();
        self.ask_if_hint_is_owed(cx);
    }

    fn ask_if_hint_is_owed(&mut self, cx: &mut Context) {
        self.is_hint_owed &= cx.requests.coach_status != CoachStatus::Unreachable;
        if self.is_hint_owed && !self.editor.board.legal_moves().is_empty() {
            self.ask_for_hint(cx);
        }
    }

    fn ask_for_hint(&mut self, cx: &mut Context) {
        if cx.require_help() && cx.require_playable(self.editor.board) {
            self.is_hint_owed |= !cx.has_coach(self.editor.board.size());
            let rules = cx.rules_for(self.editor.board);
            let hint = cx.hint(self.editor.board, rules);
            Self::on_answer(cx, hint, Self::show_hint);
        }
    }

    fn show_hint(&mut self, hint: Option<Hint>, cx: &mut Context) {
        self.is_hint_owed = false;
        let Some(hint) = hint else { return };
        cx.run(Command::Dismiss);
        cx.announce(words::coach::hint(&hint));
        self.hint = Some(hint);
    }

    fn toolbar(&self, model: &Model) -> Vec<Button> {
        let tool = |icon, label: String, key, command: Command| {
            let button = Button { key, ..Button::new(label, command).icon(icon) };
            if command == self.main_command() { button.main() } else { button }
        };
        let mut buttons = Vec::new();
        // A terminal pastes by itself.
        if model.platform.has_window {
            buttons.push(tool(Icon::Clipboard, say!("label-paste"), None, Command::Paste));
        }
        for (icon, label, key, command) in tools() {
            buttons.push(tool(icon, label, model.name_of(key), command));
        }
        if model.allows_help() {
            let key = model.key_for(Command::Hint);
            buttons.push(tool(Icon::Bulb, say!("label-hint"), key, Command::Hint));
        }
        buttons
    }

    fn main_command(&self) -> Command {
        match self.purpose {
            NewTiles::Dealt => Command::Hint,
            NewTiles::Placed => SetUpEvent::Begin(NewTiles::Placed).into(),
        }
    }
}

impl Screen for SetUp {
    fn view(&self, model: &Model) -> Body {
        let board = self.editor.board;
        let (title, how) = match (self.purpose, model.has_keyboard) {
            (NewTiles::Dealt, true) => (say!("label-set-up-a-board"), say!("label-how-to-set-up")),
            (NewTiles::Dealt, false) => {
                (say!("label-set-up-a-board"), say!("label-how-to-set-up-by-touch"))
            }
            (NewTiles::Placed, _) => (say!("label-follow-a-game"), say!("label-how-to-follow")),
        };
        let in_short = if model.has_keyboard {
            say!("label-type-click-or-paste")
        } else {
            say!("label-tap-cell-then-tile")
        };
        let tiles = (0..=LARGEST_OFFERED).map(Tile::from_exponent);
        let buttons = tiles.map(|tile| (tile, SetUpEvent::PutAndGoOn(tile).into()));
        let palette = Part::TilePicker(buttons.collect());
        let mut view = GameView {
            sheet: Some(Sheet::of(vec![palette.clone()])),
            side_sheet: Some(Sheet::of(vec![Part::text(how), palette])),
            badge: Some(Pill::quiet(in_short).into()),
            toolbar: self.toolbar(model),
            ..GameView::new(
                Title::Back(title),
                Fact::new(say!("label-board-is"), size_name(board.size())),
                BoardView { pickable: board.size().cells().collect(), ..BoardView::at_rest(board) },
            )
        };
        match &self.hint {
            Some(hint) => {
                grades::show(&mut view, &hint.advice, words::coach::explanation(&hint.advice))
            }
            None => view.board.cursor = Some(self.editor.cursor),
        }
        Body::Game(Box::new(view))
    }

    fn update(&mut self, event: ScreenEvent, cx: &mut Context) {
        let ScreenEvent::SetUp(event) = event else { return };
        match event {
            SetUpEvent::Begin(new_tiles) => {
                cx.set_up(self.editor.board, new_tiles);
                return;
            }
            SetUpEvent::AskForSize => return cx.push(SizePage(self.editor.board.size())),
            SetUpEvent::MoveCursor(direction) => self.editor.move_cursor(direction),
            SetUpEvent::Put(tile) => self.editor.put(tile),
            SetUpEvent::PutAndGoOn(tile) => {
                self.editor.put(tile);
                self.editor.advance();
            }
            SetUpEvent::Resize(size) => self.editor.resize(size),
        }
        self.after_edit(cx);
    }

    fn command(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::Hint => return self.ask_for_hint(cx),
            Command::Cell(cell) => self.editor.go_to(cell),
            Command::Edit(Edit::Insert(typed)) => self.editor.type_char(typed),
            Command::Edit(Edit::Clear) => {
                self.editor = Editor::new(Board::empty(self.editor.board.size()));
            }
            _ => return,
        }
        self.after_edit(cx);
    }

    fn shown(&mut self, cx: &mut Context) {
        self.ask_if_hint_is_owed(cx);
    }

    fn key(&self, stroke: Keystroke, bound: Option<Command>, _: &Model) -> Option<Command> {
        let tile = self.editor.tile();
        let halved = tile.and_then(|tile| Tile::from_exponent(tile.exponent() - 1));
        let doubled = tile.map_or(Some(Tile::TWO), |tile| tile.doubled().or(Some(tile)));
        Some(match (stroke.key, bound.or(Command::fixed_for(stroke.key))) {
            (Key::Char(typed @ ('0'..='9' | ' ' | ',' | '/' | '.')), _) => {
                Command::Edit(Edit::Insert(typed))
            }
            (Key::Char('+' | '='), _) => SetUpEvent::Put(doubled).into(),
            (Key::Char('-'), _) => SetUpEvent::Put(halved).into(),
            (Key::Backspace | Key::Delete, _) => SetUpEvent::Put(None).into(),
            (Key::Ctrl('u'), _) => Command::Edit(Edit::Clear),
            (Key::Enter, _) => self.main_command(),
            (_, Some(Command::Move(direction))) => SetUpEvent::MoveCursor(direction).into(),
            (key, _) if tool_for(key).is_some() => tool_for(key)?,
            (_, Some(Command::Open(ScreenName::Menu))) => Command::Back,
            (_, Some(usual @ (Command::Hint | Command::Quit | Command::ToggleFullScreen))) => usual,
            _ => return None,
        })
    }

    fn key_help(&self, _: &Model) -> Vec<String> {
        let enter = match self.purpose {
            NewTiles::Dealt => say!("label-enter-asks"),
            NewTiles::Placed => say!("label-enter-follows"),
        };
        let mut all = vec![enter, say!("label-digits-are-tile"), say!("label-space-is-next-cell")];
        all.extend(tool_reminders());
        all.push(say!("label-esc-goes-back"));
        all
    }

    fn paste(&mut self, text: String, cx: &mut Context) {
        match text.parse() {
            Ok(PastedBoard { board }) => {
                self.editor = Editor::new(board);
                self.after_edit(cx);
                cx.run(Command::Dismiss);
                cx.announce(spoken::board(board));
            }
            Err(_) if GameCode::is_in(&text) => cx.visit(vec![ImportSource::Text(text)]),
            Err(error) => cx.notify(say!("message-not-a-board", cause = error)),
        }
    }
}

/// The buttons of the toolbar, with their keys.
fn tools() -> [(Icon, String, Key, Command); 4] {
    let begin = |new_tiles| SetUpEvent::Begin(new_tiles).into();
    [
        (Icon::Bin, say!("label-clear"), Key::Char('c'), Command::Edit(Edit::Clear)),
        (Icon::Grid, say!("label-size"), Key::Char('z'), SetUpEvent::AskForSize.into()),
        (Icon::Person, say!("label-play-this-board"), Key::Char('p'), begin(NewTiles::Dealt)),
        (Icon::Pencil, say!("label-follow"), Key::Char('o'), begin(NewTiles::Placed)),
    ]
}

/// Reminders such as `P play`, starting with the tool that is needed most.
fn tool_reminders() -> impl Iterator<Item = String> {
    let tools = tools().into_iter().rev();
    tools.map(|(_, label, key, _)| format!("{} {}", key_name(key), label.to_lowercase()))
}

fn tool_for(key: Key) -> Option<Command> {
    tools().into_iter().find(|&(_, _, own, _)| own == key.folded()).map(|(.., command)| command)
}
