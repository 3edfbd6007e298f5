//! Watching a game again.

use std::{rc::Rc, time::Duration};

use game2048_ai::Mistake;
use game2048_core::{Direction, Game};
use game2048_profile::SavedGame;

use super::{Event, Next, Play, Screen, milestones::Milestones, reminders};
use crate::{
    Command, GameAction, Key, Keystroke, ReplayControl, ScreenName, Step, Wake,
    context::Context,
    scene::{Body, Button, GameView, Panel, Slider},
    view::animation::{Animation, Motion},
    words::{self, Label, RuleSet},
};

/// Each speed's label, and its moves a second.
const SPEEDS: [(Label, u32); 5] = [
    (Label::OneASecond, 1),
    (Label::ThreeASecond, 3),
    (Label::EightASecond, 8),
    (Label::ThirtyASecond, 30),
    (Label::TwoHundredASecond, 200),
];
/// Faster than this, a slide would never be seen to end.
const FASTEST_ANIMATED: u32 = 8;
/// After a stall, playing makes up for this much time at most.
const LONGEST_CATCH_UP: Duration = Duration::from_millis(100);

pub struct Replay {
    original: Rc<SavedGame>,
    /// A copy, at the position shown.
    game: Game,
    /// Those of the review that opened it, to point out on the way.
    mistakes: Vec<Mistake>,
    speed: usize,
    /// `None` while it is paused.
    next_step: Option<Duration>,
    animation: Animation,
}

impl Replay {
    pub fn new(original: Rc<SavedGame>) -> Replay {
        Replay::at(original, 0, Vec::new())
    }

    pub fn at(original: Rc<SavedGame>, position: usize, mistakes: Vec<Mistake>) -> Replay {
        let mut game = original.game().clone();
        game.seek(position);
        Replay { original, game, mistakes, speed: 1, next_step: None, animation: Animation::STILL }
    }

    fn position(&self) -> usize {
        self.game.move_count()
    }

    /// Without the moves that the player undid.
    fn length(&self) -> usize {
        self.original.game().move_count()
    }

    /// The mistake that is about to be made.
    fn mistake(&self) -> Option<&Mistake> {
        self.mistakes.iter().find(|mistake| mistake.number == self.position() + 1)
    }

    fn seek(&mut self, position: usize) {
        self.game.seek(position.min(self.length()));
    }

    fn animate(&mut self, motion: Option<Motion>, context: &Context) {
        let speed = context.preferences.settings.animation;
        self.animation =
            motion.map_or(Animation::STILL, |motion| Animation::start(motion, speed, context.now));
    }

    /// Every control but the speed pauses.
    fn control(&mut self, control: ReplayControl, context: &Context) -> Vec<Next> {
        let was_playing = self.next_step.take().is_some();
        self.animation = Animation::STILL;
        match control {
            ReplayControl::Step(Step::Next) if self.position() == self.length() => {}
            ReplayControl::Step(Step::Next) => {
                let turn = self.game.redo();
                self.animate(turn.map(Motion::Move), context);
            }
            ReplayControl::Step(Step::Previous) => {
                self.animate(self.game.last_turn().map(Motion::Undo), context);
                self.game.undo();
            }
            ReplayControl::Seek(position) => self.seek(position),
            ReplayControl::PlayPause => {
                if self.position() == self.length() {
                    self.seek(0);
                }
                self.next_step = (!was_playing).then_some(context.now);
            }
            ReplayControl::Speed(step) => {
                self.speed = step.around(&Vec::from_iter(0..SPEEDS.len()), &self.speed);
                self.next_step = was_playing.then_some(context.now);
            }
            ReplayControl::Jump => return vec![Next::push(Milestones::of(self.original.game()))],
            // If a review opened this replay, it lies just beneath.
            ReplayControl::Review if !self.mistakes.is_empty() => return vec![Next::Pop],
            ReplayControl::Review => {
                let review = Command::Saved(self.original.id(), GameAction::Review);
                return vec![Next::Pop, Next::Run(review)];
            }
            ReplayControl::PlayOn => {
                return vec![Next::Play(Play::Retry(self.original.clone(), self.position()))];
            }
        }
        Vec::new()
    }

    fn advance(&mut self, context: &Context) {
        let Some(due) = self.next_step.filter(|&due| due <= context.now) else { return };
        let (_, pace) = SPEEDS[self.speed];
        let interval = Duration::from_secs(1) / pace;
        let steps = 1 + (context.now - due).min(LONGEST_CATCH_UP).div_duration_f32(interval) as u32;
        self.seek(self.position() + steps as usize);
        let next = (due + interval * steps).max(context.now);
        self.next_step = (self.position() < self.length()).then_some(next);
        let turn = self.game.last_turn().filter(|_| pace <= FASTEST_ANIMATED);
        self.animate(turn.map(Motion::Move), context);
    }
}

impl Screen for Replay {
    fn body(&self, context: &Context) -> Body {
        let slider = Slider { position: self.position(), length: self.length() };
        let control = |label, control| Button::new(label, Command::Replay(control));
        let next = self.game.moves()[..slider.length].get(slider.position);
        let play_or_pause = if self.next_step.is_some() { Label::Pause } else { Label::Play };
        Body::Game(Box::new(GameView {
            panels: vec![
                Panel::new(Label::Score, self.game.score()),
                Panel::new(Label::Next, next.map_or(Label::NoNextMove.text(), |next| next.name())),
                Panel::new(Label::Move, slider.position),
                Panel::new(Label::Of, slider.length),
            ],
            gain: self.animation.gain(context.now),
            board: self.animation.view(self.game.board(), context.now),
            toolbar: vec![
                Button::new(Label::Back, Command::Back),
                control(Label::Left, ReplayControl::Step(Step::Previous))
                    .enabled_if(slider.position > 0),
                control(play_or_pause, ReplayControl::PlayPause),
                control(Label::Right, ReplayControl::Step(Step::Next)).enabled_if(next.is_some()),
                control(SPEEDS[self.speed].0, ReplayControl::Speed(Step::Next)),
                control(Label::Jump, ReplayControl::Jump),
                control(Label::PlayOn, ReplayControl::PlayOn),
            ],
            status: vec![RuleSet(self.game.rules()).to_string(), Label::Replay.to_string()],
            arrow: self.mistake().map(|mistake| mistake.best),
            slider: Some(slider),
            dialog: None,
        }))
    }

    fn update(&mut self, event: Event, context: &Context) -> Vec<Next> {
        match event {
            Event::Command(Command::Replay(control)) => return self.control(control, context),
            Event::Tick => self.advance(context),
            Event::Covered => self.next_step = None,
            _ => {}
        }
        Vec::new()
    }

    fn key(&self, stroke: Keystroke, bound: Option<Command>, _: &Context) -> Option<Command> {
        let leap = self.length().div_ceil(50);
        let control = match stroke.key {
            Key::Char(' ') => ReplayControl::PlayPause,
            Key::Enter => ReplayControl::PlayOn,
            Key::Tab => ReplayControl::Jump,
            Key::Home => ReplayControl::Seek(0),
            Key::End => ReplayControl::Seek(self.length()),
            Key::PageUp => ReplayControl::Seek(self.position().saturating_sub(leap)),
            Key::PageDown => ReplayControl::Seek(self.position() + leap),
            Key::Char(digit @ '0'..='9') if bound.is_none() => {
                ReplayControl::Seek(self.length() * usize::from(digit as u8 - b'0') / 10)
            }
            key => match bound.or(Command::fixed_for(key))? {
                Command::Move(Direction::Left) | Command::Undo => {
                    ReplayControl::Step(Step::Previous)
                }
                Command::Move(Direction::Right) | Command::Redo => ReplayControl::Step(Step::Next),
                Command::Move(Direction::Up) if self.speed + 1 < SPEEDS.len() => {
                    ReplayControl::Speed(Step::Next)
                }
                Command::Move(Direction::Down) if self.speed > 0 => {
                    ReplayControl::Speed(Step::Previous)
                }
                Command::Open(ScreenName::Review) => ReplayControl::Review,
                Command::Open(ScreenName::Menu) => return Some(Command::Back),
                Command::Quit | Command::ToggleFullScreen | Command::Open(ScreenName::Help) => {
                    return bound;
                }
                _ => return None,
            },
        };
        Some(Command::Replay(control))
    }

    fn key_help(&self, _: &Context) -> Vec<String> {
        match self.mistake() {
            Some(mistake) => {
                vec![Label::EnterTriesAgain.to_string(), words::coach::mistake(mistake)]
            }
            None => reminders(&[
                Label::ArrowsStep,
                Label::SpacePlays,
                Label::ArrowsSetSpeed,
                Label::TabJumps,
                Label::EnterPlaysOn,
                Label::DigitsSeek,
                Label::EscGoesBack,
            ]),
        }
    }

    fn wake(&self, context: &Context) -> Wake {
        if self.animation.is_playing(context.now) { Wake::NextFrame } else { self.next_step.into() }
    }
}
