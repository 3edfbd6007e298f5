//! Whole games of a script: alone, with a planted mistake, and with the coach's warnings.

use game2048_ai::Coach;
use game2048_core::{Board4x4, Direction, Game, RandomSource, Rules, SeededRng, Tile};

use super::scripts::Script;

/// A script at the board.
pub struct Player {
    script: Script,
    rng: SeededRng,
    pub game: Game,
}

impl Player {
    pub fn new(script: Script, seed: u64) -> Player {
        Player { script, rng: SeededRng::new(!seed), game: Game::new(Rules::default(), seed) }
    }

    fn board(&self) -> Board4x4 {
        self.game.board().try_into().expect("the default rules are for 4×4")
    }

    fn choose(&mut self) -> Option<Direction> {
        self.script.choose(self.board(), self.game.legal_moves(), &mut self.rng)
    }

    fn step(&mut self) -> Option<()> {
        let direction = self.choose()?;
        self.game.play(direction).map(drop)
    }

    /// Plays to the end of the game.
    pub fn finish(mut self) -> Game {
        while self.step().is_some() {}
        self.game
    }

    /// Plays until the largest tile is `tile`, and up to 100 moves more. The next move that can
    /// pull that tile out of a corner then does so, unless the script would have made it anyway.
    /// Returns that move's number; `None` if the game gave no such chance.
    pub fn plant(&mut self, tile: Tile) -> Option<usize> {
        while self.game.largest_tile() < tile {
            self.step()?;
        }
        for _ in 0..self.rng.next_u32() % 100 {
            self.step()?;
        }
        while self.game.largest_tile() == tile {
            let board = self.board();
            let own = self.choose()?;
            let is_kept = |direction| is_cornered(board.slide(direction).board, tile);
            let pull = board.legal_moves().iter().find(|&direction| !is_kept(direction));
            if let Some(pull) = pull.filter(|_| is_cornered(board, tile) && is_kept(own)) {
                self.game.play(pull);
                return Some(self.game.move_count());
            }
            self.game.play(own);
        }
        None
    }

    /// Plays to the end. When the coach calls its move a mistake, the script takes its own next
    /// choice of those that are not. It heeds warnings at the share `most` of its moves at most.
    /// Returns the game and the number of warnings that were heeded.
    pub fn finish_with_warnings(mut self, coach: &Coach, most: f64) -> (Game, usize) {
        let mut warnings = 0;
        while let Some(mut direction) = self.choose() {
            let advice = coach.advise(self.game.board());
            let is_warned = advice.on(direction).is_some_and(|verdict| verdict.grade.is_mistake());
            if is_warned && (warnings + 1) as f64 <= most * (self.game.move_count() + 1) as f64 {
                warnings += 1;
                let sound = advice.verdicts.iter().filter(|verdict| !verdict.grade.is_mistake());
                let allowed = sound.map(|verdict| verdict.direction).collect();
                let other = self.script.choose(self.board(), allowed, &mut self.rng);
                direction = other.expect("the best move is no mistake");
            }
            self.game.play(direction);
        }
        (self.game, warnings)
    }
}

/// Whether a corner of `board` holds `tile`, or a larger one.
pub fn is_cornered(board: Board4x4, tile: Tile) -> bool {
    [0, 3, 12, 15].into_iter().any(|cell| board.exponents()[cell] >= tile.exponent())
}
