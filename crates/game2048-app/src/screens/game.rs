//! The game itself, which lies beneath every other screen.

mod autoplay;
mod changes;
mod cheers;
mod coaching;
mod daily_end;
mod offer;
mod outcome;
mod placing;
mod view;
mod warning;

use game2048_assets::say;
use game2048_core::Direction;
use game2048_profile::{NewTiles, Statistics};

use super::{Event, Next, Play, Screen};
use crate::{
    Announcement, Command, Field, GameList, Hint, Key, Keystroke, ScreenName, Wake,
    context::Context,
    scene::{Body, animation::Animation},
};
use autoplay::Autoplay;
use cheers::Cheers;
use daily_end::DailyEnd;
use outcome::Outcome;
use placing::Placing;
use warning::Warning;

pub use offer::{MoveKeys, Offer};

pub struct GameScreen {
    animation: Animation,
    cheers: Cheers,
    /// A win, or the end.
    outcome: Option<Outcome>,
    /// It stands in the outcome's place.
    offer: Option<Offer>,
    daily_end: Option<DailyEnd>,
    /// Kept so that an undo or a second try does not cost the coach its work.
    past_daily_end: Option<DailyEnd>,
    /// For the position on screen.
    hint: Option<Hint>,
    /// Whether the coach has been asked about it. A followed game asks by itself, once.
    has_asked: bool,
    /// Whether the player asked for a hint before the coach was loaded, and has had none yet. Play
    /// goes on during a download, so the coach is asked about each new position until it answers.
    is_hint_owed: bool,
    warning: Warning,
    placing: Option<Placing>,
    autoplay: Autoplay,
    /// Whether the game is as it was when it came on screen.
    has_just_come: bool,
}

impl GameScreen {
    pub fn new(context: &Context) -> GameScreen {
        GameScreen {
            animation: Animation::STILL,
            cheers: Cheers::new(context),
            outcome: Outcome::of(None, context),
            offer: None,
            daily_end: DailyEnd::of(context),
            past_daily_end: None,
            hint: None,
            has_asked: false,
            is_hint_owed: false,
            warning: Warning::None,
            placing: None,
            autoplay: Autoplay::default(),
            has_just_come: true,
        }
    }

    /// Whether autoplay is running or a move awaits its tile. [`Command::Back`] ends either.
    pub fn can_cancel(&self) -> bool {
        self.autoplay.is_running() || self.placing.is_some()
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
            _ if is_help && !context.allows_help() => {
                next.push(Next::Notify(say!("message-help-is-off")))
            }
            Command::Move(_) if game.is_over() => {
                self.outcome = self.outcome.map(|outcome| outcome.with_late_move(context.now));
            }
            Command::Replay(_) if self.offer.is_some() => {
                next.extend([Command::Open(ScreenName::Replay), command].map(Next::Run));
            }
            Command::Compare => match &mut self.daily_end {
                Some(end) => next.extend(end.compare()),
                None => next.push(Next::Notify(say!("message-nothing-to-compare"))),
            },
            _ if game.is_over() => {}
            Command::Move(direction) => next.extend(self.slide(direction, context)),
            Command::Follow(direction, spawn) => {
                next.push(Next::Play(Play::MoveAndPlace(direction, spawn)))
            }
            Command::Redo => next.push(Next::Play(Play::Redo)),
            Command::Hint => {
                self.close_sheet();
                self.is_hint_owed |= !context.has_coach();
                next.push(self.ask_for_hint(context));
            }
            Command::Continue => self.close_sheet(),
            Command::Back => self.placing = None,
            Command::Autoplay => next.extend(self.start_autoplay(None, context)),
            Command::AutoplayMoves(count) => next.extend(self.start_autoplay(Some(count), context)),
            Command::Set(Field::Speed, speed) => self.autoplay.set_speed(speed),
            _ => {}
        }
        next
    }

    fn slide(&mut self, direction: Direction, context: &Context) -> Vec<Next> {
        if is_followed(context) {
            self.outcome = None;
            self.placing = Placing::after(context.game().board(), direction);
            // A blocked move is played, for its nudge.
            let question =
                Announcement::Notice(say!("message-place-the-tile", direction = direction));
            return match self.placing {
                Some(_) => vec![Next::Run(Command::Dismiss), Next::Announce(question)],
                None => vec![Next::Play(Play::Move(direction))],
            };
        }
        match self.hint {
            // The player has seen the grades, and needs no warning.
            Some(_) => vec![Next::Play(Play::Move(direction))],
            None => self.warning.on_move(direction, context),
        }
    }

    fn close_sheet(&mut self) {
        self.outcome = None;
        self.offer = None;
        self.placing = None;
    }

    /// Drops all that was about the position on screen.
    fn forget_position(&mut self) {
        self.offer = None;
        self.hint = None;
        self.has_asked = false;
        self.warning = Warning::None;
        self.placing = None;
    }

    /// Whether a sheet's buttons stand in the toolbar's place.
    fn is_asking(&self, context: &Context) -> bool {
        self.offer.is_some() || self.outcome.is_some_and(|outcome| outcome.asks(context.now))
    }

    /// Whether the move keys choose among those buttons. After a win they stay the board's.
    fn is_steered(&self, context: &Context) -> bool {
        let steers = |offer: &Offer| offer.move_keys == MoveKeys::Steer;
        context.game().is_over() || self.offer.as_ref().is_some_and(steers)
    }

    /// Whether those buttons get this key.
    fn sheet_takes(&self, key: Key, bound: Option<Command>, context: &Context) -> bool {
        let is_move = matches!(bound.or(Command::fixed_for(key)), Some(Command::Move(_)));
        let has_rested = self.outcome.is_none_or(|outcome| outcome.is_steered(context.now));
        match key {
            _ if is_move => self.is_steered(context) && has_rested,
            Key::Char(' ') => bound.is_none(),
            _ => matches!(key, Key::Enter | Key::Tab | Key::BackTab),
        }
    }

    /// A player who plays on in an earlier day's game has declined today's.
    fn offers_todays_daily(&self, context: &Context) -> bool {
        self.has_just_come && context.is_daily_outdated()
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
        if let Some(end) = &mut self.daily_end {
            end.take_survey(list, context);
        }
        let rules = context.game().rules();
        let Some(outcome) = self.outcome.as_mut().filter(|_| counts_as_a_win(context)) else {
            return;
        };
        *outcome = outcome.with_wins(Statistics::of(&list.games, rules).wins);
    }

    fn update(&mut self, event: Event, context: &Context) -> Vec<Next> {
        match event {
            Event::Command(command) => self.run(command, context),
            Event::Coach(reply) => self.hear_coach(reply, context),
            Event::Game(change) => self.show_change(change, context),
            Event::Imported(offer) => {
                self.outcome = None;
                let offer = self.offer.insert(offer);
                vec![Next::Announce(Announcement::Said(offer.words(context)))]
            }
            Event::Tick => {
                if let Some(end) = &mut self.daily_end {
                    return end.tick(context);
                }
                let autoplay = self.autoplay.ask_if_due(context);
                Vec::from_iter(autoplay.or_else(|| self.ask_if_hint_is_due(context)))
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
                self.daily_end.iter_mut().for_each(DailyEnd::ask_again);
                Vec::new()
            }
            Event::Games(_) | Event::Themes(_) | Event::NotCopied => Vec::new(),
        }
    }

    fn key(&self, stroke: Keystroke, bound: Option<Command>, context: &Context) -> Option<Command> {
        if self.autoplay.is_running() {
            let speed = self.autoplay.speeds().chosen;
            return Some(match (stroke.key, bound) {
                (Key::Char('+' | '='), _) => Command::Set(Field::Speed, speed + 1),
                (Key::Char('-'), _) => Command::Set(Field::Speed, speed.saturating_sub(1)),
                (_, Some(command @ (Command::Quit | Command::OwnGame))) => command,
                (key, None) if key.folded() == Key::Ctrl('v') => return None,
                _ => Command::Autoplay,
            });
        }
        if let Some(placing) = self.placing {
            return placing.key(stroke.key, bound);
        }
        let is_asking = self.is_asking(context);
        match stroke.key {
            key if is_asking && self.sheet_takes(key, bound, context) => None,
            Key::Escape if is_asking && !context.game().is_over() => Some(Command::Continue),
            Key::Escape => Some(Command::Open(ScreenName::Menu)),
            Key::Enter if self.offers_solve() => Some(Command::Open(ScreenName::Solve)),
            Key::Enter if self.offers_todays_daily(context) => Some(Command::Daily),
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
        let countdown = self.daily_end.as_ref().map_or(Wake::Never, DailyEnd::wake);
        sheet.min(countdown).min(self.autoplay.due_at().into())
    }
}

fn is_followed(context: &Context) -> bool {
    context.games.current().new_tiles() == NewTiles::Placed
}

fn counts_as_a_win(context: &Context) -> bool {
    context.games.current().tally().is_win(context.game().rules())
}
