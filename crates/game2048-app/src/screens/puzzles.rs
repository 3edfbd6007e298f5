//! The screen that poses a round of puzzles.

use game2048_assets::say;
use game2048_core::{Direction, Size};

use super::{catch_up, grades};
use crate::{
    Command, Key, Keystroke,
    events::{PuzzlesEvent, ScreenEvent},
    model::{Answer, Model, PuzzleRound},
    scene::{
        BoardView, Body, Button, EdgePill, Fact, GameView, Icon, Part, Pill, Score, ScoreStyle,
        Sheet, Title,
    },
    screens::screen::{Context, Screen},
    words::{self, Percent},
};

#[derive(Default)]
pub struct Puzzles {
    /// `None` while the coach looks through the player's games.
    round: Option<PuzzleRound>,
    /// The player's answer to the puzzle that is posed.
    answer: Option<Answer>,
}

impl Puzzles {
    fn start_round(&mut self, cx: &mut Context) {
        let list = cx.list_games();
        Self::on_answer(cx, list, |screen, list, cx| {
            screen.round = list.and_then(|list| PuzzleRound::start(&list, cx));
            if screen.round.is_none() {
                cx.close();
            }
        });
    }

    fn choose(&self, direction: Direction, cx: &mut Context) {
        let is_being_graded = cx.requests.coach_progress().is_some();
        let Some(round) = self.round.as_ref().filter(|_| !is_being_graded) else { return };
        let Some(answer) = round.choose(direction, cx) else { return };
        Self::on_answer(cx, answer, |screen, answer, cx| {
            if let (Some(round), Some(answer)) = (&mut screen.round, &answer) {
                round.take_answer(answer, cx);
                cx.announce_enter_goes_on();
            }
            screen.answer = answer;
        });
    }

    fn puzzle_view(&self, round: &PuzzleRound, model: &Model) -> GameView {
        let offer = |direction| EdgePill {
            direction,
            pill: Pill::arrow(direction),
            command: Some(Command::Move(direction)),
        };
        let (label, key) = match self.answer {
            None => (say!("label-skip"), None),
            Some(_) if round.is_last() => (say!("label-finish"), model.name_of(Key::Enter)),
            Some(_) => (say!("label-next"), model.name_of(Key::Enter)),
        };
        let next = Button::new(label, PuzzlesEvent::Next).icon(Icon::Forward);
        let mut view = GameView {
            scores: vec![Score::new(say!("label-found"), round.solved, ScoreStyle::Accent)],
            badge: Some(Pill::quiet(round.origin()).into()),
            edges: round.board().legal_moves().iter().map(offer).collect(),
            sheet: Some(Sheet::of(vec![Part::text(say!("message-what-is-best"))])),
            toolbar: vec![Button { key, ..next }],
            ..GameView::new(
                Title::Back(say!("label-puzzles")),
                Fact::new(say!("label-puzzle"), round.progress()),
                BoardView::at_rest(round.board()),
            )
        };
        if let Some(Answer { chosen, advice }) = &self.answer {
            grades::show(&mut view, advice, words::coach::answer(advice, chosen));
            let text = say!("message-you-chose", direction = chosen.direction);
            view.badge = Some(Pill { text, ..Pill::graded(chosen) }.into());
        }
        view
    }
}

impl Screen for Puzzles {
    fn view(&self, model: &Model) -> Body {
        if let Some(round) = &self.round {
            return Body::Game(Box::new(self.puzzle_view(round, model)));
        }
        let percent = model.requests.coach_progress().unwrap_or(Percent(0));
        let progress = Part::progress(say!("label-working"), percent);
        let cancel = Button::new(say!("label-cancel"), Command::Back);
        Body::page(say!("label-puzzles"), vec![progress, Part::Buttons(vec![cancel])])
    }

    fn update(&mut self, event: ScreenEvent, cx: &mut Context) {
        let ScreenEvent::Puzzles(PuzzlesEvent::Next) = event else { return };
        let Some(round) = &mut self.round else { return };
        // A move that is still being graded was for the puzzle that is left behind.
        cx.cancel_coach();
        if round.next_puzzle(cx) {
            self.answer = None;
        } else {
            cx.notify(round.result());
            cx.close();
        }
    }

    fn command(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::Move(_) if self.answer.is_some() => cx.announce_enter_goes_on(),
            Command::Move(direction) => self.choose(direction, cx),
            _ => {}
        }
    }

    fn shown(&mut self, cx: &mut Context) {
        if self.round.is_some() {
            return;
        }
        // The coach grades each answer, so any download had better start now.
        cx.fetch_coach(Size::CLASSIC);
        let list = cx.list_games();
        Self::on_answer(cx, list, |_, list, cx| match list {
            Some(list) => {
                catch_up::review_all(&PuzzleRound::games_to_search(&list), cx, Self::start_round);
            }
            None => cx.close(),
        });
    }

    fn key(&self, stroke: Keystroke, bound: Option<Command>, _: &Model) -> Option<Command> {
        self.round.as_ref()?;
        match stroke.key {
            // The Enter that opened this screen must not skip the first puzzle.
            Key::Enter | Key::Char(' ') if self.answer.is_some() => Some(PuzzlesEvent::Next.into()),
            Key::Tab => Some(PuzzlesEvent::Next.into()),
            key => Command::on_practice_board(key, bound),
        }
    }

    fn key_help(&self, _: &Model) -> Vec<String> {
        let back = say!("label-esc-goes-back");
        match (&self.round, &self.answer) {
            (None, _) => vec![back],
            (Some(_), None) => vec![say!("label-arrows-choose"), say!("label-tab-skips"), back],
            (Some(_), Some(_)) => vec![say!("label-enter-goes-on"), back],
        }
    }
}
