//! The game itself, which lies beneath every other screen.

mod autoplay;
mod changes;
mod coaching;
mod daily_end;
mod offer;
mod outcome;
mod placing;
mod race;
mod toolbar;
mod view;

pub use offer::MoveKeys;

use std::{sync::Arc, time::Duration};

use game2048_assets::say;
use game2048_core::{Direction, Tile};
use game2048_profile::{Undone, import::SeedCheck};

use crate::{
    Command, Hint, Key, Keystroke, ScreenName, Wake,
    events::{GameEvent, ReplayEvent, ScreenEvent},
    model::{GameList, Model, Warning},
    scene::{Body, animation::Animation, celebration::Celebration},
    screens::{
        badge,
        screen::{Context, Screen},
    },
    words::spoken,
};
use autoplay::Autoplay;
use daily_end::DailyEnd;
use offer::Offer;
use outcome::Outcome;
use placing::Placing;

pub struct GameScreen {
    animation: Animation,
    celebration: Celebration,
    /// The largest tile since the game came on screen. To undo it and make it again is no news.
    largest_tile: Tile,
    sheet: SheetState,
    hint: HintState,
    /// Whether the player asked for a hint before the coach was loaded, and has had none yet. Play
    /// goes on during a download, so the coach is asked about each new position until it answers.
    is_hint_owed: bool,
    autoplay: Autoplay,
    /// Present while the game is a daily one that is over.
    daily_end: Option<DailyEnd>,
    /// Whether the game is as it was when it came on screen.
    has_just_come: bool,
}

/// What the sheet under the board is about. A hint shows there only while the sheet is closed.
enum SheetState {
    Closed,
    /// The game has just been opened from elsewhere.
    Offer(Offer),
    /// The game is won or over.
    Outcome(Outcome),
    /// The coach has held back a move, at this time.
    Warning(Warning, Duration),
    /// A followed game's move awaits its new tile.
    Placing(Placing),
}

/// The hint for the position on screen.
enum HintState {
    NotAsked,
    /// The coach is thinking, or has failed. Either way, the screen does not ask again by itself.
    Asked,
    Given(Hint),
}

impl GameScreen {
    pub fn new(model: &Model) -> GameScreen {
        GameScreen {
            animation: Animation::STILL,
            celebration: Celebration::default(),
            largest_tile: model.game().largest_tile(),
            sheet: Outcome::of(None, model).map_or(SheetState::Closed, SheetState::Outcome),
            hint: HintState::NotAsked,
            is_hint_owed: false,
            autoplay: Autoplay::default(),
            daily_end: model.finished_daily().map(DailyEnd::new),
            has_just_come: true,
        }
    }

    /// Shows the sheet of a game that has come from elsewhere.
    pub fn offer(&mut self, check: SeedCheck, move_keys: MoveKeys) {
        self.sheet = SheetState::Offer(Offer { check, move_keys });
    }

    /// Whether autoplay is running or a move awaits its tile. [`Command::Back`] ends either.
    pub fn can_cancel(&self) -> bool {
        self.autoplay.is_running() || matches!(self.sheet, SheetState::Placing(_))
    }

    /// Acts on the player's move: plays it, has the coach check it, or asks for its new tile.
    fn slide(&mut self, direction: Direction, cx: &mut Context) {
        if let Some(end) = spoken::end(cx.game()) {
            // This key has cut short what a screen reader was saying of the end.
            cx.announce(end);
            if let SheetState::Outcome(outcome) = &mut self.sheet {
                outcome.note_late_move(cx.now);
            }
        } else if cx.is_followed() {
            self.start_placing(direction, cx);
        } else if self.hint().is_some() {
            // The player has seen the grades, and needs no warning.
            cx.play(direction);
        } else {
            self.play_unless_warned(direction, cx);
        }
    }

    fn start_placing(&mut self, direction: Direction, cx: &mut Context) {
        let Some(placing) = Placing::after(cx.game().board(), direction) else {
            self.sheet = SheetState::Closed;
            // Playing a blocked move changes nothing, but nudges the board.
            cx.play(direction);
            return;
        };
        self.sheet = SheetState::Placing(placing);
        cx.run(Command::Dismiss);
        cx.announce(say!("message-place-the-tile", direction = direction));
    }

    fn hint(&self) -> Option<&Hint> {
        match &self.hint {
            HintState::Given(hint) => Some(hint),
            HintState::NotAsked | HintState::Asked => None,
        }
    }

    /// Whether the toolbar has the buttons that answer a sheet.
    fn is_asking(&self, model: &Model) -> bool {
        match &self.sheet {
            SheetState::Offer(_) => true,
            SheetState::Outcome(outcome) => outcome.asks(model.now),
            SheetState::Closed | SheetState::Warning(..) | SheetState::Placing(_) => false,
        }
    }

    /// Whether the move keys choose among the sheet's buttons. After a win they stay the board's.
    fn is_steered(&self, model: &Model) -> bool {
        let is_steered_offer =
            matches!(self.sheet, SheetState::Offer(Offer { move_keys: MoveKeys::Steer, .. }));
        model.game().is_over() || is_steered_offer
    }

    /// Whether the sheet's buttons get this key.
    fn sheet_takes(&self, key: Key, bound: Option<Command>, model: &Model) -> bool {
        let is_move = matches!(bound.or(Command::fixed_for(key)), Some(Command::Move(_)));
        let has_rested = match &self.sheet {
            SheetState::Outcome(outcome) => outcome.have_keys_rested(model.now),
            _ => true,
        };
        match key {
            _ if is_move => self.is_steered(model) && has_rested,
            Key::Char(' ') => bound.is_none(),
            _ => matches!(key, Key::Enter | Key::Tab | Key::BackTab),
        }
    }

    /// Whether to point to today's daily game. A player who plays on in an earlier day's has declined.
    fn offers_todays_daily(&self, model: &Model) -> bool {
        self.has_just_come && model.is_daily_outdated()
    }

    fn offers_solve(&self) -> bool {
        self.hint().is_some_and(|hint| hint.can_be_solved)
    }
}

impl Screen for GameScreen {
    fn view(&self, model: &Model) -> Body {
        Body::Game(Box::new(self.game_view(model)))
    }

    fn command(&mut self, command: Command, cx: &mut Context) {
        // Any command takes over from the coach. The board may have changed since the player
        // looked, so a move does nothing more than that.
        let has_taken_over = command != Command::Dismiss && self.stop_autoplay(cx);
        let is_over = cx.game().is_over();
        match (command, &self.sheet) {
            (Command::Move(direction), _) if !has_taken_over => self.slide(direction, cx),
            (Command::Undo, _) => {
                if let Some(Undone::NewGame) = cx.undo() {
                    // Were the key to repeat, it would go on to undo the old game's moves.
                    cx.spend_key();
                }
            }
            (Command::Redo, _) => _ = cx.redo(),
            (Command::Hint, _) => self.give_hint(cx),
            (Command::Autoplay, _) if !has_taken_over && !is_over => self.start_autoplay(cx),
            (Command::Cell(cell), SheetState::Placing(placing)) => placing.place_at(cell, cx),
            (Command::Back, SheetState::Placing(_)) => self.sheet = SheetState::Closed,
            _ => {}
        }
    }

    fn update(&mut self, event: ScreenEvent, cx: &mut Context) {
        let ScreenEvent::Game(event) = event else { return };
        match (event, &mut self.sheet) {
            (GameEvent::CloseSheet, sheet) => {
                if !cx.game().is_over() {
                    *sheet = SheetState::Closed;
                }
                self.stop_autoplay(cx);
            }
            (GameEvent::Watch, _) => {
                cx.run(Command::Open(ScreenName::Replay));
                cx.run(ReplayEvent::PlayPause);
            }
            (GameEvent::ExplainBadge, _) => {
                let explanation = badge::explanation(cx);
                cx.notify(explanation);
            }
            (GameEvent::AutoplaySpeed(speed), _) => self.autoplay.set_speed(speed),
            (GameEvent::MoveCursor(way), SheetState::Placing(placing)) => placing.move_cursor(way),
            (GameEvent::ChooseTile(tile), SheetState::Placing(placing)) => placing.choose(tile),
            (GameEvent::PlaceTile(tile), SheetState::Placing(placing)) => placing.place(tile, cx),
            (GameEvent::MoveCursor(_) | GameEvent::ChooseTile(_) | GameEvent::PlaceTile(_), _) => {}
        }
    }

    fn shown(&mut self, cx: &mut Context) {
        // The settings may have just been changed.
        if !cx.allows_help() {
            self.hint = HintState::NotAsked;
        }
    }

    fn covered(&mut self) {
        self.autoplay.stop();
        // The screen that opens may solve the board, and so outdate the offer to solve it.
        if self.hint().is_none() || self.offers_solve() {
            self.hint = HintState::NotAsked;
        }
        if matches!(self.sheet, SheetState::Warning(..)) {
            self.sheet = SheetState::Closed;
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        if self.daily_end.is_some() {
            self.continue_daily_end(cx);
        } else if self.autoplay.is_running() {
            self.continue_autoplay(cx);
        } else {
            self.ask_if_hint_is_due(cx);
        }
    }

    fn wake(&self, model: &Model) -> Wake {
        let now = model.now;
        if self.animation.is_playing(now) || self.celebration.is_playing(now) {
            return Wake::NextFrame;
        }
        let sheet = match &self.sheet {
            SheetState::Outcome(outcome) => outcome.wake(model),
            _ => Wake::Never,
        };
        let next_day = self.daily_end.as_ref().map_or(Wake::Never, |end| end.figures.wake());
        sheet
            .min(next_day)
            .min(self.autoplay.due_at().into())
            .min(model.next_tick_of_clock().into())
    }

    fn surveyed(&mut self, list: &Arc<GameList>, model: &Model) {
        if let Some(end) = &mut self.daily_end {
            end.figures.take_survey(list, model.now);
        }
        if let SheetState::Outcome(outcome) = &mut self.sheet {
            outcome.take_survey(list, model);
        }
    }

    fn key(&self, stroke: Keystroke, bound: Option<Command>, model: &Model) -> Option<Command> {
        if self.autoplay.is_running() {
            return self.autoplay.key(stroke.key, bound);
        }
        if let SheetState::Placing(placing) = &self.sheet {
            return placing.key(stroke.key, bound);
        }
        let is_asking = self.is_asking(model);
        match stroke.key {
            key if is_asking && self.sheet_takes(key, bound, model) => None,
            Key::Escape if is_asking && !model.game().is_over() => {
                Some(GameEvent::CloseSheet.into())
            }
            Key::Escape => Some(Command::Open(ScreenName::Menu)),
            Key::Enter if self.offers_solve() => Some(Command::Open(ScreenName::Solve)),
            Key::Enter if self.offers_todays_daily(model) => Some(Command::Daily),
            _ => bound,
        }
    }

    fn key_help(&self, model: &Model) -> Vec<String> {
        self.reminders(model)
    }
}
