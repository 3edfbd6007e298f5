//! The board of a game in play.

use std::{
    fmt,
    hash::{Hash, Hasher},
};

use crate::{
    Board, Direction, Directions, FourChance, Kernel, RandomSource, Rules, Turn,
    board::{Form, LargeBoard},
    kernel::InPlay,
};

/// The board that `Game` and `Playout` play on. A small one is kept with its four slides.
#[derive(Clone, Copy)]
pub(crate) enum LiveBoard {
    Small(InPlay),
    Large(LargeBoard),
}

impl LiveBoard {
    #[inline]
    pub fn new(board: Board) -> LiveBoard {
        match board.0 {
            Form::Small(small) => LiveBoard::Small(InPlay::new(small, Kernel::best())),
            Form::Large(large) => LiveBoard::Large(large),
        }
    }

    /// The two tiles that a game opens with.
    #[inline]
    pub fn opening(rules: Rules, rng: &mut impl RandomSource) -> LiveBoard {
        LiveBoard::new(Board::opening_from(rules.size(), rng, rules.four_chance()))
    }

    #[inline]
    pub fn board(&self) -> Board {
        match self {
            LiveBoard::Small(small) => small.board().into(),
            LiveBoard::Large(large) => (*large).into(),
        }
    }

    #[inline]
    pub fn legal_moves(&self) -> Directions {
        match self {
            LiveBoard::Small(small) => small.slides.legal_moves(),
            LiveBoard::Large(large) => large.legal_moves(),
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
            LiveBoard::Small(small) => {
                let before = small.board();
                let slide = small.slides.get(direction);
                if !slide.moved {
                    return None;
                }
                small.play(direction, draw(), chance);
                Some(Turn {
                    before: before.into(),
                    direction,
                    points: slide.points,
                    spawn: small.cells.spawn_since(slide.board),
                    after: small.board().into(),
                })
            }
            LiveBoard::Large(large) => {
                let slide = large.slide(direction);
                let (Form::Large(slid), true) = (&slide.board.0, slide.moved) else {
                    return None;
                };
                let spawn = slid.spawn_for(draw(), chance)?;
                // The boards are built field by field, since copying a whole one also copies its
                // padding, slowly.
                let mut after = LargeBoard { words: slid.words, size: large.size };
                after.place(spawn);
                let before = LargeBoard { words: large.words, size: large.size }.into();
                large.words = after.words;
                Some(Turn { before, direction, points: slide.points, spawn, after: after.into() })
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
