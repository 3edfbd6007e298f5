//! The coach's tasks and replies, and the work that turns the one into the other.
//!
//! A host does that work away from the screen: on a thread, or in a web worker. Tasks and replies
//! are plain data, since a web worker shares no memory with the page. The app's own code does not
//! match on them: `model/coaching.rs` gives each kind of task a method with a typed answer.

use std::{
    ops::ControlFlow,
    sync::atomic::{AtomicU32, Ordering::Relaxed},
    time::Duration,
};

use game2048_ai::{Coach, Endgame, Level, ProgressFn, Review, Weights};
use game2048_core::{Board, Direction, Game, Rules, SeededRng, Size};
use game2048_profile::Problem;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{Hint, PlayerLevel, words::Percent};

#[derive(Debug, Serialize, Deserialize)]
pub enum CoachTask {
    /// Grade the moves on this board.
    Hint(Board, Rules, PlayerLevel),
    /// Find what a drill from this board plays for.
    FindEndgame(Board, Rules),
    /// Grade the moves on this board of a drill.
    HintInEndgame(Board, Rules, Endgame),
    /// Choose this game's next moves, this many at most.
    Play(Box<Game>, usize),
    /// Judge the moves played.
    Review(Box<Game>, PlayerLevel),
    /// Find the score that a player of this level usually makes in this new game.
    Par(Box<Game>, Level),
    /// Solve the board of these rules, and keep the solution.
    Solve(Rules),
}

#[derive(Debug, Serialize, Deserialize)]
pub enum CoachReply {
    Hint(Hint),
    Endgame(Option<Endgame>),
    Moves(Vec<Direction>),
    Review(Box<Review>),
    Par(u64),
    /// Hints on this board are exact from now on.
    Solved,
    /// How far a review or a solve is. Another reply follows.
    Progress(Percent),
    #[serde(skip)]
    Failed(Problem),
}

/// Whether the coach can answer. A coach that is built in is always ready.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CoachStatus {
    /// Nothing has asked for the coach yet.
    Absent,
    /// The host has been asked for the coach, and has yet to say whether that takes a download.
    Requested,
    Downloading(Percent),
    /// The host has the coach, and is starting it.
    Starting,
    /// The last download failed.
    Unreachable,
    Ready,
}

/// Autoplay hands over its moves at least this often.
const AUTOPLAY_SLICE: Duration = Duration::from_millis(25);

impl CoachTask {
    /// The rules that the coach must be made for.
    pub fn rules(&self) -> Rules {
        match self {
            CoachTask::Hint(_, rules, _)
            | CoachTask::FindEndgame(_, rules)
            | CoachTask::HintInEndgame(_, rules, _)
            | CoachTask::Solve(rules) => *rules,
            CoachTask::Play(game, _) | CoachTask::Review(game, _) | CoachTask::Par(game, _) => {
                game.rules()
            }
        }
    }

    /// The board whose weights the task needs, if any.
    pub fn weights(&self) -> Option<Size> {
        match self {
            CoachTask::FindEndgame(..) => None,
            CoachTask::HintInEndgame(_, _, endgame) if endgame.is_exact => None,
            _ => Weights::size_for(self.rules().size()),
        }
    }

    /// Whether the task may take so long that it must be stopped when it is no longer wanted.
    pub fn is_long(&self) -> bool {
        matches!(self, CoachTask::Review(..) | CoachTask::Solve(_))
    }

    /// Does the work. `clock` gives the time since any moment. The answer is `None` if `progress`
    /// says to stop, and for a solve, which only a host with files can do or offer.
    pub fn answer(
        self,
        coach: &Coach,
        progress: ProgressFn,
        clock: impl Fn() -> Duration,
    ) -> Option<CoachReply> {
        match self {
            CoachTask::Hint(board, rules, level) => {
                let advice = level.applied_to(coach, rules).advise(board);
                Some(CoachReply::Hint(Hint { advice, can_be_solved: false }))
            }
            CoachTask::FindEndgame(board, _) => Some(CoachReply::Endgame(coach.endgame(board))),
            CoachTask::HintInEndgame(board, _, endgame) => {
                let advice = coach.advise_in(endgame, board);
                Some(CoachReply::Hint(Hint { advice, can_be_solved: false }))
            }
            CoachTask::Play(game, most) => Some(play(coach, *game, most, clock)),
            CoachTask::Review(game, level) => {
                let coach = level.applied_to(coach, game.rules());
                coach.review_with_progress(&game, progress).map(Box::new).map(CoachReply::Review)
            }
            CoachTask::Par(game, level) => Some(CoachReply::Par(par(coach, &game, level))),
            CoachTask::Solve(_) => None,
        }
    }
}

impl CoachReply {
    /// Makes the progress callback of a task. The callback gives `tell` each new percent, and
    /// stops the task once `is_wanted` is false.
    pub fn progress(
        tell: impl Fn(CoachReply) + Sync,
        is_wanted: impl Fn() -> bool + Sync,
    ) -> impl Fn(f32) -> ControlFlow<()> + Sync {
        let told = AtomicU32::new(0);
        move |done| {
            let percent = (100.0 * done) as u32;
            if told.fetch_max(percent, Relaxed) < percent {
                tell(CoachReply::Progress(Percent(percent)));
            }
            if is_wanted() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        }
    }
}

/// The middle score of several players at `level`, each of whom plays `start` to its end. One
/// game alone would often end far too early or too late to measure anyone against.
fn par(coach: &Coach, start: &Game, level: Level) -> u64 {
    const PLAYERS: u64 = 15;
    // A deeper search would keep the player waiting for minutes at the coach's own level.
    let player = coach.clone().with_depth(1).with_level(level);
    let score_of = |seed| {
        let mut game = start.clone();
        let mut choices = SeededRng::new(seed);
        while let Some(direction) = player.typical_move(game.board(), &mut choices) {
            game.play(direction);
        }
        game.score()
    };
    let mut scores = Vec::from_iter((0..PLAYERS).map(score_of));
    scores.sort_unstable();
    scores[scores.len() / 2]
}

/// Chooses at most `most` moves. The coach sees only the board: the game is there to deal the tiles.
fn play(coach: &Coach, mut game: Game, most: usize, clock: impl Fn() -> Duration) -> CoachReply {
    let deadline = clock() + AUTOPLAY_SLICE;
    let mut moves = Vec::new();
    while let Some(best) = coach.best_move(game.board()) {
        game.play(best);
        moves.push(best);
        if moves.len() >= most || clock() > deadline {
            break;
        }
    }
    CoachReply::Moves(moves)
}

/// A task or a reply as bytes, for a web worker. Both ends are one build, so the form is no promise.
pub trait Packed: Serialize + DeserializeOwned {
    /// Gives no bytes for a [`CoachReply::Failed`], which never travels.
    fn pack(&self) -> Vec<u8> {
        postcard::to_allocvec(self).unwrap_or_default()
    }

    fn unpack(bytes: &[u8]) -> Option<Self> {
        postcard::from_bytes(bytes).ok()
    }
}

impl Packed for CoachTask {}

impl Packed for CoachReply {}
