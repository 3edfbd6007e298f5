//! The commands that involve the coach.

use std::io;

use game2048_app::{
    Announcement, Command, Input, ScreenName,
    words::{self, Moves, Percent, spoken},
};
use game2048_core::{Direction, Spawn};
use game2048_profile::NewTiles;

use super::{Aside, Conversation, say, sentences};

impl Conversation<'_> {
    pub(super) fn hint(&mut self) -> io::Result<()> {
        if self.game().is_over() {
            return say(say!("coach-no-move"));
        }
        let Some(Announcement::Hint(hint)) = self.run(Command::Hint)?.pop() else { return Ok(()) };
        say(words::coach::hint(&hint))?;
        if hint.can_be_solved && !std::mem::replace(&mut self.has_offered_solve, true) {
            say(sentences::offer_to_solve(self.game().rules().size()))?;
        }
        Ok(())
    }

    pub(super) fn solve(&mut self) -> io::Result<()> {
        self.run(Command::Open(ScreenName::Solve))?;
        self.solving = Some(Percent(0));
        self.run(Command::Confirm)?;
        self.solving = None;
        Ok(())
    }

    pub(super) fn autoplay(&mut self, count: usize) -> io::Result<()> {
        let before = self.game().move_count();
        self.run(Command::AutoplayMoves(count))?;
        let played = Moves((self.game().move_count() - before) as u64);
        say(say!("line-coach-played", moves = played, score = self.game().score()))?;
        self.describe_position()
    }

    pub(super) fn review(&mut self) -> io::Result<()> {
        match self.visit(ScreenName::Review)? {
            Some(Announcement::Review(review)) => say(review),
            _ => Ok(()),
        }
    }

    pub(super) fn practise(&mut self) -> io::Result<()> {
        let heard = self.run(Command::Open(ScreenName::Review))?;
        if !matches!(heard.last(), Some(Announcement::Review(_))) {
            return Ok(());
        }
        self.pose(Command::Practise)?;
        match self.aside {
            Some(Aside::Puzzle(_)) => say(say!("line-how-to-answer")),
            _ => Ok(()),
        }
    }

    /// Runs a command that shows the next puzzle. If none is left, the review closes too.
    fn pose(&mut self, command: Command) -> io::Result<()> {
        let heard = self.run(command)?;
        self.aside = None;
        match heard.last() {
            Some(&Announcement::Board(board)) => {
                self.aside = Some(Aside::Puzzle(board));
                say(spoken::board(board))
            }
            _ => self.run(Command::Back).map(drop),
        }
    }

    pub(super) fn answer_puzzle(&mut self, direction: Direction) -> io::Result<()> {
        self.run(Command::Move(direction))?;
        self.skip_puzzle()
    }

    pub(super) fn skip_puzzle(&mut self) -> io::Result<()> {
        self.pose(Command::Confirm)
    }

    pub(super) fn stop_practising(&mut self) -> io::Result<()> {
        // The puzzle lies over the review.
        self.run(Command::Back)?;
        self.run(Command::Back)?;
        say(say!("line-practice-is-over"))
    }

    /// Begins a game from the board that `text` gives. If it cannot, a notice says why.
    pub(super) fn set_up(&mut self, text: &str, new_tiles: NewTiles) -> io::Result<()> {
        self.run(Command::Open(ScreenName::SetUp(new_tiles)))?;
        self.session.input(Input::Paste(text.into()));
        let is_board = matches!(self.listen()?.last(), Some(Announcement::Board(_)));
        let before = self.session.app().saved_game().id();
        if is_board {
            self.switch(Command::Begin(new_tiles))?;
        }
        if self.session.app().saved_game().id() == before {
            return self.run(Command::Back).map(drop);
        }
        self.hint()
    }

    /// In a followed game, a move waits for its new tile.
    pub(super) fn await_tile(&mut self, direction: Direction) -> io::Result<()> {
        self.aside = Some(Aside::Slid(direction));
        say(say!("line-awaits-tile", direction = direction))
    }

    pub(super) fn place(&mut self, direction: Direction, spawn: Spawn) -> io::Result<()> {
        let before = self.game().move_count();
        self.advance(Command::Follow(direction, spawn))?;
        if self.game().move_count() == before {
            return Ok(());
        }
        self.aside = None;
        if self.game().is_over() { Ok(()) } else { self.hint() }
    }
}
