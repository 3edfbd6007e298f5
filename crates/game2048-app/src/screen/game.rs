//! The game itself, which lies beneath every other screen.

mod autoplay;
mod cheers;
mod outcome;
mod placing;
mod view;
mod warning;

use game2048_core::Direction;
use game2048_profile::{NewTiles, Statistics};

use super::{Event, GameChange, Next, Play, Screen};
use crate::{
    Announcement, CoachReply, CoachTask, Command, Field, Frontend, GameList, Hint, Key, Keystroke,
    ScreenName, Wake,
    context::Context,
    scene::Body,
    view::animation::{Animation, Motion},
    words::Message,
};
use autoplay::Autoplay;
use cheers::Cheers;
use outcome::Outcome;
use placing::Placing;
use warning::Warning;

pub struct GameScreen {
    animation: Animation,
    cheers: Cheers,
    /// A win, or the end.
    outcome: Option<Outcome>,
    /// For the position on screen.
    hint: Option<Hint>,
    /// Whether the coach has been asked about it. A followed game asks by itself, once.
    has_asked: bool,
    warning: Warning,
    placing: Option<Placing>,
    autoplay: Autoplay,
}

impl GameScreen {
    pub fn new(context: &Context) -> GameScreen {
        GameScreen {
            animation: Animation::STILL,
            cheers: Cheers::new(context),
            outcome: Outcome::of(None, context),
            hint: None,
            has_asked: false,
            warning: Warning::None,
            placing: None,
            autoplay: Autoplay::default(),
        }
    }

    fn run(&mut self, command: Command, context: &Context) -> Vec<Next> {
        let placed = self.placing.as_mut().and_then(|placing| placing.run(command));
        let command = placed.unwrap_or(command);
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
            Command::Move(direction) => next.extend(self.slide(direction, context)),
            Command::Follow(direction, spawn) => {
                next.push(Next::Play(Play::MoveAndPlace(direction, spawn)))
            }
            Command::Redo => next.push(Next::Play(Play::Redo)),
            Command::Hint => {
                self.outcome = None;
                self.placing = None;
                next.push(self.ask_for_hint(context));
            }
            Command::Continue => {
                self.outcome = None;
                self.placing = None;
            }
            Command::Autoplay => next.extend(self.start_autoplay(None, context)),
            Command::AutoplayMoves(count) => next.extend(self.start_autoplay(Some(count), context)),
            Command::Set(Field::Speed, speed) => self.autoplay.set_speed(speed),
            _ => {}
        }
        next
    }

    fn slide(&mut self, direction: Direction, context: &Context) -> Option<Next> {
        if is_followed(context) {
            self.outcome = None;
            self.placing = Placing::after(context.game().board(), direction);
            // A blocked move is played, for its nudge.
            return Some(match self.placing {
                Some(_) => Next::Run(Command::Dismiss),
                None => Next::Play(Play::Move(direction)),
            });
        }
        match self.hint {
            // The player has seen the grades, and needs no warning.
            Some(_) => Some(Next::Play(Play::Move(direction))),
            None => self.warning.on_move(direction, context),
        }
    }

    fn ask_for_hint(&mut self, context: &Context) -> Next {
        self.has_asked = true;
        Next::Coach(CoachTask::Hint(context.game().board(), context.game().rules()))
    }

    /// The line mode asks when it is ready to say the answer.
    fn ask_if_following(&mut self, context: &Context) -> Option<Next> {
        let is_wanted = is_followed(context)
            && context.allows_help()
            && context.surroundings.frontend != Frontend::Lines
            && !context.game().is_over();
        let is_due = !self.has_asked && !self.autoplay.is_running();
        (is_wanted && is_due).then(|| self.ask_for_hint(context))
    }

    /// Drops all that was about the position on screen.
    fn forget_position(&mut self) {
        self.hint = None;
        self.has_asked = false;
        self.warning = Warning::None;
        self.placing = None;
    }

    fn start_autoplay(&mut self, moves: Option<usize>, context: &Context) -> Option<Next> {
        self.outcome = None;
        self.forget_position();
        self.autoplay.start(moves, context.now);
        self.autoplay.ask_if_due(context)
    }

    fn hear_coach(&mut self, reply: CoachReply, context: &Context) -> Vec<Next> {
        if let Warning::Checking(direction) = self.warning {
            let advice =
                if let CoachReply::Hint(hint) = &reply { Some(&hint.advice) } else { None };
            return self.warning.on_answer(direction, advice, context);
        }
        match reply {
            CoachReply::Hint(hint) => {
                self.hint = Some(hint.clone());
                self.warning = Warning::None;
                let announce = Next::Announce(Announcement::Hint(hint));
                match is_followed(context) {
                    // It came unasked, so a notice may be unread.
                    true => vec![announce],
                    false => {
                        vec![Next::Play(Play::NoteHint), Next::Run(Command::Dismiss), announce]
                    }
                }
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
        self.forget_position();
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
        self.hint.as_ref().is_some_and(|hint| hint.can_be_solved)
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
            Event::Coach(reply) => self.hear_coach(reply, context),
            Event::Game(change) => self.show_change(change, context),
            Event::Tick => {
                let autoplay = self.autoplay.ask_if_due(context);
                Vec::from_iter(autoplay.or_else(|| self.ask_if_following(context)))
            }
            Event::Covered => {
                self.autoplay.stop();
                // The screen that opens may solve the board, and so outdate the offer.
                self.hint.take_if(|hint| hint.can_be_solved);
                self.has_asked = self.hint.is_some();
                self.warning = Warning::None;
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
        if let Some(placing) = self.placing {
            return placing.key(stroke.key, bound);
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

fn is_followed(context: &Context) -> bool {
    context.games.current().new_tiles() == NewTiles::Placed
}

fn counts_as_a_win(context: &Context) -> bool {
    context.games.current().tally().is_win(context.game().rules())
}
