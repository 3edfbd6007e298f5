//! Finds which mistakes mattered, and which one lost the game.
//!
//! Every risky or losing move is a *setback*. Its cost is the health that it gave up, where health
//! says from 0 to 1 how sound a board is. The player *recovers* from a setback by winning most of
//! the loss back, or by making the next big tile. Only a setback that lasted can have lost the
//! game.

use game2048_core::{Board, Direction, Turn};

use crate::{
    Coach, Grade, Mistake,
    evaluation::{Candidate, Evaluation, is_graded_by_chance},
};

const MAX_MISTAKES: usize = 5;
/// Mistakes fewer moves apart are one episode, and only the worst of them is listed.
const EPISODE_MOVES: usize = 8;
/// The smallest cost for which a mistake is listed.
const NOTABLE_COST: f64 = 0.03;
/// The health of a board that still has a good chance.
const GOOD_HEALTH: f64 = 0.5;
/// Where values are points, a board is healthy while this share of the final score is still to
/// come.
const GOOD_SHARE_TO_COME: f64 = 0.25;
/// The player has recovered from a mistake once this share of what it gave up has come back.
const RECOVERED_SHARE: f64 = 0.75;
/// Lasting mistakes that cost this much together lost the game, though none was a blunder.
const DECISIVE_COST: f64 = 0.25;
/// A mistake on a healthy board lost the game if it caused this share of the risk that followed.
const BLAME_SHARE: f64 = 1.0 / 3.0;

/// A risky or losing move.
struct Setback {
    number: usize,
    played: Direction,
    grade: Grade,
    /// The board before the move.
    board: Board,
    /// The health that the best move would have kept.
    health: f64,
    /// The health that the move gave up.
    cost: f64,
    /// The expectation at which the player has recovered.
    recovered_at: f64,
}

#[derive(Default)]
pub(super) struct Setbacks {
    /// The setbacks that the player has not recovered from, in the order of play.
    lasting: Vec<Setback>,
    recovered: Vec<Setback>,
}

impl Setbacks {
    /// Adds the game's next move. `score` is the score before that move.
    pub fn add(
        &mut self,
        number: usize,
        turn: &Turn,
        evaluation: &Evaluation,
        grade: Grade,
        score: u64,
    ) {
        let best = evaluation.moves[0];
        let played = evaluation.candidate(turn.direction);
        // What the player can expect after a move: its outlook, or else the final score. Unlike the
        // points still to come, both stay level under good play.
        let expectation = |candidate: Candidate| match candidate.health {
            Some(_) => candidate.outlook,
            None => score as f64 + candidate.value,
        };
        let health = |candidate: Candidate| {
            let to_come = candidate.value / expectation(best).max(1.0);
            candidate.health.unwrap_or(GOOD_HEALTH * to_come / GOOD_SHARE_TO_COME)
        };

        let is_recovered = |setback: &mut Setback| expectation(best) >= setback.recovered_at;
        self.recovered.extend(self.lasting.extract_if(.., is_recovered));
        if grade.is_mistake() {
            let given_up = expectation(best) - expectation(played);
            self.lasting.push(Setback {
                number,
                played: played.direction,
                grade,
                board: turn.before,
                health: health(best),
                cost: health(best) - health(played),
                recovered_at: expectation(played) + RECOVERED_SHARE * given_up,
            });
        }
        // Where the big tile is what is at stake, making it shows that no mistake has cost it.
        let is_tile_at_stake = played.chance.is_some() && is_graded_by_chance(turn.before);
        if is_tile_at_stake && turn.after.largest_tile() > turn.before.largest_tile() {
            self.recovered.append(&mut self.lasting);
        }
    }

    /// For a game that is over, the number of the move that lost it; `None` if bad luck did.
    pub fn fatal(&self) -> Option<usize> {
        let lasting = || self.lasting.iter();
        let blunder = lasting()
            .rfind(|setback| setback.grade == Grade::Loses && setback.health >= GOOD_HEALTH);
        let are_decisive = lasting().map(|setback| setback.cost).sum::<f64>() >= DECISIVE_COST;
        let worst = lasting().max_by(|one, other| one.cost.total_cmp(&other.cost));
        blunder
            .or(worst.filter(|worst| are_decisive || worst.is_to_blame()))
            .map(|setback| setback.number)
    }

    /// The number of the first of the `listed` mistakes that the player never recovered from.
    pub fn first_lasting(&self, listed: &[Mistake]) -> Option<usize> {
        let mut numbers = self.lasting.iter().map(|setback| setback.number);
        numbers.find(|&number| listed.iter().any(|mistake| mistake.number == number))
    }

    /// Adds the costliest mistakes to those that are `listed` already.
    pub fn list_costliest(&self, coach: &Coach, listed: &mut Vec<Mistake>) {
        let all = self.lasting.iter().chain(&self.recovered);
        let mut notable = Vec::from_iter(all.filter(|setback| setback.cost >= NOTABLE_COST));
        notable.sort_by(|first, second| second.cost.total_cmp(&first.cost));
        for setback in notable {
            let is_apart = |other: &Mistake| other.number.abs_diff(setback.number) >= EPISODE_MOVES;
            if listed.len() < MAX_MISTAKES && listed.iter().all(is_apart) {
                listed.extend(Mistake::of(coach, setback.number, setback.board, setback.played));
            }
        }
    }
}

impl Setback {
    fn is_to_blame(&self) -> bool {
        let risk_left = 1.0 - (self.health - self.cost);
        self.health >= GOOD_HEALTH && self.cost >= BLAME_SHARE * risk_left
    }
}
