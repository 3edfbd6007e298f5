//! The gallery's screens with the clock turned on.

use std::time::Duration;

use game2048_app::{Command, ScreenName};
use game2048_core::{Game, Rules};

use super::{Gallery, WON_SEED, games, won_moves};
use crate::Memory;

impl Gallery {
    pub(super) fn racing(&mut self) {
        let memory = Memory::default();
        memory.set("home/data.ini", "[display]\nClock=on\n");
        let moves = won_moves();
        let game = || Game::new(Rules::default(), WON_SEED);
        let mut first = self.start("race", &memory, game());
        games::play(&mut first, moves.iter().copied());
        // The next game has the same seed, and would count as assisted if it followed this one.
        first.run(Command::NewGame);
        first.quit();

        // This game falls behind the first, and then overtakes it.
        let driver = &mut self.start("race", &memory, game());
        self.take("start", driver);
        for (number, &direction) in moves.iter().enumerate() {
            driver.now += Duration::from_millis(if number < 150 { 730 } else { 610 });
            driver.run(Command::Move(direction));
            if number == 600 {
                self.take("play", driver);
            }
        }
        self.win(driver);
        self.visit("this-game", ScreenName::ThisGame, driver);
        self.visit("statistics", ScreenName::Statistics, driver);
    }
}
