//! Random play to the end of the game: with a history, with none, and in a batch.

use criterion::{Criterion, Throughput};
use game2048_core::{
    Batch, Direction, FourChance, Game, Kernel, Playout, RandomSource, Rules, SeededRng,
};

const GAMES: u64 = 2000;
const LANES: usize = 128;

#[derive(Default)]
struct Totals {
    moves: u64,
    score: u64,
}

/// Plays `GAMES` random games. This is a macro because `Game` and `Playout` share no trait.
macro_rules! one_by_one {
    ($game:ty, $rules:expr) => {{
        let mut player = SeededRng::new(0);
        let mut totals = Totals::default();
        for seed in 0..GAMES {
            let mut game = <$game>::new($rules, seed);
            while let Some(direction) = game.legal_moves().pick(player.next_u32()) {
                game.play(direction);
            }
            totals.moves += game.move_count() as u64;
            totals.score += game.score();
        }
        totals
    }};
}

fn in_a_batch(kernel: Kernel) -> Totals {
    let mut player = SeededRng::new(0);
    let mut totals = Totals::default();
    let mut seeds = 0..;
    let mut batch = Batch::new(FourChance::CLASSIC, seeds.by_ref().take(LANES)).with_kernel(kernel);
    let mut moves = [Direction::Up; LANES];
    while seeds.start < GAMES {
        for (direction, legal) in moves.iter_mut().zip(batch.legal_moves()) {
            *direction = legal.pick(player.next_u32()).unwrap_or(Direction::Up);
        }
        batch.step(&moves).unwrap();
        totals.moves += LANES as u64;
        batch.reset_finished(|game| {
            totals.score += game.score;
            seeds.next()
        });
    }
    totals
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    let mut group = criterion.benchmark_group("random_play");
    let mut bench = |name: String, play: &dyn Fn() -> Totals| {
        group.throughput(Throughput::Elements(play().moves));
        group.bench_function(name, |bencher| bencher.iter(play));
    };
    for size in ["3x3", "4x3", "4x4", "5x4"] {
        let rules = Rules::new(size.parse().unwrap());
        bench(format!("game/{size}"), &|| one_by_one!(Game, rules));
        bench(format!("playout/{size}"), &|| one_by_one!(Playout, rules));
    }
    for kernel in Kernel::available() {
        bench(format!("batch/{}", kernel.name()), &|| in_a_batch(kernel));
    }
    group.finish();
    criterion.final_summary();
}
