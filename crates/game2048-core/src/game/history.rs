//! A game's moves and draws, with enough boards cached that undo costs the same at any length.

use crate::{Board, Direction, FourChance, RandomSource, Turn};

const CHECKPOINT_SPACING: usize = 256;

#[derive(Clone, Copy, Debug)]
pub(super) struct Position {
    pub board: Board,
    pub score: u64,
}

#[derive(Clone, Debug)]
pub(super) struct History {
    chance: FourChance,
    /// Played moves, then undone ones.
    moves: Vec<Direction>,
    /// One for each move ever reached: they outlive the moves that a new branch drops.
    draws: Vec<u32>,
    played: usize,
    now: Position,
    /// The position at the start, and after every `CHECKPOINT_SPACING` moves.
    checkpoints: Vec<Position>,
    /// The positions just before `now`, oldest first; never empty once a move is played.
    trail: Vec<Position>,
}

impl History {
    pub fn new(start: Position, chance: FourChance, draws: Vec<u32>) -> History {
        let moves = Vec::new();
        let trail = Vec::new();
        History { chance, moves, draws, played: 0, now: start, checkpoints: vec![start], trail }
    }

    /// A history that starts now, and keeps the draws that undone moves have made.
    pub fn without_past(&self) -> History {
        History::new(self.now, self.chance, self.draws[self.played..].to_vec())
    }

    pub fn start(&self) -> &Position {
        &self.checkpoints[0]
    }

    #[inline]
    pub fn now(&self) -> &Position {
        &self.now
    }

    pub fn played(&self) -> usize {
        self.played
    }

    pub fn moves(&self) -> &[Direction] {
        &self.moves
    }

    pub fn draws(&self) -> &[u32] {
        &self.draws
    }

    #[inline]
    pub fn play(&mut self, direction: Direction, rng: &mut impl RandomSource) -> Option<Turn> {
        let turn = Turn::play(self.now.board, direction, self.chance, || *self.next_draw(rng))?;
        if self.moves.get(self.played) != Some(&direction) {
            self.drop_undone();
            self.moves.push(direction);
        }
        self.advance(&turn);
        Some(turn)
    }

    pub fn fix_next_draw(&mut self, draw: u32, rng: &mut impl RandomSource) {
        self.drop_undone();
        *self.next_draw(rng) = draw;
    }

    pub fn redo(&mut self) -> Option<Turn> {
        let turn = self.turn(self.played, self.now.board)?;
        self.advance(&turn);
        Some(turn)
    }

    pub fn seek(&mut self, target: usize) -> bool {
        if target > self.moves.len() {
            return false;
        }
        let trail_start = self.played - self.trail.len();
        if trail_start < target && target < self.played {
            self.now = self.trail[target - trail_start];
            self.trail.truncate(target - trail_start);
            self.played = target;
        } else if target != self.played {
            // Start at least one move back, to leave a trail.
            let checkpoint = target.saturating_sub(1) / CHECKPOINT_SPACING;
            self.now = self.checkpoints[checkpoint];
            self.played = checkpoint * CHECKPOINT_SPACING;
            self.trail.clear();
            while self.played < target && self.redo().is_some() {}
        }
        true
    }

    pub fn last_turn(&self) -> Option<Turn> {
        self.turn(self.played.checked_sub(1)?, self.trail.last()?.board)
    }

    pub fn turns(&self) -> impl Iterator<Item = Turn> {
        (0..self.played).scan(self.start().board, |board, index| {
            self.turn(index, *board).inspect(|turn| *board = turn.after)
        })
    }

    fn turn(&self, index: usize, before: Board) -> Option<Turn> {
        Turn::play(before, *self.moves.get(index)?, self.chance, || self.draws[index])
    }

    #[inline]
    fn next_draw(&mut self, rng: &mut impl RandomSource) -> &mut u32 {
        if self.played == self.draws.len() {
            self.draws.push(rng.next_u32());
        }
        &mut self.draws[self.played]
    }

    #[inline]
    fn drop_undone(&mut self) {
        self.moves.truncate(self.played);
        self.checkpoints.truncate(self.played / CHECKPOINT_SPACING + 1);
    }

    #[inline]
    fn advance(&mut self, turn: &Turn) {
        if self.trail.len() == 2 * CHECKPOINT_SPACING {
            // Keeping some means that undo and redo around one spot never replay.
            self.trail.drain(..2 * CHECKPOINT_SPACING - 16);
        }
        self.trail.push(self.now);
        self.now =
            Position { board: turn.after, score: self.now.score.saturating_add(turn.points) };
        self.played += 1;
        if self.played == self.checkpoints.len() * CHECKPOINT_SPACING {
            self.checkpoints.push(self.now);
        }
    }
}
