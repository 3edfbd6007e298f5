//! A game's moves and draws, with enough boards cached that undo costs the same at any length.
//!
//! The start, the moves and one random draw for each move define the game, and any position can be
//! found by replaying them. Two caches keep that short:
//!
//! - `recent` has the latest positions, so that the usual undo replays nothing.
//! - `checkpoints` has every 256th position, from which a longer jump replays.
//!
//! Undo removes neither moves nor draws. A different move drops the undone moves, but reuses their
//! draws, which is why undo cannot re-roll a tile.

use std::hash::{Hash, Hasher};

use crate::{Board, Direction, FourChance, RandomSource, Turn, live_board::LiveBoard};

const CHECKPOINT_SPACING: usize = 256;
/// How many moves a game reserves room for at first. A search keeps many games that go no further.
const SHORT_GAME: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Position {
    pub board: Board,
    pub score: u64,
}

#[derive(Clone, Debug)]
pub(super) struct History {
    chance: FourChance,
    /// The played moves, followed by the undone ones.
    pub moves: Vec<Direction>,
    /// The draw for each move number ever reached. Draws outlive the moves that a new branch drops.
    pub draws: Vec<u32>,
    pub played: usize,
    pub board: LiveBoard,
    pub score: u64,
    /// The first position. It is kept out of `checkpoints`, so that a new game allocates nothing.
    pub start: Position,
    /// The position after each whole `CHECKPOINT_SPACING` of `moves`, played or undone.
    checkpoints: Vec<Position>,
    /// The positions just before the current one, oldest first. There is at least one once a move
    /// is played.
    recent: Vec<Position>,
}

impl History {
    #[inline]
    pub fn new(board: LiveBoard, score: u64, chance: FourChance, draws: Vec<u32>) -> History {
        History {
            chance,
            moves: Vec::new(),
            draws,
            played: 0,
            board,
            score,
            start: Position { board: board.board(), score },
            checkpoints: Vec::new(),
            recent: Vec::new(),
        }
    }

    /// A history that starts at the current position, and keeps the draws of the undone moves.
    pub fn without_past(&self) -> History {
        History::new(self.board, self.score, self.chance, self.draws[self.played..].to_vec())
    }

    #[inline(always)]
    pub fn play(&mut self, direction: Direction, rng: &mut impl RandomSource) -> Option<Turn> {
        let turn = self
            .board
            .play(direction, self.chance, || *next_draw(&mut self.draws, self.played, rng))?;
        if self.moves.get(self.played) != Some(&direction) {
            self.drop_undone();
            if matches!(self.moves.len(), 0 | SHORT_GAME) {
                self.make_room();
            }
            self.moves.push(direction);
        }
        self.advance(&turn);
        Some(turn)
    }

    pub fn fix_next_draw(&mut self, draw: u32, rng: &mut impl RandomSource) {
        self.drop_undone();
        *next_draw(&mut self.draws, self.played, rng) = draw;
    }

    pub fn redo(&mut self) -> Option<Turn> {
        let direction = *self.moves.get(self.played)?;
        let turn = self.board.play(direction, self.chance, || self.draws[self.played])?;
        self.advance(&turn);
        Some(turn)
    }

    #[inline]
    pub fn seek(&mut self, target: usize) -> bool {
        if target > self.moves.len() {
            return false;
        }
        let recent_start = self.played - self.recent.len();
        if recent_start < target && target < self.played {
            self.restore(self.recent[target - recent_start]);
            self.recent.truncate(target - recent_start);
            self.played = target;
        } else if target != self.played {
            self.replay_from_checkpoint(target);
        }
        true
    }

    /// Seeks by replaying. This is never inlined, so that the code of the usual undo stays small.
    #[inline(never)]
    fn replay_from_checkpoint(&mut self, target: usize) {
        // Start at least one move back, so that `recent` is not left empty.
        let passed = target.saturating_sub(1) / CHECKPOINT_SPACING;
        self.restore(*self.checkpoints[..passed].last().unwrap_or(&self.start));
        self.played = passed * CHECKPOINT_SPACING;
        self.recent.clear();
        while self.played < target && self.redo().is_some() {}
    }

    pub fn last_turn(&self) -> Option<Turn> {
        let mut board = LiveBoard::new(self.recent.last()?.board);
        self.replay(self.played - 1, &mut board)
    }

    pub fn turns(&self) -> impl Iterator<Item = Turn> {
        let mut board = LiveBoard::new(self.start.board);
        (0..self.played).map_while(move |index| self.replay(index, &mut board))
    }

    fn replay(&self, index: usize, board: &mut LiveBoard) -> Option<Turn> {
        board.play(*self.moves.get(index)?, self.chance, || self.draws[index])
    }

    /// The fields that define a history. The others are caches, and do not count for equality.
    fn key(&self) -> (FourChance, &Position, &[Direction], &[u32], usize) {
        (self.chance, &self.start, &self.moves, &self.draws, self.played)
    }

    #[inline]
    fn restore(&mut self, position: Position) {
        self.board = LiveBoard::new(position.board);
        self.score = position.score;
    }

    /// Reserves room for more moves. Growing from nothing would cost a short game more than its
    /// moves do.
    #[cold]
    fn make_room(&mut self) {
        // A little more than a game of random moves takes.
        let cells = self.start.board.size().cell_count();
        let usual = cells * cells * 3 / 4;
        let most = if self.moves.is_empty() { SHORT_GAME } else { CHECKPOINT_SPACING };
        let moves = usual.min(most).saturating_sub(self.moves.len());
        self.moves.reserve(moves);
        self.draws.reserve(moves);
        self.recent.reserve(moves);
    }

    #[inline]
    fn drop_undone(&mut self) {
        self.moves.truncate(self.played);
        self.checkpoints.truncate(self.played / CHECKPOINT_SPACING);
    }

    #[inline(always)]
    fn advance(&mut self, turn: &Turn) {
        if self.recent.len() == 2 * CHECKPOINT_SPACING {
            // Keeping some means that undo and redo around one spot never replay.
            self.recent.drain(..2 * CHECKPOINT_SPACING - 16);
        }
        self.recent.push(Position { board: turn.before, score: self.score });
        self.score = self.score.saturating_add(turn.points);
        self.played += 1;
        if self.played == (self.checkpoints.len() + 1) * CHECKPOINT_SPACING {
            self.checkpoints.push(Position { board: turn.after, score: self.score });
        }
    }
}

impl PartialEq for History {
    fn eq(&self, other: &History) -> bool {
        self.key() == other.key()
    }
}

impl Eq for History {}

impl Hash for History {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.key().hash(state);
    }
}

/// The draw for the move after `played`. It is taken from `rng` unless an undone move has made it.
#[inline]
fn next_draw<'a>(
    draws: &'a mut Vec<u32>,
    played: usize,
    rng: &mut impl RandomSource,
) -> &'a mut u32 {
    if played == draws.len() {
        draws.push(rng.next_u32());
    }
    &mut draws[played]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Rules, SeededRng};

    #[test]
    fn a_short_game_holds_little_memory() {
        for size in ["4x4", "8x8"] {
            let mut rng = SeededRng::new(0);
            let board = LiveBoard::opening(Rules::new(size.parse().unwrap()), &mut rng);
            let mut history = History::new(board, 0, FourChance::CLASSIC, Vec::new());
            for direction in Direction::ALL.repeat(SHORT_GAME / 4) {
                history.play(direction, &mut rng);
            }
            assert_eq!(history.recent.capacity(), SHORT_GAME, "{size}");
        }
    }
}
