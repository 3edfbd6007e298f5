//! The coach's answer: what each move is worth.

use game2048_core::Direction;

/// What a value means. They are listed from the most certain.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Scale {
    /// The points still to be expected under best play, exactly.
    Exact,
    /// An estimate of the points still to be expected.
    Points,
    /// Not points: it only ranks the moves. Higher is better, and 0 is a sure loss.
    Rating,
}

/// How the four moves compare.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Advice {
    /// In the order of [`Direction::ALL`], with the move's own points; `None` if it is blocked.
    pub values: [Option<f64>; 4],
    /// What the values mean.
    pub scale: Scale,
}

impl Advice {
    /// The legal moves and their values, best first.
    pub fn ranking(&self) -> Vec<(Direction, f64)> {
        let mut moves: Vec<_> = self.legal().collect();
        moves.sort_by(|first, second| second.1.total_cmp(&first.1));
        moves
    }

    /// The best move, and of equals the first; `None` if the game is over.
    pub fn best(&self) -> Option<Direction> {
        self.legal()
            .reduce(|best, other| if other.1 > best.1 { other } else { best })
            .map(|(direction, _)| direction)
    }

    fn legal(&self) -> impl Iterator<Item = (Direction, f64)> {
        Direction::ALL
            .into_iter()
            .zip(self.values)
            .filter_map(|(direction, value)| Some((direction, value?)))
    }
}
