//! Makes the changes that screens want made to the open games, and tells the game's screen.

use game2048_assets::say;
use game2048_core::{Direction, Rules};
use game2048_profile::{
    Amendment, AmendmentKind, Daily, GameId, Moved, NewTiles, Opened, Origin, Standing, Undone,
};

use super::App;
use crate::{
    Announcement, GameAction, Question,
    screens::{Event, GameChange, Play, Screen},
    words::{self, Moves},
};

impl App {
    pub(super) fn play(&mut self, play: Play) {
        let games = &mut self.context.games;
        if let Play::Move(_)
        | Play::MoveAndPlace(..)
        | Play::Redo
        | Play::Undo
        | Play::CoachMoves(_) = play
        {
            games.spend(self.stopwatch.lap(self.context.now));
        }
        match play {
            Play::Move(direction) => match games.play(direction) {
                Some(moved) => self.show_move(moved),
                None => {
                    self.output.announce(Announcement::Blocked(direction), &self.context);
                    self.show(GameChange::Blocked(direction));
                }
            },
            Play::MoveAndPlace(direction, spawn) => match games.play_with_spawn(direction, spawn) {
                Some(moved) => self.show_move(moved),
                None => self.notify(say!("message-impossible-tile")),
            },
            Play::Redo => games.redo().into_iter().for_each(|moved| self.show_move(moved)),
            Play::Undo => match games.undo() {
                Some(Undone::Move(turn)) => {
                    self.output.announce(Announcement::Undone(turn), &self.context);
                    self.show(GameChange::Undone(turn));
                }
                Some(Undone::NewGame) => {
                    self.show_new_game();
                    // Were the key to repeat, it would go on to undo the old game's moves.
                    self.repeat.spend();
                    self.notify(say!("message-previous-game-is-back"));
                }
                None => {}
            },
            Play::NoteHint(board) => games.note_hint(board),
            Play::CoachMoves(moves) => self.play_for_coach(&moves),
            Play::Deal(rules, seed) => {
                games.deal(rules, seed);
                self.show_new_game();
                self.notify(say!("message-new-game"));
            }
            Play::EarlierDaily(daily) => {
                self.deal_daily(daily);
                self.notify(say!("message-earlier-daily"));
            }
            Play::SetUp(rules, board, new_tiles) => {
                if games.set_up(rules, board, new_tiles) {
                    self.show_new_game();
                    self.notify(match new_tiles {
                        NewTiles::Dealt => say!("message-new-game"),
                        NewTiles::Placed => say!("message-how-to-follow"),
                    });
                }
            }
            Play::Retry(original, moves) => {
                games.retry(&original, moves.min(original.game().move_count()));
                let standing = words::games::standing(games.current().standing());
                self.show_new_game();
                self.notify(say!("message-retried", standing = standing));
            }
        }
    }

    /// Returns what to tell the player.
    pub(super) fn resume(&mut self, game: Opened) -> Option<String> {
        self.context.games.resume(game);
        self.output.notice = None;
        self.show_new_game();
        match (self.saved_game().origin(), self.saved_game().standing()) {
            _ if self.context.earlier_daily().is_some() => None,
            (Origin::Daily, Standing::Unassisted) => Some(say!("message-daily-game")),
            (Origin::Daily, Standing::Assisted) => Some(say!("message-daily-is-assisted")),
            _ => None,
        }
    }

    /// Follows a change that the saver has had to make to an open game.
    pub(super) fn amend(&mut self, amendment: &Amendment) {
        self.context.games.amend(amendment);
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
                self.output.announce(Announcement::Switched, &self.context);
                self.show(GameChange::Switched);
            }
            AmendmentKind::Replaced(_) => {}
        }
    }

    /// Any try but the day's first is a game with a known seed.
    pub(super) fn deal_daily(&mut self, daily: Daily) {
        self.context.games.deal(Rules::default(), Some(daily.seed()));
        self.show_new_game();
    }

    /// Only a closed game can be deleted. The screens over the game stay open.
    pub(super) fn delete_game(&mut self, id: GameId) {
        let is_current = self.saved_game().id() == id;
        self.context.games.close(id);
        if is_current {
            self.show(GameChange::Switched);
            self.output.ask(Question::DeleteOrReopen(id));
        } else {
            self.output.ask(Question::Game(id, GameAction::Delete));
        }
    }

    /// Takes back a game that could not be deleted.
    pub(super) fn keep_game(&mut self, game: Opened) {
        self.context.games.resume(game);
        self.show(GameChange::Switched);
    }

    fn play_for_coach(&mut self, moves: &[Direction]) {
        let games = &mut self.context.games;
        let before = games.current().id();
        let is_help = games.current().is_watching_help();
        let played: Vec<Moved> =
            moves.iter().filter_map(|&direction| games.play_for_coach(direction)).collect();
        if games.current().id() != before {
            // A screen shows it for as long as it holds.
            self.output
                .announce(Announcement::Notice(say!("message-coach-plays-a-copy")), &self.context);
        }
        if is_help && !played.is_empty() {
            self.notify(say!("message-watched-twice"));
        }
        if let Some(&last) = played.last() {
            self.output.announce(Announcement::CoachMoved, &self.context);
            self.show(GameChange::CoachMoved(played.len(), last));
        }
    }

    fn show_move(&mut self, moved: Moved) {
        // From its first move on, undo no longer takes a new game back.
        self.output.notice.take_if(|notice| notice.messages == [say!("message-new-game")]);
        if let Some(count) = moved.kept_aside {
            self.notify(say!("message-undone-moves-are-kept", moves = Moves(count as u64)));
        }
        self.output.announce(Announcement::Moved(moved), &self.context);
        self.show(GameChange::Moved(moved));
    }

    pub(super) fn show_new_game(&mut self) {
        while self.close_top() {}
        self.output.announce(Announcement::Switched, &self.context);
        self.show(GameChange::Switched);
    }

    fn show(&mut self, change: GameChange) {
        if !matches!(change, GameChange::Blocked(_)) {
            // Whatever the coach is working on is for a position that has passed.
            self.output.stop_coach();
            self.stack.reset_game_focus();
        }
        if matches!(change, GameChange::Switched) {
            self.stopwatch.stop();
            self.find_rival();
        }
        let steps = self.stack.game.update(Event::Game(change), &self.context);
        steps.into_iter().for_each(|next| self.step(next));
    }
}
