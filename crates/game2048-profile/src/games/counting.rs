//! What a game counts for. It follows from how the game began and what has happened in it since.

use game2048_core::{Game, Rules, Tile, Turn};
use serde::{Deserialize, Serialize};

/// How a game began.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Origin {
    /// From a random seed.
    Dealt,
    /// The day's first try at the daily game.
    Daily,
    /// From a seed that the player chose or has played before.
    ChosenSeed,
    /// From a position of a ranked game.
    PlayedOn,
    /// From a position that the player gave.
    SetUp,
    /// From a file.
    Imported,
    /// Any other copy of a game: the coach's, or a line that was undone.
    Branch,
}

impl Origin {
    /// The origin of a game that plays on from a position in one of this `standing`.
    pub(crate) fn of_retry(standing: Standing) -> Origin {
        match standing {
            Standing::Unassisted | Standing::Assisted => Origin::PlayedOn,
            Standing::Unranked => Origin::Branch,
        }
    }

    /// Whether nothing is lost with a game of this many moves. An import is always worth keeping.
    pub(crate) fn is_untouched(self, moves: usize) -> bool {
        moves == 0 && self != Origin::Imported
    }
}

/// What a game's further moves count for. It only ever goes down this list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Standing {
    /// Every record.
    Unassisted,
    /// Every record but the best unassisted score.
    Assisted,
    /// None.
    Unranked,
}

/// The most that a game reached while it counted. Nothing lowers it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    /// The highest score.
    pub score: u64,
    /// The highest score before any help.
    pub unassisted_score: u64,
    /// The largest tile, unless the game took it over from another.
    pub tile: Option<Tile>,
    /// The most moves, without those taken over from another game.
    pub moves: u64,
    /// The game took over a position that was won already, and has not won by itself.
    #[serde(default, skip_serializing_if = "is_default")]
    pub began_won: bool,
}

impl Tally {
    /// Whether the game adds a win to the records.
    pub fn is_win(self, rules: Rules) -> bool {
        self.tile >= Some(rules.target()) && !self.began_won
    }

    /// The most of two tallies of one game, as when its file was damaged after it was recorded.
    pub(crate) fn most(self, other: Tally) -> Tally {
        Tally {
            score: self.score.max(other.score),
            unassisted_score: self.unassisted_score.max(other.unassisted_score),
            tile: self.tile.max(other.tile),
            moves: self.moves.max(other.moves),
            began_won: self.began_won && other.began_won,
        }
    }
}

/// Something that bears on what a game counts for.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Event<'a> {
    /// A move that the game did not have.
    Played(&'a Turn),
    /// An undone move, again.
    Redid(&'a Turn),
    /// An undo, a hint, or a sight of the coming tiles in another game.
    Helped,
}

/// What a game has counted for so far, and what it still can.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Count {
    pub standing: Standing,
    pub tally: Tally,
    /// The first moves, which were played in another game and count there.
    pub inherited: usize,
}

impl Count {
    /// For a game that counts for nothing.
    pub fn unranked() -> Count {
        Count { standing: Standing::Unranked, tally: Tally::default(), inherited: 0 }
    }

    /// The count of `game` before anything is played in it.
    pub fn at_start(origin: Origin, game: &Game) -> Count {
        let standing = match origin {
            Origin::Dealt | Origin::Daily => Standing::Unassisted,
            Origin::ChosenSeed | Origin::PlayedOn => Standing::Assisted,
            Origin::SetUp | Origin::Imported | Origin::Branch => return Count::unranked(),
        };
        let inherited = game.move_count();
        let tally = Tally { began_won: inherited > 0 && game.is_won(), ..Tally::default() };
        Count { standing, tally, inherited }
    }

    /// Takes in an event, which has left `game` as it is.
    pub fn note(&mut self, event: Event, game: &Game) {
        match event {
            Event::Helped => self.standing = self.standing.max(Standing::Assisted),
            Event::Redid(turn) => self.add_move(turn, game),
            Event::Played(turn) => {
                // After undos, the game may part from the other one sooner than it did.
                self.inherited = self.inherited.min(game.move_count() - 1);
                self.add_move(turn, game);
            }
        }
    }

    /// Takes in what was once written of the game, which damage to its file must not take away.
    pub fn keep(&mut self, tally: Tally, standing: Option<Standing>) {
        self.tally = self.tally.most(tally);
        self.standing = self.standing.max(standing.unwrap_or(self.standing));
    }

    fn add_move(&mut self, turn: &Turn, game: &Game) {
        let own_moves = game.move_count().saturating_sub(self.inherited);
        if self.standing == Standing::Unranked || own_moves == 0 {
            return;
        }
        let tally = &mut self.tally;
        tally.moves = tally.moves.max(own_moves as u64);
        tally.score = tally.score.max(game.score());
        if self.standing == Standing::Unassisted {
            tally.unassisted_score = tally.unassisted_score.max(game.score());
        }
        let largest = turn.after.largest_tile();
        if self.inherited == 0 || largest > turn.before.largest_tile() {
            tally.tile = tally.tile.max(largest);
        }
        if tally.began_won {
            let target = Some(game.rules().target());
            tally.began_won = !(turn.before.largest_tile() < target && largest >= target);
        }
    }
}

/// A fact that most games lack is left out of their files.
pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
