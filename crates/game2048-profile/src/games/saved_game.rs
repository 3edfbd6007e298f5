//! A game with what the records need to know about it.

use std::time::Duration;

use game2048_core::{Board, Direction, Game, Rules, Spawn, Tile, Turn};

use super::{
    clock::{Clock, PlayTime, milestone},
    counting::{Origin, Standing, Tally},
    daily::{Daily, is_a_try},
    facts::{Challenge, Identity, NewTiles, Progress},
    id::GameId,
    race::{BestTimes, Race, Split},
    summary::Summary,
    timestamp::Timestamp,
};

/// What has changed in a game, for the saver. An update's size does not grow with the game, unless
/// tiles are placed by hand.
#[derive(Debug)]
pub(crate) struct Update {
    /// How many of the first moves are unchanged. `moves` follow them.
    pub from: usize,
    pub moves: Vec<Direction>,
    /// All the new tiles that the seed does not give, if those may have changed.
    pub draws: Option<Vec<u32>>,
    pub progress: Progress,
    pub board: Board,
    pub score: u64,
}

/// A game, with what the records need to know about it. Playing it keeps its tally up to date.
#[derive(Clone, Debug)]
pub struct SavedGame {
    pub(crate) identity: Identity,
    pub(crate) game: Game,
    pub(crate) progress: Progress,
    /// How many of the first moves are as they were at the last update; `None` if nothing has
    /// changed since.
    changed_from: Option<usize>,
}

impl SavedGame {
    /// A game that has no file yet. Any moves that it has were played elsewhere.
    pub fn new(id: GameId, origin: Origin, game: Game) -> SavedGame {
        let progress = Progress {
            played: game.move_count(),
            standing: origin.standing(),
            has_won: game.is_won(),
            clock: game.moves().is_empty().then(Clock::default),
            ..Progress::default()
        };
        let identity = Identity {
            id,
            origin,
            copy_of: None,
            counts_with: None,
            new_tiles: NewTiles::Dealt,
            rival: None,
        };
        SavedGame::restored(identity, game, progress)
    }

    pub(crate) fn restored(identity: Identity, game: Game, progress: Progress) -> SavedGame {
        SavedGame { identity, game, progress, changed_from: None }
    }

    pub fn id(&self) -> GameId {
        self.identity.id
    }

    pub fn origin(&self) -> Origin {
        self.identity.origin
    }

    /// The player's own game, if this is the coach's copy of it.
    pub fn copy_of(&self) -> Option<GameId> {
        self.identity.copy_of
    }

    /// The game that this one counts as one with, if it is a retry or a fork of that.
    pub fn counts_with(&self) -> Option<GameId> {
        self.identity.counts_with
    }

    pub fn rival(&self) -> Option<Challenge> {
        self.identity.rival
    }

    /// The day whose daily game this is a try at.
    pub fn daily(&self) -> Option<Daily> {
        Daily::with_seed(self.game.seed()?).filter(|_| is_a_try(self.origin(), self.game.rules()))
    }

    pub fn new_tiles(&self) -> NewTiles {
        self.identity.new_tiles
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn tally(&self) -> Tally {
        self.progress.tally
    }

    pub fn standing(&self) -> Standing {
        self.progress.standing
    }

    /// How long the game has been played; `None` unless it was timed from its first move.
    pub fn play_time(&self) -> Option<PlayTime> {
        self.progress.clock.as_ref().map(|clock| clock.total)
    }

    /// Each timed [`milestone`] up to the position in play, from the smallest.
    pub fn milestone_times(&self) -> impl DoubleEndedIterator<Item = (Tile, PlayTime)> {
        let made = self.progress.clock.iter().flat_map(|clock| &clock.milestones);
        made.copied().filter(|&(tile, _)| tile <= self.game.largest_tile())
    }

    /// The game's running clock; `None` unless it was timed from its first move.
    pub fn race(&self) -> Option<&Race> {
        self.progress.race.as_ref()
    }

    /// Reads the clock for `turn`, which has just been played at `date`. Returns the split, if the
    /// move has made a large tile for the first time.
    pub(crate) fn time_move(
        &mut self,
        turn: &Turn,
        date: Timestamp,
        bests: BestTimes,
    ) -> Option<Split> {
        let is_first_move = self.game.moves().len() == 1;
        if is_first_move && self.progress.race.is_none() && self.copy_of().is_none() {
            self.progress.race = Some(Race::starting_at(date));
        }
        let race = self.progress.race.as_mut()?;
        let Some(time) = race.time_at(date) else {
            // A race whose time cannot be known is given up, rather than made to look quicker.
            self.progress.race = None;
            return None;
        };
        race.last_move = time;

        let is_new = |tile: &Tile| race.splits.last().is_none_or(|last| last.tile < *tile);
        let tile = milestone(turn, self.game.rules()).filter(is_new)?;
        let split = Split { tile, time, best: bests.get(tile) };
        race.splits.push(split);
        // All goals on a board share its best times, so each must time the same tiles.
        let usual_rules = Rules::new(self.game.rules().size());
        if self.progress.standing == Standing::Unassisted && milestone(turn, usual_rules).is_some()
        {
            self.progress.tally.times.include(tile, split.time);
        }
        Some(split)
    }

    /// The old best score, if this game has beaten it.
    pub fn beaten_best(&self) -> Option<u64> {
        self.progress.old_best.filter(|&old| old < self.tally().score)
    }

    /// Adds to the time played, which is saved with the next change.
    pub(crate) fn spend(&mut self, time: Duration) {
        if let Some(clock) = &mut self.progress.clock {
            clock.add(time);
        }
    }

    /// Whether no move was ever made, so that nothing is lost with it.
    pub(crate) fn is_untouched(&self) -> bool {
        self.origin().is_untouched(self.game.moves().len())
    }

    /// Plays a move, as [`Game::play`] does, and counts it.
    pub fn play(&mut self, direction: Direction) -> Option<Turn> {
        let played = self.game.move_count();
        if self.game.moves().get(played) == Some(&direction) {
            return self.redo();
        }
        let old_length = self.game.moves().len();
        let turn = self.game.play(direction)?;
        if old_length > self.game.moves().len() {
            self.progress.furthest = self.progress.furthest.max(old_length);
        }
        self.note_new_move(turn);
        Some(turn)
    }

    /// Plays a move with a tile that the player places. Gives `None` if the game's tiles are dealt.
    pub(crate) fn play_with_spawn(&mut self, direction: Direction, spawn: Spawn) -> Option<Turn> {
        if self.new_tiles() != NewTiles::Placed {
            return None;
        }
        let turn = self.game.play_with_spawn(direction, spawn).ok()?;
        self.note_new_move(turn);
        Some(turn)
    }

    fn note_new_move(&mut self, turn: Turn) {
        let played = self.game.move_count() - 1;
        self.changed_from = Some(self.changed_from.map_or(played, |from| from.min(played)));
        self.count_position();
        if let Some(clock) = &mut self.progress.clock
            && let Some(tile) = milestone(&turn, self.game.rules())
        {
            clock.note_milestone(tile);
        }
    }

    pub fn redo(&mut self) -> Option<Turn> {
        let turn = self.game.redo()?;
        self.count_position();
        Some(turn)
    }

    /// Takes back the last move and returns it. The game is assisted from here on.
    pub fn undo(&mut self) -> Option<Turn> {
        let turn = self.game.last_turn()?;
        self.game.undo();
        self.note_help();
        Some(turn)
    }

    /// Counts the position that a move has just led to.
    fn count_position(&mut self) {
        let reached = Tally::of_position(&self.game, self.standing());
        self.progress.tally = self.progress.tally.most(reached);
        self.progress.has_won = self.progress.has_won || self.game.is_won();
        self.progress.is_false_start = false;
        self.mark_changed();
    }

    /// Whether giving the game up at this point would leave it out of the games played.
    pub(crate) fn would_be_a_false_start(&self) -> bool {
        const FEWEST_MOVES_PLAYED: u64 = 10;
        let is_short = (1..FEWEST_MOVES_PLAYED).contains(&self.tally().moves);
        is_short && !self.game.is_over() && !self.progress.has_won
    }

    pub(crate) fn set_false_start(&mut self, is_false_start: bool) {
        if self.progress.is_false_start != is_false_start {
            self.progress.is_false_start = is_false_start;
            self.mark_changed();
        }
    }

    pub(crate) fn summary(&self) -> Summary {
        let game = &self.game;
        Summary::new(self.identity, &game.record(), &self.progress, game.board(), game.score())
    }

    /// Marks the game as needing to be saved.
    pub(super) fn mark_changed(&mut self) {
        self.changed_from.get_or_insert(self.game.moves().len());
        self.progress.played = self.game.move_count();
    }

    /// What has changed since the last call.
    pub(crate) fn take_update(&mut self) -> Option<Update> {
        let from = self.changed_from.take()?;
        let draws = || self.game.record().without_seeded_draws().draws;
        Some(Update {
            from,
            moves: self.game.moves()[from..].to_vec(),
            draws: (self.new_tiles() == NewTiles::Placed).then(draws),
            progress: self.progress.clone(),
            board: self.game.board(),
            score: self.game.score(),
        })
    }
}
