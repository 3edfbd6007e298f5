//! The model of one game: the rules of the records, said again as plainly as they can be.

use game2048_core::{Direction, Game, Tile};
use game2048_profile::{GameId, SavedGame, Standing};

/// What a game adds to the records.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Reached {
    pub score: u64,
    pub unassisted_score: u64,
    pub moves: u64,
    pub tile: Option<Tile>,
    pub has_won: bool,
}

impl Reached {
    pub fn raise_to(&mut self, other: Reached) {
        self.score = self.score.max(other.score);
        self.unassisted_score = self.unassisted_score.max(other.unassisted_score);
        self.moves = self.moves.max(other.moves);
        self.tile = self.tile.max(other.tile);
        self.has_won |= other.has_won;
    }
}

/// A game at one moment.
#[derive(Clone, Debug)]
pub struct Version {
    pub game: Game,
    pub standing: Standing,
    pub reached: Reached,
    pub copy_of: Option<GameId>,
    /// For each of the game's moves, whether it was played in this game.
    is_own: Vec<bool>,
}

impl Version {
    pub fn new(game: Game, standing: Standing) -> Version {
        Version {
            is_own: vec![false; game.moves().len()],
            game,
            standing,
            reached: Reached::default(),
            copy_of: None,
        }
    }

    /// With no move, nothing is lost if it is dropped.
    pub fn is_untouched(&self) -> bool {
        self.game.moves().is_empty()
    }

    pub fn matches(&self, saved: &SavedGame) -> bool {
        let tally = saved.tally();
        let reached = Reached {
            score: tally.score,
            unassisted_score: tally.unassisted_score,
            moves: tally.moves,
            tile: tally.tile,
            has_won: tally.is_win(self.game.rules()),
        };
        saved.game().moves() == self.game.moves()
            && saved.game().move_count() == self.game.move_count()
            && saved.game().board() == self.game.board()
            && saved.standing() == self.standing
            && saved.copy_of() == self.copy_of
            && reached == self.reached
    }

    pub fn help(&mut self) {
        self.standing = self.standing.max(Standing::Assisted);
    }

    pub fn unrank(&mut self) {
        self.standing = Standing::Unranked;
        self.reached = Reached::default();
    }

    pub fn next_undone(&self) -> Option<Direction> {
        self.game.moves().get(self.game.move_count()).copied()
    }

    /// Plays a legal move. Returns the line that it throws away, if that is long enough to be kept.
    pub fn play(&mut self, direction: Direction) -> Option<Version> {
        let mut thrown_away = None;
        if self.next_undone() != Some(direction) {
            thrown_away = (self.game.undone_count() > 20).then(|| self.game.clone());
            self.is_own.truncate(self.game.move_count());
            self.is_own.push(true);
        }
        let old_tile = self.game.largest_tile();
        let was_won = self.game.is_won();
        self.game.play(direction).unwrap();
        let played = &self.is_own[..self.game.move_count()];
        if self.standing != Standing::Unranked && played.last() == Some(&true) {
            let is_unassisted = self.standing == Standing::Unassisted;
            self.reached.raise_to(Reached {
                score: self.game.score(),
                unassisted_score: if is_unassisted { self.game.score() } else { 0 },
                moves: played.iter().filter(|&&is_own| is_own).count() as u64,
                tile: Some(self.game.largest_tile()).filter(|&tile| played[0] || tile > old_tile),
                has_won: !was_won && self.game.is_won(),
            });
        }
        thrown_away.map(|mut line| {
            line.seek(line.moves().len());
            Version::new(line, Standing::Unranked)
        })
    }

    /// A new game from the position after `moves`, of one that was known to have `standing`.
    pub fn retry(&self, moves: usize, standing: Standing) -> Version {
        let mut record = self.game.record();
        record.played = moves.min(record.played);
        record.moves.truncate(record.played);
        Version::new(record.resume().unwrap(), standing.max(Standing::Assisted))
    }
}
