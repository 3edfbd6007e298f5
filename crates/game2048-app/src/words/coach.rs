//! The coach's findings in words.

mod finding;
mod reasons;
mod review;

use game2048_ai::{Advice, Basis, Grade, Level, Verdict};
use game2048_assets::{Argument, Grouped, clauses, list, say, sentences};
use game2048_core::{Direction, Size};

use super::{Chance, Points, TileName, size_name, with_arrow};
use crate::Hint;

pub(crate) use finding::{Evidence, Finding};
pub(crate) use review::{next_time, note, remarks};
pub use review::{review, spoken_review};

/// Chances that lie closer together than this tell a player nothing that the grades do not.
const TELLING_GAP: f64 = 0.05;

pub(crate) fn grade(grade: Grade) -> String {
    match grade {
        Grade::Best => say!("label-grade-best"),
        Grade::Fine => say!("label-grade-fine"),
        Grade::Risky => say!("label-grade-risky"),
        Grade::Loses => say!("label-grade-loses"),
    }
}

fn sentence(direction: Direction, does: String) -> String {
    say!("coach-sentence", direction = with_arrow(direction), does = does)
}

/// What is wrong with a move: `Up pulls the 1024 out of its corner.`
pub(crate) fn fault(verdict: &Verdict) -> String {
    let does = match (verdict.reason.map(reasons::fault), verdict.grade) {
        (Some(fault), Grade::Fine) => say!("fault-at-little-cost", fault = fault),
        (None, Grade::Fine) => say!("fault-none"),
        (Some(fault), _) => fault,
        (None, _) => say!("fault-unexplained"),
    };
    sentence(verdict.direction, does)
}

/// What is wrong with a move that a review names. It may be graded Fine and still have turned the
/// game, so it is never said to cost little.
pub(crate) fn blame(verdict: &Verdict) -> String {
    let does = verdict.reason.map_or_else(|| say!("fault-unexplained"), reasons::fault);
    sentence(verdict.direction, does)
}

/// What the best move does right that `other` does not.
pub(crate) fn virtue(best: &Verdict, other: &Verdict) -> String {
    let does = other.reason.map_or_else(|| say!("virtue-unexplained"), reasons::virtue);
    sentence(best.direction, does)
}

/// The chance of `verdict`, if the chances in `advice` tell its moves apart.
pub(crate) fn shown_chance(advice: &Advice, verdict: &Verdict) -> Option<Chance> {
    let chances = || advice.verdicts.iter().filter_map(|verdict| verdict.chance);
    let gap = chances().fold(0.0, f64::max) - chances().fold(1.0, f64::min);
    verdict.chance.filter(|_| gap >= TELLING_GAP && !hides_a_mistake(advice)).map(Chance)
}

/// Whether a mistake has about the best move's chance. Where grades are by the whole game to come, a
/// mistake may do its harm only after the next big tile.
fn hides_a_mistake(advice: &Advice) -> bool {
    let Some(best) = advice.best().and_then(|best| best.chance) else { return false };
    let mistakes = advice.verdicts.iter().filter(|verdict| verdict.grade.is_mistake());
    let mut chances = mistakes.filter_map(|verdict| verdict.chance);
    !advice.is_graded_by_chance() && chances.any(|chance| best - chance < TELLING_GAP)
}

/// What the move `played` costs, if a figure shows it: `The chance of 4096 falls from 86% to 31%.`
pub(crate) fn cost(advice: &Advice, played: &Verdict) -> Option<String> {
    let best = advice.best()?;
    if let (Some(before), Some(after)) = (best.chance, played.chance) {
        let goal = TileName(advice.goal()?);
        if before - after >= TELLING_GAP {
            let (before, after) = (Chance(before), Chance(after));
            return Some(say!("coach-chance-falls", goal = goal, before = before, after = after));
        }
        // On 4×4, the points to come are too rough to name.
        if advice.board.size() == Size::CLASSIC {
            return None;
        }
    }
    let points = Points((best.value - played.value).ceil() as u64);
    advice.basis.has_points().then(|| say!("coach-mistake-costs", points = points))
}

/// A warning that the coach's grades on `size` are rough, if they are.
pub(crate) fn caveat(basis: Basis, size: Size) -> Option<String> {
    (basis == Basis::Unfamiliar).then(|| say!("coach-unfamiliar", size = size_name(size)))
}

/// A sentence on the best move and one on the worst. Where the grades are rough, or the best move
/// puts off the goal, that is said instead, and the worst move is named only if it is a mistake.
pub(crate) fn explanation(advice: &Advice) -> Vec<String> {
    let caveat = caveat(advice.basis, advice.board.size());
    let (best, worst) = match &advice.verdicts[..] {
        [] => return vec![say!("coach-no-move")],
        [only] => return vec![sentence(only.direction, say!("virtue-only-move"))],
        [best, .., worst] => (best, worst),
    };
    match caveat.or_else(|| postponed_goal(advice)) {
        Some(remark) if worst.grade.is_mistake() => vec![remark, fault(worst)],
        Some(remark) => vec![remark],
        None => vec![virtue(best, worst), fault(worst)],
    }
}

/// Why the best move has a lower chance than one that makes the goal at once, if it has.
fn postponed_goal(advice: &Advice) -> Option<String> {
    let is_certain = |verdict: &&Verdict| verdict.chance == Some(1.0);
    let best = advice.best().filter(|best| !is_certain(best))?;
    let hasty = advice.verdicts.iter().find(is_certain)?;
    let goal = TileName(advice.goal()?);
    let does = say!("fault-hasty", goal = goal, best = with_arrow(best.direction));
    Some(sentence(hasty.direction, does))
}

/// The title over the four grades, in a long and a short form.
pub(crate) fn odds_titles(advice: &Advice) -> [String; 2] {
    let has_chances = advice.best().is_some_and(|best| shown_chance(advice, best).is_some());
    match (advice.goal().filter(|_| has_chances).map(TileName), advice.basis) {
        (Some(goal), _) if advice.level == Level::Coach => {
            [say!("coach-odds", goal = goal), say!("coach-odds-short", goal = goal)]
        }
        (Some(goal), _) => {
            [say!("coach-your-odds", goal = goal), say!("coach-odds-short", goal = goal)]
        }
        (None, Basis::Solved) => [say!("coach-exact"), say!("coach-exact-short")],
        (None, Basis::Unfamiliar) => [say!("coach-rough"), say!("coach-rough-short")],
        (None, _) => [say!("coach-grades"), say!("coach-grades-short")],
    }
}

/// All four moves with their grades, as one sentence.
pub(crate) fn grades(advice: &Advice) -> String {
    let graded = |verdict: &Verdict| {
        let direction = with_arrow(verdict.direction);
        let grade = match verdict.grade {
            Grade::Best => say!("coach-move-best", direction = direction),
            Grade::Fine => say!("coach-move-fine", direction = direction),
            Grade::Risky => say!("coach-move-risky", direction = direction),
            Grade::Loses => say!("coach-move-loses", direction = direction),
        };
        let figure = match shown_chance(advice, verdict) {
            Some(chance) => chance.to_string(),
            None if verdict.chance.is_none() && advice.basis.has_points() => {
                say!("coach-points-to-come", points = Grouped::decimal(verdict.value, 1))
            }
            None => return grade,
        };
        list([grade, figure])
    };
    let blocked = Direction::ALL.into_iter().filter(|&direction| advice.on(direction).is_none());
    let blocked =
        blocked.map(with_arrow).map(|direction| say!("coach-move-blocked", direction = direction));
    let moves = clauses(advice.verdicts.iter().map(graded).chain(blocked));
    let [title, _] = odds_titles(advice);
    say!("coach-all-grades", title = title, moves = moves)
}

/// A hint as text: a line with the best move and all grades, and a line with the reasons.
pub fn hint(hint: &Hint) -> String {
    let reasons = sentences(explanation(&hint.advice));
    match hint.advice.best() {
        Some(best) => {
            let best = say!("coach-best-is", direction = with_arrow(best.direction));
            format!("{}\n{reasons}", sentences([best, grades(&hint.advice)]))
        }
        None => reasons,
    }
}

/// The warning that holds back the move `held_back`.
pub(crate) fn warning(advice: &Advice, held_back: &Verdict) -> String {
    let again = say!("coach-move-again", direction = with_arrow(held_back.direction));
    sentences([Some(fault(held_back)), cost(advice, held_back), Some(again)].into_iter().flatten())
}

/// What the coach says of the move `played`, and of the better one if there was any.
pub(crate) fn comment(advice: &Advice, played: Direction) -> Vec<String> {
    let Some(played) = advice.on(played) else { return Vec::new() };
    match &advice.verdicts[..] {
        [best, .., worst] if played.grade == Grade::Best => vec![virtue(best, worst)],
        [best, _, ..] => vec![fault(played), virtue(best, played)],
        _ => vec![sentence(played.direction, say!("virtue-only-move"))],
    }
}

/// What the coach says to the move `chosen` in a puzzle.
pub(crate) fn answer(advice: &Advice, chosen: &Verdict) -> Vec<String> {
    let praise = match chosen.grade {
        Grade::Best => say!("coach-well-done"),
        Grade::Fine => say!("coach-nearly-best", direction = with_arrow(chosen.direction)),
        Grade::Risky | Grade::Loses => return comment(advice, chosen.direction),
    };
    // The player has avoided the puzzle's trap, and is told what it was.
    let trap = advice.verdicts.last().filter(|worst| worst.grade.is_mistake());
    let named = trap.map(|trap| say!("coach-trap", fault = fault(trap)));
    [praise].into_iter().chain(named).collect()
}

/// The time and space that solving a board of 8 or 9 cells takes, and what it gains.
pub fn solving_cost(size: Size, name: impl Argument) -> String {
    match size.cell_count() {
        9 => say!("coach-solving-nine", name = name),
        _ => say!("coach-solving-eight", name = name),
    }
}
