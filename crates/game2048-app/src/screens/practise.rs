//! A review's moments as puzzles. The player chooses first, and then sees the grades.

use game2048_ai::{Mistake, Verdict};
use game2048_assets::{say, sentences};
use game2048_core::Direction;

use super::{Event, Next, Screen, grades, reminders};
use crate::{
    Announcement, Command, Key, Keystroke, ScreenName,
    context::Context,
    scene::{
        BoardView, Body, Button, Edge, Fact, GameView, Icon, Pill, Score, Sheet, Standout, Title,
    },
    words::{self, Grouped, TileName},
};

pub struct Practise {
    /// One or more, in the order of play.
    puzzles: Vec<Mistake>,
    shown: usize,
    /// What the player has chosen in the puzzle shown.
    answer: Option<Verdict>,
    solved: u64,
}

impl Practise {
    /// `None` if there is no mistake.
    pub fn of(mistakes: &[Mistake]) -> Option<Practise> {
        let mut puzzles = mistakes.to_vec();
        puzzles.sort_by_key(|puzzle| puzzle.number);
        (!puzzles.is_empty()).then_some(Practise { puzzles, shown: 0, answer: None, solved: 0 })
    }

    fn puzzle(&self) -> &Mistake {
        &self.puzzles[self.shown]
    }

    fn count(&self) -> Grouped {
        Grouped(self.puzzles.len() as u64)
    }

    fn place(&self) -> String {
        say!("message-out-of", number = Grouped(self.shown as u64 + 1), total = self.count())
    }

    fn question(&self) -> String {
        let advice = &self.puzzle().advice;
        let has_chance = self.puzzle().best.chance.is_some();
        let goal = advice.goal().filter(|_| has_chance);
        goal.map_or(say!("message-what-is-best"), |goal| {
            say!("message-what-is-best-for", tile = TileName(goal))
        })
    }

    fn pose(&self) -> Vec<Next> {
        let question = words::coach::puzzle(self.place(), self.question());
        vec![
            Next::Announce(Announcement::Said(question)),
            Next::Announce(Announcement::Board(self.puzzle().advice.board)),
        ]
    }

    fn lesson(&self, chosen: &Verdict) -> Vec<String> {
        words::coach::answer(&self.puzzle().advice, chosen, &self.puzzle().played)
    }

    fn choose(&mut self, direction: Direction) -> Vec<Next> {
        let Some(&chosen) = self.puzzle().advice.on(direction) else {
            return vec![Next::Notify(say!("message-nothing-moves", direction = direction))];
        };
        self.answer = Some(chosen);
        self.solved += u64::from(!chosen.grade.is_mistake());
        let grades = words::coach::grades(&self.puzzle().advice);
        let said = format!("{}\n{grades}", sentences(self.lesson(&chosen)));
        vec![Next::Run(Command::Dismiss), Next::Announce(Announcement::Said(said))]
    }

    fn go_on(&mut self) -> Vec<Next> {
        if self.is_last() {
            return vec![
                Next::Pop,
                Next::Notify(say!(
                    "message-you-found",
                    found = Grouped(self.solved),
                    total = self.count()
                )),
            ];
        }
        self.shown += 1;
        self.answer = None;
        self.pose()
    }

    fn is_last(&self) -> bool {
        self.shown + 1 == self.puzzles.len()
    }

    fn toolbar(&self, context: &Context) -> Vec<Button> {
        let label = match self.answer {
            None => say!("label-skip"),
            Some(_) if self.is_last() => say!("label-finish"),
            Some(_) => say!("label-next"),
        };
        let go_on = Button::new(label, Command::Confirm).icon(Icon::Forward);
        let key = context.name_of(Key::Enter);
        vec![if self.answer.is_some() { Button { key, ..go_on } } else { go_on }]
    }
}

impl Screen for Practise {
    fn body(&self, context: &Context) -> Body {
        let Mistake { advice, number, .. } = self.puzzle();
        let offer = |direction| Edge {
            direction,
            pill: Pill::arrow(direction),
            command: Some(Command::Move(direction)),
        };
        let mut view = GameView {
            scores: vec![Score::new(say!("label-found"), self.solved, Standout::Accent)],
            edges: advice.board.legal_moves().iter().map(offer).collect(),
            sheet: Some(Sheet::saying(self.question())),
            toolbar: self.toolbar(context),
            ..GameView::new(
                Title::Back(say!("label-practise")),
                Fact::new(say!("label-puzzle"), self.place()),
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

    fn update(&mut self, event: Event, _: &Context) -> Vec<Next> {
        match event {
            Event::Shown => self.pose(),
            Event::Command(Command::Move(direction)) if self.answer.is_none() => {
                self.choose(direction)
            }
            Event::Command(Command::Confirm) => self.go_on(),
            _ => Vec::new(),
        }
    }

    fn key(&self, stroke: Keystroke, bound: Option<Command>, _: &Context) -> Option<Command> {
        match (stroke.key, bound.or(Command::fixed_for(stroke.key))) {
            // The Enter that opened it must not skip the first puzzle.
            (Key::Enter | Key::Char(' '), _) if self.answer.is_some() => Some(Command::Confirm),
            (Key::Tab, _) => Some(Command::Confirm),
            (_, Some(Command::Open(ScreenName::Menu))) => Some(Command::Back),
            (_, usual @ Some(Command::Move(_) | Command::Quit | Command::ToggleFullScreen)) => {
                usual
            }
            _ => None,
        }
    }

    fn key_help(&self, _: &Context) -> Vec<String> {
        match self.answer {
            None => reminders(&[
                say!("label-arrows-choose"),
                say!("label-tab-skips"),
                say!("label-esc-goes-back"),
            ]),
            Some(_) => reminders(&[say!("label-enter-goes-on"), say!("label-esc-goes-back")]),
        }
    }
}
