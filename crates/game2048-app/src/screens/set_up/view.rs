//! What stands round the board that is being set up.

use game2048_assets::say;
use game2048_core::Tile;
use game2048_profile::NewTiles;

use super::SetUp;
use crate::{
    Command, Edit, Key,
    events::SetUpEvent,
    model::Model,
    scene::{BoardView, Button, Fact, GameView, Icon, Part, Pill, Sheet, Title},
    screens::grades,
    words::{self, key_name, size_name},
};

/// The palette offers an empty cell, and the tiles up to this exponent. `+` goes beyond.
const LARGEST_OFFERED: u8 = 15;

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
pub fn tool_reminders() -> impl Iterator<Item = String> {
    let tools = tools().into_iter().rev();
    tools.map(|(_, label, key, _)| format!("{} {}", key_name(key), label.to_lowercase()))
}

pub fn tool_for(key: Key) -> Option<Command> {
    tools().into_iter().find(|&(_, _, own, _)| own == key.folded()).map(|(.., command)| command)
}

impl SetUp {
    pub(super) fn game_view(&self, model: &Model) -> GameView {
        let board = self.editor.board;
        let title = match self.purpose {
            NewTiles::Dealt => say!("label-set-up-a-board"),
            NewTiles::Placed => say!("label-follow-a-game"),
        };
        let tiles = (0..=LARGEST_OFFERED).map(Tile::from_exponent);
        let palette = Part::TilePicker(
            tiles.map(|tile| (tile, SetUpEvent::PutAndGoOn(tile).into())).collect(),
        );
        let how = match self.purpose {
            NewTiles::Dealt => say!("label-how-to-set-up"),
            NewTiles::Placed => say!("label-how-to-follow"),
        };
        let mut view = GameView {
            sheet: Some(Sheet::of(vec![palette.clone()])),
            side_sheet: Some(Sheet::of(vec![Part::text(how), palette])),
            toolbar: self.toolbar(model),
            ..GameView::new(
                Title::Back(title.to_string()),
                Fact::new(say!("label-board-is"), size_name(board.size())),
                Pill::quiet(say!("label-type-click-or-paste")),
                BoardView { pickable: board.size().cells().collect(), ..BoardView::at_rest(board) },
            )
        };
        match &self.hint {
            Some(hint) => grades::show(&mut view, &hint.advice, words::coach::lesson(hint)),
            None => view.board.cursor = Some(self.editor.cursor),
        }
        view
    }

    fn toolbar(&self, model: &Model) -> Vec<Button> {
        let tool = |(icon, label, key, command): (_, _, _, Command)| Button {
            key: model.name_of(key),
            ..Button::new(label, command).icon(icon)
        };
        let mut buttons = Vec::from(tools().map(tool));
        // A terminal pastes by itself.
        if model.platform.has_window {
            buttons
                .insert(0, Button::new(say!("label-paste"), Command::Paste).icon(Icon::Clipboard));
        }
        let key = model.key_for(Command::Hint);
        let hint =
            Button { key, ..Button::new(say!("label-hint"), Command::Hint).icon(Icon::Bulb) };
        buttons.extend(model.allows_help().then_some(hint));
        let is_main = |button: &Button| button.command == Some(self.main_command());
        buttons
            .into_iter()
            .map(|button| if is_main(&button) { button.main() } else { button })
            .collect()
    }
}
