//! Self-play: the games that a trainer learns from.

use game2048_core::{Board4x4, FourChance, Kernel, RandomSource, SeededRng, Slide};

use super::{
    Trainer,
    blocks::random_block,
    locked,
    restarts::{stage_of, stage_width, uniform},
};
use crate::network::{Arena, Objective, TIGHT_EMPTY_CELLS};

/// The share of the restarted games that begin with careless moves.
const CARELESS_SHARE: f32 = 0.2;
/// On 4×4, the share of the restarted games that start from a block.
const BLOCK_SHARE: f32 = 0.1;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum GameKind {
    /// A game from the opening to the end.
    Whole,
    /// A stretch of play from a board that an earlier game reached, or from a block.
    Restart,
    /// A restart that begins with careless moves. A coach is asked about boards that it would never
    /// have built itself, so it must have seen some.
    Careless,
}

impl GameKind {
    fn max_moves(self) -> usize {
        match self {
            GameKind::Whole => usize::MAX,
            GameKind::Restart => 300,
            GameKind::Careless => 150,
        }
    }
}

/// One move of a training game.
pub(super) struct Step {
    pub slide: Slide<Board4x4>,
    /// How much better than the average the new tile after the slide was, in the network's value.
    /// Luck averages to zero, so taking it off a target removes noise and nothing else (a control
    /// variate). It is measured only on tight boards, where it is large and cheap to measure.
    pub luck: f32,
}

/// The slide that the network likes best on a board.
#[derive(Clone, Copy)]
struct Choice {
    slide: Slide<Board4x4>,
    /// What the choice makes the afterstate before it worth.
    worth: f32,
}

/// What a choice makes the afterstate before it worth, where `None` is a lost game.
fn worth(choice: Option<Choice>) -> f32 {
    choice.map_or(0.0, |choice| choice.worth)
}

impl Trainer {
    /// Picks the kind of the training game with the number `game`.
    pub(super) fn kind_of(&self, game: u64, rng: &mut SeededRng) -> GameKind {
        // The longer a board's games are, the fewer are whole, so that they take about a tenth of
        // the moves.
        let whole_game_every = 2 * stage_width(self.layout.arena);
        if self.layout.objective() == Objective::Points || game.is_multiple_of(whole_game_every) {
            GameKind::Whole
        } else if uniform(rng) < CARELESS_SHARE {
            GameKind::Careless
        } else {
            GameKind::Restart
        }
    }

    pub(super) fn starting_board(&self, kind: GameKind, rng: &mut SeededRng) -> Board4x4 {
        let arena = self.layout.arena;
        if kind != GameKind::Whole {
            if arena == Arena::FourByFour && uniform(rng) < BLOCK_SHARE {
                return random_block(rng);
            }
            if let Some(board) = locked(&self.restarts).pick(rng) {
                return board;
            }
        }
        let first = arena.with_new_tile(Board4x4::EMPTY, rng);
        arena.with_new_tile(first, rng)
    }

    /// Plays one game. Returns its steps and the value of the last one's afterstate, which is 0
    /// unless the game was cut short.
    #[inline(always)]
    pub(super) fn play_from(
        &self,
        kernel: Kernel,
        mut board: Board4x4,
        kind: GameKind,
        rng: &mut SeededRng,
    ) -> (Vec<Step>, f32) {
        if kind == GameKind::Careless {
            board = self.play_carelessly(kernel, board, rng);
        }
        let arena = self.layout.arena;
        // Only the boards of good play are kept to restart from.
        let feeds_restarts =
            self.layout.objective() == Objective::Safety && kind != GameKind::Careless;
        let mut stage = stage_of(arena, board);
        let mut path = Vec::with_capacity(512);
        let mut next = self.choose(kernel, board);
        while let Some(Choice { slide, worth }) = next {
            if path.len() == kind.max_moves() {
                return (path, worth);
            }
            board = arena.with_new_tile(slide.board, rng);
            next = self.choose(kernel, board);
            path.push(Step { slide, luck: self.luck(kernel, slide.board, board, next) });
            if feeds_restarts && stage_of(arena, board) > stage {
                stage += 1;
                locked(&self.restarts).note_entry(stage, board);
            }
        }
        if feeds_restarts {
            locked(&self.restarts).note_loss(stage);
        }
        (path, 0.0)
    }

    /// The [luck](Step::luck) of getting `drawn` from the afterstate `board`. `choice` is the move
    /// on `drawn`.
    #[inline(always)]
    fn luck(
        &self,
        kernel: Kernel,
        board: Board4x4,
        drawn: Board4x4,
        choice: Option<Choice>,
    ) -> f32 {
        let arena = self.layout.arena;
        let mut luck = 0.0;
        if arena.empty_count(board) <= TIGHT_EMPTY_CELLS {
            for (other, _, probability) in arena.spawns(board, FourChance::CLASSIC) {
                if other != drawn {
                    luck += probability * (worth(choice) - worth(self.choose(kernel, other)));
                }
            }
        }
        luck
    }

    /// Plays on for a while, making half of the moves at random, but stops before the game ends.
    #[inline(always)]
    fn play_carelessly(
        &self,
        kernel: Kernel,
        mut board: Board4x4,
        rng: &mut SeededRng,
    ) -> Board4x4 {
        let arena = self.layout.arena;
        let legal = |board| arena.slides(kernel, board).into_iter().flatten();
        // The number of moves is a power of two: up to 128 on 4×4, and up to 4 on 4×2.
        for _ in 0..1 << (rng.next_u32() % stage_width(arena).ilog2()) {
            let slide = match rng.next_u32() % 2 {
                // Twelve is a multiple of any number of legal moves, so each is as likely.
                0 => legal(board).cycle().nth(rng.next_u32() as usize % 12),
                _ => self.choose(kernel, board).map(|choice| choice.slide),
            };
            match slide.map(|slide| arena.with_new_tile(slide.board, rng)) {
                Some(next) if legal(next).next().is_some() => board = next,
                _ => break,
            }
        }
        board
    }

    /// The network's choice on `board`; `None` if the game is over.
    #[inline(always)]
    fn choose(&self, kernel: Kernel, board: Board4x4) -> Option<Choice> {
        let objective = self.layout.objective();
        let (slide, sum) = self.layout.best_slide(
            kernel,
            board,
            #[inline(always)]
            |features| self.table.sum(features),
        )?;
        Some(Choice {
            slide,
            worth: objective.one_move_earlier(slide.points, objective.value(sum)),
        })
    }
}
