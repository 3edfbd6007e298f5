//! The board of a game in play.

use std::{
    fmt,
    hash::{Hash, Hasher},
};

use crate::{
    Board, Board4x4, Direction, Directions, FourChance, Kernel, RandomSource, Rules, Size, Turn,
    kernel::InPlay,
};

/// The board that `Game` and `Playout` play on. The classic size has a faster form than the others.
#[derive(Clone, Copy)]
pub(crate) enum LiveBoard {
    Classic(InPlay),
    Other(Board),
}

impl LiveBoard {
    #[inline]
    pub fn new(board: Board) -> LiveBoard {
        match Board4x4::try_from(board) {
            Ok(board) => LiveBoard::Classic(InPlay::new(board, Kernel::best())),
            Err(_) => LiveBoard::Other(board),
        }
    }

    /// The two tiles that a game opens with.
    pub fn opening(rules: Rules, rng: &mut impl RandomSource) -> LiveBoard {
        if rules.size() == Size::CLASSIC {
            let board = Board4x4::opening_from(rng, rules.four_chance());
            return LiveBoard::Classic(InPlay::new(board, Kernel::best()));
        }
        let mut board = Board::empty(rules.size());
        for _ in 0..2 {
            if let Some(spawn) = board.spawn_for(rng.next_u32(), rules.four_chance()) {
                board = board.with_spawn(spawn);
            }
        }
        LiveBoard::new(board)
    }

    /// Replaces the board with another of the same size.
    #[inline]
    pub fn set(&mut self, board: Board) {
        match self {
            LiveBoard::Classic(_) => *self = LiveBoard::new(board),
            LiveBoard::Other(other) => other.words = board.words,
        }
    }

    #[inline]
    pub fn board(&self) -> Board {
        match self {
            LiveBoard::Classic(classic) => classic.board.into(),
            LiveBoard::Other(board) => *board,
        }
    }

    #[inline]
    pub fn legal_moves(&self) -> Directions {
        match self {
            LiveBoard::Classic(classic) => classic.slides.legal_moves(),
            LiveBoard::Other(board) => board.legal_moves(),
        }
    }

    /// Plays a move. A blocked one returns `None`, and does not call `draw`. This is always
    /// inlined, so that the parts of the turn that a caller ignores are never computed.
    #[inline(always)]
    pub fn play(
        &mut self,
        direction: Direction,
        chance: FourChance,
        draw: impl FnOnce() -> u32,
    ) -> Option<Turn> {
        match self {
            LiveBoard::Classic(classic) => {
                let before = classic.board;
                let slide = classic.slides.get(direction);
                if !slide.moved {
                    return None;
                }
                classic.play(direction, draw(), chance);
                Some(Turn {
                    before: before.into(),
                    direction,
                    points: slide.points,
                    spawn: classic.board.spawn_since(slide.board),
                    after: classic.board.into(),
                })
            }
            LiveBoard::Other(board) => {
                let slide = board.slide(direction);
                if !slide.moved {
                    return None;
                }
                let spawn = slide.board.spawn_for(draw(), chance)?;
                // The boards are built field by field, since copying a whole one also copies its
                // padding, slowly.
                let mut after = Board { words: slide.board.words, size: board.size };
                after.place(spawn);
                let before = Board { words: board.words, size: board.size };
                board.words = after.words;
                Some(Turn { before, direction, points: slide.points, spawn, after })
            }
        }
    }
}

impl PartialEq for LiveBoard {
    fn eq(&self, other: &LiveBoard) -> bool {
        self.board() == other.board()
    }
}

impl Eq for LiveBoard {}

impl Hash for LiveBoard {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.board().hash(state);
    }
}

impl fmt::Debug for LiveBoard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.board().fmt(f)
    }
}
