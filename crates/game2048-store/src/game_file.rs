//! The one file format for a game, in autosave and in export. See `docs/formats.md`.

use std::path::Path;

use game2048_core::{Board, Direction, GameError, Record, Rules};
use serde::{Deserialize, Serialize};

use crate::{
    GameId, Origin, Problem, SavedGame, Summary, Update,
    saved_game::Progress,
    sealed::{self, Seal, Unreadable},
};

pub(crate) const FORMAT: &str = "game2048-game";
/// Damage costs the line that it is in, so lines are short.
const MOVES_A_LINE: usize = 100;

#[derive(Serialize, Deserialize)]
struct Header {
    id: GameId,
    origin: Origin,
    rules: Rules,
    start: Board,
    start_score: u64,
    seed: String,
    /// The lines written together with this one, so that a file cut between lines is noticed.
    lines: usize,
    progress: Progress,
}

#[derive(Serialize, Deserialize)]
struct Step {
    from: usize,
    moves: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    draws: Vec<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    progress: Option<Progress>,
}

/// A game as its file holds it: a byte a move, and no boards.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameFile {
    pub(crate) id: GameId,
    pub(crate) origin: Origin,
    pub(crate) record: Record,
    pub(crate) progress: Progress,
    pub(crate) position: (Board, u64),
}

/// A file's longest valid beginning.
pub(crate) struct Reading {
    pub game: SavedGame,
    pub seal: Seal,
    /// Why the rest was left.
    pub damage: Option<Problem>,
}

pub(crate) enum Refusal {
    Newer(Problem),
    Ruined(Problem),
}

impl From<Refusal> for Problem {
    fn from((Refusal::Newer(problem) | Refusal::Ruined(problem)): Refusal) -> Problem {
        problem
    }
}

fn letters(moves: &[Direction]) -> String {
    moves.iter().map(|direction| direction.letter()).collect()
}

impl GameFile {
    /// `saved`, as it stands.
    pub fn of(saved: &SavedGame) -> GameFile {
        let SavedGame { id, origin, progress, ref game, .. } = *saved;
        let record = game.record().without_seeded_draws();
        GameFile { id, origin, record, progress, position: (game.board(), game.score()) }
    }

    /// The whole file.
    pub fn to_bytes(&self) -> Vec<u8> {
        self.write().0
    }

    pub(crate) fn write(&self) -> (Vec<u8>, Seal) {
        let Record { rules, start, start_score, seed, ref moves, ref draws, .. } = self.record;
        let lines = moves.len().max(draws.len()).div_ceil(MOVES_A_LINE);
        let (id, origin, progress, seed) =
            (self.id, self.origin, self.progress, seed.unwrap_or(0).to_string());
        let (mut text, mut seal) = (sealed::title(FORMAT), Seal::default());
        text +=
            &seal.write(&Header { id, origin, rules, start, start_score, seed, lines, progress });
        for first in (0..lines).map(|line| line * MOVES_A_LINE) {
            let part = |length: usize| first.min(length)..(first + MOVES_A_LINE).min(length);
            text += &seal.write(&Step {
                from: part(moves.len()).start,
                moves: letters(&moves[part(moves.len())]),
                draws: draws[part(draws.len())].to_vec(),
                progress: None,
            });
        }
        (text.into_bytes(), seal)
    }

    /// The line that brings a file up to date, given that its first `from` moves are right.
    pub(crate) fn write_step(&self, from: usize, seal: &mut Seal) -> String {
        let moves = letters(&self.record.moves[from..]);
        seal.write(&Step { from, moves, draws: Vec::new(), progress: Some(self.progress) })
    }

    pub(crate) fn apply(&mut self, update: Update) {
        self.record.moves.truncate(update.from);
        self.record.moves.extend(update.moves);
        (self.progress, self.position) = (update.progress, update.position);
    }

    pub(crate) fn is_untouched(&self) -> bool {
        self.origin.is_untouched(&self.record.moves)
    }

    pub(crate) fn summary(&self) -> Summary {
        let (Progress { played, time, tally, .. }, (board, score)) = (self.progress, self.position);
        let (id, origin, rules) = (self.id, self.origin, self.record.rules);
        Summary {
            id,
            origin,
            rules,
            board,
            score,
            moves: played as u64,
            time,
            tally,
            deleted: false,
        }
    }

    pub(crate) fn read(path: &Path, bytes: &[u8]) -> Result<Reading, Refusal> {
        let mut lines = sealed::body(bytes, FORMAT).map_err(|unreadable| match unreadable {
            Unreadable::Newer(_) => Refusal::Newer(Problem::new(path, unreadable)),
            Unreadable::NotThisFormat => Refusal::Ruined(Problem::at(path, 1, unreadable)),
        })?;
        let damaged = |line| Problem::at(path, line, "the file is damaged or cut short here");
        let ruined = || Refusal::Ruined(damaged(2));
        let mut seal = Seal::default();
        let header: Header = lines.next().and_then(|line| seal.read(line)).ok_or_else(ruined)?;
        let mut record = Record::new(header.rules, header.start);
        record.start_score = header.start_score;
        record.seed = Some(header.seed.parse().map_err(|_| ruined())?);

        let (mut progress, mut steps, mut is_whole) = (header.progress, 0, true);
        for line in lines {
            is_whole = seal
                .read(line)
                .and_then(|step| take_step(step, &mut record, &mut progress))
                .is_some();
            if !is_whole {
                break;
            }
            steps += 1;
        }
        let mut damage = (!is_whole || steps < header.lines).then(|| damaged(steps + 3));
        let game = loop {
            record.played = progress.played.min(record.moves.len());
            match record.clone().resume() {
                Ok(game) => break game,
                Err(error @ GameError::BlockedMove(number)) => {
                    record.moves.truncate(number - 1);
                    damage = Some(Problem::new(path, error));
                }
                Err(error) => return Err(Refusal::Ruined(Problem::at(path, 2, error))),
            }
        };
        progress.played = record.played;
        let game =
            SavedGame { id: header.id, origin: header.origin, game, progress, unsaved_from: None };
        Ok(Reading { game, seal, damage })
    }
}

fn take_step(step: Step, record: &mut Record, progress: &mut Progress) -> Option<()> {
    let moves: Vec<Direction> =
        step.moves.chars().map(Direction::from_letter).collect::<Option<_>>()?;
    (step.from <= record.moves.len()).then(|| {
        record.moves.truncate(step.from);
        record.moves.extend(moves);
        record.draws.extend(step.draws);
        *progress = step.progress.unwrap_or(*progress);
    })
}
