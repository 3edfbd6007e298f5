//! The game itself, which lies beneath every other screen.

mod autoplay;
mod cheers;
mod outcome;
mod view;

use game2048_profile::Statistics;

use super::{Event, GameChange, Next, Play, Screen};
use crate::{
    Announcement, CoachReply, CoachTask, Command, Field, GameList, Hint, Key, Keystroke,
    ScreenName, Wake,
    context::Context,
    scene::Body,
    view::animation::{Animation, Motion},
    words::Message,
};
use autoplay::Autoplay;
use cheers::Cheers;
use outcome::Outcome;

pub struct GameScreen {
    animation: Animation,
    cheers: Cheers,
    /// A win, or the end.
    outcome: Option<Outcome>,
    /// For the position on screen.
    hint: Option<Hint>,
    autoplay: Autoplay,
}

impl GameScreen {
    pub fn new(context: &Context) -> GameScreen {
        GameScreen {
            animation: Animation::STILL,
            cheers: Cheers::new(context),
            outcome: Outcome::of(None, context),
            hint: None,
            autoplay: Autoplay::default(),
        }
    }

    fn run(&mut self, command: Command, context: &Context) -> Vec<Next> {
        let mut next = Vec::new();
        let is_aside = matches!(command, Command::Set(..) | Command::Dismiss);
        if !is_aside && self.autoplay.stop() {
            next.push(Next::StopCoach);
            // The board may have changed since the player looked, so these only take over.
            if matches!(command, Command::Move(_) | Command::Autoplay) {
                return next;
            }
        }
        let game = context.game();
        let is_help = matches!(command, Command::Undo | Command::Redo | Command::Hint);
        match command {
            Command::Undo if context.can_undo() => next.push(Next::Play(Play::Undo)),
            _ if is_help && !context.allows_help() => next.push(Next::Notify(Message::HelpIsOff)),
            Command::Move(_) if game.is_over() => {
                self.outcome = self.outcome.map(|outcome| outcome.with_late_move(context.now));
            }
            _ if game.is_over() => {}
            Command::Move(direction) => next.push(Next::Play(Play::Move(direction))),
            Command::Redo => next.push(Next::Play(Play::Redo)),
            Command::Hint => {
                self.outcome = None;
                next.push(Next::Coach(CoachTask::Hint(game.board(), game.rules())));
            }
            Command::Continue => self.outcome = None,
            Command::Autoplay => next.extend(self.start_autoplay(None, context)),
            Command::AutoplayMoves(count) => next.extend(self.start_autoplay(Some(count), context)),
            Command::Set(Field::Speed, speed) => self.autoplay.set_speed(speed),
            _ => {}
        }
        next
    }

    fn start_autoplay(&mut self, moves: Option<usize>, context: &Context) -> Option<Next> {
        self.outcome = None;
        self.hint = None;
        self.autoplay.start(moves, context.now);
        self.autoplay.ask_if_due(context)
    }

    fn hear_coach(&mut self, reply: CoachReply) -> Vec<Next> {
        match reply {
            CoachReply::Hint(hint) => {
                self.hint = Some(hint);
                let announcement = Announcement::Hint(hint);
                vec![
                    Next::Play(Play::NoteHint),
                    Next::Run(Command::Dismiss),
                    Next::Announce(announcement),
                ]
            }
            CoachReply::Moves(moves) if !moves.is_empty() => {
                vec![Next::Play(Play::CoachMoves(moves))]
            }
            _ => {
                self.autoplay.stop();
                Vec::new()
            }
        }
    }

    fn show_change(&mut self, change: GameChange, context: &Context) -> Vec<Next> {
        let animate =
            |motion| Animation::start(motion, context.preferences.settings.animation, context.now);
        if let GameChange::Blocked(direction) = change {
            self.animation = animate(Motion::Blocked(direction));
            return Vec::new();
        }
        self.hint = None;
        let earlier = std::mem::replace(&mut self.outcome, Outcome::of(None, context));
        let mut next = Vec::new();
        match change {
            GameChange::Moved(moved) => {
                self.animation = animate(Motion::Move(moved.turn));
                let lingering = earlier.and_then(|win| win.lingering(context.now));
                self.outcome = Outcome::of(Some(moved), context).or(lingering);
                next.push(Next::Sound(self.cheers.greet(moved, context)));
                // The key that ended the game must not go on to move the sheet's focus.
                next.extend(context.game().is_over().then_some(Next::SpendKey));
                next.extend(
                    (moved.is_first_win && counts_as_a_win(context)).then_some(Next::Survey),
                );
            }
            // A win does not stop the coach.
            GameChange::CoachMoved(count, last) => {
                self.animation = Animation::STILL;
                if self.autoplay.is_slow_enough_to_show() {
                    self.animation = animate(Motion::Move(last.turn));
                    next.push(Next::Sound(self.cheers.greet(last, context)));
                }
                self.autoplay.note_moves(count, context);
                next.extend(self.autoplay.ask_if_due(context));
            }
            GameChange::Undone(turn) => {
                self.animation = animate(Motion::Undo(turn));
                self.cheers.celebration = Default::default();
            }
            GameChange::Switched => {
                self.animation = animate(Motion::Deal);
                self.cheers = Cheers::new(context);
                self.autoplay.stop();
            }
            GameChange::Blocked(_) => {}
        }
        next
    }

    fn asking_outcome(&self, context: &Context) -> Option<Outcome> {
        self.outcome.filter(|outcome| outcome.asks(context.now))
    }

    fn offers_solve(&self) -> bool {
        self.hint.is_some_and(|hint| hint.can_be_solved)
    }
}

impl Screen for GameScreen {
    fn body(&self, context: &Context) -> Body {
        Body::Game(Box::new(self.view(context)))
    }

    fn take_survey(&mut self, list: &GameList, context: &Context) {
        let rules = context.game().rules();
        let Some(outcome) = self.outcome.as_mut().filter(|_| counts_as_a_win(context)) else {
            return;
        };
        if let Some(statistics) = Statistics::by_rules(&list.games).get(&rules) {
            *outcome = outcome.with_wins(statistics.wins);
        }
    }

    fn update(&mut self, event: Event, context: &Context) -> Vec<Next> {
        match event {
            Event::Command(command) => self.run(command, context),
            Event::Coach(reply) => self.hear_coach(reply),
            Event::Game(change) => self.show_change(change, context),
            Event::Tick => Vec::from_iter(self.autoplay.ask_if_due(context)),
            Event::Covered => {
                self.autoplay.stop();
                // The screen that opens may solve the board, and so outdate the offer.
                self.hint.take_if(|hint| hint.can_be_solved);
                Vec::new()
            }
            Event::Shown => {
                // The settings may have just been changed.
                self.hint.take_if(|_| !context.allows_help());
                Vec::new()
            }
            Event::Games(_) | Event::Themes(_) => Vec::new(),
        }
    }

    fn key(&self, stroke: Keystroke, bound: Option<Command>, context: &Context) -> Option<Command> {
        if self.autoplay.is_running() {
            let speed = self.autoplay.speeds().chosen;
            return Some(match (stroke.key, bound) {
                (Key::Char('+' | '='), _) => Command::Set(Field::Speed, speed + 1),
                (Key::Char('-'), _) => Command::Set(Field::Speed, speed.saturating_sub(1)),
                (_, Some(command @ (Command::Quit | Command::OwnGame))) => command,
                _ => Command::Autoplay,
            });
        }
        let outcome = self.asking_outcome(context);
        match stroke.key {
            key if outcome.is_some_and(|outcome| outcome.takes(key, bound, context)) => None,
            Key::Escape if outcome.is_some() && !context.game().is_over() => {
                Some(Command::Continue)
            }
            Key::Escape => Some(Command::Open(ScreenName::Menu)),
            Key::Enter if self.offers_solve() => Some(Command::Open(ScreenName::Solve)),
            _ => bound,
        }
    }

    fn key_help(&self, context: &Context) -> Vec<String> {
        self.reminders(context)
    }

    fn wake(&self, context: &Context) -> Wake {
        let now = context.now;
        if self.animation.is_playing(now) || self.cheers.celebration.is_playing(now) {
            return Wake::NextFrame;
        }
        let sheet = self.outcome.map_or(Wake::Never, |outcome| outcome.wake(context));
        sheet.min(self.autoplay.due_at().into())
    }
}

fn counts_as_a_win(context: &Context) -> bool {
    context.games.current().tally().is_win(context.game().rules())
}
