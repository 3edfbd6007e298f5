//! What the selective search is used for: choosing a move, and playing one out to find its chance.

use game2048_core::{Board4x4, FourChance, Kernel};

use super::{
    Arena, Network,
    selective::{Effort, Tree},
};
use crate::chance::Estimate;

/// The most afterstates in one search. A hint makes up to six searches.
const MAX_NODES: usize = 30_000;
/// A hint plays out every move, so each of those searches stays this coarse at least.
const MIN_PLAY_OUT_THRESHOLD: f32 = 2e-4;

/// A board at which playing out stopped.
#[derive(Clone, Copy)]
pub(super) struct Leaf {
    pub board: Board4x4,
    /// The probability that play gets to `board`.
    pub probability: f64,
    /// The forecast chance of the goal from `board`.
    pub forecast: f64,
}

/// Where play leads from one board. The variations that ended the game are left out.
#[derive(Default)]
pub(crate) struct PlayedOut {
    /// The probability that the goal was made on the way.
    made: f64,
    pub(super) leaves: Vec<Leaf>,
}

impl PlayedOut {
    pub fn estimate(&self) -> Estimate {
        let forecast = self.leaves.iter().map(|leaf| leaf.probability * leaf.forecast).sum();
        Estimate { made: self.made, forecast }
    }
}

impl Network {
    /// The effort of the search that compares moves. Nearly every small board is in danger, so a
    /// higher threshold keeps their long games quick to play and to review. A game on 4×2 is short.
    fn effort_to_choose(&self) -> Effort {
        let threshold = match self.arena() {
            Arena::FourByFour => 1e-4,
            Arena::FourByTwo => 2e-4,
            Arena::FourByThree | Arena::ThreeByThree => 1e-3,
        };
        Effort { threshold, max_nodes: MAX_NODES }
    }

    /// The effort of playing one move out.
    fn effort_to_play_out(&self) -> Effort {
        let effort = self.effort_to_choose();
        Effort { threshold: effort.threshold.max(MIN_PLAY_OUT_THRESHOLD), ..effort }
    }

    /// The searched safety of each of the moves of `board`; `None` for a blocked one.
    pub(crate) fn searched(&self, board: Board4x4, chance: FourChance) -> [Option<f64>; 4] {
        let slides = self.arena().slides(Kernel::best(), board);
        let roots: Vec<Board4x4> = slides.iter().flatten().map(|slide| slide.board).collect();
        let tree = Tree::grow(self, &roots, chance, self.effort_to_choose());
        slides.map(|slide| Some(tree.safety(slide?.board).into()))
    }

    /// Plays on from the afterstate `board` over every new tile, for as long as it is in danger.
    pub(crate) fn play_out(&self, board: Board4x4) -> PlayedOut {
        let largest = board.largest_tile();
        let is_goal = |reached: Board4x4| reached.largest_tile() > largest;
        let mut played_out = PlayedOut::default();
        let tree = Tree::grow(self, &[board], FourChance::CLASSIC, self.effort_to_play_out());
        tree.visit_leaves(is_goal, |board, safety, probability| {
            let probability = f64::from(probability);
            if is_goal(board) {
                played_out.made += probability;
            } else {
                let forecast = self.factors(board).unwrap_or_default().chance_at(safety.into());
                played_out.leaves.push(Leaf { board, probability, forecast });
            }
        });
        played_out
    }
}
