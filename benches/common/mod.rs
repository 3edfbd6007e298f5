//! Positions from real play, and the baseline that the kernels are measured against.
#![allow(dead_code, reason = "each benchmark uses a part")]

use game2048_core::{Board, Direction, Game, RandomSource, Rules, SeededRng, Size};

pub fn random_legal_move(board: &Board, rng: &mut SeededRng) -> Option<Direction> {
    let legal = board.legal_moves();
    legal.iter().nth(((u64::from(rng.next_u32()) * legal.len() as u64) >> 32) as usize)
}

/// Boards met by a player who takes the move that scores most, each with a random direction.
/// There are too many for the branch predictor to learn.
pub fn positions(size: Size) -> Vec<(Board, Direction)> {
    let mut rng = SeededRng::new(0);
    let games = (0..).flat_map(|seed| {
        let mut game = Game::new(Rules::new(size), seed);
        let turns = std::iter::from_fn(move || {
            let board = game.board();
            game.play(board.legal_moves().iter().max_by_key(|&d| board.slide(d).points)?)
        });
        turns.take(5000)
    });
    games
        .take(1 << 15)
        .map(|turn| (turn.after, Direction::ALL[rng.next_u32() as usize % 4]))
        .collect()
}

/// A board as most programs hold it, slid with plain loops.
#[derive(Clone, Copy)]
pub struct PlainBoard {
    cells: [u8; 64],
    size: Size,
}

impl PlainBoard {
    pub fn new(board: &Board) -> PlainBoard {
        let mut cells = [0; 64];
        for (cell, tile) in board.tiles() {
            cells[8 * cell.row + cell.column] = tile.exponent();
        }
        PlainBoard { cells, size: board.size() }
    }

    pub fn slide(&self, direction: Direction) -> (PlainBoard, u64, bool) {
        let (columns, rows) = (self.size.columns() as isize, self.size.rows() as isize);
        let (lines, length, first, line_step, step) = match direction {
            Direction::Up => (columns, rows, 0, 1, 8),
            Direction::Down => (columns, rows, 8 * (rows - 1), 1, -8),
            Direction::Left => (rows, columns, 0, 8, 1),
            Direction::Right => (rows, columns, columns - 1, 8, -1),
        };
        let (mut cells, mut points) = ([0; 64], 0);
        for wall in (0..lines).map(|line| first + line * line_step) {
            let (mut free, mut unmerged) = (wall, 0);
            for tile in (0..length).map(|index| self.cells[(wall + index * step) as usize]) {
                if tile != 0 && tile == unmerged {
                    cells[(free - step) as usize] += 1;
                    points += 2 << tile;
                    unmerged = 0;
                } else if tile != 0 {
                    cells[free as usize] = tile;
                    free += step;
                    unmerged = tile;
                }
            }
        }
        (PlainBoard { cells, size: self.size }, points, cells != self.cells)
    }
}
