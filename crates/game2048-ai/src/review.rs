//! Judges each move of a game by what was known when it was made. See `docs/coach.md`.

use game2048_core::{Direction, Turn};

use crate::{Advice, Budget, Coach, Progress, Scale, parallel};

const MOST_MISTAKES: usize = 5;
/// The moves judged between two reports of progress.
const ROUND: usize = 256;

/// A move that cost much.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mistake {
    /// Counted from 1.
    pub number: usize,
    /// The move made.
    pub played: Direction,
    /// The better move.
    pub best: Direction,
    /// The best move's value, less that of the move made.
    pub loss: f64,
    /// The four moves' values.
    pub advice: Advice,
}

/// A game's review.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// The share of what was at stake that the player kept, in percent.
    pub accuracy: f64,
    /// The costliest first.
    pub mistakes: Vec<Mistake>,
    /// The value of the position before each move.
    pub values: Vec<f32>,
    /// The least certain scale among them.
    pub scale: Scale,
}

impl Review {
    /// Reviews `count` turns, on all cores with the `threads` feature; `None` if `progress` says
    /// to stop.
    pub fn new(
        coach: &Coach,
        mut turns: impl Iterator<Item = Turn>,
        count: usize,
        budget: Budget,
        progress: Progress,
    ) -> Option<Review> {
        let mut review = Review {
            accuracy: 100.0,
            mistakes: Vec::new(),
            values: Vec::new(),
            scale: Scale::Exact,
        };
        // One for each thread, kept between rounds because a coach remembers what it has solved.
        let mut coaches = vec![coach.clone(); parallel::thread_count()];
        let mut lost = 0.0;
        let mut at_stake = 0.0;
        loop {
            let round: Vec<Turn> = turns.by_ref().take(ROUND).collect();
            if round.is_empty() {
                return Some(review);
            }
            let done = review.values.len() as f32 / count as f32;
            let shares = round.chunks(round.len().div_ceil(coaches.len())).zip(&mut coaches);
            let advice = parallel::map(shares, |(turns, coach)| {
                let advise = |turn: &Turn| {
                    progress(done).is_continue().then(|| coach.advise(turn.before, budget))
                };
                turns.iter().map(advise).collect::<Option<Vec<Advice>>>()
            });
            let advice: Vec<Vec<Advice>> = advice.into_iter().collect::<Option<_>>()?;
            for (turn, advice) in round.iter().zip(advice.into_iter().flatten()) {
                let ranking = advice.ranking();
                let (&(best, most), &(_, least)) = ranking.first().zip(ranking.last())?;
                let loss = most - advice.values[turn.direction as usize]?;
                lost += loss;
                at_stake += most - least;
                review.values.push(most as f32);
                review.scale = review.scale.max(advice.scale);
                // Below this share of the position's value, the judge's own error could be the cause.
                let doubt = if advice.scale == Scale::Exact { 1e-6 } else { 0.02 };
                if loss > doubt * most {
                    review.mistakes.push(Mistake {
                        number: review.values.len(),
                        played: turn.direction,
                        best,
                        loss,
                        advice,
                    });
                }
            }
            review.mistakes.sort_by(|first, second| second.loss.total_cmp(&first.loss));
            review.mistakes.truncate(MOST_MISTAKES);
            if at_stake > 0.0 {
                review.accuracy = 100.0 * (1.0 - lost / at_stake);
            }
        }
    }
}
