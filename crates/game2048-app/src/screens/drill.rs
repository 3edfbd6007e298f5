//! The screen on which a drill is played.

use game2048_assets::{say, sentences};
use game2048_core::Direction;

use crate::{
    Command, Cue, Key, Keystroke, Wake,
    drills::DrillStart,
    events::{DrillEvent, ScreenEvent},
    model::{
        Answer, DrillEnd, DrillRun, Model,
        drill_words::{self, Share},
    },
    scene::{
        Body, Button, Fact, GameView, Icon, Part, Pill, Score, ScoreStyle, Sheet, Title,
        animation::{Animation, BoardChange},
    },
    screens::{
        grades,
        screen::{Context, Screen},
    },
    words::Grouped,
};

pub struct DrillScreen {
    start: DrillStart,
    /// `None` while the coach works the position out.
    run: Option<DrillRun>,
    animation: Animation,
}

impl DrillScreen {
    pub fn new(start: DrillStart) -> DrillScreen {
        DrillScreen { start, run: None, animation: Animation::STILL }
    }

    fn prepare(&mut self, cx: &mut Context) {
        *self = DrillScreen::new(self.start);
        let run = cx.start_drill(self.start);
        Self::on_answer(cx, run, |screen, run, cx| {
            screen.run = run;
            if screen.run.is_none() {
                cx.close();
            }
        });
    }

    /// The drill, if it waits for a move.
    fn open_run(&mut self) -> Option<&mut DrillRun> {
        self.run.as_mut().filter(|run| run.end.is_none())
    }

    fn is_over(&self) -> bool {
        self.run.as_ref().is_some_and(|run| run.end.is_some())
    }

    fn choose(&mut self, direction: Direction, cx: &mut Context) {
        let Some(run) = self.open_run() else { return };
        match run.choose(direction, cx) {
            Some(answer) => Self::on_answer(cx, answer, Self::play),
            None => self.animate(BoardChange::Blocked(direction), cx),
        }
    }

    fn play(&mut self, answer: Option<Answer>, cx: &mut Context) {
        let (Some(run), Some(answer)) = (self.open_run(), answer) else { return };
        let Some(turn) = run.take_answer(answer, cx) else { return };
        cx.sound(if run.end == Some(DrillEnd::Made) { Cue::Win } else { Cue::Move });
        self.animate(BoardChange::Move(turn), cx);
        self.announce_any_way_on(cx);
    }

    /// Tells a screen reader how to start again, if the drill is over.
    fn announce_any_way_on(&self, model: &mut Model) {
        if let Some(key) = model.name_of(Key::Enter).filter(|_| self.is_over()) {
            model.announce(say!("message-press-to-try-again", key = key));
        }
    }

    fn undo(&mut self, cx: &mut Context) {
        if let Some(turn) = self.run.as_mut().and_then(|run| run.undo(cx)) {
            // A move that is still being scored was for the board that is left behind.
            cx.cancel_coach();
            self.animate(BoardChange::Undo(turn), cx);
        }
    }

    fn animate(&mut self, change: BoardChange, model: &Model) {
        self.animation = Animation::start(change, model.preferences.settings.animation, model.now);
    }

    fn sheet(&self) -> Sheet {
        let Some(run) = &self.run else {
            return Sheet::of(vec![Part::text(say!("drill-preparing"))]);
        };
        let scored = run.last_answer().map(|answer| drill_words::score(answer, run.end));
        let Some(end) = run.end else {
            let text = match (&run.undone, scored) {
                (Some(undone), _) => drill_words::undone(undone),
                (None, Some(scored)) => sentences(scored),
                (None, None) => drill_words::goal(run.endgame),
            };
            return Sheet::of(vec![Part::text(text)]);
        };
        // The last move is worth a word only if it is what ended the drill.
        let blunder = scored.filter(|_| end == DrillEnd::BlockMoved).into_iter().flatten();
        let text = sentences(blunder.chain([drill_words::result(run)]));
        Sheet { title: drill_words::end(run.endgame, end), ..Sheet::of(vec![Part::text(text)]) }
    }

    fn toolbar(&self, model: &Model) -> Vec<Button> {
        let has_moved = self.run.as_ref().is_some_and(|run| run.move_count() > 0);
        let undo = Button::new(say!("label-undo"), Command::Undo).icon(Icon::Undo);
        let mut again = Button::new(say!("label-try-again"), DrillEvent::Again).icon(Icon::Redo);
        let mut stop = Button::new(say!("label-finish"), DrillEvent::Stop).icon(Icon::Flag);
        if self.is_over() {
            again = Button { key: model.name_of(Key::Enter), ..again.main() };
        } else {
            stop.key = model.name_of(Key::Enter);
        }
        vec![
            undo.enabled_if(has_moved),
            again.enabled_if(has_moved),
            stop.enabled_if(has_moved && !self.is_over()),
        ]
    }
}

impl Screen for DrillScreen {
    fn view(&self, model: &Model) -> Body {
        let run = self.run.as_ref();
        let board = run.map_or(model.drill_board(self.start), DrillRun::board);
        let mut board = self.animation.view(board, model.now);
        if let Some(block) = run.and_then(|run| run.endgame.block) {
            board.mark_block(block);
        }
        let accuracy = Score {
            label: say!("label-accuracy"),
            value: Share(run.map_or(1.0, DrillRun::accuracy)).to_string(),
            style: ScoreStyle::Accent,
        };
        let undone = run.and_then(|run| run.undone.as_ref());
        let last_answer = run.and_then(DrillRun::last_answer).filter(|_| undone.is_none());
        // The sheet gives the goal only until the first move.
        let under_way = run.filter(|run| run.last_answer().or(undone).is_some());
        let goal = under_way.map(|run| Part::text(drill_words::goal(run.endgame)));
        Body::Game(Box::new(GameView {
            scores: vec![accuracy],
            takes_swipes: true,
            badge: last_answer.map(|answer| Pill::graded(&answer.chosen).into()),
            edges: undone.map(|answer| grades::edges(&answer.advice)).unwrap_or_default(),
            sheet: Some(self.sheet()),
            side_parts: goal.into_iter().collect(),
            toolbar: self.toolbar(model),
            ..GameView::new(
                Title::Back(say!("label-drill")),
                Fact::new(say!("label-moves"), Grouped(run.map_or(0, DrillRun::move_count))),
                board,
            )
        }))
    }

    fn update(&mut self, event: ScreenEvent, cx: &mut Context) {
        let ScreenEvent::Drill(event) = event else { return };
        match event {
            DrillEvent::Again => self.prepare(cx),
            DrillEvent::Stop => {
                if let Some(run) = self.open_run().filter(|run| run.move_count() > 0) {
                    run.stop(cx);
                    self.announce_any_way_on(cx);
                }
            }
        }
    }

    fn command(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::Move(_) if self.is_over() => self.announce_any_way_on(cx),
            Command::Move(direction) => self.choose(direction, cx),
            Command::Undo => self.undo(cx),
            _ => {}
        }
    }

    fn shown(&mut self, cx: &mut Context) {
        if self.run.is_none() {
            self.prepare(cx);
        }
    }

    fn wake(&self, model: &Model) -> Wake {
        if self.animation.is_playing(model.now) { Wake::NextFrame } else { Wake::Never }
    }

    fn key(&self, stroke: Keystroke, bound: Option<Command>, _: &Model) -> Option<Command> {
        match stroke.key {
            Key::Enter if self.is_over() => Some(DrillEvent::Again.into()),
            Key::Enter => Some(DrillEvent::Stop.into()),
            _ if bound == Some(Command::Undo) => bound,
            key => Command::on_practice_board(key, bound),
        }
    }

    fn key_help(&self, _: &Model) -> Vec<String> {
        let back = say!("label-esc-goes-back");
        if self.is_over() { vec![back] } else { vec![say!("label-arrows-move"), back] }
    }
}
