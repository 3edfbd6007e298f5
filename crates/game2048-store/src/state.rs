//! The `state` file: the little that a start needs, so that it reads no list of games.

use game2048_core::Rules;
use serde::{Deserialize, Serialize};

use crate::{
    Bests, GameId, Home, Problem, Report,
    disk::{self, Limit},
    sealed::{self, Seal, Unreadable},
};

const FORMAT: &str = "game2048-state";

/// What the programs remember between starts.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct State {
    /// The game last played.
    pub last: Option<GameId>,
    /// The game that undo brings back while the last one has no move.
    pub replaced: Option<GameId>,
    /// The rules that the settings gave at the last start.
    pub settings_rules: Option<Rules>,
    /// The best of the games in the records.
    pub bests: Bests,
    /// The window's width and height, in logical pixels.
    pub window_size: Option<[u16; 2]>,
}

enum Found {
    Good(State),
    Missing,
    Newer(Problem),
    Damaged(Vec<u8>),
}

fn find(home: &Home) -> Result<Found, Problem> {
    let path = home.state_file();
    let Some(bytes) = disk::read_if_present(&path, Limit::GAME)? else { return Ok(Found::Missing) };
    let state = sealed::body(&bytes, FORMAT).map(|mut lines| Seal::default().read(lines.next()?));
    Ok(match state {
        Ok(Some(state)) => Found::Good(state),
        Err(newer @ Unreadable::Newer(_)) => Found::Newer(Problem::new(&path, newer)),
        _ => Found::Damaged(bytes),
    })
}

impl State {
    /// Reads the file. Without a good one, the state is rebuilt from the games.
    pub fn read(home: &Home, report: &mut Report) -> State {
        match find(home) {
            Ok(Found::Good(state)) => return state,
            Ok(Found::Missing) => {}
            Ok(Found::Newer(problem)) | Err(problem) => report.warnings.push(problem),
            Ok(Found::Damaged(_)) => report.warnings.push(Problem::new(
                &home.state_file(),
                "the file is damaged; it is rebuilt from the saved games, and set aside at the next save",
            )),
        }
        let games = home.summaries(report);
        let mut state = State {
            last: games.iter().find(|game| !game.deleted).map(|game| game.id),
            ..State::default()
        };
        games.iter().for_each(|game| state.bests.include(game.rules, game.tally));
        state
    }

    /// Changes the file, starting from `self` if it is missing or damaged. The caller holds the
    /// home's lock.
    pub(crate) fn edit_file(
        &self,
        home: &Home,
        edit: impl FnOnce(&mut State),
    ) -> Result<(), Problem> {
        let old = match find(home)? {
            Found::Good(state) => Some(state),
            Found::Newer(_) => return Ok(()),
            Found::Missing => None,
            Found::Damaged(bytes) => disk::set_aside(&home.state_file(), &bytes).map(|_| None)?,
        };
        let mut state = old.as_ref().unwrap_or(self).clone();
        edit(&mut state);
        if old.as_ref() == Some(&state) {
            return Ok(());
        }
        disk::replace(
            &home.state_file(),
            (sealed::title(FORMAT) + &Seal::default().write(&state)).as_bytes(),
        )
    }
}
