//! Operations on the open games that need no storage: moving, undoing, and starting a game.

use std::time::Duration;

use game2048_assets::{message, say};
use game2048_core::{Board, Cell, Direction, Rules, Spawn};
use game2048_profile::{Amendment, AmendmentKind, Moved, NewTiles, SavedGame, Undone};

use super::{GameChange, Model, News, Survey};
use crate::words::Moves;

/// A board that the player has begun to enter, and the cell where they stopped.
#[derive(Clone, Copy)]
pub struct Draft {
    pub board: Board,
    pub cursor: Cell,
}

impl Model {
    /// Plays the player's move. Returns `None` if it is blocked.
    pub fn play(&mut self, direction: Direction) -> Option<Moved> {
        self.count_time();
        let Some(moved) = self.games.play(direction) else {
            self.report_change(GameChange::Blocked(direction));
            return None;
        };
        Some(self.report_move(moved))
    }

    /// Plays a move of a followed game, with the tile that came there.
    pub fn play_with_spawn(&mut self, direction: Direction, spawn: Spawn) -> Option<Moved> {
        self.count_time();
        let Some(moved) = self.games.play_with_spawn(direction, spawn) else {
            self.notify(say!("message-impossible-tile"));
            return None;
        };
        Some(self.report_move(moved))
    }

    pub fn redo(&mut self) -> Option<Moved> {
        if !self.require_help() || self.game().undone_count() == 0 {
            return None;
        }
        self.count_time();
        let moved = self.games.redo()?;
        Some(self.report_move(moved))
    }

    /// Whether there is something to undo, and the settings allow it. A stray new game can be taken
    /// back whatever they say.
    pub fn can_undo(&self) -> bool {
        self.games.can_take_back() || (self.allows_help() && self.games.can_undo())
    }

    /// Takes back a move, or a new game that has none.
    pub fn undo(&mut self) -> Option<Undone> {
        if !self.can_undo() {
            self.require_help();
            return None;
        }
        self.count_time();
        let undone = self.games.undo()?;
        match undone {
            Undone::Move(turn) => self.report_change(GameChange::Undone(turn)),
            Undone::NewGame => self.report_switch(say!("message-previous-game-is-back")),
        }
        Some(undone)
    }

    /// Plays the coach's `moves`, always in the coach's own copy of the game.
    pub(super) fn play_for_coach(&mut self, moves: &[Direction]) {
        self.count_time();
        let before = self.saved_game().id();
        let is_help = self.saved_game().is_watching_help();
        let mut last = None;
        for &direction in moves {
            last = self.games.play_for_coach(direction).or(last);
        }
        if self.saved_game().id() != before {
            self.announce(say!("message-coach-plays-a-copy"));
        }
        let Some(last) = last else { return };
        if is_help {
            self.notify(say!("message-watched-twice"));
        }
        self.report_change(GameChange::CoachMoved(last));
    }

    /// Starts a game, from a chosen seed or else a random one.
    pub fn deal(&mut self, rules: Rules, seed: Option<u64>) {
        self.games.deal(rules, seed);
        self.report_switch(say!("message-new-game"));
    }

    /// Starts a game from the position after `moves` moves of `original`.
    pub fn retry(&mut self, original: &SavedGame, moves: usize) {
        self.games.retry(original, moves.min(original.game().move_count()));
        self.report_switch(say!("message-playing-on"));
    }

    /// The rules for a board that the player has set up: the current game's, as far as they suit it.
    pub fn rules_for(&self, board: Board) -> Rules {
        let current = self.game().rules();
        if board.size() == current.size() {
            return current;
        }
        Rules::new(board.size()).with_four_chance(current.four_chance())
    }

    /// Whether `board` can be played on. If it cannot, the player is told why.
    pub fn require_playable(&mut self, board: Board) -> bool {
        self.require(board.largest_tile().is_some(), message!("message-board-is-empty"))
            && self.require(!board.legal_moves().is_empty(), message!("message-board-has-no-move"))
    }

    /// Starts a game from `board`, and returns whether that was possible.
    pub fn set_up(&mut self, board: Board, new_tiles: NewTiles) -> bool {
        let rules = self.rules_for(board);
        if !self.require_playable(board) || !self.games.set_up(rules, board, new_tiles) {
            return false;
        }
        self.draft = None;
        self.report_switch(match new_tiles {
            NewTiles::Dealt => say!("message-new-game"),
            NewTiles::Placed => say!("message-how-to-follow"),
        });
        true
    }

    /// Follows a change that the saver has had to make to an open game.
    pub(super) fn amend(&mut self, amendment: &Amendment) {
        self.games.amend(amendment);
        match &amendment.kind {
            AmendmentKind::Forked { is_original_saved, .. } => {
                // The other line may hold a best score, or tiles that this one has yet to get.
                self.survey();
                if *is_original_saved {
                    self.notify(say!("message-went-two-ways"));
                }
            }
            AmendmentKind::DailyIsLate => self.notify(say!("message-earlier-daily")),
            AmendmentKind::Replaced(game) if game.id() == self.saved_game().id() => {
                self.report_change(GameChange::Replaced);
            }
            AmendmentKind::Replaced(_) => {}
        }
    }

    /// Leaves the time until the next move out of the time played.
    pub fn pause_play_time(&mut self) {
        self.last_move_at = None;
    }

    /// Adds the time since the last move to the game's time played, unless it was a pause.
    fn count_time(&mut self) {
        /// A player who makes no move for longer than this has walked away.
        const LONGEST_THOUGHT: Duration = Duration::from_secs(60);
        let lap = self.last_move_at.replace(self.now).map(|last| self.now.saturating_sub(last));
        let time_played = lap.filter(|&lap| lap <= LONGEST_THOUGHT).unwrap_or_default();
        self.games.begin_step(time_played, self.date());
    }

    fn report_move(&mut self, moved: Moved) -> Moved {
        if let Some(count) = moved.kept_aside {
            self.notify(say!("message-undone-moves-are-kept", moves = Moves(count as u64)));
        }
        self.games_ended += u64::from(self.game().is_over());
        self.report_change(GameChange::Moved(moved));
        moved
    }

    /// Reports that the player's chosen game is now in play, with a `notice` about it.
    pub(super) fn report_switch(&mut self, notice: String) {
        self.report_change(GameChange::Switched);
        self.notify(notice);
    }

    /// Every operation that changes the game in play ends here.
    pub(super) fn report_change(&mut self, change: GameChange) {
        if !matches!(change, GameChange::Blocked(_)) {
            // Whatever the coach is working on is for a position that has passed.
            self.cancel_coach();
            self.survey = Survey::Outdated;
        }
        if matches!(change, GameChange::Switched | GameChange::Replaced) {
            self.pause_play_time();
            self.find_rival();
        }
        self.news.push_back(News::Game(change));
    }
}
