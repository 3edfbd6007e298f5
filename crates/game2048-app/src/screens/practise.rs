//! The screen that poses a review's mistakes as puzzles.

use game2048_ai::Mistake;
use game2048_assets::say;

use super::grades;
use crate::{
    Command, Key, Keystroke, ScreenName,
    events::{PractiseEvent, ScreenEvent},
    model::{Model, Practice},
    scene::{
        BoardView, Body, Button, EdgePill, Fact, GameView, Icon, Pill, Score, ScoreStyle, Sheet,
        Title,
    },
    screens::screen::{Context, Screen},
    words::Grouped,
};

impl Screen for Practice {
    fn view(&self, model: &Model) -> Body {
        let Mistake { advice, number, .. } = self.puzzle();
        let offer = |direction| EdgePill {
            direction,
            pill: Pill::arrow(direction),
            command: Some(Command::Move(direction)),
        };
        let (label, key) = match self.answer {
            None => (say!("label-skip"), None),
            Some(_) if self.is_last() => (say!("label-finish"), model.name_of(Key::Enter)),
            Some(_) => (say!("label-next"), model.name_of(Key::Enter)),
        };
        let next = Button::new(label, PractiseEvent::NextPuzzle).icon(Icon::Forward);
        let mut view = GameView {
            scores: vec![Score::new(say!("label-found"), self.solved, ScoreStyle::Accent)],
            edges: advice.board.legal_moves().iter().map(offer).collect(),
            sheet: Some(Sheet::saying(self.question())),
            toolbar: vec![Button { key, ..next }],
            ..GameView::new(
                Title::Back(say!("label-practise")),
                Fact::new(say!("label-puzzle"), self.progress()),
                Pill::quiet(say!("message-your-move", number = Grouped(*number as u64))),
                BoardView::at_rest(advice.board),
            )
        };
        if let Some(chosen) = &self.answer {
            grades::show(&mut view, advice, self.lesson(chosen));
            let text = say!("message-you-chose", direction = chosen.direction);
            view.badge = Pill { text, ..Pill::graded(chosen) };
        }
        Body::Game(Box::new(view))
    }

    fn update(&mut self, event: ScreenEvent, cx: &mut Context) {
        let ScreenEvent::Practise(PractiseEvent::NextPuzzle) = event else { return };
        if !self.next_puzzle(cx) {
            cx.close();
        }
    }

    fn command(&mut self, command: Command, cx: &mut Context) {
        if let Command::Move(direction) = command
            && self.answer.is_none()
            && self.choose(direction, cx)
        {
            cx.run(Command::Dismiss);
        }
    }

    fn shown(&mut self, cx: &mut Context) {
        self.pose(cx);
    }

    fn key(&self, stroke: Keystroke, bound: Option<Command>, _: &Model) -> Option<Command> {
        match (stroke.key, bound.or(Command::fixed_for(stroke.key))) {
            // The Enter that opened this screen must not skip the first puzzle.
            (Key::Enter | Key::Char(' '), _) if self.answer.is_some() => {
                Some(PractiseEvent::NextPuzzle.into())
            }
            (Key::Tab, _) => Some(PractiseEvent::NextPuzzle.into()),
            (_, Some(Command::Open(ScreenName::Menu))) => Some(Command::Back),
            (_, usual @ Some(Command::Move(_) | Command::Quit | Command::ToggleFullScreen)) => {
                usual
            }
            _ => None,
        }
    }

    fn key_help(&self, _: &Model) -> Vec<String> {
        match self.answer {
            None => vec![
                say!("label-arrows-choose"),
                say!("label-tab-skips"),
                say!("label-esc-goes-back"),
            ],
            Some(_) => vec![say!("label-enter-goes-on"), say!("label-esc-goes-back")],
        }
    }
}
