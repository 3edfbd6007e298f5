//! The `state` file: the little that a start needs, so that it reads no list of games.

use game2048_assets::message;
use game2048_core::Rules;
use serde::{Deserialize, Serialize};

use super::{Home, HomeLock};
use crate::{
    GameId, Limit, Problem, Report, Summary,
    format::checked_lines::{self, Checksum, FormatError},
    games::statistics::Bests,
};

const FORMAT: &str = "game2048-state";

/// What the programs remember between starts.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct State {
    /// The game last played or asked for.
    pub last: Option<GameId>,
    /// The game that one key brings back from the last one.
    #[serde(rename = "replaced")]
    pub previous: Option<GameId>,
    /// The rules that the settings gave at the last start.
    pub settings_rules: Option<Rules>,
    /// The best scores and tiles of the games in the records.
    pub bests: Bests,
    /// The name of the level that the records gave when they were last listed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level: Option<String>,
    /// The window's size when it was last closed.
    pub window_size: Option<WindowSize>,
    /// The latest games that were looked at without becoming the last game. They may have given
    /// away the last game's tiles.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub looked_at: Vec<Summary>,
}

/// A window's width and height, in logical pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WindowSize(pub u16, pub u16);

/// What reading the state file has found.
enum Found {
    Good(State),
    Missing,
    Newer(Problem),
    Damaged(Vec<u8>),
}

impl State {
    /// Works the state out from `games`, which are listed newest first.
    pub(super) fn rebuilt(games: &[Summary]) -> State {
        let last = games.iter().find(|game| !game.is_unlisted).map(|game| game.id);
        let mut state = State { last, ..State::default() };
        for game in games {
            state.bests.include(game.rules, game.tally);
        }
        state
    }

    pub fn note_look_at(&mut self, game: Summary) {
        const MOST_KEPT: usize = 8;
        self.looked_at.retain(|earlier| earlier.id != game.id);
        self.looked_at.insert(0, game);
        self.looked_at.truncate(MOST_KEPT);
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        (checked_lines::title(FORMAT) + &Checksum::default().write(self)).into_bytes()
    }
}

impl Home {
    fn find_state(&self) -> Result<Found, Problem> {
        let path = self.state_file();
        let Some(bytes) = self.storage.read_if_present(&path, Limit::GAME)? else {
            return Ok(Found::Missing);
        };
        let lines = checked_lines::body(&path, &bytes, FORMAT);
        Ok(match lines.map(|mut lines| Checksum::default().read(lines.next()?)) {
            Ok(Some(state)) => Found::Good(state),
            Err(FormatError::Newer(problem)) => Found::Newer(problem),
            _ => Found::Damaged(bytes),
        })
    }

    /// Reads the state; `None` if its file is missing or cannot be used.
    pub(crate) fn read_state(&self, report: &mut Report) -> Option<State> {
        let problem = match self.find_state() {
            Ok(Found::Good(state)) => return Some(state),
            Ok(Found::Missing) => return None,
            Ok(Found::Newer(problem)) | Err(problem) => problem,
            Ok(Found::Damaged(_)) => {
                Problem::in_file(&self.state_file(), message!("cause-damaged-state"))
            }
        };
        report.warnings.push(problem);
        None
    }

    /// Whether the state file is exactly `bytes`. That is quicker to check than to parse the file.
    pub(crate) fn state_is(&self, bytes: &[u8]) -> bool {
        let found = self.storage.read_part(&self.state_file(), 0..bytes.len() as u64 + 1);
        found.is_ok_and(|found| found == bytes)
    }

    /// Changes the state file, and returns the new state. If the file is missing or cannot be used,
    /// `edit` starts from `fallback`.
    pub(crate) fn edit_state(
        &self,
        _: &HomeLock,
        fallback: &State,
        edit: impl FnOnce(&mut State),
    ) -> Result<State, Problem> {
        let found = self.find_state()?;
        let mut state = match &found {
            Found::Good(state) => state.clone(),
            _ => fallback.clone(),
        };
        edit(&mut state);
        match found {
            Found::Good(old) if old == state => return Ok(state),
            Found::Newer(_) => return Ok(state),
            Found::Damaged(bytes) => _ = self.set_aside(&self.state_file(), &bytes)?,
            Found::Good(_) | Found::Missing => {}
        }
        self.storage.replace(&self.state_file(), &state.to_bytes())?;
        Ok(state)
    }
}
