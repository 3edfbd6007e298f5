//! The slide kernel beside plain loops, and whole games.

mod common;

use std::hint::black_box;

use common::{PlainBoard, positions, random_batch, random_game, random_legal_move};
use criterion::{Criterion, Throughput};
use game2048_core::{Batch, Board4x4, Direction, FourChance, Game, Kernel, Rules, SeededRng, Size};

fn four_moves(criterion: &mut Criterion) {
    let positions = positions(Size::CLASSIC);
    let plain: Vec<_> = positions.iter().map(|(board, _)| PlainBoard::new(board)).collect();
    let boards: Vec<Board4x4> =
        positions.iter().map(|&(board, _)| board.try_into().unwrap()).collect();
    let mut group = criterion.benchmark_group("four_moves");
    group.throughput(Throughput::Elements(boards.len() as u64));
    group.bench_function("plain_loops", |bencher| {
        bencher.iter(|| {
            plain.iter().for_each(|board| _ = black_box(&Direction::ALL.map(|to| board.slide(to))))
        });
    });
    for kernel in Kernel::available() {
        group.bench_function(format!("board/{}", kernel.name()), |bencher| {
            bencher.iter(|| {
                kernel.run(
                    #[inline(always)]
                    |kernel| {
                        for &board in &boards {
                            black_box(&kernel.slide_all(board));
                        }
                    },
                );
            });
        });
        let mut batch =
            Batch::new(FourChance::default(), 0..boards.len() as u64).with_kernel(kernel);
        boards.iter().enumerate().for_each(|(lane, &board)| batch.reset(lane, board, 0).unwrap());
        group.bench_function(format!("batch/{}", kernel.name()), |bencher| {
            bencher.iter(|| _ = black_box(batch.slide_all()))
        });
    }
}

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
        let mut game = Game::new(Rules::default(), seed);
        let mut rng = SeededRng::new(!seed);
        while let Some(direction) = random_legal_move(&game.board(), &mut rng) {
            game.play(direction);
        }
        game.move_count() as u64
    };
    let mut group = criterion.benchmark_group("random_play");
    group.throughput(Throughput::Elements((0..500).map(play).sum()));
    group.bench_function("game", |bencher| bencher.iter(|| (0..500).map(play).sum::<u64>()));
    for kernel in Kernel::available() {
        let boards = || {
            kernel.run(
                #[inline(always)]
                |kernel| {
                    let mut moves = 0;
                    for seed in 0..500 {
                        moves += random_game(kernel, seed);
                    }
                    moves
                },
            )
        };
        group.throughput(Throughput::Elements(boards()));
        group.bench_function(format!("board/{}", kernel.name()), |bencher| bencher.iter(boards));
        group.throughput(Throughput::Elements(random_batch(kernel, 20_000)));
        group.bench_function(format!("batch/{}", kernel.name()), |bencher| {
            bencher.iter(|| random_batch(kernel, 20_000))
        });
    }
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    four_moves(&mut criterion);
    one_move(&mut criterion);
    whole_games(&mut criterion);
    criterion.final_summary();
}
