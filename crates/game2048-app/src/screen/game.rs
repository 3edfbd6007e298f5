//! The game itself, which lies beneath every other screen.

mod autoplay;
mod outcome;
mod view;

use game2048_profile::Moved;

use super::{Event, GameChange, Next, Play, Screen};
use crate::{
    Announcement, CoachReply, CoachTask, Command, Cue, Hint, Key, Keystroke, ScreenName, Step,
    Wake,
    context::Context,
    scene::Body,
    view::animation::{Animation, Motion},
};
use autoplay::Autoplay;
use outcome::Outcome;

pub struct GameScreen {
    animation: Animation,
    /// A win or a loss that waits for the player's answer.
    outcome: Option<Outcome>,
    /// For the position on screen.
    hint: Option<Hint>,
    autoplay: Autoplay,
}

impl GameScreen {
    pub fn new(context: &Context) -> GameScreen {
        GameScreen {
            animation: Animation::STILL,
            outcome: Outcome::of(None, context),
            hint: None,
            autoplay: Autoplay::default(),
        }
    }

    fn run(&mut self, command: Command, context: &Context) -> Vec<Next> {
        let mut next = Vec::new();
        let is_aside =
            matches!(command, Command::AutoplaySpeed(_) | Command::Dismiss | Command::Scroll(_));
        if !is_aside && self.autoplay.stop() {
            next.push(Next::StopCoach);
            // The board may have changed since the player looked, so these only take over.
            if matches!(command, Command::Move(_) | Command::Autoplay) {
                return next;
            }
        }
        let game = context.game();
        match (command, &mut self.outcome) {
            (Command::Move(direction), None) => next.push(Next::Play(Play::Move(direction))),
            (Command::Undo, _) => next.push(Next::Play(Play::Undo)),
            (Command::Redo, _) => next.push(Next::Play(Play::Redo)),
            (Command::Hint, None) => {
                next.push(Next::Coach(CoachTask::Hint(game.board(), game.rules())))
            }
            (Command::Focus(button), Some(outcome)) => outcome.focus = button,
            (Command::Continue, _) if !game.is_over() => self.outcome = None,
            (Command::Autoplay, _) => next.extend(self.start_autoplay(None, context)),
            (Command::AutoplayMoves(count), _) => {
                next.extend(self.start_autoplay(Some(count), context))
            }
            (Command::AutoplaySpeed(step), _) => self.autoplay.step_speed(step),
            _ => {}
        }
        next
    }

    fn start_autoplay(&mut self, moves: Option<usize>, context: &Context) -> Option<Next> {
        if context.game().is_over() {
            return None;
        }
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
        self.outcome = Outcome::of(None, context);
        let mut next = Vec::new();
        match change {
            GameChange::Moved(moved) => {
                self.animation = animate(Motion::Move(moved.turn));
                self.outcome = Outcome::of(Some(moved), context);
                next.push(Next::Sound(cue(moved, context)));
                // The key that led here must not go on to answer the dialog.
                next.extend(self.outcome.map(|_| Next::SpendKey));
            }
            // A win does not stop the coach.
            GameChange::CoachMoved(count, last) => {
                self.animation = Animation::STILL;
                if self.autoplay.is_slow_enough_to_show() {
                    self.animation = animate(Motion::Move(last.turn));
                    next.push(Next::Sound(cue(last, context)));
                }
                self.autoplay.note_moves(count, context);
                next.extend(self.autoplay.ask_if_due(context));
            }
            GameChange::Undone(turn) => self.animation = animate(Motion::Undo(turn)),
            GameChange::Switched => {
                self.animation = animate(Motion::Deal);
                self.autoplay.stop();
            }
            GameChange::Blocked(_) => {}
        }
        next
    }

    fn offers_solve(&self) -> bool {
        self.hint.is_some_and(|hint| hint.can_be_solved)
    }
}

impl Screen for GameScreen {
    fn body(&self, context: &Context) -> Body {
        Body::Game(Box::new(self.view(context)))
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
            Event::Shown | Event::Games(_) => Vec::new(),
        }
    }

    fn key(&self, stroke: Keystroke, bound: Option<Command>, context: &Context) -> Option<Command> {
        if self.autoplay.is_running() {
            return Some(match (stroke.key, bound) {
                (Key::Char('+' | '='), _) => Command::AutoplaySpeed(Step::Next),
                (Key::Char('-'), _) => Command::AutoplaySpeed(Step::Previous),
                (_, Some(command @ (Command::Quit | Command::OwnGame))) => command,
                _ => Command::Autoplay,
            });
        }
        match (self.outcome.and_then(|outcome| outcome.dialog(context)), stroke.key) {
            (Some(dialog), key) => {
                outcome::dialog_key(&dialog, key, bound.or(Command::fixed_for(key)))
            }
            (None, Key::Enter) if self.offers_solve() => Some(Command::Open(ScreenName::Solve)),
            (None, Key::Escape) => Some(Command::Open(ScreenName::Menu)),
            (None, _) => bound,
        }
    }

    fn key_help(&self, context: &Context) -> Vec<String> {
        self.reminders(context)
    }

    fn wake(&self, context: &Context) -> Wake {
        if self.animation.is_playing(context.now) {
            return Wake::NextFrame;
        }
        let dialog = self.outcome.map_or(Wake::Never, |outcome| outcome.wake(context.now));
        dialog.min(self.autoplay.due_at().into())
    }
}

fn cue(moved: Moved, context: &Context) -> Cue {
    if moved.is_first_win {
        return Cue::Win;
    }
    if context.game().is_over() {
        return Cue::GameOver;
    }
    let merges = moved.turn.movements().into_iter().filter_map(|movement| movement.merged_into);
    merges.max().map_or(Cue::Move, Cue::Merge)
}
