//! What the player can ask for.

use game2048_core::Direction;
use game2048_profile::{
    GameId,
    settings::{Setting, Step},
};

use super::key::{Key, Keystroke};

/// What a key, a click or a typed word asks for. A screen ignores those that are not for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    // On any screen.
    /// Show a screen over the current one.
    Open(ScreenName),
    /// Leave the current screen.
    Back,
    /// Move the focus to a row of the page, or a button of the dialog.
    Focus(usize),
    /// Move the focus by some rows.
    Scroll(isize),
    /// Start a game with the current rules.
    NewGame,
    /// Play the day's game.
    Daily,
    /// Play on from the position after this move, as a new game.
    Retry(usize),
    /// Leave the coach's copy for the player's own game.
    OwnGame,
    /// Do something with a saved game.
    Saved(GameId, GameAction),
    /// Switch the sound off or on.
    ToggleMute,
    /// Enter or leave full screen.
    ToggleFullScreen,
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
    /// Close the dialog and play on.
    Continue,
    /// Ask for the best move.
    Hint,
    /// Let the coach play, or take over from it.
    Autoplay,
    /// Let the coach play this many moves, flat out.
    AutoplayMoves(usize),
    /// Make autoplay slower or faster.
    AutoplaySpeed(Step),

    // On a page, or the replay.
    /// Do what the page is for, such as starting the game that it describes.
    Confirm,
    /// Open an entry of the page's list, counted from 0.
    Choose(usize),
    /// Change a value by one step.
    Adjust(Field, Step),
    /// Add a digit to the new game's seed, or with `None`, remove one.
    SeedDigit(Option<u8>),
    /// Ask before deleting the game that the page is about.
    AskToDelete,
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
                | Command::Undo
                | Command::Redo
                | Command::Scroll(_)
                | Command::Adjust(Field::Target | Field::Chance | Field::Page, _)
                | Command::Adjust(Field::Setting(Setting::Volume), _)
                | Command::Replay(ReplayControl::Step(_) | ReplayControl::Seek(_))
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
    /// Watching the current game again.
    Replay,
    /// The coach's judgement of the current game.
    Review,
    /// The offer to solve a small board.
    Solve,
    /// The list of games.
    SavedGames,
    /// The records.
    Statistics,
    /// Theme, animation and sound.
    Settings,
    /// Every action and its keys.
    Keys,
    /// The keys of one action.
    KeysOf(Action),
    /// Waits for the key to bind.
    PressKey(Action),
    /// The rules and the keys.
    Help,
}

/// A value that a page lets the player step through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    /// A new game's width.
    Columns,
    /// Its height.
    Rows,
    /// Its winning tile.
    Target,
    /// Its chance of a 4.
    Chance,
    /// A setting of `data.ini`.
    Setting(Setting),
    /// Whether the window fills the screen.
    FullScreen,
    /// Which rule set the statistics are for.
    Rules,
    /// Which part of a long list of games is shown.
    Page,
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
    /// Write it to a file of its own.
    Export,
    /// Remove it, but not its records.
    Delete,
}

/// The replay's controls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReplayControl {
    /// One move back or on.
    Step(Step),
    /// Show the position after this many moves.
    Seek(usize),
    /// Start or stop playing.
    PlayPause,
    /// Play slower or faster.
    Speed(Step),
    /// List the moves that first made each large tile.
    Jump,
    /// Review the game that is being replayed.
    Review,
    /// Start a new game from the position shown.
    PlayOn,
}
