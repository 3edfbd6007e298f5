//! Picks the best way to judge a board.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

use game2048_core::{Board, Board4x4, FourChance};

use crate::{
    Advice, Budget, Network, Scale, Solution,
    exhaustive::ExhaustiveSearch,
    heuristic::Heuristic,
    is_tiny,
    search::{self, Limit},
};

/// What a coach has been given to go on, for its board size.
#[derive(Clone, Default)]
pub enum Knowledge {
    /// Only what it can work out.
    #[default]
    None,
    /// For 4×4.
    Network(Arc<Network>),
    /// For the size and chance that it was made for.
    Solution(Arc<Solution>),
}

/// Judges boards under one chance of a 4. Clones share their knowledge.
#[derive(Clone)]
pub struct Coach {
    chance: FourChance,
    knowledge: Knowledge,
    exhaustive: ExhaustiveSearch,
    found_damage: Arc<AtomicBool>,
}

impl Coach {
    /// A coach for games with `chance`.
    pub fn new(chance: FourChance, knowledge: Knowledge) -> Coach {
        Coach {
            chance,
            knowledge,
            exhaustive: ExhaustiveSearch::default(),
            found_damage: Arc::default(),
        }
    }

    /// Whether a part of the solution could not be read, so that search stood in for it.
    pub fn has_found_damage(&self) -> bool {
        self.found_damage.load(Ordering::Relaxed)
    }

    /// How `board`'s moves compare. An exact answer needs no budget.
    pub fn advise(&mut self, board: Board, budget: Budget) -> Advice {
        let Budget::Depth(depth) = budget;
        self.advise_within(board, Limit::Depth(depth))
    }

    /// As [`Coach::advise`], one step deeper at a time until `is_time_up`, or until the most that
    /// [`Budget::depth`] allows. The answer is that of the last depth completed; depth 1 always is.
    ///
    /// `is_time_up` is asked very often, so it should cost no more than reading a clock.
    pub fn advise_until(&mut self, board: Board, is_time_up: &dyn Fn() -> bool) -> Advice {
        self.advise_within(board, Limit::Until(is_time_up))
    }

    fn advise_within(&mut self, board: Board, limit: Limit) -> Advice {
        let size = board.size();
        let chance = self.chance;
        match (&self.knowledge, Board4x4::try_from(board)) {
            (Knowledge::Network(network), Ok(board)) => {
                let known = network.within_range(board);
                // The network has learned points for the usual chance, and for tiles in its range.
                let scale = if known == board && chance == FourChance::default() {
                    Scale::Points
                } else {
                    Scale::Rating
                };
                return Advice {
                    values: search::values(&**network, known, size, chance, limit),
                    scale,
                };
            }
            _ if is_tiny(size) => {
                return Advice {
                    values: self.exhaustive.values(board, chance),
                    scale: Scale::Exact,
                };
            }
            (Knowledge::Solution(solution), _) => match solution.values(board) {
                Ok(Some(values)) => return Advice { values, scale: Scale::Exact },
                Ok(None) => {}
                Err(_) => self.found_damage.store(true, Ordering::Relaxed),
            },
            _ => {}
        }
        Advice {
            values: search::values(&Heuristic, board, size, chance, limit),
            scale: Scale::Rating,
        }
    }
}
