//! Self-play: the games that a trainer learns from.

use game2048_core::{Board4x4, FourChance, Kernel, RandomSource, SeededRng, Slide};

use super::{
    Trainer, locked,
    restarts::{stage_of, uniform},
};
use crate::network::Objective;

/// With restarts, one game in this many is still played from the opening to the end.
const WHOLE_GAME_EVERY: u64 = 128;
/// The share of the restarted games that begin with careless moves.
const CARELESS_SHARE: f32 = 0.2;
/// The careless moves number 2^n, for a random n under this.
const CARELESS_LENGTHS: u32 = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum GameKind {
    /// A game from the opening to the end.
    Whole,
    /// A stretch of play from a board that an earlier game reached.
    Restart,
    /// A restart that begins with careless moves. A coach is asked about boards that it would never
    /// have built itself, so it must have seen some.
    Careless,
}

impl GameKind {
    /// Picks the kind of the training game with the number `game`.
    pub fn pick(objective: Objective, game: u64, rng: &mut SeededRng) -> GameKind {
        if objective == Objective::Points || game.is_multiple_of(WHOLE_GAME_EVERY) {
            GameKind::Whole
        } else if uniform(rng) < CARELESS_SHARE {
            GameKind::Careless
        } else {
            GameKind::Restart
        }
    }

    fn max_moves(self) -> usize {
        match self {
            GameKind::Whole => usize::MAX,
            GameKind::Restart => 1000,
            GameKind::Careless => 200,
        }
    }
}

impl Trainer {
    pub(super) fn starting_board(&self, kind: GameKind, rng: &mut SeededRng) -> Board4x4 {
        if kind != GameKind::Whole
            && let Some(board) = locked(&self.restarts).pick(rng)
        {
            return board;
        }
        let first = with_new_tile(Board4x4::EMPTY, rng);
        with_new_tile(first, rng)
    }

    /// Plays one game. Returns its slides and the value of the last one's afterstate, which is 0
    /// unless the game was cut short.
    #[inline(always)]
    pub(super) fn play_from(
        &self,
        kernel: Kernel,
        mut board: Board4x4,
        kind: GameKind,
        rng: &mut SeededRng,
    ) -> (Vec<Slide<Board4x4>>, f32) {
        if kind == GameKind::Careless {
            board = self.play_carelessly(kernel, board, rng);
        }
        let objective = self.shape.objective();
        // Only the boards of good play are kept to restart from.
        let feeds_restarts = objective == Objective::Safety && kind != GameKind::Careless;
        let mut stage = stage_of(board);
        let mut path = Vec::with_capacity(1024);
        while let Some(slide) = self.choose(kernel, board) {
            if path.len() == kind.max_moves() {
                return (path, objective.one_move_earlier(slide.points, self.value(slide.board)));
            }
            path.push(slide);
            board = with_new_tile(slide.board, rng);
            if feeds_restarts && stage_of(board) > stage {
                stage += 1;
                locked(&self.restarts).note_entry(board);
            }
        }
        if feeds_restarts {
            locked(&self.restarts).note_loss(board);
        }
        (path, 0.0)
    }

    /// Plays on for a while, making half of the moves at random, but stops before the game ends.
    #[inline(always)]
    fn play_carelessly(
        &self,
        kernel: Kernel,
        mut board: Board4x4,
        rng: &mut SeededRng,
    ) -> Board4x4 {
        for _ in 0..1 << (rng.next_u32() % CARELESS_LENGTHS) {
            let slides = kernel.slide_all(board);
            let slide = match rng.next_u32() % 2 {
                0 => slides.legal_moves().pick(rng.next_u32()).map(|random| slides.get(random)),
                _ => self.choose(kernel, board),
            };
            match slide.map(|slide| with_new_tile(slide.board, rng)) {
                Some(next) if !kernel.slide_all(next).legal_moves().is_empty() => board = next,
                _ => break,
            }
        }
        board
    }

    /// The slide that the network likes best; `None` if the game is over.
    #[inline(always)]
    fn choose(&self, kernel: Kernel, board: Board4x4) -> Option<Slide<Board4x4>> {
        self.shape.best_slide(kernel, board, |features| self.table.sum(features))
    }
}

#[inline(always)]
pub(super) fn with_new_tile(board: Board4x4, rng: &mut SeededRng) -> Board4x4 {
    board.with_draw(rng.next_u32(), FourChance::CLASSIC)
}
