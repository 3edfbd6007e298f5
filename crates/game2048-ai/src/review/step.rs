//! One move of a game, as the story of that game sees it.

use game2048_core::Board;

use crate::{
    Grade, Reason,
    reason::{checks::is_among_largest, main_row::first_buried, outcome::cornered},
};

/// A board with this much health is sound.
const SOUND_HEALTH: f64 = 0.65;
/// A board with a buried tile needs this much health to count as in order.
const HEALTH_DESPITE_BURIED: f64 = 0.85;
/// A move that buries a tile is a fault if it gives up this share, though it may be graded Fine.
const NOTABLE_SHARE: f64 = 0.05;
/// A board has been mended once it has been right for this many moves in a row.
pub(super) const MENDED_MOVES: usize = 8;

/// A move, and the board that it was made on.
pub(super) struct Step {
    /// The board before the move.
    pub board: Board,
    /// The points that the player could still expect from the board, as a share of those from a
    /// well-kept one at the same stage.
    pub health: f64,
    pub grade: Grade,
    /// The share of the best move's outlook that the move gave up.
    pub share: f64,
    /// What was wrong with the move, if the coach can name it.
    pub reason: Option<Reason>,
}

impl Step {
    /// Whether the board's largest tile was in a corner.
    pub fn is_cornered(&self) -> bool {
        cornered(self.board).is_some()
    }

    pub fn is_sound(&self) -> bool {
        self.health >= SOUND_HEALTH
    }

    /// Whether the board was as a teacher would want it: sound, and built on a corner.
    pub fn is_in_order(&self) -> bool {
        let least_health =
            if self.has_buried_tile() { HEALTH_DESPITE_BURIED } else { SOUND_HEALTH };
        self.is_cornered() && self.health >= least_health
    }

    fn has_buried_tile(&self) -> bool {
        first_buried(self.board).is_some()
    }

    /// Whether the move buried a tile in a main row that had a corner and was clear until then.
    pub fn buries_first_tile(&self) -> bool {
        let buries = matches!(self.reason, Some(Reason::BuriesTile { .. }));
        buries && self.is_cornered() && !self.has_buried_tile()
    }

    /// Whether the move disturbed the main row, or let a new tile do so.
    pub fn disturbs_row(&self) -> bool {
        use Reason::{ForcesMove, LeavesCorner, OpensRow, PullsRow};
        matches!(
            self.reason,
            Some(LeavesCorner { .. } | ForcesMove { .. } | PullsRow { .. } | OpensRow { .. })
        )
    }

    /// Whether a teacher could blame the move for harm to the layout. A gamble may cost little on
    /// average, and so be graded Fine, but it is still the cause when the new tile punishes it.
    pub fn harms_layout(&self) -> bool {
        match self.reason {
            _ if self.disturbs_row() => true,
            Some(Reason::OpensGap { .. }) => true,
            Some(Reason::BuriesTile { .. }) => {
                self.buries_first_tile() && self.share >= NOTABLE_SHARE
            }
            // Any other fault lasts only if it is about a large tile.
            Some(reason) => {
                self.grade.is_mistake()
                    && reason.tile().is_some_and(|tile| is_among_largest(tile, self.board))
            }
            None => false,
        }
    }
}

/// The index of the last step that ends a run of [`MENDED_MOVES`] which are all `right`.
pub(super) fn end_of_last_run(steps: &[Step], right: impl Fn(&Step) -> bool) -> Option<usize> {
    let start = steps.windows(MENDED_MOVES).rposition(|run| run.iter().all(&right))?;
    Some(start + MENDED_MOVES - 1)
}
