//! The coach's grades round a board, for every screen that shows them.

use game2048_ai::{Advice, Verdict};
use game2048_assets::sentences;

use crate::{
    scene::{EdgePill, GameView, Odds, OddsForm, Part, Pill, Sheet},
    words,
};

pub fn edge(verdict: &Verdict) -> EdgePill {
    EdgePill { direction: verdict.direction, pill: Pill::graded(verdict), command: None }
}

pub fn edges(advice: &Advice) -> Vec<EdgePill> {
    advice.verdicts.iter().map(edge).collect()
}

/// Puts the grades on `view`'s edges, and any chances and the `explanation` in its sheet.
pub fn show(view: &mut GameView, advice: &Advice, explanation: Vec<String>) {
    let graded =
        |verdict: &Verdict| (Pill::graded(verdict), words::coach::shown_chance(advice, verdict));
    let odds = |title, form| {
        let moves = advice.verdicts.iter().map(graded).collect();
        Part::Odds(Odds { title, moves, form })
    };
    let [long, short] = words::coach::odds_titles(advice);
    view.edges = edges(advice);
    let notes = vec![sentences(&explanation)];
    view.sheet = Some(Sheet { notes, ..Sheet::of(vec![odds(short, OddsForm::Line)]) });
    let parts =
        [odds(long, OddsForm::Bars)].into_iter().chain(explanation.into_iter().map(Part::text));
    view.side_sheet = Some(Sheet::of(parts.collect()));
}
