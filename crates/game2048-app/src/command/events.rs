//! The events of each screen: what its own buttons, controls and keys ask of it.
//!
//! A screen matches its own enum with no catch-all, so an event that nobody handles does not
//! compile. The enums stand here, and not with their screens, because a scene holds them and must
//! not depend on the screens. A `usize` in an event is a position or an index, from 0.

use game2048_core::{Direction, Size, Tile};
use game2048_profile::{
    NewTiles,
    settings::{Setting, Warn},
};

use crate::{Key, Keystroke};

/// Declares each screen's enum, and the [`ScreenEvent`] that holds any of them.
macro_rules! screen_events {
    ($($screen:ident: enum $event:ident $variants:tt)*) => {
        $(
            #[derive(Clone, Copy, Debug, PartialEq, Eq)]
            pub enum $event $variants

            impl From<$event> for ScreenEvent {
                fn from(event: $event) -> ScreenEvent {
                    ScreenEvent::$screen(event)
                }
            }
        )*

        /// An event of any screen.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum ScreenEvent {
            $($screen($event),)*
        }
    };
}

screen_events! {
    Backup: enum BackupEvent { BackUp, Restore }
    Daily: enum DailyEvent {
        /// Show the daily game with this number.
        Day(usize),
        Play,
    }
    Delete: enum DeleteEvent { Confirm }
    Drill: enum DrillEvent { Stop, Again }
    Game: enum GameEvent {
        /// Close the sheet of a win or an opened game, or drop a move that awaits its tile.
        CloseSheet,
        /// Play the replay of a game that has just been opened.
        Watch,
        ExplainBadge,
        AutoplaySpeed(usize),
        // In a followed game, these place the move's new tile.
        MoveCursor(Direction),
        ChooseTile(usize),
        PlaceTile(Tile),
    }
    Import: enum ImportEvent { Open }
    KeysOf: enum KeysOfEvent { Unbind(Key), Reset }
    Lesson: enum LessonEvent {
        /// Take a wrong move back, or go to the next exercise or lesson.
        GoOn,
    }
    MyGames: enum MyGamesEvent {
        /// List only the games on one board, or with 0, all of them.
        Filter(usize),
        /// Open a game's page, or while games are being selected, tick it.
        Choose(usize),
        StartSelecting,
        StopSelecting,
        AskToDelete,
    }
    NewGame: enum NewGameEvent { Start, ShowRules, Rule(RuleControl, usize) }
    PressKey: enum PressKeyEvent { Bind(Keystroke) }
    Puzzles: enum PuzzlesEvent { Next }
    Replay: enum ReplayEvent {
        StepBack,
        StepOn,
        PlayPause,
        /// Show the position after this many moves.
        Seek(usize),
        Speed(usize),
        /// List the moves that are worth jumping to.
        Jump,
        Review,
        /// Start a new game from the position shown.
        PlayOn,
    }
    Review: enum ReviewEvent {
        ChooseFinding(usize),
        /// Open the replay after this many moves.
        ReplayAt(usize),
        /// Start a new game from the position after this many moves.
        TryAgain(usize),
    }
    SavedGame: enum SavedGameEvent { AskToDelete }
    SetUp: enum SetUpEvent {
        MoveCursor(Direction),
        /// Put a tile under the cursor, or empty that cell.
        Put(Option<Tile>),
        /// Like `Put`, and then move the cursor to the next cell.
        PutAndGoOn(Option<Tile>),
        AskForSize,
        Resize(Size),
        /// Start a game from the board.
        Begin(NewTiles),
    }
    Settings: enum SettingsEvent { Set(Setting, usize), FullScreen(usize) }
    Share: enum ShareEvent { Send, CopyMessage, CopyCode }
    Size: enum SizeEvent { Columns(usize), Rows(usize), Done }
    Solve: enum SolveEvent { Start }
    Spoiler: enum SpoilerEvent { LookAnyway }
    Statistics: enum StatisticsEvent { Rules(usize), Choose(usize) }
    Unsaved: enum UnsavedEvent { QuitAnyway }
    WithCoach: enum WithCoachEvent { Choose(Warn) }
}

/// A control of the page for a new game. `Size`, `Goal` and `Chance` offer the usual values, and the
/// others offer all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RuleControl {
    Size,
    Columns,
    Rows,
    Goal,
    AnyGoal,
    Chance,
    AnyChance,
}

impl ScreenEvent {
    /// Whether a key that is held down gives this event again and again.
    pub(crate) fn repeats(self) -> bool {
        matches!(
            self,
            Self::Daily(DailyEvent::Day(_))
                | Self::Game(GameEvent::MoveCursor(_))
                | Self::NewGame(NewGameEvent::Rule(
                    RuleControl::AnyGoal | RuleControl::AnyChance,
                    _
                ))
                | Self::Replay(ReplayEvent::StepBack | ReplayEvent::StepOn | ReplayEvent::Seek(_))
                | Self::SetUp(SetUpEvent::MoveCursor(_))
                | Self::Settings(SettingsEvent::Set(Setting::Volume, _))
        )
    }
}
