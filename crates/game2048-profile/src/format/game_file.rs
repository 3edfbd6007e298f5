//! The one file format for a game, in autosave and in export.

use std::path::Path;

use game2048_core::{Board, Direction, GameError, Record, Rules};
use serde::{Deserialize, Serialize};

use super::checked_lines::{self, Checksum};
use crate::{
    Cause, Challenge, Daily, GameId, NewTiles, Origin, Problem, SavedGame, Summary,
    games::{
        counting::{Count, is_default},
        saved_game::{Identity, Progress, Update},
    },
};

pub(crate) const FORMAT: &str = "game2048-game";
/// Damage costs the line that it is in, so lines are short.
const MOVES_A_LINE: usize = 100;
const HEADER_LINE: usize = 2;

#[derive(Serialize, Deserialize)]
struct Header {
    id: GameId,
    origin: Origin,
    #[serde(skip_serializing_if = "Option::is_none")]
    copy_of: Option<GameId>,
    #[serde(default, skip_serializing_if = "is_default")]
    new_tiles: NewTiles,
    #[serde(skip_serializing_if = "Option::is_none")]
    rival: Option<Challenge>,
    rules: Rules,
    start: Board,
    start_score: u64,
    seed: String,
    /// The lines written together with this one, so that a file cut between lines is noticed.
    lines: usize,
    progress: Progress,
}

/// Keep the first `from` moves, then add these.
#[derive(Serialize, Deserialize)]
struct Step {
    from: usize,
    moves: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    draws: Vec<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    progress: Option<Progress>,
}

/// A game as its file holds it: a byte a move, and no boards but the last.
#[derive(Debug)]
pub struct GameFile {
    pub(crate) identity: Identity,
    pub(crate) record: Record,
    pub(crate) progress: Progress,
    board: Board,
    score: u64,
}

/// A file's longest valid beginning.
pub(crate) struct Reading {
    pub game: SavedGame,
    /// For the line that follows.
    pub checksum: Checksum,
    /// Why the rest was left.
    pub damage: Option<Problem>,
}

impl GameFile {
    /// `saved`, as it stands.
    pub fn of(saved: &SavedGame) -> GameFile {
        GameFile {
            identity: saved.identity,
            record: saved.game.record().without_seeded_draws(),
            progress: saved.progress.clone(),
            board: saved.game.board(),
            score: saved.game.score(),
        }
    }

    /// The whole file.
    pub fn to_bytes(&self) -> Vec<u8> {
        self.write().0
    }

    /// The whole file, and the checksum for a line that follows.
    pub(crate) fn write(&self) -> (Vec<u8>, Checksum) {
        let Record { moves, draws, .. } = &self.record;
        let lines = moves.len().max(draws.len()).div_ceil(MOVES_A_LINE);
        let mut checksum = Checksum::default();
        let mut text = checked_lines::title(FORMAT);
        text += &checksum.write(&Header {
            id: self.identity.id,
            origin: self.identity.origin,
            copy_of: self.identity.copy_of,
            new_tiles: self.identity.new_tiles,
            rival: self.identity.rival,
            rules: self.record.rules,
            start: self.record.start,
            start_score: self.record.start_score,
            seed: self.record.seed.unwrap_or(0).to_string(),
            lines,
            progress: self.progress.clone(),
        });
        for first in (0..lines).map(|line| line * MOVES_A_LINE) {
            let part = |length: usize| first.min(length)..(first + MOVES_A_LINE).min(length);
            text += &checksum.write(&Step {
                from: part(moves.len()).start,
                moves: letters(&moves[part(moves.len())]),
                draws: draws[part(draws.len())].to_vec(),
                progress: None,
            });
        }
        (text.into_bytes(), checksum)
    }

    /// About the length that [`write`](GameFile::write) gives.
    pub(crate) fn compact_length(&self) -> u64 {
        const LONGEST_DRAW: usize = "4294967295,".len();
        (2 * self.record.moves.len() + LONGEST_DRAW * self.record.draws.len()) as u64
    }

    /// The line that brings a file up to date, given that its first `from` moves are right.
    pub(crate) fn write_step(&self, from: usize, checksum: &mut Checksum) -> String {
        let moves = letters(&self.record.moves[from..]);
        let progress = Some(self.progress.clone());
        checksum.write(&Step { from, moves, draws: Vec::new(), progress })
    }

    pub(crate) fn apply(&mut self, update: Update) {
        self.record.moves.truncate(update.from);
        self.record.moves.extend(update.moves);
        if let Some(draws) = update.draws {
            self.record.draws = draws;
        }
        self.record.played = update.progress.played;
        self.progress = update.progress;
        self.board = update.board;
        self.score = update.score;
    }

    pub(crate) fn is_untouched(&self) -> bool {
        self.identity.origin.is_untouched(self.record.moves.len())
    }

    pub(crate) fn game(&self) -> Result<SavedGame, Cause> {
        Ok(SavedGame::restored(self.identity, self.record.clone().resume()?, self.progress.clone()))
    }

    /// A game with no move is not among the saved games, so it counts as deleted.
    pub(crate) fn summary(&self) -> Summary {
        Summary {
            id: self.identity.id,
            origin: self.identity.origin,
            rules: self.record.rules,
            board: self.board,
            score: self.score,
            moves: self.progress.played as u64,
            time: self.progress.time,
            tally: self.progress.count.tally,
            standing: Some(self.progress.count.standing),
            daily: self.record.seed.and_then(Daily::with_seed),
            copy_of: self.identity.copy_of,
            play_time: self.progress.clock.as_ref().map(|clock| clock.total),
            is_deleted: self.is_untouched(),
        }
    }

    /// Fails only if not even the header can be used.
    pub(crate) fn read(path: &Path, bytes: &[u8]) -> Result<Reading, Problem> {
        let mut lines = checked_lines::body(bytes, FORMAT).map_err(|cause| match cause {
            Cause::NewerFormat(_) => Problem::in_file(path, cause),
            _ => Problem::at(path, 1, cause),
        })?;
        let damaged = |line| Problem::at(path, line, Cause::DamagedLine);
        let mut checksum = Checksum::default();
        let header = lines.next().and_then(|line| checksum.read::<Header>(line));
        let header = header.ok_or_else(|| damaged(HEADER_LINE))?;
        let mut record = Record::new(header.rules, header.start);
        record.start_score = header.start_score;
        record.seed = Some(header.seed.parse().map_err(|_| damaged(HEADER_LINE))?);

        let mut progress = header.progress;
        let mut steps = 0;
        let is_whole = lines.all(|line| {
            let step = checksum.read::<Step>(line);
            let is_good = step.and_then(|step| step.take(&mut record, &mut progress)).is_some();
            steps += usize::from(is_good);
            is_good
        });
        let is_damaged = !is_whole || steps < header.lines;
        let mut damage = is_damaged.then(|| damaged(HEADER_LINE + steps + 1));
        // Only lost lines explain a current move that the file does not have.
        if !is_damaged && progress.played > record.moves.len() {
            let error =
                GameError::PastTheEnd { played: progress.played, moves: record.moves.len() };
            damage = Some(Problem::in_file(path, error));
        }
        let game = loop {
            record.played = progress.played.min(record.moves.len());
            match record.clone().resume() {
                Ok(game) => break game,
                Err(error @ GameError::BlockedMove(number)) => {
                    record.moves.truncate(number - 1);
                    damage = Some(Problem::in_file(path, error));
                }
                Err(error) => return Err(Problem::at(path, HEADER_LINE, error)),
            }
        };
        progress.played = record.played;
        if is_damaged {
            salvage_count(bytes, &mut progress.count);
        }
        let Header { id, origin, copy_of, new_tiles, rival, .. } = header;
        let identity = Identity { id, origin, copy_of, new_tiles, rival };
        Ok(Reading { game: SavedGame::restored(identity, game, progress), checksum, damage })
    }
}

impl Step {
    /// `None`, with nothing changed, if the step makes no sense.
    fn take(self, record: &mut Record, progress: &mut Progress) -> Option<()> {
        let moves: Option<Vec<_>> = self.moves.chars().map(Direction::from_letter).collect();
        let moves = moves.filter(|_| self.from <= record.moves.len())?;
        record.moves.truncate(self.from);
        record.moves.extend(moves);
        record.draws.extend(self.draws);
        if let Some(later) = self.progress {
            *progress = later;
        }
        Some(())
    }
}

/// The moves after a damaged line are lost, but the good lines there still say what the game reached.
fn salvage_count(bytes: &[u8], count: &mut Count) {
    let lines: Vec<&[u8]> = checked_lines::body(bytes, FORMAT).into_iter().flatten().collect();
    let steps =
        lines.windows(2).filter_map(|pair| Checksum::stated_in(pair[0])?.read::<Step>(pair[1]));
    for later in steps.filter_map(|step| step.progress) {
        count.keep(later.count.tally, Some(later.count.standing));
    }
}

fn letters(moves: &[Direction]) -> String {
    moves.iter().map(|direction| direction.letter()).collect()
}
