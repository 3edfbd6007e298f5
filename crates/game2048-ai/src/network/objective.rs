//! What a network's sum of weights stands for, and how an error in it is learned.

/// For safety, an end of the game that is this many moves away counts 1/e as much as one now.
const HORIZON: f32 = 300.0;
/// A floor under the logistic curve's slope. Without it, an error on a very safe or a hopeless
/// board would be magnified without bound.
const MIN_SLOPE: f32 = 0.03;
/// The largest error that is learned, in log-odds, so that one freak game cannot undo a weight.
const MAX_ERROR: f32 = 2.0;
/// The learning rate for safety. It is above 1, since each weight's own rate soon falls to a small
/// share of it.
const LEARNING_RATE: f32 = 1.5;

/// What a network's value of an afterstate measures. Under both, a lost game is worth 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Objective {
    /// The points still to come, which the weights add up to directly.
    Points,
    /// How far off the game's end is, from 0 to 1. The weights add up to the log-odds of that
    /// figure.
    ///
    /// A given danger cuts the odds by the same factor at any stage of a game, but costs more
    /// points early than late. So safety that is learned at one stage holds at the others.
    Safety,
}

impl Objective {
    #[inline(always)]
    pub fn value(self, sum: f32) -> f32 {
        match self {
            Objective::Points => sum,
            Objective::Safety => logistic(sum),
        }
    }

    /// What a slide's own points add to the value of its board.
    #[inline(always)]
    pub fn reward(self, points: u64) -> f32 {
        match self {
            Objective::Points => points as f32,
            Objective::Safety => 0.0,
        }
    }

    /// The value of the previous afterstate, given a slide's `points` and the `value` of its
    /// result.
    #[inline(always)]
    pub fn one_move_earlier(self, points: u64, value: f32) -> f32 {
        match self {
            Objective::Points => points as f32 + value,
            Objective::Safety => value + (1.0 - value) / HORIZON,
        }
    }

    /// How far `sum` should move for its value to become `target`.
    #[inline(always)]
    pub fn error(self, sum: f32, target: f32) -> f32 {
        let value = self.value(sum);
        match self {
            Objective::Points => target - value,
            Objective::Safety => {
                let slope = value * (1.0 - value) + MIN_SLOPE;
                LEARNING_RATE * ((target - value) / slope).clamp(-MAX_ERROR, MAX_ERROR)
            }
        }
    }

    /// The sum of a weight's errors at which its learning starts to slow down.
    pub fn patience(self) -> f32 {
        match self {
            Objective::Points => 100.0,
            Objective::Safety => 1.0 / 30.0,
        }
    }

    /// The smallest step that weights are rounded to. Rounding by this much changes a value by less
    /// than the network's own error, so a finer step would only make the file larger.
    pub fn finest_step(self) -> f32 {
        match self {
            Objective::Points => 8.0,
            Objective::Safety => 1.0 / 1024.0,
        }
    }
}

/// The probability that has these log-odds.
#[inline(always)]
pub(crate) fn logistic(log_odds: f32) -> f32 {
    1.0 / (1.0 + libm::expf(-log_odds))
}
