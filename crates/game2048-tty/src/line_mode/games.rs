//! The commands about other games: saved and daily ones, and those from elsewhere.

use std::io;

use game2048_app::{Announcement, Command, Field, GameAction, Input, ScreenName, words::spoken};
use game2048_host::clock;
use game2048_profile::{Daily, GameCode, Summary};

use super::{Conversation, say, sentences};

impl Conversation<'_> {
    /// If it cannot be opened, a notice says why.
    pub(super) fn open(&mut self, text: &str) -> io::Result<()> {
        let heard = self.send(Input::Paste(text.into()))?;
        if !heard.iter().any(|heard| matches!(heard, Announcement::Switched)) {
            self.unfinished_code = GameCode::is_in(text).then(|| text.into());
            return Ok(());
        }
        self.session.input(Input::Command(Command::Continue));
        self.describe_game()?;
        match self.game() {
            game if game.move_count() == 0 => Ok(()),
            game if game.is_over() => say(say!("line-what-to-do-with-a-finished-one")),
            _ => say(say!("line-what-to-do-with-it")),
        }
    }

    pub(super) fn beat(&mut self) -> io::Result<()> {
        match self.game().move_count() {
            0 => say(say!("line-nothing-to-beat")),
            _ => {
                self.switch(Command::Saved(self.session.app().saved_game().id(), GameAction::Beat))
            }
        }
    }

    pub(super) fn earlier_daily(&mut self, days_ago: usize) -> io::Result<()> {
        let Some(day) = Daily::on(clock::now()).number().checked_sub(days_ago) else {
            return say(say!("line-name-a-day"));
        };
        self.run(Command::Open(ScreenName::Daily))?;
        self.run(Command::Set(Field::Day, day))?;
        self.switch(Command::Confirm)?;
        // The page is still open if the game could not be.
        self.run(Command::Back).map(drop)
    }

    pub(super) fn say_against_rival(&self) -> io::Result<()> {
        let verdict = self.session.app().against_rival();
        verdict.map_or(Ok(()), |verdict| {
            say(say!("line-against-rival", verdict = verdict.to_string()))
        })
    }

    pub(super) fn say_rivals_score(&self) -> io::Result<()> {
        self.session.app().rivals_score().map_or(Ok(()), |score| say(spoken::rival_had(score)))
    }

    fn saved_games(&mut self) -> io::Result<Vec<Summary>> {
        match self.visit(ScreenName::SavedGames)? {
            Some(Announcement::Games(games)) if !games.is_empty() => Ok(games),
            _ => say(say!("label-no-games-yet")).map(|()| Vec::new()),
        }
    }

    pub(super) fn list_games(&mut self) -> io::Result<()> {
        let mut games = (1..).zip(self.saved_games()?);
        // Listing may have found that the game in play has gone two ways, and given it a new id.
        let current = self.session.app().saved_game().id();
        games.try_for_each(|(number, game)| say(sentences::saved_game(number, &game, current)))
    }

    pub(super) fn resume(&mut self, number: Option<usize>) -> io::Result<()> {
        let games = self.saved_games()?;
        match number.and_then(|number| games.get(number.checked_sub(1)?)) {
            Some(game) => self.switch(Command::Saved(game.id, GameAction::Resume)),
            None if games.is_empty() => Ok(()),
            None => say(say!("line-name-a-game", count = games.len())),
        }
    }
}
