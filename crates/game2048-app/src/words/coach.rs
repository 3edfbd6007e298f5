//! The coach's findings in words.

mod reasons;
mod review;

use std::fmt::Display;

use game2048_ai::{Advice, Basis, Grade, Verdict};
use game2048_core::{Direction, Size};

use super::{Chance, Label, Points, SizeName, TileName, names::capitalised};
use crate::Hint;
pub use reasons::habit;
pub(crate) use reasons::{slip, tip};
pub use review::review;
pub(crate) use review::{ending, remarks};

pub(crate) fn grade(grade: Grade) -> Label {
    match grade {
        Grade::Best => Label::GradeBest,
        Grade::Fine => Label::GradeFine,
        Grade::Risky => Label::GradeRisky,
        Grade::Loses => Label::GradeLoses,
    }
}

fn sentence(direction: Direction, does: impl Display) -> String {
    format!("{} {does}.", capitalised(direction.name()))
}

/// `Up pulls the 1024 out of its corner.`
pub(crate) fn fault(verdict: &Verdict) -> String {
    let does = match (verdict.reason.map(reasons::fault), verdict.grade) {
        (Some(fault), Grade::Fine) => format!("{fault}, at little cost"),
        (None, Grade::Fine) => "is about as good".into(),
        (Some(fault), _) => fault,
        (None, _) => "is worse, but there is no simple reason".into(),
    };
    sentence(verdict.direction, does)
}

/// What the best move does right that `other` does not.
pub(crate) fn virtue(best: &Verdict, other: &Verdict) -> String {
    let does = other.reason.map_or("is the coach's choice".into(), reasons::virtue);
    sentence(best.direction, does)
}

/// `The chance of 4096 falls from 86% to 31%.`
pub(crate) fn cost(advice: &Advice, played: &Verdict) -> Option<String> {
    let best = advice.best()?;
    if let (Some(before), Some(after)) = (best.chance, played.chance) {
        let goal = TileName(advice.goal()?);
        return Some(format!(
            "The chance of {goal} falls from {} to {}.",
            Chance(before),
            Chance(after)
        ));
    }
    let points = Points((best.value - played.value).ceil() as u64);
    advice.basis.has_points().then(|| format!("The mistake costs {points} on average."))
}

/// What the coach must own up to before it grades on `size`.
pub(crate) fn caveat(basis: Basis, size: Size, can_be_solved: bool) -> Option<String> {
    let size = SizeName(size);
    match basis {
        Basis::Unfamiliar if can_be_solved => {
            Some(format!("Until it solves {size}, the coach plays at about half strength."))
        }
        Basis::Unfamiliar => Some(format!("The coach does not know {size} well.")),
        _ => None,
    }
}

/// A sentence on the best move and one on the worst. A guess is not dressed up as a reason.
pub(crate) fn lesson(hint: &Hint) -> Vec<String> {
    let advice = &hint.advice;
    let caveat = caveat(advice.basis, advice.board.size(), hint.can_be_solved);
    match (&advice.verdicts[..], caveat) {
        ([], _) => vec![Label::Over.to_string() + "."],
        ([only], _) => vec![sentence(only.direction, "is the only move")],
        ([.., worst], Some(caveat)) => {
            [caveat].into_iter().chain(worst.grade.is_mistake().then(|| fault(worst))).collect()
        }
        ([best, .., worst], None) => match postponed_goal(advice) {
            Some(why) => {
                [why].into_iter().chain(worst.grade.is_mistake().then(|| fault(worst))).collect()
            }
            None => vec![virtue(best, worst), fault(worst)],
        },
    }
}

/// Why the best move has a lower chance than one that makes the goal at once, if it has.
fn postponed_goal(advice: &Advice) -> Option<String> {
    let is_certain = |verdict: &&Verdict| verdict.chance == Some(1.0);
    let best = advice.best().filter(|best| !is_certain(best))?;
    let hasty = advice.verdicts.iter().find(is_certain)?;
    let goal = TileName(advice.goal()?);
    let does = format!("makes the {goal} at once, but {} leaves a safer board", best.direction);
    Some(sentence(hasty.direction, does))
}

/// What stands over the grades, at length and in short.
pub(crate) fn odds_titles(advice: &Advice) -> [String; 2] {
    let has_chances = advice.best().is_some_and(|best| best.chance.is_some());
    match (advice.goal().filter(|_| has_chances).map(TileName), advice.basis) {
        (Some(goal), _) => {
            [format!("The coach's chance of {goal} from here"), format!("Chance of {goal}")]
        }
        (None, Basis::Solved) => ["Exact grades, from a solution", "Exact"].map(String::from),
        (None, Basis::Unfamiliar) => ["Rough grades", "Rough"].map(String::from),
        (None, _) => ["The coach's grades", "Grades"].map(String::from),
    }
}

/// All four moves with their grades, as one sentence.
pub(crate) fn grades(advice: &Advice) -> String {
    let graded = |verdict: &Verdict| {
        let figure = match verdict.chance {
            Some(chance) => format!(", {}", Chance(chance)),
            None if advice.basis.has_points() => format!(", {:.1} points to come", verdict.value),
            None => String::new(),
        };
        format!("{} {}{figure}", verdict.direction, verdict.grade.name())
    };
    let blocked = Direction::ALL.into_iter().filter(|&direction| advice.on(direction).is_none());
    let blocked = blocked.map(|direction| format!("{direction} blocked"));
    let moves: Vec<String> = advice.verdicts.iter().map(graded).chain(blocked).collect();
    let [title, _] = odds_titles(advice);
    format!("{title}: {}.", moves.join("; "))
}

/// A hint in two lines.
pub fn hint(hint: &Hint) -> String {
    let lesson = lesson(hint).join(" ");
    match hint.advice.best() {
        Some(best) => format!("Best: {}. {}\n{lesson}", best.direction, grades(&hint.advice)),
        None => lesson,
    }
}

/// Before a move that loses.
pub(crate) fn warning(advice: &Advice, losing: &Verdict) -> String {
    let again = format!("Move {} again to play it.", losing.direction);
    let sentences = [Some(fault(losing)), cost(advice, losing), Some(again)];
    Vec::from_iter(sentences.into_iter().flatten()).join(" ")
}

/// What the coach says to the move `chosen` in a puzzle, whose game went on with `played`.
pub(crate) fn answer(advice: &Advice, chosen: &Verdict, played: &Verdict) -> Vec<String> {
    let Some(best) = advice.best() else { return Vec::new() };
    match chosen.grade {
        Grade::Best => vec![format!("Well done! {}", virtue(best, played)), fault(played)],
        Grade::Fine => {
            vec![format!("Good: {} is nearly the best.", chosen.direction), fault(played)]
        }
        Grade::Risky | Grade::Loses => vec![fault(chosen), virtue(best, chosen)],
    }
}

/// What solving a board of 8 or 9 cells gives and takes. The figures are in `docs/coach.md`.
pub fn solving_cost(size: Size, name: impl Display) -> String {
    let cost = match size.cell_count() {
        9 => "about half a minute on two cores, 560 MB of memory and a file of 251 MB",
        _ => "a few seconds, 70 MB of memory and a file of 27 MB",
    };
    format!("Solving {name} once makes its hints exact. That takes {cost}.")
}
