//! The model of one game: the rules of the records, said again as plainly as they can be.

use game2048_core::{Direction, Game, Tile};
use game2048_profile::{GameId, SavedGame, Standing, Tally};

/// What a game adds to the records.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Reached {
    pub score: u64,
    pub unassisted_score: u64,
    pub moves: u64,
    pub tile: Option<Tile>,
}

impl Reached {
    pub fn raise_to(&mut self, other: Reached) {
        self.score = self.score.max(other.score);
        self.unassisted_score = self.unassisted_score.max(other.unassisted_score);
        self.moves = self.moves.max(other.moves);
        self.tile = self.tile.max(other.tile);
    }
}

/// A game at one moment.
#[derive(Clone, Debug)]
pub struct Version {
    pub game: Game,
    pub standing: Standing,
    pub reached: Reached,
    pub copy_of: Option<GameId>,
    /// The game that this one counts as one with.
    pub counts_with: Option<GameId>,
}

impl Version {
    pub fn new(game: Game, standing: Standing) -> Version {
        Version { game, standing, reached: Reached::default(), copy_of: None, counts_with: None }
    }

    /// The opening of `saved`, which had no move when it was left.
    pub fn untouched(saved: &SavedGame) -> Version {
        let opening = saved.game().record().with_moves([]).resume().unwrap();
        Version { counts_with: saved.counts_with(), ..Version::new(opening, saved.standing()) }
    }

    /// With no move, nothing is lost if it is dropped.
    pub fn is_untouched(&self) -> bool {
        self.game.moves().is_empty()
    }

    pub fn of(saved: &SavedGame) -> Version {
        let Tally { score, unassisted_score, moves, tile, .. } = saved.tally();
        Version {
            game: saved.game().clone(),
            standing: saved.standing(),
            reached: Reached { score, unassisted_score, moves, tile },
            copy_of: saved.copy_of(),
            counts_with: saved.counts_with(),
        }
    }

    pub fn matches(&self, saved: &SavedGame) -> bool {
        saved.game().moves() == self.game.moves()
            && saved.game().move_count() == self.game.move_count()
            && saved.game().board() == self.game.board()
            && (saved.standing() == self.standing || self.has_been_helped_in(saved))
            && saved.copy_of() == self.copy_of
            && Version::of(saved).reached == self.reached
    }

    pub fn help(&mut self) {
        self.standing = self.standing.max(Standing::Assisted);
    }

    /// Whether `saved` has had help that was not given in this game. `Truth` says if it can have.
    pub fn has_been_helped_in(&self, saved: &SavedGame) -> bool {
        (self.standing, saved.standing()) == (Standing::Unassisted, Standing::Assisted)
    }

    pub fn next_undone(&self) -> Option<Direction> {
        self.game.moves().get(self.game.move_count()).copied()
    }

    /// Plays a legal move. Returns the line that it throws away, if that is long enough to be kept.
    pub fn play(&mut self, direction: Direction) -> Option<Version> {
        let mut thrown_away = None;
        if self.next_undone() != Some(direction) {
            thrown_away = (self.game.undone_count() > 20).then(|| self.game.clone());
        }
        self.game.play(direction).unwrap();
        if self.standing != Standing::Unranked {
            let is_unassisted = self.standing == Standing::Unassisted;
            self.reached.raise_to(Reached {
                score: self.game.score(),
                unassisted_score: if is_unassisted { self.game.score() } else { 0 },
                moves: self.game.move_count() as u64,
                tile: Some(self.game.largest_tile()),
            });
        }
        thrown_away.map(|mut line| {
            line.seek(line.moves().len());
            Version::new(line, Standing::Unranked)
        })
    }

    /// A new game from the position after `moves` of this one, which the app knows as `id`.
    pub fn retry(&self, moves: usize, id: GameId) -> Version {
        let mut record = self.game.record();
        record.played = moves.min(record.played);
        record.moves.truncate(record.played);
        let retry = Version::new(record.resume().unwrap(), self.standing.max(Standing::Assisted));
        Version { counts_with: self.counts_with.or(Some(id)), ..retry }
    }

    /// The coach's copy of this game, which the app knows as `id`. Its later tiles are `seed`'s.
    pub fn coachs_copy(&self, id: GameId, seed: Option<u64>) -> Version {
        assert_ne!(seed, self.game.seed(), "the coach's copy shows the player's tiles");
        let mut record = self.game.record();
        record.moves.truncate(record.played);
        record.draws.truncate(record.played);
        record.seed = seed;
        Version { copy_of: Some(id), ..Version::new(record.resume().unwrap(), Standing::Unranked) }
    }
}
