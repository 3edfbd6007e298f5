//! What the app asks of the world, and what comes back.

use game2048_ai::{Advice, Review};
use game2048_core::{Board, Direction, Game, Rules, Tile};
use game2048_store::{Change, GameId, Problem, SavedGame, Summary, ini::Name};

use crate::{Daily, GameAction, Theme, ThemeName, Volume};

/// Something for the host to do.
#[derive(Clone, Debug)]
pub enum Effect {
    /// Work for the coach, in place of any that it has.
    Think(Ticket, Option<Task>),
    /// Work for the disk thread, done in order.
    Disk(DiskRequest),
    /// Make a sound.
    Sound(Cue, Volume),
    /// End the program.
    Quit,
}

/// Tells the answer to the coach's latest task from those to earlier ones.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ticket(pub u64);

/// Work for the coach.
#[derive(Clone, Debug)]
pub enum Task {
    /// Compare the moves.
    Hint(Board, Rules),
    /// Choose the next moves, this many at most.
    Play(Box<Game>, usize),
    /// Judge the moves played.
    Review(Box<Game>),
}

/// What the coach answers.
#[derive(Debug)]
pub enum Thought {
    /// A hint.
    Advice(Advice),
    /// Autoplay's next moves.
    Moves(Vec<Direction>),
    /// How far a review is, in percent.
    Progress(u32),
    /// The finished review.
    Review(Review),
    /// The weights cannot be used.
    Failed(Problem),
}

/// What a sound is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    /// A move that merged nothing.
    Move,
    /// A move that merged, and the largest tile that it made.
    Merge(Tile),
    /// The target is reached.
    Win,
    /// No move is left.
    GameOver,
}

/// Work that touches files.
#[derive(Clone, Debug, PartialEq)]
pub enum DiskRequest {
    /// Save a change.
    Save(Change),
    /// Write a setting back.
    Write(Name, String),
    /// Something that gets exactly one [`Reply::Answer`].
    Ask(Question),
}

/// What the app waits for from the disk.
#[derive(Clone, Debug, PartialEq)]
pub enum Question {
    /// List the saved games.
    List,
    /// Find today's game.
    Daily,
    /// Act on a saved game.
    Game(GameId, GameAction),
    /// Read a theme.
    Theme(ThemeName),
}

/// The answer to a [`Question`].
#[derive(Debug)]
pub enum Answer {
    /// Every game, newest first.
    Games(Vec<Summary>),
    /// Today's game, and the first try at it if there was one.
    Daily(Daily, Option<Box<Summary>>),
    /// A game to play, claimed.
    Resume(Box<SavedGame>),
    /// A game to watch.
    Replay(Box<SavedGame>),
    /// A game to review.
    Review(Box<SavedGame>),
    /// A theme.
    Theme(ThemeName, Box<Theme>),
    /// What was done, or why it could not be.
    Message(String),
}

/// A worker's answer.
#[derive(Debug)]
pub enum Reply {
    /// Saving has begun to fail, or works again.
    Saving(Result<(), Problem>),
    /// Something that the player should know.
    Notice(String),
    /// From the coach.
    Thought(Ticket, Thought),
    /// What the app asked for.
    Answer(Answer),
}
