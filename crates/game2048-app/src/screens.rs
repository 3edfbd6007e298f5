//! One file a screen. Each owns its state, reads the [`Context`], and says what should happen next.

mod backup;
mod confirm_delete;
mod cursor;
mod daily;
mod game;
mod game_row;
mod grades;
mod help;
mod keys;
mod keys_of;
mod menu;
mod moments;
mod new_game;
mod open_game;
mod path_field;
mod practise;
mod press_key;
mod problems;
mod replay;
mod review;
mod saved_game;
mod saved_games;
mod set_up;
mod settings;
mod share;
mod solve;
mod statistics;
mod unsaved;

use std::rc::Rc;

use game2048_assets::say;
use game2048_core::{Board, Direction, Rules, Spawn, Turn};
use game2048_profile::{
    Daily, Moved, NewTiles, Reviewed, SavedGame,
    settings::{LanguageChoice, Setting, ThemeName},
};

use crate::{
    Action, Announcement, CoachReply, CoachTask, Command, Cue, GameList, Keystroke, Question,
    ScreenName, Theme, Wake, context::Context, input::bindings::Bindings, scene::Body,
};

pub use game::{GameScreen, MoveKeys, Offer};
pub use problems::Problems;
pub use replay::Replay;
pub use review::open as review;
pub use set_up::Draft;
pub use share::open as share;
pub use unsaved::open as unsaved;

/// Only [`body`](Screen::body) is needed for a page whose rows give commands that work anywhere.
pub trait Screen {
    /// What it shows.
    fn body(&self, context: &Context) -> Body;

    /// Changes the screen itself, and returns what else should happen, in order.
    fn update(&mut self, _event: Event, _context: &Context) -> Vec<Next> {
        Vec::new()
    }

    /// Takes in the result of any screen's [`Next::Survey`].
    fn take_survey(&mut self, _games: &GameList, _context: &Context) {}

    /// What a key means here, given what it is `bound` to. With `None`, the usual keys of its parts apply.
    fn key(&self, _key: Keystroke, _bound: Option<Command>, _context: &Context) -> Option<Command> {
        None
    }

    /// Short reminders of the keys; the last matters most.
    fn key_help(&self, _context: &Context) -> Vec<String> {
        reminders(&[
            say!("label-arrows-select"),
            say!("label-enter-chooses"),
            say!("label-esc-goes-back"),
        ])
    }

    /// What pasted text does here.
    fn paste(&mut self, text: &str) -> Vec<Next> {
        vec![Next::Import(text.into())]
    }

    /// Whether a file that is given here is a backup to restore, and no game to open.
    fn takes_backups(&self) -> bool {
        false
    }

    /// Whether this is the question before leaving, which leaving once more answers.
    fn asks_before_leaving(&self) -> bool {
        false
    }

    /// When it next needs an [`Event::Tick`].
    fn wake(&self, _context: &Context) -> Wake {
        Wake::Never
    }
}

/// What happens to the screen on top.
pub enum Event {
    /// It has been opened, or the one over it has closed.
    Shown,
    /// Another is opening over it. What it asked of the coach is dropped.
    Covered,
    /// Time has passed.
    Tick,
    /// The player asks for something.
    Command(Command),
    /// The answer to its [`Question::Games`].
    Games(GameList),
    /// The answer to its [`Question::Themes`].
    Themes(Vec<(ThemeName, Option<Theme>)>),
    /// A reply to its [`CoachTask`].
    Coach(CoachReply),
    /// The game has changed. This goes to the game's screen, even while it is covered.
    Game(GameChange),
    /// To the game's screen: its game has just come from elsewhere.
    Imported(Offer),
    /// What it asked to be copied was not.
    NotCopied,
}

/// What a screen wants to happen.
pub enum Next {
    Push(Box<dyn Screen>),
    Pop,
    /// As if the player had asked for it, on whichever screen is then on top.
    Run(Command),
    /// Move the focus to what gives this command. Otherwise it starts at the top.
    FocusOn(Command),
    Play(Play),
    Ask(Question),
    /// Open the game in this text, or in the file that it names.
    Import(String),
    Copy(String),
    Coach(CoachTask),
    /// The same, and input waits for the answer.
    CoachFirst(CoachTask),
    StopCoach,
    /// Have the coach fetched, with no task for it yet.
    FetchCoach,
    KeepReview(Reviewed),
    /// Replace the board that Set up opens with next time.
    KeepDraft(Option<Draft>),
    /// Have the games listed while play goes on, for [`Screen::take_survey`].
    Survey,
    /// Put a setting's control in a position, and write the setting back.
    Set(Setting, usize),
    UseTheme(ThemeName, Option<Box<Theme>>),
    UseLanguage(LanguageChoice),
    /// Take new bindings, and write back the keys of one action.
    Rebind(Action, Bindings),
    /// Ignore the key that is down until it has been let go.
    SpendKey,
    Notify(String),
    Announce(Announcement),
    Sound(Cue),
    /// End the program, with no further question.
    Quit,
}

impl Next {
    pub fn push(screen: impl Screen + 'static) -> Next {
        Next::Push(Box::new(screen))
    }
}

/// A change that a screen wants made to the game.
pub enum Play {
    Move(Direction),
    /// In a followed game.
    MoveAndPlace(Direction, Spawn),
    Undo,
    Redo,
    /// The player has seen the coach's view of this board.
    NoteHint(Board),
    CoachMoves(Vec<Direction>),
    /// A new game, from a chosen seed or else a random one.
    Deal(Rules, Option<u64>),
    /// A try at the game of a day that is over.
    EarlierDaily(Daily),
    /// A new game, from a board that has a tile.
    SetUp(Rules, Board, NewTiles),
    /// A new game, from the position after this many moves of another.
    Retry(Rc<SavedGame>, usize),
}

/// What has become of the game.
#[derive(Clone, Copy)]
pub enum GameChange {
    Moved(Moved),
    Blocked(Direction),
    Undone(Turn),
    /// The coach has played this many moves, ending with this one.
    CoachMoved(usize, Moved),
    /// Another game has taken its place.
    Switched,
}

/// Opens a screen, or says why not.
pub fn open(name: ScreenName, context: &Context) -> Next {
    let current = || Rc::new(context.games.current().clone());
    match name {
        ScreenName::Menu => Next::push(menu::Menu::default()),
        ScreenName::NewGame => Next::push(new_game::NewGame::like(context.game().rules())),
        ScreenName::Daily => Next::push(daily::DailyPage::default()),
        ScreenName::OpenGame => Next::push(open_game::OpenGame::new()),
        ScreenName::Share => share(context.games.current(), context),
        ScreenName::Replay => Next::push(Replay::new(current())),
        ScreenName::Review => review::open(current()),
        ScreenName::SetUp(purpose) => Next::push(set_up::SetUp::new(purpose, context)),
        ScreenName::Solve => solve::open(context.game().rules()),
        ScreenName::SavedGames => Next::push(saved_games::SavedGames::default()),
        ScreenName::Backup => Next::push(backup::BackupPage::new()),
        ScreenName::Statistics => {
            Next::push(statistics::StatisticsPage::new(context.game().rules()))
        }
        ScreenName::Settings => Next::push(settings::SettingsPage::default()),
        ScreenName::Keys => Next::push(keys::KeysPage),
        ScreenName::KeysOf(action) => Next::push(keys_of::KeysOf(action)),
        ScreenName::PressKey(action, replaced) => {
            Next::push(press_key::PressKey { action, replaced })
        }
        ScreenName::Help => Next::push(help::Help),
    }
}

fn reminders(labels: &[String]) -> Vec<String> {
    labels.iter().map(String::clone).collect()
}
