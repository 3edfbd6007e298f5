//! The one file format for a game, in autosave and in export.

mod comparing;

use std::path::Path;

use game2048_assets::message;
use game2048_core::{Board, Direction, GameError, Record, Rules};
use serde::{Deserialize, Serialize};

use super::checked_lines::{self, Checksum, FormatError};
use crate::{
    Challenge, Daily, GameId, NewTiles, Origin, Problem, SavedGame, Summary,
    games::{
        counting::is_default,
        facts::{Identity, Progress},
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
    #[serde(skip_serializing_if = "Option::is_none")]
    counts_with: Option<GameId>,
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

/// A whole game on one line, as a backup holds it.
#[derive(Serialize, Deserialize)]
pub(super) struct OneLine(Header, Step);

/// A game as its file holds it: a byte a move, and no boards.
#[derive(Clone, Debug)]
pub struct GameFile {
    pub(crate) identity: Identity,
    pub(crate) record: Record,
    pub(crate) progress: Progress,
}

/// A file's longest valid beginning.
pub(crate) struct Reading<T = SavedGame> {
    pub game: T,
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
        text += &checksum.write(&self.header(lines));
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

    fn header(&self, lines: usize) -> Header {
        let Identity { id, origin, copy_of, counts_with, new_tiles, rival } = self.identity;
        Header {
            id,
            origin,
            copy_of,
            counts_with,
            new_tiles,
            rival,
            rules: self.record.rules,
            start: self.record.start,
            start_score: self.record.start_score,
            seed: self.record.seed.unwrap_or(0).to_string(),
            lines,
            progress: self.progress.clone(),
        }
    }

    /// The game before any step is taken; `None` if the header's seed is no number.
    fn from_header(header: Header) -> Option<GameFile> {
        let mut record = Record::new(header.rules, header.start);
        record.start_score = header.start_score;
        record.seed = Some(header.seed.parse().ok()?);
        let Header { id, origin, copy_of, counts_with, new_tiles, rival, progress, .. } = header;
        let identity = Identity { id, origin, copy_of, counts_with, new_tiles, rival };
        Some(GameFile { identity, record, progress })
    }

    pub(super) fn to_one_line(&self) -> OneLine {
        let Record { moves, draws, .. } = &self.record;
        let step = Step { from: 0, moves: letters(moves), draws: draws.clone(), progress: None };
        OneLine(self.header(1), step)
    }

    /// `None` if the line makes no sense.
    pub(super) fn from_one_line(OneLine(header, step): OneLine) -> Option<GameFile> {
        let mut file = GameFile::from_header(header)?;
        step.take(&mut file)?;
        file.record.played = file.progress.played;
        (file.record.played <= file.record.moves.len()).then_some(file)
    }

    /// About the length that [`write`](GameFile::write) gives.
    pub(crate) fn compact_length(&self) -> u64 {
        const LONGEST_DRAW: usize = "4294967295,".len();
        (2 * self.record.moves.len() + LONGEST_DRAW * self.record.draws.len()) as u64
    }

    /// The line that brings a file up to date, given that its first `from` moves are right, and
    /// that it has the first `draws`.
    pub(crate) fn write_step(&self, from: usize, draws: usize, checksum: &mut Checksum) -> String {
        checksum.write(&Step {
            from,
            moves: letters(&self.record.moves[from..]),
            draws: self.record.draws[draws..].to_vec(),
            progress: Some(self.progress.clone()),
        })
    }

    pub(crate) fn is_untouched(&self) -> bool {
        self.identity.origin.is_untouched(self.record.moves.len())
    }

    pub(crate) fn game(&self) -> Result<SavedGame, GameError> {
        Ok(SavedGame::restored(self.identity, self.record.clone().resume()?, self.progress.clone()))
    }

    /// The summary of this game, whose moves lead to `board` and `score`. A game with no move is
    /// not among the saved games, so it counts as deleted.
    pub(crate) fn summary(&self, board: Board, score: u64) -> Summary {
        let furthest = self.progress.furthest.max(self.record.moves.len());
        Summary {
            id: self.identity.id,
            origin: self.identity.origin,
            rules: self.record.rules,
            board,
            score,
            moves: self.progress.played as u64,
            time: self.progress.time,
            tally: self.progress.tally,
            standing: Some(self.progress.standing),
            daily: self.record.seed.and_then(Daily::with_seed),
            copy_of: self.identity.copy_of,
            play_time: self.progress.clock.as_ref().map(|clock| clock.total),
            counts_with: self.identity.counts_with,
            seed: self.record.seed,
            furthest: if furthest > self.progress.played { furthest as u64 } else { 0 },
            hinted: self.progress.hinted.clone(),
            is_false_start: self.progress.is_false_start,
            is_deleted: self.is_untouched(),
        }
    }

    /// Reads the lines, and leaves the moves unplayed. Fails only if not even the header can be used.
    pub(crate) fn parse(path: &Path, bytes: &[u8]) -> Result<Reading<GameFile>, FormatError> {
        let mut lines = checked_lines::body(path, bytes, FORMAT)?;
        let damaged = |line| Problem::at(path, line, message!("cause-damaged-line"));
        let mut checksum = Checksum::default();
        let header = lines.next().and_then(|line| checksum.read::<Header>(line));
        let header = header.ok_or_else(|| FormatError::Other(damaged(HEADER_LINE)))?;
        let fewest_steps = header.lines;
        let mut file = GameFile::from_header(header)
            .ok_or_else(|| FormatError::Other(damaged(HEADER_LINE)))?;

        let mut steps = 0;
        let is_whole = lines.all(|line| {
            let is_good =
                checksum.read::<Step>(line).and_then(|step| step.take(&mut file)).is_some();
            steps += usize::from(is_good);
            is_good
        });
        let mut damage = None;
        if !is_whole || steps < fewest_steps {
            damage = Some(damaged(HEADER_LINE + steps + 1));
            salvage_tally(path, bytes, &mut file.progress);
        } else if file.progress.played > file.record.moves.len() {
            // Only lost lines explain a current move that the file does not have.
            let (played, moves) = (file.progress.played, file.record.moves.len());
            damage = Some(Problem::in_file(path, GameError::PastTheEnd { played, moves }));
        }
        file.stand_within_moves();
        Ok(Reading { game: file, checksum, damage })
    }

    /// Reads the lines and plays the moves. Fails only if not even the header can be used.
    pub(crate) fn read(path: &Path, bytes: &[u8]) -> Result<Reading, FormatError> {
        let Reading { game: mut file, checksum, mut damage } = GameFile::parse(path, bytes)?;
        let game = loop {
            match file.record.clone().resume() {
                Ok(game) => break game,
                Err(error @ GameError::BlockedMove(number)) => {
                    file.record.moves.truncate(number - 1);
                    file.stand_within_moves();
                    damage = Some(Problem::in_file(path, error));
                }
                Err(error) => {
                    return Err(FormatError::Other(Problem::at(path, HEADER_LINE, error)));
                }
            }
        };
        Ok(Reading {
            game: SavedGame::restored(file.identity, game, file.progress),
            checksum,
            damage,
        })
    }

    /// Damage may have taken the move that the game stood at.
    fn stand_within_moves(&mut self) {
        self.progress.played = self.progress.played.min(self.record.moves.len());
        self.record.played = self.progress.played;
    }
}

impl SavedGame {
    /// The game without its moves.
    pub(crate) fn summary(&self) -> Summary {
        GameFile::of(self).summary(self.game.board(), self.game.score())
    }
}

impl Step {
    /// `None`, with nothing changed, if the step makes no sense.
    fn take(self, file: &mut GameFile) -> Option<()> {
        let GameFile { record, progress, .. } = file;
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
fn salvage_tally(path: &Path, bytes: &[u8], progress: &mut Progress) {
    let lines: Vec<&[u8]> =
        checked_lines::body(path, bytes, FORMAT).into_iter().flatten().collect();
    let steps =
        lines.windows(2).filter_map(|pair| Checksum::stated_in(pair[0])?.read::<Step>(pair[1]));
    for later in steps.filter_map(|step| step.progress) {
        progress.keep(later.tally, Some(later.standing));
    }
}

fn letters(moves: &[Direction]) -> String {
    moves.iter().map(|direction| direction.letter()).collect()
}
