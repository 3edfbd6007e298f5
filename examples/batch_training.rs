//! A training loop on a batch: a linear value function learns by temporal differences, and 1,024
//! games play by it at once.

use game2048_core::{Batch, Board4x4, Direction, FourChance, Symmetry};

const LANES: usize = 1024;
const LEARNING_RATE: f32 = 0.01;

/// A table of weights for each of the four positions of a row or column. A line's tiles are its
/// index in the table.
struct Model([Vec<f32>; 4]);

/// The rows and then the columns, each as its position and its tiles packed into 16 bits.
fn lines(board: Board4x4) -> impl Iterator<Item = (usize, usize)> {
    let rows = |bits: u64| (0..4).map(move |row| (row, (bits >> (16 * row) & 0xffff) as usize));
    let images = [board, board.transformed(Symmetry::Transpose)];
    images.into_iter().filter_map(Board4x4::to_u64).flat_map(rows)
}

impl Model {
    fn value(&self, board: Board4x4) -> f32 {
        lines(board).map(|(position, tiles)| self.0[position][tiles]).sum()
    }

    fn learn(&mut self, board: Board4x4, target: f32) {
        let change = LEARNING_RATE * (target - self.value(board));
        for (position, tiles) in lines(board) {
            self.0[position][tiles] += change;
        }
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut seeds = 0..;
    let mut batch = Batch::new(FourChance::CLASSIC, seeds.by_ref().take(LANES));
    let mut model = Model(std::array::from_fn(|_| vec![0.0; 1 << 16]));
    let mut moves = [Direction::Up; LANES];
    // Each lane's board after its last slide. Its value is moved towards that of the next slide.
    let mut chosen = [None; LANES];

    for round in 1..=5 {
        let mut scores = Vec::new();
        for _ in 0..400 {
            let next = batch.slide_all();
            for (lane, legal) in next.legal_moves().iter().enumerate() {
                let value = |to| next.points(to)[lane] as f32 + model.value(next.boards(to)[lane]);
                let valued = legal.iter().map(|to| (to, value(to)));
                let (best, value) = valued.max_by(|a, b| a.1.total_cmp(&b.1)).ok_or("no move")?;
                moves[lane] = best;
                if let Some(previous) = chosen[lane].replace(next.boards(best)[lane]) {
                    model.learn(previous, value);
                }
            }
            batch.step(&moves)?;
            batch.reset_finished(|game| {
                model.learn(chosen[game.lane].take()?, 0.0);
                scores.push(game.score);
                seeds.next()
            });
        }
        let mean = scores.iter().sum::<u64>() / scores.len().max(1) as u64;
        println!("round {round}: {} games, mean score {mean}", scores.len());
    }
    Ok(())
}
