//! How the game's screen follows a change to the game.

use game2048_profile::{Moved, milestone};

use super::{
    GameScreen, HintState, SheetState,
    daily_end::DailyEnd,
    offer::MoveKeys,
    outcome::{self, Outcome},
};
use crate::{
    Cue,
    model::{GameChange, Model},
    scene::{
        animation::{Animation, BoardChange},
        celebration::Celebration,
    },
    screens::screen::Context,
};

impl GameScreen {
    /// Follows `change`. The app calls this even while another screen covers the game.
    pub fn show_change(&mut self, change: GameChange, cx: &mut Context) {
        match change {
            GameChange::Moved(moved) => {
                self.show_position(Some(moved), cx);
                self.show_move(moved, cx);
                if cx.game().is_over() {
                    // The key that ended the game must not go on to move the sheet's focus.
                    cx.spend_key();
                }
                // A result may change the player's level, their wins, and what the sheet offers.
                if cx.game().is_over() || (moved.is_first_win && outcome::counts_as_a_win(cx)) {
                    cx.survey();
                }
            }
            // A win does not stop the coach, so its sheet is not shown.
            GameChange::CoachMoved(last) => {
                self.show_position(None, cx);
                self.animation = Animation::STILL;
                if self.autoplay.is_slow_enough_to_show() {
                    self.show_move(last, cx);
                }
                self.pace_autoplay(cx);
            }
            GameChange::Blocked(direction) => self.animate(BoardChange::Blocked(direction), cx),
            GameChange::Undone(turn) => {
                self.show_position(None, cx);
                self.animate(BoardChange::Undo(turn), cx);
                self.celebration = Celebration::default();
            }
            GameChange::Switched | GameChange::Replaced => {
                self.show_position(None, cx);
                self.has_just_come = true;
                self.animate(BoardChange::Deal, cx);
                self.celebration = Celebration::default();
                self.largest_tile = cx.game().largest_tile();
                self.autoplay.stop();
                // A hint would make this game assisted, and it was asked for in another.
                self.is_hint_owed = false;
            }
            GameChange::Opened(check) => self.offer(check, MoveKeys::Steer),
        }
    }

    /// Drops all that was about the position before. `moved` is the player's move, if one led here.
    fn show_position(&mut self, moved: Option<Moved>, model: &Model) {
        let lingering_win = match &self.sheet {
            SheetState::Outcome(win) if moved.is_some() => win.lingering(model.now),
            _ => None,
        };
        let outcome = Outcome::of(moved, model).or(lingering_win);
        self.sheet = outcome.map_or(SheetState::Closed, SheetState::Outcome);
        self.hint = HintState::NotAsked;
        self.daily_end = model.finished_daily().map(DailyEnd::new);
        self.has_just_come = false;
    }

    fn show_move(&mut self, moved: Moved, model: &mut Model) {
        self.animate(BoardChange::Move(moved.turn), model);
        let cue = self.celebrate(moved, model);
        model.sound(cue);
    }

    /// Starts any celebration that `moved` has earned, and returns its sound.
    fn celebrate(&mut self, moved: Moved, model: &Model) -> Cue {
        let game = model.game();
        let new_tile =
            milestone(&moved.turn, game.rules()).filter(|&tile| tile > self.largest_tile);
        self.largest_tile = self.largest_tile.max(game.largest_tile());
        let movements = moved.turn.movements().into_iter();
        let merges = movements.filter_map(|movement| Some((movement.merged_into?, movement.to)));
        let largest_merge = merges.max_by_key(|&(tile, _)| tile);

        if model.preferences.settings.animation.stretch().is_some() {
            if let Some(tile) = new_tile {
                self.celebration.of_tile(tile, model.now);
            }
            if moved.is_new_best {
                self.celebration.of_best(model.now);
            }
            if let Some((_, cell)) = largest_merge.filter(|_| moved.is_first_win) {
                self.celebration.of_win(cell, model.now);
            }
        }
        match (new_tile, largest_merge) {
            _ if moved.is_first_win => Cue::Win,
            _ if moved.is_new_best => Cue::BestScore,
            _ if game.is_over() => Cue::GameOver,
            (Some(tile), _) => Cue::LargestTile(tile),
            (None, Some((tile, _))) => Cue::Merge(tile),
            (None, None) => Cue::Move,
        }
    }

    fn animate(&mut self, motion: BoardChange, model: &Model) {
        self.animation = Animation::start(motion, model.preferences.settings.animation, model.now);
    }
}
