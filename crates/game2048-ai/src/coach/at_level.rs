//! The coach's answers for a player of a given level.

use game2048_core::{Board, Board4x4, Direction, RandomSource, Size};

use super::Coach;
use crate::{
    Basis, Level,
    evaluation::Evaluation,
    level::{
        audience::{Audience, Growth},
        features,
        model::{self, Model},
        person::Person,
        ranking,
    },
    network::{Network, Objective},
};

/// The usual depth of the search at a level, where it only has to find the traps.
const DEPTH_AT_LEVEL: u8 = 2;

impl Coach {
    /// Judges 4×4 boards for a player of `level`: the chances, values and grades are those of such
    /// a player, and the best move is one that they can follow up. The default is [`Level::Coach`].
    ///
    /// The levels lean on the coach's [`Weights`](crate::Weights), and are measured with the
    /// built-in ones. With those of an older network, which gives no chances, the level is ignored.
    /// With another chance of a 4, or past 8192, it still holds, but the basis is
    /// [`Stretched`](Basis::Stretched).
    ///
    /// A program that never sets a level is linked without the levels' own weights.
    #[must_use]
    pub fn with_level(self, level: Level) -> Coach {
        let audience = Audience { level, growth: Growth::Fixed, models: &model::BUILT_IN };
        Coach { audience: Some(audience), ..self }
    }

    /// Like [`Coach::with_level`], but a board whose largest tile has passed `level` is judged at
    /// that tile's level, and one past 4096 at [`Level::Coach`].
    #[must_use]
    pub fn with_rising_level(self, level: Level) -> Coach {
        let audience = Audience { level, growth: Growth::Rising, models: &model::BUILT_IN };
        Coach { audience: Some(audience), ..self }
    }

    /// A move as a player of the coach's level would make it; `None` if the game is over. Whole
    /// games of such moves make the level's tile about half of the time, even if the level is a
    /// rising one. Where no level applies, this is the [best move](Coach::best_move).
    pub fn typical_move(&self, board: Board, rng: &mut impl RandomSource) -> Option<Direction> {
        let level = self.level_on(board.size());
        match (self.network_for_levels(board.size()), Board4x4::try_from(board)) {
            (Some(network), Ok(board)) if level != Level::Coach => {
                Person::of(level).pick(network, board, rng)
            }
            _ => self.best_move(board),
        }
    }

    /// The level that a game on `size` starts at.
    pub(crate) fn level_on(&self, size: Size) -> Level {
        let applies = |_: &Audience| self.network_for_levels(size).is_some();
        self.audience.filter(applies).map_or(Level::Coach, |audience| audience.level)
    }

    /// The network that the levels lean on; `None` where they do not apply.
    fn network_for_levels(&self, size: Size) -> Option<&Network> {
        if size != Size::CLASSIC {
            return None;
        }
        self.network(size).filter(|network| network.objective() == Objective::Safety)
    }

    /// The level's model for `board`, and the network that it leans on; `None` if no level applies.
    fn model_for(&self, board: Board) -> Option<(&Model, &Network)> {
        let audience = self.audience.filter(|audience| audience.level != Level::Coach)?;
        let network = self.network_for_levels(board.size())?;
        Some((audience.model(board.try_into().ok()?)?, network))
    }

    /// How well a level's model knows `board`; `None` if none applies.
    pub(super) fn basis_at_level(&self, board: Board) -> Option<Basis> {
        let (_, network) = self.model_for(board)?;
        let is_known = board.exponents().iter().all(|&exponent| exponent <= features::LARGEST);
        Some(if is_known { self.learned_measure(network, board).1 } else { Basis::Stretched })
    }

    /// Evaluates the moves of `board` with a level's model; `None` if none applies.
    pub(super) fn evaluate_at_level(&self, board: Board) -> Option<Evaluation> {
        let (model, network) = self.model_for(board)?;
        let basis = self.basis_at_level(board)?;
        let packed = Board4x4::try_from(board).ok()?;
        let depth = self.depth.unwrap_or(DEPTH_AT_LEVEL).clamp(1, Coach::deepest(board.size()));
        let safeties = self.learned_values(network, board, Some(depth));
        let moves = ranking::rank(model, network, self.four_chance, packed, safeties.by_direction);
        Some(Evaluation::at_level(model.level, board, self.four_chance, basis, moves))
    }
}
