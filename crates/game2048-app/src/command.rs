//! What the player asks for, whether by a key, a click or a swipe.
//!
//! Each button of a scene holds a [`Command`], and each key is turned into one. The app gives the
//! command to the screen on top, and then does what that command does on every screen. What only
//! one screen understands is an event of that screen's own type, in [`events`].

pub mod events;

use game2048_core::{Cell, Direction};
use game2048_profile::{GameId, NewTiles, settings::Setting};

use crate::{Key, LessonId, drills::DrillStart};
use events::{NewGameEvent, RuleControl, ScreenEvent, SettingsEvent};

/// A request of the player's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    // The app carries these out, whichever screen is on top.
    /// Show a screen over the current one.
    Open(ScreenName),
    /// Leave the current screen.
    Back,
    Focus(Focus),
    /// Start a game with the current rules.
    NewGame,
    /// Play today's daily game.
    Daily,
    /// Leave the coach's copy, or a game from elsewhere, for the player's own game.
    OwnGame,
    /// Do something with a saved game.
    Saved(GameId, GameAction),
    ToggleMute,
    ToggleFullScreen,
    /// Read the clipboard.
    Paste,
    /// Pick a file in the system's dialog.
    Browse,
    /// Hide the notice.
    Dismiss,
    Quit,

    // Each screen that shows a board gives these its own meaning.
    Move(Direction),
    Undo,
    Redo,
    Hint,
    /// Let the coach play, or take over from it.
    Autoplay,
    /// A click on a cell of the board.
    Cell(Cell),

    // A screen with a text field handles these.
    Edit(Edit),
    /// A click on the text field, which may show buttons that type into it.
    Keypad,

    /// Put a switch, a choice or a slider in a position, counted from 0. The screen receives that
    /// as the event which [`Field::event`] gives.
    Set(Field, usize),
    /// An event of one screen's own.
    Screen(ScreenEvent),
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

    /// What a key means on the board of a lesson or a puzzle, where the game's other keys do nothing.
    pub(crate) fn on_practice_board(key: Key, bound: Option<Command>) -> Option<Command> {
        match bound.or(Command::fixed_for(key))? {
            Command::Open(ScreenName::Menu) => Some(Command::Back),
            usual @ (Command::Move(_) | Command::Quit | Command::ToggleFullScreen) => Some(usual),
            _ => None,
        }
    }

    /// Whether a key that is held down gives this command again and again.
    pub(crate) fn repeats(self) -> bool {
        match self {
            Command::Move(_) | Command::Undo | Command::Redo | Command::Focus(_) => true,
            Command::Edit(Edit::Backspace | Edit::Delete | Edit::Left | Edit::Right) => true,
            Command::Set(field, position) => field.event(position).repeats(),
            Command::Screen(event) => event.repeats(),
            _ => false,
        }
    }
}

impl<E: Into<ScreenEvent>> From<E> for Command {
    fn from(event: E) -> Command {
        Command::Screen(event.into())
    }
}

/// A screen that a key or any other screen can open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScreenName {
    Menu,
    NewGame,
    Daily,
    /// What can be done with the game in play.
    ThisGame,
    /// The ways to open a game from elsewhere.
    Import,
    Share,
    Replay,
    Review,
    Learn,
    Lesson(LessonId),
    Puzzles,
    Drills,
    Drill(DrillStart),
    /// The choice of which moves the coach holds back.
    WithCoach,
    /// The editor of a board, for a game whose new tiles come in this way.
    SetUp(NewTiles),
    Solve,
    MyGames,
    Backup,
    Statistics,
    Settings,
    Keys,
    KeysOf(Action),
    /// Waits for the key to bind to an action, in place of this key or else beside its others.
    PressKey(Action, Option<Key>),
    Help,
}

/// What can be done with a saved game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameAction {
    Resume,
    Replay,
    Review,
    /// Play the game's tiles from the start, with its score beside the player's.
    Beat,
    Share,
    Export,
    /// Remove the game's file. Its result stays in the records.
    Delete,
}

/// A command that keys can be bound to, as its index in the table of bindings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Action(pub(crate) usize);

/// The value that a switch, a choice or a slider sets.
#[derive(Clone, Copy, Debug)]
pub enum Field {
    Setting(Setting),
    Rule(RuleControl),
    /// Any other value, as the function that makes its event from a position.
    Event(fn(usize) -> ScreenEvent),
}

impl Field {
    /// The event that putting this field in `position` gives.
    pub fn event(self, position: usize) -> ScreenEvent {
        match self {
            Field::Setting(setting) => SettingsEvent::Set(setting, position).into(),
            Field::Rule(rule) => NewGameEvent::Rule(rule, position).into(),
            Field::Event(event_at) => event_at(position),
        }
    }
}

/// Function pointers cannot be compared reliably, so fields are compared by their events.
impl PartialEq for Field {
    fn eq(&self, other: &Field) -> bool {
        self.event(0) == other.event(0)
    }
}

impl Eq for Field {}

/// Where the keyboard's focus is, among the parts of a page or a sheet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Focus {
    pub part: usize,
    /// Which of the part's rows or buttons has the focus; 0 in a part that has neither.
    pub item: usize,
}

impl Focus {
    /// The item that has `focus`, if it is in `part`.
    pub fn item_in(focus: Option<Focus>, part: usize) -> Option<usize> {
        focus.filter(|focus| focus.part == part).map(|focus| focus.item)
    }
}

/// One change to a text field's text or caret.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    Insert(char),
    Backspace,
    Delete,
    Clear,
    Left,
    Right,
    Home,
    End,
}
