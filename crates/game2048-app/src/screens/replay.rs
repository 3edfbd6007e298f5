//! Watching a game again.

mod view;

use std::{rc::Rc, time::Duration};

use game2048_ai::{Mistake, Review};
use game2048_assets::{Message, message, say};
use game2048_core::{Direction, Game};
use game2048_profile::SavedGame;

use super::{Event, Next, Play, Screen, moments::Moments, reminders};
use crate::{
    Announcement, CoachReply, CoachTask, Command, Field, GameAction, Key, Keystroke, ReplayControl,
    ScreenName, Wake,
    context::Context,
    scene::{
        Body,
        animation::{Animation, Motion},
    },
    words::{self, spoken},
};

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

/// Where a replay's mistakes come from.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Judgement {
    /// The review that opened it, and lies just beneath.
    Beneath,
    /// The coach, who works while the player watches.
    Wanted,
    /// The coach, who has answered or will not be asked.
    Settled,
}

pub struct Replay {
    original: Rc<SavedGame>,
    /// A copy, at the position shown.
    game: Game,
    moments: Moments,
    judgement: Judgement,
    speed: usize,
    /// `None` while it is paused.
    next_step: Option<Duration>,
    animation: Animation,
}

impl Replay {
    pub fn new(original: Rc<SavedGame>) -> Replay {
        let mut game = original.game().clone();
        let is_worth_judging = (1..=MOST_MOVES_JUDGED).contains(&game.move_count());
        game.seek(0);
        Replay {
            moments: Moments::of(&original),
            original,
            game,
            judgement: if is_worth_judging { Judgement::Wanted } else { Judgement::Settled },
            speed: 1,
            next_step: None,
            animation: Animation::STILL,
        }
    }

    /// Opened by a review, after so many moves.
    pub fn of_review(review: &Review, original: Rc<SavedGame>, position: usize) -> Replay {
        let mut replay = Replay { judgement: Judgement::Beneath, ..Replay::new(original) };
        replay.moments.mistakes = review.mistakes.clone();
        replay.seek(position);
        replay
    }

    fn position(&self) -> usize {
        self.game.move_count()
    }

    /// Without the moves that the player undid.
    fn length(&self) -> usize {
        self.original.game().move_count()
    }

    /// The mistake that is about to be made. In motion, it would only flicker past.
    fn mistake(&self) -> Option<&Mistake> {
        let is_next = |mistake: &&Mistake| mistake.number == self.position() + 1;
        self.moments.mistakes.iter().find(is_next).filter(|_| self.next_step.is_none())
    }

    fn seek(&mut self, position: usize) {
        self.game.seek(position.min(self.length()));
    }

    fn animate(&mut self, motion: Option<Motion>, context: &Context) {
        let speed = context.preferences.settings.animation;
        self.animation =
            motion.map_or(Animation::STILL, |motion| Animation::start(motion, speed, context.now));
    }

    /// Returns whether it was playing.
    fn pause(&mut self) -> bool {
        self.animation = Animation::STILL;
        self.next_step.take().is_some()
    }

    fn control(&mut self, control: ReplayControl, context: &Context) -> Vec<Next> {
        let was_playing = self.pause();
        match control {
            ReplayControl::StepOn if self.position() == self.length() => {}
            ReplayControl::StepOn => {
                let turn = self.game.redo();
                self.animate(turn.map(Motion::Move), context);
                return self.say(turn.map(|turn| spoken::moved(&turn, self.game.score())));
            }
            ReplayControl::StepBack => {
                let turn = self.game.last_turn();
                self.animate(turn.map(Motion::Undo), context);
                self.game.undo();
                return self.say(turn.map(|turn| spoken::undid(turn.direction, self.game.score())));
            }
            ReplayControl::PlayPause => {
                if self.position() == self.length() {
                    self.seek(0);
                }
                self.next_step = (!was_playing).then_some(context.now);
            }
            ReplayControl::Jump => return vec![Next::push(self.moments.clone())],
            ReplayControl::Review if self.judgement == Judgement::Beneath => {
                return vec![Next::Pop];
            }
            ReplayControl::Review => {
                let review = Command::Saved(self.original.id(), GameAction::Review);
                return vec![Next::Pop, Next::Run(review)];
            }
            ReplayControl::PlayOn if self.game.is_over() => {}
            ReplayControl::PlayOn => {
                return vec![Next::Play(Play::Retry(self.original.clone(), self.position()))];
            }
        }
        Vec::new()
    }

    /// A step, and any mistake that comes next.
    fn say(&self, step: Option<String>) -> Vec<Next> {
        let mistake = self.mistake().map(|mistake| words::coach::fault(&mistake.played));
        let said = step.into_iter().chain(mistake);
        said.map(|words| Next::Announce(Announcement::Said(words))).collect()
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
        Body::Game(Box::new(self.view(context)))
    }

    fn update(&mut self, event: Event, context: &Context) -> Vec<Next> {
        match event {
            Event::Command(Command::Replay(control)) => return self.control(control, context),
            Event::Command(Command::Set(Field::Position, position)) => {
                self.pause();
                self.seek(position);
            }
            Event::Command(Command::Set(Field::Speed, speed)) => {
                self.speed = speed.min(SPEEDS.len() - 1);
                self.next_step = self.next_step.map(|_| context.now);
            }
            Event::Shown if self.judgement == Judgement::Wanted && context.has_coach() => {
                let game = Box::new(self.original.game().clone());
                return vec![Next::Coach(CoachTask::Review(game))];
            }
            Event::Coach(CoachReply::Review(review)) => {
                self.moments.mistakes = review.mistakes;
                self.judgement = Judgement::Settled;
            }
            Event::Coach(CoachReply::Failed(_)) => self.judgement = Judgement::Settled,
            Event::Tick => self.advance(context),
            Event::Covered => self.next_step = None,
            _ => {}
        }
        Vec::new()
    }

    fn key(&self, stroke: Keystroke, bound: Option<Command>, _: &Context) -> Option<Command> {
        let leap = self.length().div_ceil(50);
        let seek = |position| Command::Set(Field::Position, position);
        Some(match stroke.key {
            Key::Char(' ') => Command::Replay(ReplayControl::PlayPause),
            Key::Enter => Command::Replay(ReplayControl::PlayOn),
            Key::Tab => Command::Replay(ReplayControl::Jump),
            Key::Home => seek(0),
            Key::End => seek(self.length()),
            Key::PageUp => seek(self.position().saturating_sub(leap)),
            Key::PageDown => seek(self.position() + leap),
            Key::Char(digit @ '0'..='9') if bound.is_none() => {
                seek(self.length() * usize::from(digit as u8 - b'0') / 10)
            }
            key => match bound.or(Command::fixed_for(key))? {
                Command::Move(Direction::Left) | Command::Undo => {
                    Command::Replay(ReplayControl::StepBack)
                }
                Command::Move(Direction::Right) | Command::Redo => {
                    Command::Replay(ReplayControl::StepOn)
                }
                Command::Move(Direction::Up) => Command::Set(Field::Speed, self.speed + 1),
                Command::Move(Direction::Down) => {
                    Command::Set(Field::Speed, self.speed.saturating_sub(1))
                }
                Command::Open(ScreenName::Review) => Command::Replay(ReplayControl::Review),
                Command::Open(ScreenName::Menu) => Command::Back,
                Command::Quit | Command::ToggleFullScreen | Command::Open(ScreenName::Help) => {
                    bound?
                }
                _ => return None,
            },
        })
    }

    fn key_help(&self, _: &Context) -> Vec<String> {
        reminders(&[
            say!("label-arrows-step"),
            say!("label-space-plays"),
            say!("label-enter-plays-on"),
            say!("label-tab-jumps"),
            say!("label-arrows-set-speed"),
            say!("label-digits-seek"),
            say!("label-esc-goes-back"),
        ])
    }

    fn wake(&self, context: &Context) -> Wake {
        if self.animation.is_playing(context.now) { Wake::NextFrame } else { self.next_step.into() }
    }
}
