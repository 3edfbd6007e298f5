//! The list of lessons, and the ways to the puzzles, the drills and the coach's warnings.

use game2048_assets::say;
use game2048_profile::Learning;

use crate::{
    Command, ScreenName,
    lessons::{Lesson, LessonId},
    model::Model,
    scene::{Body, Icon, Part, Row},
    screens::screen::{Context, Screen},
    words::Grouped,
};

#[derive(Default)]
pub struct LearnPage {
    /// The player's lessons and puzzles, which are none until the storage has answered.
    learning: Learning,
    has_been_shown: bool,
}

impl Screen for LearnPage {
    fn view(&self, model: &Model) -> Body {
        let row = |(id, lesson): (LessonId, &Lesson)| {
            let row = Row::link(Icon::Play, &lesson.title, open(id)).detail(&lesson.goal);
            if self.learning.has_done(lesson.name) { row.value(say!("label-done")) } else { row }
        };
        let open_puzzles = Command::Open(ScreenName::Puzzles);
        let mut puzzles = Row::link(Icon::Bulb, say!("label-puzzles"), open_puzzles)
            .detail(say!("label-about-puzzles"));
        let solved = self.learning.puzzles().filter(|puzzle| puzzle.is_solved).count();
        if solved > 0 {
            puzzles = puzzles.value(say!("message-solved-count", count = Grouped(solved as u64)));
        }
        let drills = Row::link(Icon::Flag, say!("label-drills"), Command::Open(ScreenName::Drills))
            .detail(say!("label-about-drills"));
        let lessons = Part::group(say!("label-lessons"), Lesson::all().map(row).collect());
        let open_coach = Command::Open(ScreenName::WithCoach);
        let with_coach = Row::link(Icon::Robot, say!("label-play-with-coach"), open_coach)
            .detail(say!("label-about-warnings"))
            .value(model.warnings().label());
        Body::page(
            say!("label-learn"),
            vec![lessons, Part::rows(vec![puzzles, with_coach, drills])],
        )
    }

    fn shown(&mut self, cx: &mut Context) {
        let list = cx.list_games();
        Self::on_answer(cx, list, |page, list, cx| {
            let Some(list) = list else { return };
            page.learning = list.learning;
            let to_do = Lesson::all().find(|(_, lesson)| !page.learning.has_done(lesson.name));
            if let Some((id, _)) = to_do.filter(|_| !page.has_been_shown) {
                cx.focus_on(open(id));
            }
            page.has_been_shown = true;
        });
    }
}

fn open(id: LessonId) -> Command {
    Command::Open(ScreenName::Lesson(id))
}
