//! The coach's judgement of a game.

mod graph;
mod story;

use std::rc::Rc;

use game2048_ai::Review;
use game2048_assets::say;
use game2048_profile::SavedGame;

use super::replay::Replay;
use crate::{
    Command,
    events::{ReviewEvent, ScreenEvent},
    model::{Model, ReviewUse},
    scene::{Body, Button, Part},
    screens::screen::{Context, Screen},
    words::{self, Percent},
};
use story::Story;

pub struct ReviewPage {
    game: Rc<SavedGame>,
    /// `None` while the coach is judging the moves.
    story: Option<Story>,
}

impl ReviewPage {
    pub fn open(game: SavedGame, cx: &mut Context) {
        if cx.require_moves_to_review(&game) {
            cx.push(ReviewPage { game: Rc::new(game), story: None });
        }
    }

    fn show_review(&mut self, review: Option<Review>, cx: &mut Context) {
        let Some(review) = review else { return cx.close() };
        cx.focus_on(Command::Set(graph::FINDING, 0));
        cx.announce(words::coach::spoken_review(&review, self.game.game().board()));
        self.story = Some(Story::new(review, &self.game));
    }
}

impl Screen for ReviewPage {
    fn view(&self, model: &Model) -> Body {
        if let Some(story) = &self.story {
            return Body::Page(story.page());
        }
        let percent = model.requests.coach_progress().unwrap_or(Percent(0));
        let progress = Part::progress(say!("label-judging"), percent);
        let cancel = Button::new(say!("label-cancel"), Command::Back);
        Body::page(say!("label-review"), vec![progress, Part::Buttons(vec![cancel])])
    }

    fn update(&mut self, event: ScreenEvent, cx: &mut Context) {
        let ScreenEvent::Review(event) = event else { return };
        let Some(story) = &mut self.story else { return };
        match event {
            ReviewEvent::ChooseFinding(index) => story.choose(index),
            ReviewEvent::ReplayAt(position) => {
                cx.push(Replay::of_review(&story.review, self.game.clone(), position));
            }
            ReviewEvent::TryAgain(moves) => cx.retry(&self.game, moves),
        }
    }

    fn shown(&mut self, cx: &mut Context) {
        if self.story.is_none() {
            cx.focus_on(Command::Back);
            let review = cx.review(&self.game, ReviewUse::Reading);
            Self::on_answer(cx, review, Self::show_review);
        }
    }
}
