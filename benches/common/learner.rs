//! A learner by temporal differences, which plays through the library or through its own tables.

use game2048_core::{Board, Direction, FourChance, RandomSource, SeededRng, Size};

use super::packed::Tables;

/// What a learner needs of the rules. A board is shown to its network as 64 bits.
pub trait Engine {
    type Board: Copy;
    fn empty(&self) -> Self::Board;
    fn with_draw(&self, board: Self::Board, draw: u32) -> Self::Board;
    fn bits(&self, board: Self::Board) -> u64;
    /// Calls `visit` with the board and the points of each legal slide.
    fn each_slide(&self, board: Self::Board, visit: impl FnMut(Self::Board, u32));
}

impl<const COLUMNS: usize, const ROWS: usize> Engine for Tables<COLUMNS, ROWS> {
    type Board = u64;

    fn empty(&self) -> u64 {
        0
    }

    #[inline]
    fn with_draw(&self, board: u64, draw: u32) -> u64 {
        Self::with_draw(board, draw)
    }

    #[inline]
    fn bits(&self, board: u64) -> u64 {
        board
    }

    #[inline]
    fn each_slide(&self, board: u64, mut visit: impl FnMut(u64, u32)) {
        for (after, points) in self.slide_all(board) {
            if after != board {
                visit(after, points);
            }
        }
    }
}

/// This library, on a size that is known only at run time.
pub struct Library(pub Size);

impl Engine for Library {
    type Board = Board;

    fn empty(&self) -> Board {
        Board::empty(self.0)
    }

    #[inline]
    fn with_draw(&self, board: Board, draw: u32) -> Board {
        board.with_draw(draw, FourChance::CLASSIC)
    }

    #[inline]
    fn bits(&self, board: Board) -> u64 {
        board.to_u64().unwrap()
    }

    #[inline]
    fn each_slide(&self, board: Board, mut visit: impl FnMut(Board, u32)) {
        let slides = board.slide_all();
        for direction in Direction::ALL {
            let slide = slides.get(direction);
            if slide.moved {
                visit(slide.board, slide.points as u32);
            }
        }
    }
}

/// An n-tuple network over a board's four images. Each of its two tuples is six cells that follow
/// each other in reading order.
pub struct Network<const COLUMNS: usize, const ROWS: usize>(Vec<f32>);

impl<const COLUMNS: usize, const ROWS: usize> Network<COLUMNS, ROWS> {
    const TUPLE_BITS: usize = 24;
    const LEARNING_RATE: f32 = 0.01;

    pub fn new() -> Self {
        Network(vec![0.0; 2 << Self::TUPLE_BITS])
    }

    #[inline]
    fn indices(board: u64) -> [usize; 8] {
        let images = Tables::<COLUMNS, ROWS>::images(board);
        std::array::from_fn(|index| {
            let tuple = index / 4;
            let tiles = (images[index % 4] >> (8 * tuple)) as usize % (1 << Self::TUPLE_BITS);
            tuple << Self::TUPLE_BITS | tiles
        })
    }

    #[inline]
    fn value(&self, board: u64) -> f32 {
        Self::indices(board).iter().map(|&index| self.0[index]).sum()
    }

    #[inline]
    fn learn(&mut self, board: u64, target: f32) {
        let change = Self::LEARNING_RATE * (target - self.value(board));
        for index in Self::indices(board) {
            self.0[index] += change;
        }
    }
}

/// Learns by temporal differences, over whole games, until `moves` are played. Returns their points.
pub fn learn<const COLUMNS: usize, const ROWS: usize>(
    engine: &impl Engine,
    network: &mut Network<COLUMNS, ROWS>,
    rng: &mut SeededRng,
    moves: usize,
) -> u64 {
    let mut total = 0;
    let mut afterstate = engine.with_draw(engine.empty(), rng.next_u32());
    for _ in 0..moves {
        let mut best = None;
        let mut best_value = f32::NEG_INFINITY;
        engine.each_slide(engine.with_draw(afterstate, rng.next_u32()), |after, points| {
            let value = points as f32 + network.value(engine.bits(after));
            if value > best_value {
                best = Some((after, points));
                best_value = value;
            }
        });
        network.learn(engine.bits(afterstate), if best.is_some() { best_value } else { 0.0 });
        let (after, points) =
            best.unwrap_or_else(|| (engine.with_draw(engine.empty(), rng.next_u32()), 0));
        afterstate = after;
        total += u64::from(points);
    }
    total
}
