//! What a frontend can tell the app.

use game2048_core::Direction;

use game2048_store::GameId;

use crate::{Key, Keystroke, keymap::Action};

/// An event from a frontend.
#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    /// A key whose release will not be reported, as in a terminal.
    Key(Keystroke),
    /// A key that repeats until [`Input::Release`].
    Hold(Keystroke),
    /// The held key went up, or the window lost the keyboard.
    Release,
    /// A click, a swipe or a typed word.
    Command(Command),
    /// The frontend has something to tell the player.
    Notice(String),
    /// The window's size in logical pixels, to open it that way next time.
    WindowSize([u16; 2]),
}

/// Something the player asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Slide the tiles.
    Move(Direction),
    /// Take back a move, or a new game that has none.
    Undo,
    /// Play an undone move again.
    Redo,
    /// Start a game with the current rules.
    NewGame,
    /// Ask for the best move.
    Hint,
    /// Let the coach play, or take over from it.
    Autoplay,
    /// Let the coach play this many moves, flat out.
    AutoplayMoves(usize),
    /// Make autoplay slower or faster.
    AutoplaySpeed(Step),
    /// Review the game on screen.
    Review,
    /// Open one of the review's mistakes in the replay.
    ShowMistake(usize),
    /// Close the dialog and play on.
    Continue,
    /// Show a screen over the current one.
    Open(Screen),
    /// Leave the current screen.
    Back,
    /// Move the focus to a row of the page.
    Focus(usize),
    /// Move the focus by some rows.
    Scroll(isize),
    /// Change a value by one step.
    Adjust(Field, Step),
    /// Add a digit to the new game's seed, or with `None`, remove one.
    SeedDigit(Option<u8>),
    /// Start the game that the new-game page describes.
    StartChosenGame,
    /// Play the day's game.
    Daily,
    /// Do something with a saved game.
    Saved(GameId, GameAction),
    /// Work the replay.
    Replay(ReplayControl),
    /// Take a key from its action.
    Unbind(Key),
    /// Give an action its default keys.
    ResetKeys(Action),
    /// Switch the sound off or on.
    ToggleMute,
    /// Enter or leave full screen.
    ToggleFullScreen,
    /// Hide the notice.
    Dismiss,
    /// End the program.
    Quit,
}

/// Something that can be shown instead of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the variants are the screens' titles")]
pub enum Screen {
    Menu,
    NewGame,
    SavedGames,
    SavedGame(GameId),
    ConfirmDelete(GameId),
    Statistics,
    Settings,
    Keys,
    KeysOf(Action),
    /// Waits for the key to bind.
    PressKey(Action),
    Help,
    /// What is wrong with the settings and other files.
    Messages,
    Replay,
    /// The replay's first time at each large tile.
    Milestones,
    Review,
}

/// A value that a page lets the player step through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the variants are the rows' labels")]
pub enum Field {
    Columns,
    Rows,
    Target,
    Chance,
    Theme,
    Animation,
    Volume,
    Sound,
    FullScreen,
    /// Which rule set the statistics are for.
    Rules,
    /// Which part of a long list of games is shown.
    Page,
}

/// Which way to step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "directions")]
pub enum Step {
    Previous,
    Next,
}

impl Step {
    /// The neighbour of `current` among ordered `values`, or `current` at their end.
    pub(crate) fn along<T: PartialOrd + Copy>(
        self,
        values: impl IntoIterator<Item = T>,
        current: T,
    ) -> T {
        let mut values = values.into_iter();
        match self {
            Step::Previous => values.take_while(|value| *value < current).last(),
            Step::Next => values.find(|value| *value > current),
        }
        .unwrap_or(current)
    }

    /// The neighbour of `current` in a ring of `values`.
    pub(crate) fn around<T: PartialEq + Clone>(self, values: &[T], current: &T) -> T {
        let Some(index) = values.iter().position(|value| value == current) else {
            return values.first().unwrap_or(current).clone();
        };
        values[(index + if self == Step::Next { 1 } else { values.len() - 1 }) % values.len()]
            .clone()
    }
}

/// What can be done with a saved game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the variants are the buttons' labels")]
pub enum GameAction {
    Resume,
    Replay,
    Review,
    Export,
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
    /// Start a new game from the position shown.
    PlayOn,
}
