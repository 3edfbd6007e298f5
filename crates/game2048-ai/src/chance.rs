//! A move's chance of the goal, and its correction by games played on.

/// The highest chance that a forecast gives. Only a move that makes the tile has a chance of 1.
pub(crate) const ALL_BUT_CERTAIN: f64 = 0.9999;

/// A move's chance before correction, in two parts.
#[derive(Clone, Copy)]
pub(crate) struct Estimate {
    /// The probability that the goal is made within the moves that were played out.
    pub made: f64,
    /// The rest of the chance, which rests on the forecast.
    pub forecast: f64,
}

impl Estimate {
    /// Replaces this estimate, from the search, with the one from playing the move out. Playing out
    /// skips unlikely variations, so a trace of chance is kept unless the search has proved the
    /// end.
    pub fn replaced_by(self, played_out: Estimate) -> Estimate {
        let trace = self.forecast.min(1.0 - ALL_BUT_CERTAIN);
        Estimate { forecast: played_out.forecast.max(trace), ..played_out }
    }

    pub fn corrected(self, correction: Correction) -> f64 {
        (self.made + correction.0 * self.forecast).min(ALL_BUT_CERTAIN)
    }
}

/// The factor that makes the forecasts on one board agree with games played from it. One factor
/// serves all of the board's moves, which keeps the games' noise out of how the moves compare.
#[derive(Clone, Copy)]
pub(crate) struct Correction(f64);

impl Correction {
    pub const NONE: Correction = Correction(1.0);
    /// The correction if every rollout is lost. The rollouts are few and follow one move only, so a
    /// correction applies only a part of the shortfall that they find.
    pub const MIN: Correction = Correction(0.4);

    /// Makes the correction for rollouts that did `rollout_ratio` times as well as forecast. A
    /// correction never raises a chance, since the forecast is optimistic and rises are mostly
    /// noise.
    pub fn new(rollout_ratio: f64) -> Correction {
        Correction::MIN.towards(Correction::NONE, rollout_ratio.clamp(0.0, 1.0))
    }

    /// The correction that lies `share` of the way from this one to `other`.
    pub fn towards(self, other: Correction, share: f64) -> Correction {
        Correction(self.0 + share * (other.0 - self.0))
    }
}
