//! The one file format for a game, in autosave and in export. See `docs/formats.md`.
//!
//! A title is followed by a header, and then by steps, each on a checksummed line. A step says
//! "keep the first so many moves, and add these", so a move, an undo and a new line of play are
//! each one appended line. Reading stops at the first damaged line, and keeps all that came before
//! it.

use std::path::Path;

use game2048_assets::message;
use game2048_core::{Board, Direction, GameError, Record, Rules};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error as _};

use super::checked_lines::{self, Checksum, FormatError};
use crate::{
    Problem, SavedGame,
    games::facts::{Identity, Progress},
};

pub(crate) const FORMAT: &str = "game2048-game";
/// Lines are short, since damage costs the whole line that it is in.
const MOVES_A_LINE: usize = 100;
const HEADER_LINE: usize = 2;

#[derive(Serialize, Deserialize)]
struct Header {
    #[serde(flatten)]
    identity: Identity,
    rules: Rules,
    start: Board,
    start_score: u64,
    seed: String,
    /// How many steps were written together with the header, so that a file cut between two lines
    /// is noticed.
    lines: usize,
    progress: Progress,
}

/// One change to the game: keep the first `from` moves, then add `moves`.
#[derive(Serialize, Deserialize)]
struct Step {
    from: usize,
    moves: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    draws: Vec<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    progress: Option<Progress>,
}

/// A game as its file holds it: a byte a move, and no boards.
#[derive(Clone, Debug)]
pub struct GameFile {
    pub(crate) identity: Identity,
    pub(crate) record: Record,
    pub(crate) progress: Progress,
}

/// The longest valid beginning of a file.
pub(crate) struct Reading<T = SavedGame> {
    pub game: T,
    /// The checksum that an appended line goes on from.
    pub checksum: Checksum,
    /// Why the rest of the file was not read.
    pub damage: Option<Problem>,
}

impl GameFile {
    pub fn of(saved: &SavedGame) -> GameFile {
        GameFile {
            identity: saved.identity,
            record: saved.game.record().without_seeded_draws(),
            progress: saved.progress.clone(),
        }
    }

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
        Header {
            identity: self.identity,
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
        Some(GameFile { identity: header.identity, record, progress: header.progress })
    }

    /// A generous estimate of the bytes that the moves and draws take in a freshly written file.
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

    /// Whether this game has the start, the tiles and all the moves of `other`, and perhaps more.
    pub(crate) fn continues(&self, other: &GameFile) -> bool {
        let start = |record: &Record| (record.rules, record.seed, record.start, record.start_score);
        let length = other.record.moves.len();
        let draws =
            |file: &GameFile| Vec::from_iter(file.record.draws.iter().copied().take(length));
        start(&self.record) == start(&other.record)
            && self.record.moves.starts_with(&other.record.moves)
            && draws(self) == draws(other)
    }

    /// Whether nothing would be lost if this file took the place of `other`.
    pub(crate) fn covers(&self, other: &GameFile) -> bool {
        self.continues(other)
            && self.progress.tally.covers(other.progress.tally)
            && self.progress.standing >= other.progress.standing
    }

    /// A hash of the game's seed and moves.
    pub(crate) fn fingerprint(&self) -> u64 {
        let moves = crc32fast::hash(letters(&self.record.moves).as_bytes());
        self.record.seed.unwrap_or(0) ^ (u64::from(moves) << 32)
    }

    /// Plays the moves.
    pub(crate) fn game(&self) -> Result<SavedGame, GameError> {
        Ok(SavedGame::restored(self.identity, self.record.clone().resume()?, self.progress.clone()))
    }

    /// Reads the lines, and leaves the moves unplayed. Fails only if not even the header can be
    /// used.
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
                checksum.read::<Step>(line).and_then(|step| step.apply_to(&mut file)).is_some();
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

    /// Moves the current position back to the last move, if damage has taken the moves that led to
    /// it.
    fn stand_within_moves(&mut self) {
        self.progress.played = self.progress.played.min(self.record.moves.len());
        self.record.played = self.progress.played;
    }
}

/// A backup holds a whole game on one line, as its header and one step.
impl Serialize for GameFile {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Record { moves, draws, .. } = &self.record;
        let step = Step { from: 0, moves: letters(moves), draws: draws.clone(), progress: None };
        (self.header(1), step).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for GameFile {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<GameFile, D::Error> {
        let (header, step) = <(Header, Step)>::deserialize(deserializer)?;
        let invalid = || D::Error::custom("the game makes no sense");
        let mut file = GameFile::from_header(header).ok_or_else(invalid)?;
        step.apply_to(&mut file).ok_or_else(invalid)?;
        file.record.played = file.progress.played;
        (file.record.played <= file.record.moves.len()).then_some(file).ok_or_else(invalid)
    }
}

impl Step {
    /// Applies the step to `file`. Gives `None`, and changes nothing, if the step makes no sense.
    fn apply_to(self, file: &mut GameFile) -> Option<()> {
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

/// Raises the tally to what any good line says. The moves after a damaged line are lost, but not
/// what the game reached.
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
