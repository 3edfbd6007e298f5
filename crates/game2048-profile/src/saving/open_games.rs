//! The games that the app has open, and playing in them.
//!
//! At most two are open: the current game, and a previous one that one key brings back. A stray
//! "new game" can thus be undone, and the coach's copy leads back to the player's own game. Once
//! the previous game is out of reach its handle is dropped, which closes it.
//!
//! The last game is the one that the next start resumes. That is the current game, except during a
//! visit, when the player is only looking at a game that came by a link, a paste or a file.

mod help;
mod starting;
mod switching;

use std::time::Duration;

use game2048_core::{Direction, Game, Rules, SeededRng, Spawn, Turn};

use super::amendment::Amendment;
use super::open_game::{ChangeSender, OpenGame};
use crate::{
    Best, GameId, NewTiles, Origin, SavedGame, Split, Timestamp, games::statistics::Bests,
};
use help::HelpMemory;

/// A move that throws away more undone moves than this keeps them as a saved game.
const MOST_MOVES_LOST: usize = 20;

/// A saved game, ready to be resumed.
pub enum Opened {
    /// The game is open in this program already.
    Here(GameId),
    /// The game has just been read from its file.
    Loaded(OpenGame),
}

impl Opened {
    pub fn id(&self) -> GameId {
        match self {
            Opened::Here(id) => *id,
            Opened::Loaded(game) => game.id(),
        }
    }
}

/// A move that was made.
#[derive(Clone, Copy, Debug)]
pub struct Moved {
    pub turn: Turn,
    /// Whether the move made the target for the first time in this game.
    pub is_first_win: bool,
    /// Whether the move took this game past the best score of the others.
    pub is_new_best: bool,
    /// The time of the large tile that the move made, if it made a new one in a timed game.
    pub split: Option<Split>,
    /// How many undone moves it threw away, if they were so many that they are kept as a saved
    /// game.
    pub kept_aside: Option<usize>,
}

/// What an undo took back.
#[derive(Clone, Copy, Debug)]
pub enum Undone {
    Move(Turn),
    /// A game that had no move yet. The previous game is on screen again.
    NewGame,
}

/// The one owner of a program's open games.
pub struct OpenGames {
    current: OpenGame,
    /// The game that one key brings back. It stays open while the current game has no move, is the
    /// coach's copy of it, or is only visited.
    previous: Option<OpenGame>,
    /// Whether the current game came from elsewhere, and the player has yet to move in it. Then
    /// `previous` is the player's own game, and stays the last one.
    is_visiting: bool,
    bests: Bests,
    /// The last game, if another program had it at the start, so that this one shows a stand-in.
    pub(super) last_elsewhere: Option<GameId>,
    help: HelpMemory,
    /// The date of the move that is being made, as [`OpenGames::begin_step`] was last told it.
    date: Option<Timestamp>,
    /// Gives new games their seeds and ids.
    random: SeededRng,
    sender: ChangeSender,
}

impl OpenGames {
    pub(super) fn new(
        current: OpenGame,
        previous: Option<OpenGame>,
        mut bests: Bests,
        random: SeededRng,
        sender: ChangeSender,
    ) -> OpenGames {
        for game in previous.iter().chain([&current]) {
            bests.include(game.game().rules(), game.tally());
        }
        OpenGames {
            current,
            previous,
            is_visiting: false,
            bests,
            last_elsewhere: None,
            help: HelpMemory::default(),
            date: None,
            random,
            sender,
        }
    }

    /// The game on screen.
    pub fn current(&self) -> &SavedGame {
        &self.current
    }

    /// The best score and tile under the current game's rules.
    pub fn best(&self) -> Best {
        self.best_under(self.current.game().rules())
    }

    pub fn best_under(&self, rules: Rules) -> Best {
        self.bests.get(rules)
    }

    /// By how much the current game has beaten the best score, while no other has done better.
    pub fn lead(&self) -> Option<u64> {
        let score = self.current.tally().score;
        let beaten = self.current.beaten_best().filter(|_| score >= self.best().score)?;
        Some(score - beaten)
    }

    /// Whether the player has yet to make a move that counts, in any game.
    pub fn has_no_records(&self) -> bool {
        self.bests.is_empty()
    }

    /// Notes that a move or an undo is about to be made at `date`, and adds `time` to the current
    /// game's time played. Both are saved with that move.
    pub fn begin_step(&mut self, time: Duration, date: Timestamp) {
        self.date = Some(date);
        self.current.edit(|saved| saved.spend(time));
    }

    /// Whether [`undo`](OpenGames::undo) would do anything.
    pub fn can_undo(&self) -> bool {
        self.current.game().move_count() > 0 || self.can_take_back()
    }

    /// Whether an undo would take back a new game, rather than a move.
    pub fn can_take_back(&self) -> bool {
        // A followed game's board was entered by hand, and one undo too many must not drop it.
        let is_dealt = self.current.new_tiles() == NewTiles::Dealt;
        let is_new = is_dealt && self.current.game().moves().is_empty();
        is_new && self.previous.is_some() && !self.is_visiting
    }

    /// Changes the current game in any way, and saves it.
    pub fn edit<T>(&mut self, edit: impl FnOnce(&mut SavedGame) -> T) -> T {
        let result = self.current.edit(edit);
        self.bests.include(self.current.game().rules(), self.current.tally());
        let is_out_of_reach = |previous: &mut OpenGame| !leads_back(&self.current, previous.id());
        if !self.is_visiting
            && let Some(left) = self.previous.take_if(is_out_of_reach)
        {
            self.make_current_last([left]);
        }
        result
    }

    /// Plays the player's move; `None` if it is blocked.
    pub fn play(&mut self, direction: Direction) -> Option<Moved> {
        let moved = self.play_or_redo(direction)?;
        self.adopt_visited();
        Some(moved)
    }

    fn play_or_redo(&mut self, direction: Direction) -> Option<Moved> {
        let game = self.current.game();
        if game.moves().get(game.move_count()) == Some(&direction) {
            return self.redo();
        }
        self.branch_off(|saved| saved.play(direction))
    }

    /// Plays a move of a followed game, with the tile that came there; `None` if either cannot be.
    pub fn play_with_spawn(&mut self, direction: Direction, spawn: Spawn) -> Option<Moved> {
        let moved = self.branch_off(|saved| saved.play_with_spawn(direction, spawn))?;
        self.adopt_visited();
        Some(moved)
    }

    /// Plays a new move with `step`, which throws away any undone moves. If those are many, they
    /// are first saved as a game of their own.
    fn branch_off(&mut self, step: impl Fn(&mut SavedGame) -> Option<Turn>) -> Option<Moved> {
        let game = self.current.game();
        let undone = game.undone_count();
        let loses_many = undone > MOST_MOVES_LOST && step(&mut self.current.clone()).is_some();
        if loses_many {
            let mut line = game.clone();
            line.seek(line.moves().len());
            let line = self.new_game(Origin::Branch, line);
            drop(self.sender.begin(line));
        }
        let moved = self.advance(step)?;
        Some(Moved { kept_aside: loses_many.then_some(undone), ..moved })
    }

    /// Plays an undone move again.
    pub fn redo(&mut self) -> Option<Moved> {
        self.advance(SavedGame::redo)
    }

    /// Plays a move with `step`, and works out which records it has broken.
    fn advance(&mut self, step: impl FnOnce(&mut SavedGame) -> Option<Turn>) -> Option<Moved> {
        let had_won = self.current.progress.has_won;
        let was_leading = self.lead().is_some();
        let Best { score: best, times, .. } = self.best();
        let date = self.date;
        let (turn, split) = self.edit(|saved| {
            let was_behind = saved.tally().score < best;
            let turn = step(saved)?;
            if was_behind && saved.tally().score >= best {
                saved.progress.old_best = Some(best);
            }
            Some((turn, date.and_then(|date| saved.time_move(&turn, date, times))))
        })?;
        self.help.note_move_from(turn.before);
        Some(Moved {
            turn,
            is_first_win: !had_won && self.current.progress.has_won,
            is_new_best: !was_leading && self.lead().is_some(),
            split,
            kept_aside: None,
        })
    }

    /// Takes back a move, or a new game that has none.
    pub fn undo(&mut self) -> Option<Undone> {
        if self.can_take_back() {
            self.go_back();
            return Some(Undone::NewGame);
        }
        self.edit(SavedGame::undo).map(Undone::Move)
    }

    /// Plays a move of the coach's, always in the coach's own copy of the game.
    pub fn play_for_coach(&mut self, direction: Direction) -> Option<Moved> {
        if self.current.copy_of().is_none() {
            self.copy_for_coach();
        }
        self.play_or_redo(direction)
    }

    /// Follows a change that the saver has made to one of the open games.
    pub fn amend(&mut self, amendment: &Amendment) {
        for game in self.previous.iter_mut().chain([&mut self.current]) {
            if game.handle == amendment.handle {
                game.amend(&amendment.kind);
            }
        }
    }

    fn new_game(&mut self, origin: Origin, game: Game) -> SavedGame {
        SavedGame::new(GameId::random(&mut self.random), origin, game)
    }
}

/// Whether one key leads from `game` back to the `previous` game: undo, or leaving the coach's
/// copy.
pub(super) fn leads_back(game: &SavedGame, previous: GameId) -> bool {
    game.game().moves().is_empty() || game.copy_of() == Some(previous)
}

/// A copy of `game` that has only its first `moves`.
fn up_to(game: &Game, moves: usize) -> Game {
    // Replaying a very long game takes a second, and a clone does not.
    if moves == game.move_count() && game.undone_count() == 0 {
        return game.clone();
    }
    let record = game.record().with_moves(game.moves().iter().copied().take(moves));
    record.resume().expect("a game's first moves are as legal as the game")
}
