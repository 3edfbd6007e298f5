//! A training loop on a batch: a linear value function learns by temporal differences, and 1,024
//! games play by it at once.

use game2048_core::{Batch, Board4x4, Direction, FourChance};

const LANES: usize = 1024;
const LEARNING_RATE: f32 = 0.01;

/// One weight for each content of a row or column.
struct Model(Vec<f32>);

impl Model {
    fn features(board: Board4x4) -> impl Iterator<Item = usize> {
        let cells = board.exponents();
        let lines = (0..4).flat_map(|line| [(4 * line, 1, line), (line, 4, line)]);
        lines.map(move |(first, step, line)| {
            let is_inner = usize::from(line == 1 || line == 2);
            (0..4).fold(is_inner, |index, depth| {
                index << 4 | usize::from(cells[first + depth * step].min(15))
            })
        })
    }

    fn value(&self, board: Board4x4) -> f32 {
        Model::features(board).map(|index| self.0[index]).sum()
    }

    fn learn(&mut self, board: Board4x4, target: f32) {
        let change = LEARNING_RATE * (target - self.value(board));
        Model::features(board).for_each(|index| self.0[index] += change);
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut seeds = 0..;
    let mut batch = Batch::new(FourChance::default(), seeds.by_ref().take(LANES));
    let mut model = Model(vec![0.0; 2 << 16]);
    let mut moves = [Direction::Up; LANES];
    // Each lane's board after its last slide, which learns from the value of the next.
    let mut chosen = [None; LANES];

    for round in 1..=5 {
        let mut games = 0;
        let mut total = 0;
        for _ in 0..400 {
            let lookahead = batch.slide_all();
            for lane in 0..LANES {
                let slides = lookahead.get(lane).ok_or("no such lane")?;
                let options = slides.legal_moves().iter().map(|direction| {
                    let slide = slides.get(direction);
                    (direction, slide.board, slide.points as f32 + model.value(slide.board))
                });
                let (direction, board, value) =
                    options.max_by(|a, b| a.2.total_cmp(&b.2)).ok_or("no move")?;
                moves[lane] = direction;
                if let Some(previous) = chosen[lane].replace(board) {
                    model.learn(previous, value);
                }
            }
            batch.step(&moves)?;
            batch.reset_finished(|game| {
                model.learn(chosen[game.lane].take()?, 0.0);
                games += 1;
                total += game.score;
                seeds.next()
            });
        }
        println!("round {round}: {games} games, mean score {}", total / games.max(1));
    }
    Ok(())
}
