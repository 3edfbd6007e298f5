//! What the player can ask for.

use game2048_core::{Cell, Direction, Size, Spawn, Tile};
use game2048_profile::{GameId, NewTiles, settings::Setting};

use super::{
    key::{Key, Keystroke},
    text::Edit,
};
use crate::scene::Focus;

/// What a key, a click or a typed word asks for. A screen ignores those that are not for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    // On any screen.
    /// Show a screen over the current one.
    Open(ScreenName),
    /// Leave the current screen.
    Back,
    /// Move the focus.
    Focus(Focus),
    /// Start a game with the current rules.
    NewGame,
    /// Play the day's game.
    Daily,
    /// Play on from the position after this move, as a new game.
    Retry(usize),
    /// Leave the coach's copy, or a game from elsewhere, for the player's own game.
    OwnGame,
    /// Do something with a saved game.
    Saved(GameId, GameAction),
    /// Switch the sound off or on.
    ToggleMute,
    /// Enter or leave full screen.
    ToggleFullScreen,
    /// Read the clipboard.
    Paste,
    /// Pick a game's file in the system's dialog.
    Browse,
    /// Hide the notice.
    Dismiss,
    /// End the program.
    Quit,

    // On the game.
    /// Slide the tiles.
    Move(Direction),
    /// Take back a move, or a new game that has none.
    Undo,
    /// Play an undone move again.
    Redo,
    /// In a followed game, make a move and place its new tile.
    Follow(Direction, Spawn),
    /// Close the sheet of a win or an opened game, or drop a move whose tile is still to be placed.
    Continue,
    /// Have the coach play a finished daily game's tiles. On a screen, it does so unasked.
    Compare,
    /// Ask for the best move.
    Hint,
    /// Let the coach play, or take over from it.
    Autoplay,
    /// Let the coach play this many moves, flat out.
    AutoplayMoves(usize),

    // Where tiles are put on a board.
    /// Move the cursor.
    Cursor(Direction),
    /// Pick a cell.
    Cell(Cell),
    /// Put a tile under the cursor, or none.
    Put(Option<Tile>),
    /// The same, and move on to the next cell.
    PutAndGoOn(Option<Tile>),
    /// Offer other sizes.
    AskForSize,
    /// Change the board's size.
    Resize(Size),
    /// Start a game from the board.
    Begin(NewTiles),

    // On a page, or the replay.
    /// Do what the page is for, such as starting the game that it describes.
    Confirm,
    /// Open an entry of the page's list, counted from 0.
    Choose(usize),
    /// Put a switch, a choice or a slider in a position, counted from 0.
    Set(Field, usize),
    /// Change the page's text field.
    Edit(Edit),
    /// Show buttons that type into it, for a player with no keyboard.
    Keypad,
    /// Write a backup.
    BackUp,
    /// Merge a backup in.
    Restore,
    /// Ask before deleting the game that the page is about.
    AskToDelete,
    /// Pose the review's mistakes as puzzles.
    Practise,
    /// Work the replay.
    Replay(ReplayControl),
    /// Give this key to the action that is waiting for one.
    Bind(Keystroke),
    /// Take a key from its action.
    Unbind(Key),
    /// Give the page's action its default keys.
    ResetKeys,
}

impl Command {
    /// What the arrows and Esc do away from the board, whatever the player has bound.
    pub(crate) fn fixed_for(key: Key) -> Option<Command> {
        match key {
            Key::Escape => Some(Command::Open(ScreenName::Menu)),
            Key::Arrow(direction) => Some(Command::Move(direction)),
            _ => None,
        }
    }

    /// Whether holding its key down gives it again and again.
    pub(crate) fn repeats(self) -> bool {
        matches!(
            self,
            Command::Move(_)
                | Command::Cursor(_)
                | Command::Undo
                | Command::Redo
                | Command::Focus(_)
                | Command::Edit(Edit::Backspace | Edit::Delete | Edit::Left | Edit::Right)
                | Command::Set(Field::AnyGoal | Field::AnyChance | Field::Page | Field::Day, _)
                | Command::Set(Field::Position | Field::Setting(Setting::Volume), _)
                | Command::Replay(ReplayControl::StepBack | ReplayControl::StepOn)
        )
    }
}

/// A command that keys can be bound to: its place in the table of bindings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Action(pub(super) usize);

/// A screen that can be opened from anywhere. The others are opened by the screen that they detail.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScreenName {
    /// Leads to the rest.
    Menu,
    /// The rules and the seed of a new game.
    NewGame,
    /// The calendar of daily games.
    Daily,
    /// The ways to open a game from elsewhere.
    OpenGame,
    /// The current game's code, which is copied.
    Share,
    /// Watching the current game again.
    Replay,
    /// The coach's judgement of the current game.
    Review,
    /// A board to set up, for a game whose new tiles come this way.
    SetUp(NewTiles),
    /// The offer to solve a small board.
    Solve,
    /// The list of games.
    SavedGames,
    /// Backing up, and restoring.
    Backup,
    /// The records.
    Statistics,
    /// Theme, animation and sound.
    Settings,
    /// Every action and its keys.
    Keys,
    /// The keys of one action.
    KeysOf(Action),
    /// Waits for the key to bind, in place of this one or else beside the others.
    PressKey(Action, Option<Key>),
    /// The rules and the keys.
    Help,
}

/// A value that a switch, a choice or a slider sets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    /// A new game's size, among the usual ones.
    Size,
    /// Its width.
    Columns,
    /// Its height.
    Rows,
    /// Its winning tile, among the usual ones.
    Goal,
    /// The same, among all.
    AnyGoal,
    /// Its chance of a 4, among the usual ones.
    Chance,
    /// The same, among all.
    AnyChance,
    /// A setting of `data.ini`.
    Setting(Setting),
    /// Whether the window fills the screen.
    FullScreen,
    /// Which rule set the statistics are for.
    Rules,
    /// Which part of a long list of games is shown.
    Page,
    /// Which daily game is shown, by its number.
    Day,
    /// How fast the coach or the replay plays.
    Speed,
    /// How many moves of the replay have been made.
    Position,
    /// Which of a review's mistakes is shown.
    Moment,
    /// Whether a 2 or a 4 is to be placed.
    NewTile,
}

/// What can be done with a saved game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameAction {
    /// Play on in it.
    Resume,
    /// Watch it.
    Replay,
    /// Have the coach judge it.
    Review,
    /// Play its tiles from the start, with its score beside the player's.
    Beat,
    /// Copy its code.
    Share,
    /// Write it to a file of its own.
    Export,
    /// Remove it, but not its records.
    Delete,
}

/// The replay's controls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReplayControl {
    /// One move back.
    StepBack,
    /// One move on.
    StepOn,
    /// Start or stop playing.
    PlayPause,
    /// List the moves that first made each large tile, and the mistakes.
    Jump,
    /// Review the game that is being replayed.
    Review,
    /// Start a new game from the position shown.
    PlayOn,
}
