//! A game with what the records need to know about it.

use std::time::Duration;

use game2048_core::{Board, Direction, Game, Spawn, Tile, Turn};

use super::{
    clock::{Clock, PlayTime, milestone},
    counting::{Origin, Standing, Tally},
    daily::{Daily, is_a_try},
    facts::{Challenge, Identity, NewTiles, Progress},
    id::GameId,
    timestamp::Timestamp,
};

/// What changed in a game. Its size does not grow with the game, unless tiles are placed by hand.
#[derive(Debug)]
pub(crate) struct Update {
    /// The moves before this one are unchanged.
    pub from: usize,
    pub moves: Vec<Direction>,
    /// All that are not the seed's, if they may have changed.
    pub draws: Option<Vec<u32>>,
    pub progress: Progress,
    pub board: Board,
    pub score: u64,
}

/// A game that keeps its own tally.
#[derive(Clone, Debug)]
pub struct SavedGame {
    pub(crate) identity: Identity,
    pub(crate) game: Game,
    pub(crate) progress: Progress,
    /// How many moves are as they were at the last update, if anything has changed since.
    changed_from: Option<usize>,
}

impl SavedGame {
    /// A game that has no file yet. Any moves that it has were played elsewhere.
    pub fn new(id: GameId, origin: Origin, game: Game) -> SavedGame {
        let progress = Progress {
            played: game.move_count(),
            time: Timestamp::default(),
            standing: origin.standing(),
            tally: Tally::default(),
            has_won: game.is_won(),
            clock: game.moves().is_empty().then(Clock::default),
            old_best: None,
            has_coach_moves: false,
            furthest: 0,
            hinted: Vec::new(),
            watched_at: None,
            is_false_start: false,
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

    /// Its id.
    pub fn id(&self) -> GameId {
        self.identity.id
    }

    /// How it began.
    pub fn origin(&self) -> Origin {
        self.identity.origin
    }

    /// If this is the coach's copy, the player's own game.
    pub fn copy_of(&self) -> Option<GameId> {
        self.identity.copy_of
    }

    /// The game that it counts as one with, if it is a retry or another line of that.
    pub fn counts_with(&self) -> Option<GameId> {
        self.identity.counts_with
    }

    /// The game that it sets out to beat, on the same tiles.
    pub fn rival(&self) -> Option<Challenge> {
        self.identity.rival
    }

    /// The day whose game it is a try at.
    pub fn daily(&self) -> Option<Daily> {
        Daily::with_seed(self.game.seed()?).filter(|_| is_a_try(self.origin(), self.game.rules()))
    }

    /// Where its new tiles come from.
    pub fn new_tiles(&self) -> NewTiles {
        self.identity.new_tiles
    }

    /// The game.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// What it counts for in the records.
    pub fn tally(&self) -> Tally {
        self.progress.tally
    }

    /// What its further moves count for.
    pub fn standing(&self) -> Standing {
        self.progress.standing
    }

    /// How long it has been played; `None` unless it was timed from its first move.
    pub fn play_time(&self) -> Option<PlayTime> {
        self.progress.clock.as_ref().map(|clock| clock.total)
    }

    /// Each timed [`milestone`] up to the position in play, from the smallest.
    pub fn milestone_times(&self) -> impl DoubleEndedIterator<Item = (Tile, PlayTime)> {
        let made = self.progress.clock.iter().flat_map(|clock| &clock.milestones);
        made.copied().filter(|&(tile, _)| tile <= self.game.largest_tile())
    }

    /// The best score that it has beaten, if it has.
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

    /// See [`Game::play`].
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

    /// See [`Game::play_with_spawn`]. It is only for a game whose tiles are placed.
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

    /// See [`Game::redo`].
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
