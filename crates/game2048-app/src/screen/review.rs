//! The coach's judgement of a game.

use std::rc::Rc;

use game2048_ai::{Review, Scale};
use game2048_profile::SavedGame;

use super::{Event, Next, Screen, replay::Replay};
use crate::{
    Announcement, CoachReply, CoachTask, Command,
    context::Context,
    scene::{Bar, Body, Row},
    words::{self, Label, Message, Percent},
};

const MOST_BARS: usize = 60;
/// Below the accuracy and the graph.
const FIRST_MISTAKE_ROW: usize = 2;

struct ReviewPage {
    game: Rc<SavedGame>,
    stage: Stage,
}

enum Stage {
    Judging(Percent),
    Done(Review),
}

pub fn open(game: Rc<SavedGame>) -> Next {
    match game.game().move_count() {
        0 => Next::Notify(Message::NothingToReview),
        _ => Next::push(ReviewPage { game, stage: Stage::Judging(Percent(0)) }),
    }
}

impl Screen for ReviewPage {
    fn body(&self, _: &Context) -> Body {
        let rows = match &self.stage {
            Stage::Judging(percent) => {
                vec![Row::action(Label::Cancel, Command::Back), Row::pair(Label::Judging, percent)]
            }
            Stage::Done(review) => findings(review),
        };
        Body::page(Label::Review, rows)
    }

    fn update(&mut self, event: Event, _: &Context) -> Vec<Next> {
        match (event, &mut self.stage) {
            (Event::Shown, Stage::Judging(_)) => {
                vec![Next::Coach(CoachTask::Review(Box::new(self.game.game().clone())))]
            }
            (Event::Coach(CoachReply::Progress(percent)), stage) => {
                *stage = Stage::Judging(percent);
                Vec::new()
            }
            (Event::Coach(CoachReply::Review(review)), stage) => {
                *stage = Stage::Done(review.clone());
                vec![
                    Next::Run(Command::Focus(FIRST_MISTAKE_ROW)),
                    Next::Announce(Announcement::Review(review)),
                ]
            }
            (Event::Coach(CoachReply::Failed(_)), _) => vec![Next::Pop],
            (Event::Command(Command::Choose(index)), Stage::Done(review)) => {
                let Some(mistake) = review.mistakes.get(index) else { return Vec::new() };
                let mistakes = review.mistakes.clone();
                vec![Next::push(Replay::at(self.game.clone(), mistake.number - 1, mistakes))]
            }
            _ => Vec::new(),
        }
    }
}

fn findings(review: &Review) -> Vec<Row> {
    let mut rows = vec![Row::pair(Label::Accuracy, words::coach::accuracy(review)), graph(review)];
    for (index, mistake) in review.mistakes.iter().enumerate() {
        let margin = words::coach::margin(mistake);
        rows.push(Row::link(words::coach::choice(mistake), margin, Command::Choose(index)));
    }
    let advice = if review.mistakes.is_empty() { Label::NoMistakes } else { Label::OpenAMistake };
    rows.push(Row::text(advice));
    rows
}

/// Each bar is the lowest value of its moves, so that a brief danger still shows.
fn graph(review: &Review) -> Row {
    let count = review.values.len();
    let most = review.values.iter().copied().fold(f32::MIN_POSITIVE, f32::max);
    let bars = count.min(MOST_BARS);
    let bar = |index: usize| {
        let moves = index * count / bars..(index + 1) * count / bars;
        let is_marked = review.mistakes.iter().any(|mistake| moves.contains(&(mistake.number - 1)));
        let lowest = review.values[moves].iter().copied().fold(most, f32::min);
        Bar { height: lowest / most, tile: None, is_marked }
    };
    let title = if review.scale == Scale::Rating { Label::RatingChart } else { Label::PointsChart };
    Row::Chart {
        title: title.to_string(),
        scale: words::coach::up_to(most.into(), review.scale),
        bars: (0..bars).map(bar).collect(),
    }
}
