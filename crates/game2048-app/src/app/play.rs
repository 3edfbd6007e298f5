//! Moves, undo and new games.

use game2048_core::{Direction, Game, RandomSource, Turn};
use game2048_store::{Change, GameFile, GameId, Origin, SavedGame};

use super::{App, dialog::Outcome};
use crate::{
    Cue, DiskRequest, Effect,
    text::counted,
    timeline::{Motion, Timeline},
};

/// A move that throws away more undone moves than this keeps them as a saved game.
const MOST_MOVES_LOST: usize = 20;
const NEW_GAME_NOTICE: &str = "New game. Undo brings the previous one back.";

impl App {
    pub(super) fn play(&mut self, direction: Direction) {
        if !self.layers.is_empty() || self.outcome.is_some() {
            return;
        }
        if !self.game().legal_moves().contains(direction) {
            return self.animate(Motion::Blocked(direction));
        }
        let undone = self.game().undone_count();
        if undone > MOST_MOVES_LOST && self.game().moves()[self.game().move_count()] != direction {
            self.keep_undone_line();
            self.notify(format!(
                "The {} that you undid are kept as a saved game.",
                counted(undone as u64, "move")
            ));
        }
        self.advance(|session| session.play(direction));
    }

    pub(super) fn redo(&mut self) {
        self.advance(SavedGame::redo);
    }

    fn advance(&mut self, step: impl FnOnce(&mut SavedGame) -> Option<Turn>) {
        let had_won = self.session.has_won();
        let Some(turn) = step(&mut self.session) else { return };
        if self.replaced.is_some() {
            self.release_replaced();
            self.announce_playing();
            self.notice.take_if(|(text, _)| text == NEW_GAME_NOTICE);
        }
        self.game_changed();
        self.outcome =
            Outcome::of(self.game(), !had_won && self.session.has_won(), Some(turn), self.now);
        if self.outcome.is_some() {
            self.held = None;
        }
        self.animate(Motion::Move(turn));
        let largest_merge =
            turn.movements().iter().filter_map(|movement| movement.merged_into).max();
        self.sound(match self.outcome {
            Some(_) if self.has_just_won() => Cue::Win,
            Some(_) => Cue::GameOver,
            None => largest_merge.map_or(Cue::Move, Cue::Merge),
        });
    }

    pub(super) fn undo(&mut self) {
        if let Some(replaced) = self.replaced.take() {
            self.resume(replaced);
            self.held = None;
            self.notify("Your previous game is back.");
        } else if let Some(turn) = self.session.undo() {
            self.game_changed();
            self.animate(Motion::Undo(turn));
        }
    }

    pub(super) fn new_game(&mut self) {
        let game = Game::new(self.game().rules(), self.seeds.next_u32().into());
        let new = self.named(Origin::Dealt, game);
        self.begin(new);
    }

    /// Puts a new game on the table. Until its first move, undo brings the old one back.
    pub(super) fn begin(&mut self, new: SavedGame) {
        self.save(Change::Add(Box::new(GameFile::of(&new))));
        if !new.game().moves().is_empty() {
            return self.resume(new);
        }
        let old = std::mem::replace(&mut self.session, new);
        // A second stray `n` must not put an untouched game in place of the real one.
        if old.is_untouched() && self.replaced.is_some() {
            self.save(Change::Close(old.id()));
        } else {
            self.release_replaced();
            self.replaced = Some(old);
        }
        self.session_changed();
        self.notify(NEW_GAME_NOTICE);
    }

    /// Puts an open game on the table, and leaves the others.
    pub(super) fn resume(&mut self, game: SavedGame) {
        self.release_replaced();
        let old = std::mem::replace(&mut self.session, game);
        self.save(Change::Close(old.id()));
        self.session_changed();
    }

    fn session_changed(&mut self) {
        self.layers.clear();
        (self.replay, self.reviewing, self.coaching.autoplay) = (None, None, None);
        self.announce_playing();
        self.game_changed();
        self.animate(Motion::Deal);
    }

    pub(super) fn announce_playing(&mut self) {
        self.save(Change::Playing(self.session.id(), self.replaced.as_ref().map(SavedGame::id)));
    }

    pub(super) fn release_replaced(&mut self) {
        if let Some(replaced) = self.replaced.take() {
            self.save(Change::Close(replaced.id()));
        }
    }

    fn keep_undone_line(&mut self) {
        let mut line = self.game().clone();
        line.seek(line.moves().len());
        let line = self.named(Origin::Branch, line);
        self.save(Change::Add(Box::new(GameFile::of(&line))));
        self.save(Change::Close(line.id()));
    }

    pub(super) fn named(&mut self, origin: Origin, game: Game) -> SavedGame {
        SavedGame::new(GameId::random(&mut self.seeds), origin, game)
    }

    pub(super) fn save(&mut self, change: Change) {
        self.effects.push(Effect::Disk(DiskRequest::Save(change)));
    }

    pub(super) fn save_progress(&mut self) {
        if let Some(update) = self.session.take_update() {
            self.save(Change::Update(Box::new(update)));
        }
    }

    /// Brings all that depends on the game up to date.
    pub(super) fn game_changed(&mut self) {
        self.coaching.hint = None;
        self.think(None);
        self.save_progress();
        self.bests.include(self.game().rules(), self.session.tally());
        self.outcome = Outcome::of(self.game(), false, None, self.now);
        self.timeline = Timeline::default();
    }
}
