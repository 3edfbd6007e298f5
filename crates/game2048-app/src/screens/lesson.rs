//! The screen on which a lesson is played.

use game2048_assets::{Message, say};
use game2048_core::Direction;

use crate::{
    Command, Cue, Grade, Key, Keystroke, Wake,
    events::{LessonEvent, ScreenEvent},
    lessons::{Lesson, LessonId},
    model::{Attempt, LessonRun, Model},
    scene::{
        Body, Button, Fact, GameView, Icon, Part, Pill, Sheet, Title, Tone,
        animation::{Animation, BoardChange},
    },
    screens::screen::{Context, Screen},
    words,
};

pub struct LessonScreen {
    run: LessonRun,
    /// A wrong move and why it is wrong. Its result stays on the board until it is taken back.
    wrong_move: Option<(Direction, &'static Message)>,
    animation: Animation,
}

impl LessonScreen {
    pub fn open(id: LessonId, cx: &mut Context) {
        let run = LessonRun::start(id, cx);
        cx.push(LessonScreen { run, wrong_move: None, animation: Animation::STILL });
    }

    fn attempt(&mut self, direction: Direction, cx: &mut Context) {
        let change = match self.run.attempt(direction, cx) {
            Attempt::Right(turn) => {
                cx.sound(if self.run.is_done() { Cue::Win } else { Cue::Move });
                if self.is_paused() {
                    cx.announce_enter_goes_on();
                }
                BoardChange::Move(turn)
            }
            Attempt::Wrong(why) => {
                // A key that is held must not take its own move back before it has been seen.
                cx.spend_key();
                self.wrong_move = Some((direction, why));
                BoardChange::Slide(self.run.board(), direction)
            }
            Attempt::Blocked => BoardChange::Blocked(direction),
        };
        self.animate(change, cx);
    }

    fn go_on(&mut self, cx: &mut Context) {
        if let Some((direction, _)) = self.wrong_move.take() {
            cx.announce(say!("drill-undone", direction = direction));
            self.animation = Animation::STILL;
        } else if self.run.is_done() {
            cx.close();
            if let Some(next) = self.run.id.next() {
                LessonScreen::open(next, cx);
            }
        } else if self.run.is_exercise_done() {
            self.run.next_exercise(cx);
            self.animate(BoardChange::Deal, cx);
        }
    }

    fn animate(&mut self, change: BoardChange, model: &Model) {
        self.animation = Animation::start(change, model.preferences.settings.animation, model.now);
    }

    /// Whether the lesson waits for Enter, and not for a move.
    fn is_paused(&self) -> bool {
        self.wrong_move.is_some() || self.run.is_exercise_done()
    }

    fn badge(&self) -> Pill {
        let praise = |text| Pill { icon: None, text, tone: Tone::Graded(Grade::Best) };
        match self.wrong_move {
            Some(_) => Pill::alert(say!("label-wrong-move")),
            None if self.run.is_done() => praise(say!("coach-lesson-done")),
            None => {
                let place = words::out_of(self.run.id.number(), Lesson::all().len());
                Pill::quiet(say!("message-lesson-is", place = place))
            }
        }
    }

    fn sheet(&self) -> Sheet {
        let saying = |words: &Message| Sheet::of(vec![Part::text(words)]);
        match self.wrong_move {
            Some((_, why)) => saying(why),
            None if self.run.is_done() => saying(&self.run.id.lesson().rule),
            None if self.run.is_exercise_done() => {
                Sheet { title: say!("coach-well-done"), ..Sheet::of(Vec::new()) }
            }
            None => saying(&self.run.exercise().goal),
        }
    }

    fn toolbar(&self) -> Vec<Button> {
        let (icon, label) = match self.run.id.next() {
            _ if self.wrong_move.is_some() => (Icon::Undo, say!("label-try-again")),
            _ if !self.run.is_done() => (Icon::Forward, say!("label-next")),
            Some(_) => (Icon::Forward, say!("label-next-lesson")),
            None => (Icon::Flag, say!("label-finish")),
        };
        let go_on = Button::new(label, LessonEvent::GoOn).icon(icon).enabled_if(self.is_paused());
        vec![Button { is_main: self.is_paused(), ..go_on }]
    }
}

impl Screen for LessonScreen {
    fn view(&self, model: &Model) -> Body {
        let board = match self.wrong_move {
            Some((direction, _)) => self.run.board().slide(direction).board,
            None => self.run.board(),
        };
        Body::Game(Box::new(GameView {
            takes_swipes: true,
            sheet: Some(self.sheet()),
            badge: Some(self.badge().into()),
            toolbar: self.toolbar(),
            ..GameView::new(
                Title::Back(self.run.id.lesson().title.to_string()),
                Fact::new(say!("label-exercise"), self.run.progress()),
                self.animation.view(board, model.now),
            )
        }))
    }

    fn update(&mut self, event: ScreenEvent, cx: &mut Context) {
        let ScreenEvent::Lesson(LessonEvent::GoOn) = event else { return };
        self.go_on(cx);
    }

    fn command(&mut self, command: Command, cx: &mut Context) {
        match command {
            // The player sees the wrong move's board, so a move only takes that one back.
            Command::Move(_) | Command::Undo if self.wrong_move.is_some() => self.go_on(cx),
            Command::Move(_) if self.is_paused() => cx.announce_enter_goes_on(),
            Command::Move(direction) => self.attempt(direction, cx),
            _ => {}
        }
    }

    fn wake(&self, model: &Model) -> Wake {
        if self.animation.is_playing(model.now) { Wake::NextFrame } else { Wake::Never }
    }

    fn key(&self, stroke: Keystroke, bound: Option<Command>, _: &Model) -> Option<Command> {
        match stroke.key {
            Key::Enter | Key::Char(' ') => Some(LessonEvent::GoOn.into()),
            _ if bound == Some(Command::Undo) => bound,
            key => Command::on_practice_board(key, bound),
        }
    }

    fn key_help(&self, _: &Model) -> Vec<String> {
        let keys =
            if self.is_paused() { say!("label-enter-goes-on") } else { say!("label-arrows-move") };
        vec![keys, say!("label-esc-goes-back")]
    }
}
