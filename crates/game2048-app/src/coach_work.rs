//! The app's work for the coach, for a host to run away from the screen.

use std::{
    ops::ControlFlow,
    sync::atomic::{AtomicU32, Ordering::Relaxed},
    time::Duration,
};

use game2048_ai::{Coach, Progress};
use game2048_core::{Game, Rules};

use crate::{CoachReply, CoachTask, Hint, words::Percent};

/// Autoplay hands over its moves at least this often.
const AUTOPLAY_SLICE: Duration = Duration::from_millis(25);

impl CoachTask {
    /// Those that its coach must be made for.
    pub fn rules(&self) -> Rules {
        match self {
            CoachTask::Hint(_, rules) | CoachTask::Solve(rules) => *rules,
            CoachTask::Play(game, _) | CoachTask::Review(game) => game.rules(),
        }
    }

    /// Whether it may take so long that it must be stopped when it is no longer wanted.
    pub fn is_long(&self) -> bool {
        matches!(self, CoachTask::Review(_) | CoachTask::Solve(_))
    }

    /// Does the work. `clock` gives the time since any moment. The answer is `None` if `progress`
    /// says to stop, and for a solve, which only a host with files can do or offer.
    pub fn answer(
        self,
        coach: &Coach,
        progress: Progress,
        clock: impl Fn() -> Duration,
    ) -> Option<CoachReply> {
        match self {
            CoachTask::Hint(board, _) => {
                Some(CoachReply::Hint(Hint { advice: coach.advise(board), can_be_solved: false }))
            }
            CoachTask::Play(game, most) => Some(play(coach, *game, most, clock)),
            CoachTask::Review(game) => {
                coach.review_with_progress(&game, progress).map(CoachReply::Review)
            }
            CoachTask::Solve(_) => None,
        }
    }
}

impl CoachReply {
    /// A task's [`Progress`], which gives `tell` each new percent, and goes on while `is_wanted`.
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

/// The coach sees only the board: the game is there to deal the tiles.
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
