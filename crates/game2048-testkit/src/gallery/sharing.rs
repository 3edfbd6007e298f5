//! The gallery's screens of shared games, and of the daily one.

use game2048_app::{Command, GameAction, Input, ScreenName, events::DailyEvent};
use game2048_assets::say;
use game2048_core::{Game, Rules};
use game2048_profile::{Daily, GameCode, Timestamp};

use super::{Gallery, WON_SEED, games, won_moves};
use crate::{A_DAY, Memory};

impl Gallery {
    pub(super) fn sharing(&mut self) {
        let driver = &mut self.start("shared", &Memory::default(), Game::new(Rules::default(), 1));
        self.visit("open", ScreenName::Import, driver);
        driver.send(Input::Paste("2048.A0 is all that came".into()));
        self.take("cut-code", driver);

        let moves = won_moves();
        let friends = Game::from_moves(Rules::default(), WON_SEED, moves.clone()).unwrap();
        games::play(driver, driver.app().game().legal_moves().iter().take(1));
        driver.send(Input::Paste(GameCode::of(&friends).unwrap().to_string()));
        self.take("opened", driver);
        driver.choose(&[say!("label-beat-this")]);
        games::play(driver, moves[..200].iter().copied());
        driver.run(Command::Dismiss);
        self.take("beat-this", driver);
        games::play_to_the_end(driver);
        self.take("end", driver);
        self.visit("share", ScreenName::Share, driver);

        self.visit("backup", ScreenName::Backup, driver);

        let ended = GameCode::of(driver.app().game()).unwrap();
        let driver = &mut self.start("shared", &Memory::default(), Game::new(Rules::default(), 1));
        driver.send(Input::Paste(ended.to_string()));
        self.take("opened-end", driver);
        driver.send(Input::Paste("2 4 8 16/0 0 64 32/0 0 0 0/0 0 0 2".into()));
        self.take("opened-board", driver);

        driver.memory.fill_after(0);
        games::play(driver, driver.app().game().legal_moves().iter().take(1));
        driver.send(Input::Leaving);
        self.take("unsaved", driver);
    }

    pub(super) fn daily(&mut self) {
        let driver = &mut self.start("daily", &Memory::default(), Game::new(Rules::default(), 1));
        self.visit("none", ScreenName::Daily, driver);
        let day = |ago: u64| Timestamp(games::TODAY.0 - ago * A_DAY);
        for ago in [19, 18, 16, 15, 14, 13, 12, 11, 8, 7, 4, 3, 2, 1] {
            driver.program.date = day(ago);
            driver.run(Command::Daily);
            games::play_to_the_end(driver);
        }
        driver.program.date = Timestamp(games::TODAY.0 + 377 * 60 * 1000);
        driver.run(Command::Open(ScreenName::Daily));
        driver.run(DailyEvent::Day(Daily::on(day(6)).number()));
        self.take("earlier", driver);
        driver.run(DailyEvent::Play);
        games::play_to_the_end(driver);

        let mut friends = Daily::on(games::TODAY).game();
        while let Some(direction) = friends.legal_moves().iter().next() {
            friends.play(direction);
        }
        driver.send(Input::Paste(GameCode::of(&friends).unwrap().to_string()));
        self.take("question", driver);
        driver.choose(&[say!("label-play-mine-first")]);
        games::play_to_the_end(driver);
        driver.run(Command::Dismiss);
        driver.wait(10);
        driver.program.settle();
        driver.think_through();
        self.take("end", driver);
        self.visit("page", ScreenName::Daily, driver);
        self.visit("statistics", ScreenName::Statistics, driver);

        driver.program.date = Timestamp(games::TODAY.0 + A_DAY);
        driver.send(Input::Returned);
        self.take("next-morning", driver);
        driver.run(Command::Daily);
        games::play(driver, driver.app().game().legal_moves().iter().take(1));
        let unfinished = driver.app().saved_game().id();
        driver.program.date.0 += A_DAY;
        driver.run(Command::NewGame);
        driver.run(Command::Saved(unfinished, GameAction::Resume));
        self.take("unfinished-yesterday", driver);
    }
}
