//! A drill's goal, scores and result in words.

use std::fmt::{self, Display};

use game2048_ai::{Basis, Endgame};
use game2048_assets::{Grouped, arguments_as_printed, say, sentences};

use super::{Answer, DrillEnd, DrillRun, score_of};
use crate::words::{Chance, Moves, TileName, coach, with_arrow};

/// A share from 0 to 1, to a tenth of a percent: `81.2%`. Experts tell moves apart by that much.
#[derive(Clone, Copy)]
pub struct Share(pub f64);

impl Display for Share {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&say!("drill-percent", number = Grouped::decimal(100.0 * self.0, 1)))
    }
}

arguments_as_printed!(Share);

/// What to play for.
pub fn goal(endgame: Endgame) -> String {
    let tile = TileName(endgame.goal);
    let goal = match endgame.block {
        Some(block) => say!("drill-goal-block", tile = tile, count = block.tiles().count()),
        None => say!("drill-goal-tile", tile = tile),
    };
    let source = if endgame.is_exact { say!("drill-is-exact") } else { say!("drill-is-by-hints") };
    sentences([goal, source])
}

/// A move's score, and if it was a mistake, what was wrong with it. `end` is how it ended the
/// drill.
pub fn score(answer: &Answer, end: Option<DrillEnd>) -> Vec<String> {
    let Answer { chosen, advice } = answer;
    let direction = with_arrow(chosen.direction);
    let share = Share(score_of(advice, chosen));
    let best = advice.best().filter(|_| share.to_string() != Share(1.0).to_string());
    let mut words = vec![match best {
        Some(best) => {
            let best = with_arrow(best.direction);
            say!("drill-score", direction = direction, score = share, best = best)
        }
        None => say!("drill-full-score", direction = direction),
    }];
    if chosen.grade.is_mistake() && chosen.reason.is_some() && end != Some(DrillEnd::BlockMoved) {
        words.push(coach::fault(chosen));
    }
    if end.is_none() {
        words.extend(outlook(answer));
    }
    words
}

/// Which move has been taken back, and what each move on its board scores.
pub fn undone(Answer { chosen, advice }: &Answer) -> String {
    let scores = advice.verdicts.iter().map(|verdict| {
        let score = Share(score_of(advice, verdict));
        say!("drill-score-of", direction = with_arrow(verdict.direction), score = score)
    });
    let undone = say!("drill-undone", direction = with_arrow(chosen.direction));
    sentences([undone].into_iter().chain(scores))
}

/// What the chosen move has left to hope for, and whether that figure is exact.
fn outlook(Answer { chosen, advice }: &Answer) -> Option<String> {
    Some(match advice.basis {
        Basis::Endgame => say!("drill-exact-chance", chance = Share(chosen.chance?)),
        Basis::Solved => say!("drill-exact-points", points = Grouped::decimal(chosen.value, 1)),
        _ => say!("drill-estimated-chance", chance = Chance(chosen.chance?)),
    })
}

/// Why the drill is over.
pub fn end(endgame: Endgame, end: DrillEnd) -> String {
    match end {
        DrillEnd::Made if endgame.block.is_some() => {
            say!("drill-made-and-merged", tile = TileName(endgame.goal))
        }
        DrillEnd::Made => say!("drill-made", tile = TileName(endgame.goal)),
        DrillEnd::BlockMoved => say!("drill-block-moved"),
        DrillEnd::Stuck if endgame.block.is_some() => say!("drill-block-must-move"),
        DrillEnd::Stuck => say!("drill-no-move"),
        DrillEnd::Stopped => say!("drill-stopped"),
    }
}

/// How well the drill was played.
pub fn result(run: &DrillRun) -> String {
    say!(
        "drill-result",
        accuracy = Share(run.accuracy()),
        moves = Moves(run.move_count()),
        count = Grouped(run.mistakes)
    )
}
