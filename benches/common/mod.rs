//! Positions from real play, and the baseline that the kernels are measured against.
#![allow(dead_code, reason = "each benchmark uses a part")]

use std::sync::LazyLock;

use game2048_core::{
    Batch, Board, Board4x4, Direction, Directions, FourChance, Game, Kernel, RandomSource, Rules,
    SeededRng, Size,
};

/// For each set of legal moves, twelve directions in which each of them comes equally often.
static CHOICES: LazyLock<[[Direction; 12]; 16]> = LazyLock::new(|| {
    std::array::from_fn(|bits| {
        let mut legal = Direction::ALL
            .into_iter()
            .filter(|&direction| bits >> direction as usize & 1 == 1)
            .cycle();
        std::array::from_fn(|_| legal.next().unwrap_or(Direction::Up))
    })
});

#[inline(always)]
fn pick(choices: &[[Direction; 12]; 16], legal: Directions, draw: u32) -> Direction {
    choices[usize::from(legal.bits() % 16)][((u64::from(draw) * 12) >> 32) as usize]
}

pub fn random_legal_move(board: &Board, rng: &mut SeededRng) -> Option<Direction> {
    let legal = board.legal_moves();
    (!legal.is_empty()).then(|| pick(&CHOICES, legal, rng.next_u32()))
}

/// Plays one game at random; returns its moves.
#[inline(always)]
pub fn random_game(kernel: Kernel, seed: u64) -> u64 {
    let chance = FourChance::default();
    let choices = &*CHOICES;
    let mut board = Board4x4::opening(seed, chance);
    let mut rng = SeededRng::new(!seed);
    let mut moves = 0;
    let mut score = 0;
    loop {
        let slides = kernel.slide_all(board);
        if slides.legal_moves().is_empty() {
            std::hint::black_box(score);
            return moves;
        }
        let slide = slides.get(pick(choices, slides.legal_moves(), rng.next_u32()));
        board = slide.board.with_draw(rng.next_u32(), chance);
        moves += 1;
        score += slide.points;
    }
}

/// Plays a batch at random until `games` are over; returns the moves of those games.
pub fn random_batch(kernel: Kernel, games: u64) -> u64 {
    const LANES: usize = 256;
    let mut batch = Batch::new(FourChance::default(), 0..LANES as u64).with_kernel(kernel);
    let mut rng = SeededRng::new(0);
    let mut directions = [Direction::Up; LANES];
    let choices = &*CHOICES;
    let mut finished = 0;
    let mut moves = 0;
    while finished < games {
        for (direction, &legal) in directions.iter_mut().zip(batch.legal_moves()) {
            *direction = pick(choices, legal, rng.next_u32());
        }
        batch.step(&directions).unwrap();
        batch.reset_finished(|game| {
            finished += 1;
            moves += u64::from(game.moves);
            Some(LANES as u64 + finished)
        });
    }
    moves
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
        let mut cells = [0; 64];
        let mut points = 0;
        for wall in (0..lines).map(|line| first + line * line_step) {
            let mut free = wall;
            let mut unmerged = 0;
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
