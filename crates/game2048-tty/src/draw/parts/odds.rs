//! The moves' grades and chances.

use game2048_app::{
    scene::{Odds, Pill, Tone},
    words::Chance,
};

use super::buttons::{flow, flow_height, pill_width};
use crate::{
    canvas::{Area, Look, width},
    draw::{Pen, wrapped},
};

fn widths(pills: &[Pill]) -> Vec<i32> {
    pills.iter().map(pill_width).collect()
}

pub fn height(odds: &Odds, columns: i32) -> i32 {
    let moves = match odds.has_chances() {
        true => odds.moves.len() as i32,
        false => flow_height(&widths(&odds.brief()), columns),
    };
    wrapped(&odds.title, columns - 2).len() as i32 + moves
}

/// The title and the pills. A title that names no tile is left out, if it would cost a line.
fn on_one_line(odds: &Odds, columns: i32) -> Vec<Pill> {
    let title = Pill { icon: None, text: odds.title.clone(), tone: Tone::Quiet };
    let whole = [vec![title], odds.brief()].concat();
    let has_title = odds.has_chances() || flow_height(&widths(&whole), columns) == 1;
    if has_title { whole } else { odds.brief() }
}

pub fn line_height(odds: &Odds, columns: i32) -> i32 {
    flow_height(&widths(&on_one_line(odds, columns)), columns)
}

impl Pen<'_> {
    pub(super) fn odds(&mut self, odds: &Odds, whole: Area) {
        let mut area = whole.centred(whole.w - 2, whole.h);
        self.lines(&wrapped(&odds.title, area.w), &mut area, Look::PLAIN.bold());
        if !odds.has_chances() {
            return self.pills(&odds.brief(), Area { y: area.y, ..whole });
        }
        let widest = odds.moves.iter().map(|(pill, _)| pill_width(pill)).max().unwrap_or(0);
        for (pill, chance) in &odds.moves {
            let mut line = area.cut_top(1);
            self.pill(pill, line.cut_left(widest));
            let Some(chance) = chance else { continue };
            let figure = line.cut_right(width(&Chance(1.0).to_string()));
            self.right(&chance.to_string(), figure, Look::PLAIN.bold());
            let track = line.centred(line.w - 2, 1);
            self.track(track, (f64::from(track.w) * chance.0).round() as i32);
        }
    }

    pub(super) fn odds_line(&mut self, odds: &Odds, area: Area) {
        self.pills(&on_one_line(odds, area.w), area);
    }

    fn pills(&mut self, pills: &[Pill], area: Area) {
        for (pill, place) in pills.iter().zip(flow(&widths(pills), area)) {
            self.pill(pill, place);
        }
    }
}
