//! Help, which makes a game assisted.
//!
//! An undo or a hint in the game itself is noted at once. Help can also come from another game: a
//! sight of the coming tiles, or a hint on the same position. The helping game never writes to the
//! helped one, which may be closed, or open in another program. Instead, every game's summary says
//! how far it has come and where it had hints, and each unassisted game is compared with those.

use std::collections::HashMap;

use game2048_core::Board;

use super::{counting::Standing, facts::BoardHash, saved_game::SavedGame, summary::Summary};

/// A hint in an unrelated game counts only if it is at most this much older than the helped game's
/// last move. An older hint can match only by chance.
const HINT_LASTS_MILLISECONDS: u64 = 60 * 60 * 1000;

/// A hint in an unrelated game is no help during this many first moves, since games often pass
/// through the same positions there.
const OPENING_MOVES: u64 = 10;

impl SavedGame {
    /// Whether what happens in another game can still cost this one its standing.
    pub fn can_be_helped(&self) -> bool {
        self.standing() == Standing::Unassisted && !self.game.is_over()
    }

    /// Makes the game assisted from here on.
    pub(crate) fn note_help(&mut self) {
        self.progress.standing = self.standing().max(Standing::Assisted);
        self.mark_changed();
    }

    /// Notes that the player has seen the coach's view of `board`, which need not be this game's.
    pub(crate) fn note_hint(&mut self, board: Board) {
        const MOST_KEPT: usize = 4;
        let hinted = &mut self.progress.hinted;
        if !hinted.contains(&BoardHash::of(board)) {
            // The first hint is kept, since a retry or a set-up game begins where another game stands.
            if hinted.len() >= MOST_KEPT {
                hinted.remove(1);
            }
            hinted.push(BoardHash::of(board));
            self.mark_changed();
        }
        if board == self.game.board() && self.standing() == Standing::Unassisted {
            self.note_help();
        }
    }

    /// Whether watching the coach play on from here would make this game assisted. The coach's
    /// first move is as good as a hint, so only one position of a game can be watched from for
    /// free.
    pub fn is_watching_help(&self) -> bool {
        let is_elsewhere = |watched_at| watched_at != self.game.move_count();
        self.can_be_helped() && self.progress.watched_at.is_some_and(is_elsewhere)
    }

    /// Notes the current position as the one from which the coach was watched for free.
    pub(crate) fn note_watching(&mut self) {
        self.progress.watched_at = Some(self.game.move_count());
        self.mark_changed();
    }

    /// Makes the game assisted if any of `others` has given away its tiles, or has had a hint on
    /// its position or on one of its `recent_boards`.
    pub fn note_help_from(&mut self, others: &[Summary], recent_boards: &[Board]) {
        if !self.can_be_helped() {
            return;
        }
        let mut own = self.summary();
        // Only the saver dates a move, so a list knows the date better than an open game does.
        if let Some(listed) = others.iter().find(|other| other.id == own.id) {
            own.time = listed.time;
        }
        let positions =
            Vec::from_iter(recent_boards.iter().copied().chain([own.board]).map(BoardHash::of));
        if others.iter().any(|other| own.is_helped_by(other, &positions)) {
            self.note_help();
        }
    }
}

impl Summary {
    /// Whether what happens in another game can still cost this one its standing.
    pub fn can_be_helped(&self) -> bool {
        self.standing == Some(Standing::Unassisted) && !self.is_unlisted && !self.is_over()
    }

    /// Whether `other` has shown this game's coming tiles, or has had a hint on one of `positions`.
    fn is_helped_by(&self, other: &Summary, positions: &[BoardHash]) -> bool {
        let has_same_tiles = self.seed().is_some() && other.seed() == self.seed();
        if has_same_tiles && other.id != self.id && other.most_moves() > self.moves {
            return true;
        }
        let is_recent = other.time.0.saturating_add(HINT_LASTS_MILLISECONDS) >= self.time.0;
        let is_related = has_same_tiles || (is_recent && self.moves >= OPENING_MOVES);
        is_related && other.hinted.iter().any(|hinted| positions.contains(hinted))
    }

    /// The most moves that the game has ever had.
    pub(crate) fn most_moves(&self) -> u64 {
        self.furthest.max(self.moves)
    }
}

/// Marks as assisted each unfinished game that another of `games` has helped, as opening it would.
pub fn mark_helped(games: &mut [Summary]) {
    let mut games_of_seed: HashMap<u64, Vec<usize>> = HashMap::new();
    let mut games_of_hint: HashMap<BoardHash, Vec<usize>> = HashMap::new();
    for (index, game) in games.iter().enumerate() {
        if let Some(seed) = game.seed() {
            games_of_seed.entry(seed).or_default().push(index);
        }
        for &hinted in &game.hinted {
            games_of_hint.entry(hinted).or_default().push(index);
        }
    }
    for index in 0..games.len() {
        let game = &games[index];
        if !game.can_be_helped() {
            continue;
        }
        let position = BoardHash::of(game.board);
        let same_seed = game.seed().and_then(|seed| games_of_seed.get(&seed));
        let mut suspects = same_seed.into_iter().chain(games_of_hint.get(&position)).flatten();
        if suspects.any(|&other| game.is_helped_by(&games[other], &[position])) {
            games[index].standing = Some(Standing::Assisted);
        }
    }
}
