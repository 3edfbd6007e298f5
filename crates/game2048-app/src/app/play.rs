//! Makes the changes that screens want made to the open games, and tells the game's screen.

use game2048_core::{Direction, Rules};
use game2048_profile::{Daily, GameId, Moved, Opened, Standing, Undone};

use super::App;
use crate::{
    Announcement,
    screen::{Event, GameChange, Play, Screen},
    words::{self, Message, Moves},
};

impl App {
    pub(super) fn play(&mut self, play: Play) {
        let games = &mut self.context.games;
        match play {
            Play::Move(direction) => match games.play(direction) {
                Some(moved) => self.show_move(moved),
                None => self.show(GameChange::Blocked(direction)),
            },
            Play::Redo => games.redo().into_iter().for_each(|moved| self.show_move(moved)),
            Play::Undo => match games.undo() {
                Some(Undone::Move(turn)) => self.show(GameChange::Undone(turn)),
                Some(Undone::NewGame) => {
                    self.show_new_game();
                    // Were the key to repeat, it would go on to undo the old game's moves.
                    self.repeat.spend();
                    self.notify(Message::PreviousGameIsBack);
                }
                None => {}
            },
            Play::NoteHint => games.note_hint(),
            Play::CoachMoves(moves) => self.play_for_coach(&moves),
            Play::Deal(rules, seed) => {
                games.deal(rules, seed);
                self.show_new_game();
                self.notify(Message::NewGame);
            }
            Play::Retry(original, moves) => {
                games.retry(&original, moves.min(original.game().move_count()));
                let standing = words::games::standing(games.current().standing());
                self.show_new_game();
                self.notify(Message::Retried(standing));
            }
        }
    }

    pub(super) fn resume(&mut self, game: Opened) {
        self.context.games.resume(game);
        self.output.notice = None;
        self.show_new_game();
    }

    pub(super) fn resume_daily(&mut self, game: Opened) -> Option<Message> {
        self.resume(game);
        match self.saved_game().standing() {
            Standing::Unassisted => Some(Message::DailyGame),
            Standing::Assisted => Some(Message::DailyIsAssisted),
            Standing::Unranked => None,
        }
    }

    pub(super) fn repeat_daily(&mut self, daily: Daily) -> Message {
        self.context.games.deal(Rules::default(), Some(daily.seed()));
        self.show_new_game();
        Message::DailyAgain
    }

    /// Lets go of a game that is to be deleted. The screens over the game stay open.
    pub(super) fn close_game(&mut self, id: GameId) {
        let was_current = self.saved_game().id() == id;
        self.context.games.close(id);
        if was_current {
            self.show(GameChange::Switched);
        }
    }

    fn play_for_coach(&mut self, moves: &[Direction]) {
        let games = &mut self.context.games;
        let before = games.current().id();
        let played: Vec<Moved> =
            moves.iter().filter_map(|&direction| games.play_for_coach(direction)).collect();
        if games.current().id() != before {
            self.notify(Message::CoachPlaysACopy);
        }
        if let Some(&last) = played.last() {
            self.show(GameChange::CoachMoved(played.len(), last));
        }
    }

    fn show_move(&mut self, moved: Moved) {
        // From its first move on, undo no longer takes a new game back.
        self.output.notice.take_if(|notice| notice.messages == [Message::NewGame]);
        if let Some(count) = moved.kept_aside {
            self.notify(Message::UndoneMovesAreKept(Moves(count as u64)));
        }
        self.output.announce(Announcement::Moved(moved), &self.context);
        self.show(GameChange::Moved(moved));
    }

    fn show_new_game(&mut self) {
        while self.stack.pop() {}
        self.output.announce(Announcement::Switched, &self.context);
        self.show(GameChange::Switched);
    }

    fn show(&mut self, change: GameChange) {
        if !matches!(change, GameChange::Blocked(_)) {
            // Whatever the coach is working on is for a position that has passed.
            self.output.stop_coach();
        }
        let steps = self.stack.game.update(Event::Game(change), &self.context);
        steps.into_iter().for_each(|next| self.step(next));
    }
}
