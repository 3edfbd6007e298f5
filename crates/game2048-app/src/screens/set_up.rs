//! Setting up a board: to ask the coach about it, to play from it, or to follow a game from it.

mod editor;
mod size;
mod view;

use game2048_assets::say;
use game2048_core::{Board, Cell, Rules, Tile};
use game2048_profile::{GameCode, NewTiles, PastedBoard, Standing};

use super::{Event, Next, Play, Screen, reminders};
use crate::{
    Announcement, CoachReply, CoachStatus, CoachTask, Command, Edit, Hint, Key, Keystroke,
    ScreenName, context::Context, scene::Body,
};
use editor::Editor;
use size::SizePage;

/// A board that the player has begun to enter, and the cell where they stopped.
#[derive(Clone, Copy)]
pub struct Draft {
    pub board: Board,
    cursor: Cell,
}

impl Draft {
    pub fn new(board: Board) -> Draft {
        Draft { board, cursor: Cell::new(0, 0) }
    }
}

pub struct SetUp {
    editor: Editor,
    /// The board that the editor starts from when there is no draft.
    default_board: Board,
    /// What it was opened for, which decides its main button.
    purpose: NewTiles,
    /// For the board as it stands.
    hint: Option<Hint>,
    /// Whether the player asked for a hint before the coach was loaded, and has had none yet.
    is_hint_owed: bool,
}

impl SetUp {
    pub fn new(purpose: NewTiles, context: &Context) -> SetUp {
        let board = context.game().board();
        // A board that counts for records is not copied: a hint on it would make that game assisted.
        let is_free = context.games.current().standing() == Standing::Unranked;
        let default_board = if is_free { board } else { Board::empty(board.size()) };
        let mut editor = Editor::new(default_board);
        if let Some(draft) = context.draft {
            editor.board = draft.board;
            editor.cursor = draft.cursor;
        }
        SetUp { editor, default_board, purpose, hint: None, is_hint_owed: false }
    }

    /// An empty or unchanged board is no draft, since it would only hide a later game's board.
    fn draft(&self) -> Option<Draft> {
        let Editor { board, cursor, .. } = self.editor;
        let is_entered = board != self.default_board && board.largest_tile().is_some();
        is_entered.then_some(Draft { board, cursor })
    }

    /// Keeps the edited board, and drops the coach's work on the one before.
    fn after_edit(&mut self) -> Vec<Next> {
        self.hint = None;
        let mut next = vec![Next::KeepDraft(self.draft()), Next::StopCoach];
        next.extend(self.ask_if_owed());
        next
    }

    fn ask_if_owed(&self) -> Option<Next> {
        (self.is_hint_owed && self.obstacle().is_none()).then_some(Next::Run(Command::Hint))
    }

    /// The current game's, as far as they suit the board.
    fn rules(&self, context: &Context) -> Rules {
        let current = context.game().rules();
        match self.editor.board.size() {
            size if size == current.size() => current,
            size => Rules::new(size).with_four_chance(current.four_chance()),
        }
    }

    /// Why nothing can be done with the board yet.
    fn obstacle(&self) -> Option<String> {
        match self.editor.board {
            board if board.largest_tile().is_none() => Some(say!("message-board-is-empty")),
            board if board.legal_moves().is_empty() => Some(say!("message-board-has-no-move")),
            _ => None,
        }
    }

    fn main_command(&self) -> Command {
        match self.purpose {
            NewTiles::Dealt => Command::Hint,
            NewTiles::Placed => Command::Begin(NewTiles::Placed),
        }
    }

    fn run(&mut self, command: Command, context: &Context) -> Vec<Next> {
        let board = self.editor.board;
        let next = match (command, self.obstacle()) {
            (Command::Hint, _) if !context.allows_help() => {
                Next::Notify(say!("message-help-is-off"))
            }
            (Command::Hint | Command::Begin(_), Some(obstacle)) => Next::Notify(obstacle),
            (Command::Hint, None) => {
                self.is_hint_owed |= !context.has_coach();
                Next::Coach(CoachTask::Hint(board, self.rules(context)))
            }
            (Command::Begin(new_tiles), None) => {
                let begin = Play::SetUp(self.rules(context), board, new_tiles);
                return vec![Next::KeepDraft(None), Next::Play(begin)];
            }
            (Command::AskForSize, _) => Next::push(SizePage(board.size())),
            _ if self.editor.run(command) => return self.after_edit(),
            _ => return Vec::new(),
        };
        vec![next]
    }
}

impl Screen for SetUp {
    fn body(&self, context: &Context) -> Body {
        Body::Game(Box::new(self.view(context)))
    }

    fn update(&mut self, event: Event, context: &Context) -> Vec<Next> {
        if matches!(event, Event::Coach(_)) || context.coach == CoachStatus::Unreachable {
            self.is_hint_owed = false;
        }
        match event {
            Event::Command(command) => self.run(command, context),
            Event::Shown => Vec::from_iter(self.ask_if_owed()),
            Event::Coach(CoachReply::Hint(hint)) => {
                self.hint = Some(hint.clone());
                let note = Next::Play(Play::NoteHint(hint.advice.board));
                vec![note, Next::Run(Command::Dismiss), Next::Announce(Announcement::Hint(hint))]
            }
            _ => Vec::new(),
        }
    }

    fn key(&self, stroke: Keystroke, bound: Option<Command>, _: &Context) -> Option<Command> {
        let tile = self.editor.tile();
        let halved = tile.and_then(|tile| Tile::from_exponent(tile.exponent() - 1));
        let doubled = tile.map_or(Some(Tile::TWO), |tile| tile.doubled().or(Some(tile)));
        Some(match (stroke.key, bound.or(Command::fixed_for(stroke.key))) {
            (Key::Char(sign @ ('0'..='9' | ' ' | ',' | '/' | '.')), _) => {
                Command::Edit(Edit::Insert(sign))
            }
            (Key::Char('+' | '='), _) => Command::Put(doubled),
            (Key::Char('-'), _) => Command::Put(halved),
            (Key::Backspace | Key::Delete, _) => Command::Put(None),
            (Key::Ctrl('u'), _) => Command::Edit(Edit::Clear),
            (Key::Enter, _) => self.main_command(),
            (_, Some(Command::Move(direction))) => Command::Cursor(direction),
            (key, _) if view::tool_for(key).is_some() => view::tool_for(key)?,
            (_, Some(Command::Open(ScreenName::Menu))) => Command::Back,
            (_, Some(usual @ (Command::Hint | Command::Quit | Command::ToggleFullScreen))) => usual,
            _ => return None,
        })
    }

    fn key_help(&self, _: &Context) -> Vec<String> {
        let enter = match self.purpose {
            NewTiles::Dealt => say!("label-enter-asks"),
            NewTiles::Placed => say!("label-enter-follows"),
        };
        let mut all =
            reminders(&[enter, say!("label-digits-are-tile"), say!("label-space-is-next-cell")]);
        all.extend(view::tool_reminders());
        all.push(say!("label-esc-goes-back"));
        all
    }

    fn paste(&mut self, text: &str) -> Vec<Next> {
        let PastedBoard { board } = match text.parse() {
            Ok(pasted) => pasted,
            Err(_) if GameCode::is_in(text) => return vec![Next::Import(text.into())],
            Err(error) => return vec![Next::Notify(say!("message-not-a-board", cause = error))],
        };
        self.editor = Editor::new(board);
        let mut next = self.after_edit();
        next.push(Next::Run(Command::Dismiss));
        next.push(Next::Announce(Announcement::Board(board)));
        next
    }
}
