//! A game with what the records need to know about it.

use std::{fmt, str::FromStr, time::SystemTime};

use game2048_core::{Board, Direction, Game, RandomSource, Tile, Turn};
use serde::{Deserialize, Serialize};

/// Names a game for good, so that it counts once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct GameId(pub u64);

impl GameId {
    /// A new id.
    pub fn random(rng: &mut impl RandomSource) -> GameId {
        GameId(u64::from(rng.next_u32()) << 32 | u64::from(rng.next_u32()))
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl FromStr for GameId {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<GameId, &'static str> {
        let id = u64::from_str_radix(text, 16).ok().map(GameId);
        id.filter(|id| id.to_string() == text).ok_or("a game's id is 16 hexadecimal digits")
    }
}

impl From<GameId> for String {
    fn from(id: GameId) -> String {
        id.to_string()
    }
}

impl TryFrom<String> for GameId {
    type Error = &'static str;

    fn try_from(text: String) -> Result<GameId, &'static str> {
        text.parse()
    }
}

/// Milliseconds since 1970, UTC.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Timestamp(pub u64);

impl Timestamp {
    /// The system's time.
    pub fn now() -> Timestamp {
        Timestamp(SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_millis() as u64))
    }
}

/// How a game began.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Origin {
    /// From a random seed.
    Dealt,
    /// The day's first try at the daily game.
    Daily,
    /// From a seed that the player chose or has played before.
    ChosenSeed,
    /// From a position in a replay.
    PlayedOn,
    /// From a position that the player gave.
    SetUp,
    /// From a file.
    Imported,
    /// A copy of a line of another game.
    Branch,
}

impl Origin {
    /// An import is worth keeping even with no move.
    pub(crate) fn is_untouched(self, moves: &[Direction]) -> bool {
        moves.is_empty() && self != Origin::Imported
    }
}

/// What a game's further moves count for. It only ever goes down this list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Standing {
    /// Every record.
    Unassisted,
    /// Every record but the best unassisted score.
    Assisted,
    /// None.
    Unranked,
}

/// The most that a game reached while it counted. Undo does not lower it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "the records' names")]
pub struct Tally {
    pub score: u64,
    pub unassisted_score: u64,
    pub tile: Option<Tile>,
    pub moves: u64,
}

/// The part of a game's file that changes as it is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Progress {
    pub played: usize,
    pub time: Timestamp,
    pub standing: Standing,
    pub tally: Tally,
    /// Whether the target was ever reached, so that the win screen shows once.
    pub has_won: bool,
}

/// What changed in a game since it was last saved. Its size does not grow with the game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Update {
    pub(crate) id: GameId,
    /// The moves before this one are unchanged.
    pub(crate) from: usize,
    pub(crate) moves: Vec<Direction>,
    pub(crate) progress: Progress,
    pub(crate) position: (Board, u64),
}

/// A game that keeps its own tally, and knows what is not saved yet.
#[derive(Clone, Debug)]
pub struct SavedGame {
    pub(crate) id: GameId,
    pub(crate) origin: Origin,
    pub(crate) game: Game,
    pub(crate) progress: Progress,
    /// How many moves the file has right, if anything has changed.
    pub(crate) unsaved_from: Option<usize>,
}

impl SavedGame {
    /// A game that has no file yet.
    pub fn new(id: GameId, origin: Origin, game: Game) -> SavedGame {
        let standing = match origin {
            Origin::Dealt | Origin::Daily => Standing::Unassisted,
            Origin::ChosenSeed | Origin::PlayedOn => Standing::Assisted,
            Origin::SetUp | Origin::Imported | Origin::Branch => Standing::Unranked,
        };
        let (played, has_won) = (game.move_count(), game.is_won());
        let progress = Progress {
            played,
            time: Timestamp::default(),
            standing,
            tally: Tally::default(),
            has_won,
        };
        SavedGame { id, origin, game, progress, unsaved_from: None }
    }

    /// Its id.
    pub fn id(&self) -> GameId {
        self.id
    }

    /// How it began.
    pub fn origin(&self) -> Origin {
        self.origin
    }

    /// The game.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// What it counts for in the records.
    pub fn tally(&self) -> Tally {
        self.progress.tally
    }

    /// What its further moves count for.
    pub fn standing(&self) -> Standing {
        self.progress.standing
    }

    /// Whether the target was ever reached.
    pub fn has_won(&self) -> bool {
        self.progress.has_won
    }

    /// Whether no move was ever made, so that nothing is lost with it.
    pub fn is_untouched(&self) -> bool {
        self.origin.is_untouched(self.game.moves())
    }

    /// See [`Game::play`].
    pub fn play(&mut self, direction: Direction) -> Option<Turn> {
        let played = self.game.move_count();
        if self.game.moves().get(played) == Some(&direction) {
            return self.redo();
        }
        self.game.play(direction).inspect(|_| self.changed(played))
    }

    /// See [`Game::redo`].
    pub fn redo(&mut self) -> Option<Turn> {
        self.game.redo().inspect(|_| self.changed(self.game.moves().len()))
    }

    /// Takes back the last move and returns it. The game is assisted from here on.
    pub fn undo(&mut self) -> Option<Turn> {
        let turn = self.game.last_turn()?;
        self.game.undo();
        self.lower_standing(Standing::Assisted);
        Some(turn)
    }

    /// Notes that the player has had help.
    pub fn lower_standing(&mut self, standing: Standing) {
        self.progress.standing = self.progress.standing.max(standing);
        self.changed(self.game.moves().len());
    }

    fn changed(&mut self, from: usize) {
        self.unsaved_from = Some(self.unsaved_from.map_or(from, |earlier| earlier.min(from)));
        let (game, Progress { played, standing, tally, has_won, .. }) =
            (&self.game, &mut self.progress);
        *played = game.move_count();
        *has_won |= game.is_won();
        if *standing < Standing::Unranked && *played > 0 {
            tally.score = tally.score.max(game.score());
            tally.tile = tally.tile.max(Some(game.largest_tile()));
            tally.moves = tally.moves.max(*played as u64);
        }
        if *standing == Standing::Unassisted {
            tally.unassisted_score = tally.score;
        }
    }

    /// What has changed since the last call.
    pub fn take_update(&mut self) -> Option<Update> {
        let (from, game) = (self.unsaved_from.take()?, &self.game);
        let (moves, position) = (game.moves()[from..].to_vec(), (game.board(), game.score()));
        Some(Update { id: self.id, from, moves, progress: self.progress, position })
    }
}
