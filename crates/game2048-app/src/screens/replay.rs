//! Watching a game again.

mod analysis;
mod view;

use std::{rc::Rc, sync::Arc, time::Duration};

use game2048_ai::Review;
use game2048_assets::{Message, message, say};
use game2048_core::{Direction, Game};
use game2048_profile::SavedGame;

use super::moments::Moments;
use crate::{
    Command, GameAction, Key, Keystroke, ScreenName, Wake,
    events::{ReplayEvent, ScreenEvent},
    model::{GameList, Model},
    scene::{
        Body,
        animation::{Animation, BoardChange},
    },
    screens::screen::{Context, Screen},
    words::spoken,
};
use analysis::Analysis;

/// Each speed's label, and its moves a second.
const SPEEDS: [(Message, u32); 5] = [
    (message!("label-one-a-second"), 1),
    (message!("label-three-a-second"), 3),
    (message!("label-eight-a-second"), 8),
    (message!("label-thirty-a-second"), 30),
    (message!("label-two-hundred-a-second"), 200),
];
/// Faster than this, a slide would never be seen to end.
const FASTEST_ANIMATED: u32 = 8;
/// After a stall, playing makes up for this much time at most.
const LONGEST_CATCH_UP: Duration = Duration::from_millis(100);
/// A longer game would keep the coach busy for many seconds, unasked.
const MOST_MOVES_JUDGED: usize = 10_000;

/// Where a replay gets the mistakes that it marks.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Mistakes {
    /// The review that opened the replay has given them. That review lies just beneath it.
    Beneath,
    /// The coach is to find them while the player watches.
    ToBeFound,
    /// The coach has answered, or will not be asked.
    Settled,
}

pub struct Replay {
    original: Rc<SavedGame>,
    /// A copy of the game, at the position shown.
    game: Game,
    moments: Moments,
    mistakes: Mistakes,
    analysis: Analysis,
    speed: usize,
    /// When the next move is played; `None` while the replay is paused.
    next_step: Option<Duration>,
    animation: Animation,
}

impl Replay {
    pub fn open(game: SavedGame, cx: &mut Context) {
        cx.push(Replay::new(Rc::new(game)));
    }

    fn new(original: Rc<SavedGame>) -> Replay {
        let mut game = original.game().clone();
        let is_worth_judging = (1..=MOST_MOVES_JUDGED).contains(&game.move_count());
        game.seek(0);
        Replay {
            moments: Moments::of(&original),
            original,
            game,
            mistakes: if is_worth_judging { Mistakes::ToBeFound } else { Mistakes::Settled },
            analysis: Analysis::default(),
            speed: 1,
            next_step: None,
            animation: Animation::STILL,
        }
    }

    /// The replay that a review opens, after `position` moves.
    pub fn of_review(review: &Review, original: Rc<SavedGame>, position: usize) -> Replay {
        let mut replay = Replay { mistakes: Mistakes::Beneath, ..Replay::new(original) };
        replay.moments.mistakes = review.mistakes.clone();
        replay.seek(position);
        replay
    }

    fn position(&self) -> usize {
        self.game.move_count()
    }

    /// The number of moves, without those that the player undid.
    fn length(&self) -> usize {
        self.original.game().move_count()
    }

    fn seek(&mut self, position: usize) {
        self.game.seek(position.min(self.length()));
    }

    fn animate(&mut self, motion: Option<BoardChange>, model: &Model) {
        let speed = model.preferences.settings.animation;
        self.animation =
            motion.map_or(Animation::STILL, |motion| Animation::start(motion, speed, model.now));
    }

    /// Pauses the replay, and returns whether it was playing.
    fn pause(&mut self) -> bool {
        self.animation = Animation::STILL;
        self.next_step.take().is_some()
    }

    fn play_due_moves(&mut self, model: &Model) {
        let now = model.now;
        let Some(due) = self.next_step.filter(|&due| due <= now) else { return };
        let (_, pace) = SPEEDS[self.speed];
        let interval = Duration::from_secs(1) / pace;
        let steps = 1 + (now - due).min(LONGEST_CATCH_UP).div_duration_f32(interval) as u32;
        self.seek(self.position() + steps as usize);
        let next = (due + interval * steps).max(now);
        self.next_step = (self.position() < self.length()).then_some(next);
        let turn = self.game.last_turn().filter(|_| pace <= FASTEST_ANIMATED);
        self.animate(turn.map(BoardChange::Move), model);
    }

    fn step_on(&mut self, model: &mut Model) {
        if self.position() < self.length()
            && let Some(turn) = self.game.redo()
        {
            self.animate(Some(BoardChange::Move(turn)), model);
            model.announce(spoken::moved(&turn, self.game.score()));
        }
    }

    fn step_back(&mut self, model: &mut Model) {
        let Some(turn) = self.game.last_turn() else { return };
        self.game.undo();
        self.animate(Some(BoardChange::Undo(turn)), model);
        model.announce(spoken::undid(turn.direction, self.game.score()));
    }
}

impl Screen for Replay {
    fn view(&self, model: &Model) -> Body {
        Body::Game(Box::new(self.game_view(model)))
    }

    fn update(&mut self, event: ScreenEvent, cx: &mut Context) {
        let ScreenEvent::Replay(event) = event else { return };
        let was_playing = self.pause();
        match event {
            ReplayEvent::StepOn => self.step_on(cx),
            ReplayEvent::StepBack => self.step_back(cx),
            ReplayEvent::Seek(position) => self.seek(position),
            ReplayEvent::PlayPause => {
                if self.position() == self.length() {
                    self.seek(0);
                }
                self.next_step = (!was_playing).then_some(cx.now);
            }
            ReplayEvent::Speed(speed) => {
                self.speed = speed.min(SPEEDS.len() - 1);
                self.next_step = was_playing.then_some(cx.now);
            }
            ReplayEvent::Jump => cx.push(self.moments.clone()),
            ReplayEvent::Review => {
                cx.close();
                if self.mistakes != Mistakes::Beneath {
                    cx.run(Command::Saved(self.original.id(), GameAction::Review));
                }
            }
            ReplayEvent::PlayOn if self.game.is_over() => {}
            ReplayEvent::PlayOn => cx.retry(&self.original, self.position()),
        }
    }

    fn command(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::Hint => self.give_grades(cx),
            // Only a swipe comes as a move. It steps as the arrow key of its direction does.
            Command::Move(Direction::Left) => cx.run(ReplayEvent::StepBack),
            Command::Move(Direction::Right) => cx.run(ReplayEvent::StepOn),
            _ => {}
        }
    }

    fn shown(&mut self, cx: &mut Context) {
        if self.analysis.positions_in_play.is_none() {
            cx.survey();
        }
        self.keep_coach_busy(cx);
    }

    fn surveyed(&mut self, list: &Arc<GameList>, _: &Model) {
        self.analysis.positions_in_play = Some(list.positions_in_play());
    }

    fn covered(&mut self) {
        self.next_step = None;
        self.analysis.asked_about = None;
    }

    fn tick(&mut self, cx: &mut Context) {
        self.play_due_moves(cx);
        self.keep_coach_busy(cx);
    }

    fn key(&self, stroke: Keystroke, bound: Option<Command>, _: &Model) -> Option<Command> {
        let leap = self.length().div_ceil(50);
        let event = match stroke.key {
            Key::Char(' ') => ReplayEvent::PlayPause,
            Key::Enter => ReplayEvent::PlayOn,
            Key::Tab => ReplayEvent::Jump,
            Key::Home => ReplayEvent::Seek(0),
            Key::End => ReplayEvent::Seek(self.length()),
            Key::PageUp => ReplayEvent::Seek(self.position().saturating_sub(leap)),
            Key::PageDown => ReplayEvent::Seek(self.position() + leap),
            Key::Char(digit @ '0'..='9') if bound.is_none() => {
                let tenths = usize::from(digit as u8 - b'0');
                ReplayEvent::Seek(self.length() * tenths / 10)
            }
            key => match bound.or(Command::fixed_for(key))? {
                Command::Move(Direction::Left) | Command::Undo => ReplayEvent::StepBack,
                Command::Move(Direction::Right) | Command::Redo => ReplayEvent::StepOn,
                Command::Move(Direction::Up) => ReplayEvent::Speed(self.speed + 1),
                Command::Move(Direction::Down) => ReplayEvent::Speed(self.speed.saturating_sub(1)),
                Command::Open(ScreenName::Review) => ReplayEvent::Review,
                Command::Open(ScreenName::Menu) => return Some(Command::Back),
                Command::Hint
                | Command::Quit
                | Command::ToggleFullScreen
                | Command::Open(ScreenName::Help) => {
                    return bound;
                }
                _ => return None,
            },
        };
        Some(event.into())
    }

    fn key_help(&self, _: &Model) -> Vec<String> {
        vec![
            say!("label-arrows-step"),
            say!("label-space-plays"),
            say!("label-enter-plays-on"),
            say!("label-tab-jumps"),
            say!("label-arrows-set-speed"),
            say!("label-digits-seek"),
            say!("label-esc-goes-back"),
        ]
    }

    fn wake(&self, model: &Model) -> Wake {
        if self.animation.is_playing(model.now) { Wake::NextFrame } else { self.next_step.into() }
    }
}
