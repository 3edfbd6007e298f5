//! The coach's judgement of a game.

use std::rc::Rc;

use game2048_ai::{Review, Scale};
use game2048_profile::SavedGame;

use super::{Event, Next, Screen, moments, replay::Replay};
use crate::{
    Announcement, CoachReply, CoachTask, Command,
    context::Context,
    scene::{Body, Button, Chart, Control, Figure, Part, Row, Tick},
    words::{self, Grouped, Label, Message, Percent},
};

const MOST_POINTS: usize = 200;

struct ReviewPage {
    game: Rc<SavedGame>,
    stage: Stage,
}

enum Stage {
    Judging(Percent),
    /// With what shows it.
    Done(Review, Vec<Part>),
}

pub fn open(game: Rc<SavedGame>) -> Next {
    match game.game().move_count() {
        0 => Next::Notify(Message::NothingToReview),
        _ => Next::push(ReviewPage { game, stage: Stage::Judging(Percent(0)) }),
    }
}

impl Screen for ReviewPage {
    fn body(&self, _: &Context) -> Body {
        let parts = match &self.stage {
            Stage::Judging(percent) => vec![
                Part::rows(vec![Row::new(Label::Judging).control(Control::Progress(*percent))]),
                Part::Buttons(vec![Button::new(Label::Cancel, Command::Back)]),
            ],
            Stage::Done(_, parts) => parts.clone(),
        };
        Body::page(Label::Review, parts)
    }

    fn update(&mut self, event: Event, _: &Context) -> Vec<Next> {
        match (event, &mut self.stage) {
            (Event::Shown, Stage::Judging(_)) => {
                let task = CoachTask::Review(Box::new(self.game.game().clone()));
                vec![Next::FocusOn(Command::Back), Next::Coach(task)]
            }
            (Event::Coach(CoachReply::Progress(percent)), stage) => {
                *stage = Stage::Judging(percent);
                Vec::new()
            }
            (Event::Coach(CoachReply::Review(review)), stage) => {
                *stage = Stage::Done(review.clone(), findings(&review));
                vec![
                    Next::FocusOn(Command::Choose(0)),
                    Next::Announce(Announcement::Review(review)),
                ]
            }
            (Event::Coach(CoachReply::Failed(_)), _) => vec![Next::Pop],
            (Event::Command(Command::Choose(index)), Stage::Done(review, _)) => {
                let Some(mistake) = review.mistakes.get(index) else { return Vec::new() };
                vec![Next::push(Replay::before(mistake, &review.mistakes, self.game.clone()))]
            }
            _ => Vec::new(),
        }
    }
}

fn findings(review: &Review) -> Vec<Part> {
    let figures = vec![
        Figure::new(words::coach::accuracy(review), Label::OfAccuracy),
        Figure::new(Grouped(review.values.len() as u64), Label::OfMoves),
    ];
    let mut parts = vec![Part::Figures(figures), Part::Chart(graph(review))];
    if review.mistakes.is_empty() {
        parts.push(Part::text(Label::NoMistakes));
        return parts;
    }
    let mistakes = review.mistakes.iter().enumerate();
    let rows =
        mistakes.map(|(index, mistake)| moments::mistake_row(mistake, Command::Choose(index)));
    parts.push(Part::group(Label::CostliestMoves, rows.collect()));
    parts.push(Part::text(Label::OpenAMistake));
    parts
}

/// Each point is the lowest value of its moves, so that a brief danger still shows.
fn graph(review: &Review) -> Chart {
    let title = if review.scale == Scale::Rating { Label::RatingChart } else { Label::PointsChart };
    let most = review.values.iter().copied().fold(0.0, f32::max);
    let (mut chart, top) = Chart::reaching(title, most.into());
    let count = review.values.len();
    let runs = review.values.chunks(count.div_ceil(MOST_POINTS).max(1));
    let last = runs.len().saturating_sub(1).max(1) as f32;
    for (index, run) in runs.enumerate() {
        let lowest = run.iter().copied().fold(most, f32::min).max(0.0);
        chart.line.push([index as f32 / last, lowest / top as f32]);
    }
    let point_of = |number: usize| chart.line.get((number - 1) / count.div_ceil(MOST_POINTS));
    chart.alerts =
        review.mistakes.iter().filter_map(|found| point_of(found.number)).copied().collect();
    chart.across.push(Tick::new(0.0, Message::Move(Grouped(1))));
    chart.across.extend((count > 1).then(|| Tick::new(1.0, Grouped(count as u64))));
    chart.across.extend((count > 3).then(|| Tick::new(0.5, Grouped(count.div_ceil(2) as u64))));
    chart
}
