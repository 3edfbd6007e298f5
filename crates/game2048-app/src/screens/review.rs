//! The coach's judgement of a game.

mod findings;
mod graph;

use std::rc::Rc;

use game2048_ai::{Basis, Review};
use game2048_assets::say;
use game2048_profile::{Reviewed, SavedGame, Timestamp};

use super::{Event, Next, Play, Screen, practise::Practise, replay::Replay};
use crate::{
    Announcement, CoachReply, CoachTask, Command, Field, ReplayControl,
    context::Context,
    scene::{Body, Button, Control, Part, Row},
    words::{self, Percent},
};
use findings::Findings;

struct ReviewPage {
    game: Rc<SavedGame>,
    stage: Stage,
}

enum Stage {
    Judging(Percent),
    Done(Box<Findings>),
}

pub fn open(game: Rc<SavedGame>) -> Next {
    match game.game().move_count() {
        0 => Next::Notify(say!("message-nothing-to-review")),
        _ => Next::push(ReviewPage { game, stage: Stage::Judging(Percent(0)) }),
    }
}

impl ReviewPage {
    fn conclude(&mut self, review: Review) -> Vec<Next> {
        let text = words::coach::review(&review, self.game.game().rules().size());
        let mut next = vec![
            Next::FocusOn(Command::Set(Field::Moment, 0)),
            Next::Announce(Announcement::Review(text)),
        ];
        next.extend(for_statistics(&self.game, &review).map(Next::KeepReview));
        self.stage = Stage::Done(Box::new(Findings::new(review, &self.game)));
        next
    }

    fn run(&mut self, command: Command) -> Option<Next> {
        let Stage::Done(findings) = &mut self.stage else { return None };
        let game = self.game.clone();
        let before_chosen = findings.chosen().map(|mistake| mistake.number - 1);
        let replay =
            |position| Next::push(Replay::of_review(&findings.review, game.clone(), position));
        match command {
            Command::Set(Field::Moment, place) => {
                findings.choose(place);
                None
            }
            Command::Set(Field::Position, position) => Some(replay(position)),
            Command::Replay(ReplayControl::PlayPause) => Some(replay(before_chosen.unwrap_or(0))),
            Command::Replay(ReplayControl::PlayOn) => {
                Some(Next::Play(Play::Retry(game.clone(), before_chosen?)))
            }
            Command::Practise => Some(
                Practise::of(&findings.review.mistakes)
                    .map_or(Next::Notify(say!("message-nothing-to-practise")), Next::push),
            ),
            _ => None,
        }
    }
}

impl Screen for ReviewPage {
    fn body(&self, _: &Context) -> Body {
        match &self.stage {
            Stage::Judging(percent) => {
                let progress = Row::new(say!("label-judging")).control(Control::Progress(*percent));
                let cancel = Button::new(say!("label-cancel"), Command::Back);
                Body::page(
                    say!("label-review"),
                    vec![Part::rows(vec![progress]), Part::Buttons(vec![cancel])],
                )
            }
            Stage::Done(findings) => Body::Page(findings.page()),
        }
    }

    fn update(&mut self, event: Event, _: &Context) -> Vec<Next> {
        match event {
            Event::Shown if matches!(self.stage, Stage::Judging(_)) => {
                let task = CoachTask::Review(Box::new(self.game.game().clone()));
                vec![Next::FocusOn(Command::Back), Next::Coach(task)]
            }
            Event::Coach(CoachReply::Progress(percent)) => {
                self.stage = Stage::Judging(percent);
                Vec::new()
            }
            Event::Coach(CoachReply::Review(review)) => self.conclude(review),
            Event::Coach(CoachReply::Failed(_)) => vec![Next::Pop],
            Event::Command(command) => Vec::from_iter(self.run(command)),
            _ => Vec::new(),
        }
    }
}

/// `None` if the game does not count, or the coach cannot judge it.
fn for_statistics(game: &SavedGame, review: &Review) -> Option<Reviewed> {
    let id = game.review_id().filter(|_| review.basis != Basis::Unfamiliar);
    id.map(|id| Reviewed {
        id,
        rules: game.game().rules(),
        // The storage knows the date.
        time: Timestamp::default(),
        accuracy: review.accuracy,
        reasons: review.reasons.iter().map(|(kind, &count)| (kind.name().into(), count)).collect(),
    })
}
