//! The slide kernel beside plain loops, and whole games.
#![allow(missing_docs, reason = "criterion generates the entry points")]

mod common;

use std::hint::black_box;

use common::{PlainBoard, positions, random_legal_move};
use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use game2048_core::{Game, Rules, SeededRng};

fn one_move(criterion: &mut Criterion) {
    for size in ["2x2", "3x3", "3x5", "4x4", "5x5", "6x6", "8x3", "8x8"] {
        let boards = positions(size.parse().unwrap());
        let plain: Vec<_> =
            boards.iter().map(|(board, to)| (PlainBoard::new(board), *to)).collect();
        let mut group = criterion.benchmark_group(format!("one_move/{size}"));
        group.throughput(Throughput::Elements(boards.len() as u64));
        group.bench_function("board", |bencher| {
            bencher.iter(|| boards.iter().for_each(|(board, to)| _ = black_box(&board.slide(*to))));
        });
        group.bench_function("plain_loops", |bencher| {
            bencher.iter(|| plain.iter().for_each(|(board, to)| _ = black_box(&board.slide(*to))));
        });
    }
}

fn whole_games(criterion: &mut Criterion) {
    let play = |seed: u64| {
        let (mut game, mut rng) = (Game::new(Rules::default(), seed), SeededRng::new(!seed));
        while let Some(direction) = random_legal_move(&game.board(), &mut rng) {
            game.play(direction);
        }
        game.move_count() as u64
    };
    let mut group = criterion.benchmark_group("random_play");
    group.throughput(Throughput::Elements((0..500).map(play).sum()));
    group.bench_function("game", |bencher| bencher.iter(|| (0..500).map(play).sum::<u64>()));
}

criterion_group!(benches, one_move, whole_games);
criterion_main!(benches);
