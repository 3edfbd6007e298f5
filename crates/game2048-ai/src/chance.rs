//! A move's chance of the goal, and its correction by games played on.

use crate::network::forecast::ALL_BUT_CERTAIN;

/// A move's chance before correction, in two parts.
#[derive(Clone, Copy)]
pub(crate) struct Estimate {
    /// The probability that the goal is made within the moves that were played out.
    pub made: f64,
    /// The rest of the chance, which rests on the forecast.
    pub forecast: f64,
}

impl Estimate {
    pub fn total(self) -> f64 {
        self.made + self.forecast
    }

    /// The estimate from playing a move out, in place of this one from the search. Playing out
    /// skips unlikely lines, so a trace of chance stays unless the search has proved the end.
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
    /// The correction if every game is lost. The games are few and follow one move only, so a
    /// correction takes only a part of the shortfall that they find.
    pub const LEAST: Correction = Correction(0.4);

    /// A correction never raises a chance: the forecast errs on the hopeful side, and rises were
    /// found to be mostly noise.
    pub fn new(ratio_in_play: f64) -> Correction {
        Correction::LEAST.towards(Correction::NONE, ratio_in_play.clamp(0.0, 1.0))
    }

    /// The correction that lies `share` of the way from this one to `other`.
    pub fn towards(self, other: Correction, share: f64) -> Correction {
        Correction(self.0 + share * (other.0 - self.0))
    }
}
