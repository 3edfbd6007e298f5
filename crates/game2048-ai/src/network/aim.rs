//! What a network's sum of weights stands for, and how an error in it is learned.

/// An end that is this many moves away counts 1/e as much as one that comes now.
const HORIZON: f32 = 300.0;
/// Without this floor under the logistic curve's slope, an error on a very safe or a hopeless board
/// would be magnified without bound.
const LEAST_SLOPE: f32 = 0.03;
/// In log-odds. One freak game must not undo what a weight has learned.
const LARGEST_ERROR: f32 = 2.0;
/// Above 1, since temporal coherence soon cuts each weight's rate to a small share of it.
const PACE: f32 = 1.5;

/// What a network values, in a board just after a slide. A lost game is worth 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Aim {
    /// The points still to come. They are the sum of the weights.
    Points,
    /// From 0 to 1: how far off the game's end is. The sum of the weights is its log-odds.
    ///
    /// A danger multiplies the odds by the same factor early and late in a game, where in points
    /// it costs more the more is still to come. So what is learned at one stage holds at all.
    Safety,
}

impl Aim {
    #[inline(always)]
    pub fn value(self, sum: f32) -> f32 {
        match self {
            Aim::Points => sum,
            Aim::Safety => logistic(sum),
        }
    }

    /// What a slide's own points add to the value of its board.
    #[inline(always)]
    pub fn reward(self, points: u64) -> f32 {
        match self {
            Aim::Points => points as f32,
            Aim::Safety => 0.0,
        }
    }

    /// The worth of the board before, given a slide's points and the `value` of what it leaves.
    #[inline(always)]
    pub fn one_move_earlier(self, points: u64, value: f32) -> f32 {
        match self {
            Aim::Points => points as f32 + value,
            Aim::Safety => value + (1.0 - value) / HORIZON,
        }
    }

    /// How far `sum` should move for its value to become `target`.
    #[inline(always)]
    pub fn error(self, sum: f32, target: f32) -> f32 {
        let value = self.value(sum);
        match self {
            Aim::Points => target - value,
            Aim::Safety => {
                let slope = value * (1.0 - value) + LEAST_SLOPE;
                PACE * ((target - value) / slope).clamp(-LARGEST_ERROR, LARGEST_ERROR)
            }
        }
    }

    /// The most that rounding may cost a weight, so that it moves a value by less than the
    /// network's own error.
    pub fn finest_step(self) -> f32 {
        match self {
            Aim::Points => 8.0,
            Aim::Safety => 1.0 / 1024.0,
        }
    }
}

/// The probability that has these log-odds.
#[inline(always)]
pub(crate) fn logistic(log_odds: f32) -> f32 {
    1.0 / (1.0 + libm::expf(-log_odds))
}
