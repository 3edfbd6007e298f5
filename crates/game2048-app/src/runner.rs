//! Gives the [`App`] a clock, and carries out its effects.

use std::time::Instant;

use game2048_core::{Game, GameError, RandomSource, SeededRng};

use crate::{
    App, Effect, Input,
    flags::{GameFlags, RuleFlags},
};

/// The kind of frontend.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    /// `game2048-gui`.
    Window,
    /// `game2048-tty`.
    Terminal,
    /// `game2048-tty --plain`.
    Lines,
}

/// Why a game could not start.
#[derive(Debug, thiserror::Error)]
pub enum StartError {
    /// `--board` does not fit the rules.
    #[error("--board: {0}")]
    Board(#[from] GameError),
    /// The system gave no randomness for a seed.
    #[error("no random seed is available: {0}")]
    Entropy(getrandom::Error),
}

/// A running app.
#[derive(Debug)]
pub struct Runner {
    app: App,
    has_quit: bool,
}

impl Runner {
    /// Starts the game that `flags` ask for.
    ///
    /// # Errors
    /// If they ask for an impossible one.
    pub fn start(flags: &GameFlags, _medium: Medium) -> Result<Runner, StartError> {
        let mut seeds = SeededRng::new(getrandom::u64().map_err(StartError::Entropy)?);
        let seed = flags.seed.unwrap_or_else(|| seeds.next_u32().into());
        let size = flags.rules.size.or(flags.board.map(|board| board.size()));
        let rules = RuleFlags { size, ..flags.rules }.rules();
        let game = match flags.board {
            Some(board) => Game::from_board(rules, board, seed)?,
            None => Game::new(rules, seed),
        };
        Ok(Runner { app: App::new(game, seeds, Instant::now()), has_quit: false })
    }

    /// The app, to draw it.
    pub fn app(&self) -> &App {
        &self.app
    }

    /// Whether the player asked to quit.
    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    /// Passes on an event.
    pub fn input(&mut self, input: Input) {
        self.app.input(input, Instant::now());
        self.run_effects();
    }

    /// Brings the app up to the present.
    pub fn tick(&mut self) {
        self.app.tick(Instant::now());
        self.run_effects();
    }

    fn run_effects(&mut self) {
        for effect in self.app.take_effects() {
            match effect {
                Effect::Quit => self.has_quit = true,
            }
        }
    }
}
