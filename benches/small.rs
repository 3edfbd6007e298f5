//! The boards under 4×4, beside a user's own `u64` board and tables for that one size.

mod common {
    pub mod learner;
    pub mod packed;
    pub mod positions;
}

use std::hint::black_box;

use common::{
    learner::{Engine, Library, Network, learn},
    packed::Tables,
    positions::positions,
};
use criterion::{Criterion, Throughput};
use game2048_core::{Batch, Board, Direction, RandomSource, Rules, SeededRng, Size, Symmetry};

/// Each result is kept in memory, for a reader that the compiler cannot see into.
fn four_slides<const COLUMNS: usize, const ROWS: usize>(criterion: &mut Criterion) {
    let size = Size::new(COLUMNS, ROWS).unwrap();
    let tables = Tables::<COLUMNS, ROWS>::new();
    let boards: Vec<Board> = positions(size).into_iter().map(|(board, _)| board).collect();
    let packed: Vec<u64> = boards.iter().map(|board| board.to_u64().unwrap()).collect();
    let mut group = criterion.benchmark_group(format!("four_slides/{size}"));
    group.throughput(Throughput::Elements(boards.len() as u64));
    group.bench_function("own_tables", |bencher| {
        bencher.iter(|| keep_each(&packed, |&board| tables.slide_all(board)));
    });
    group.bench_function("slide_all", |bencher| {
        bencher.iter(|| keep_each(&boards, Board::slide_all));
    });
    group.bench_function("slide_four_times", |bencher| {
        bencher.iter(|| keep_each(&boards, |board| Direction::ALL.map(|to| board.slide(to))));
    });
}

/// Times one call, with a direction or a symmetry that the compiler does not know.
fn one_call(criterion: &mut Criterion, size: Size) {
    let moves = positions(size);
    let symmetries = Symmetry::ALL.into_iter().cycle();
    let turns: Vec<_> = moves.iter().map(|&(board, _)| board).zip(symmetries).collect();
    let mut group = criterion.benchmark_group(format!("one_call/{size}"));
    group.throughput(Throughput::Elements(moves.len() as u64));
    group.bench_function("slide", |bencher| {
        bencher.iter(|| keep_each(&moves, |(board, to)| board.slide(*to)));
    });
    group.bench_function("transformed", |bencher| {
        bencher.iter(|| keep_each(&turns, |(board, symmetry)| board.transformed(*symmetry)));
    });
}

#[inline(always)]
fn keep_each<Input, Output>(inputs: &[Input], work: impl Fn(&Input) -> Output) {
    for input in inputs {
        black_box(&work(input));
    }
}

fn td_learner<const COLUMNS: usize, const ROWS: usize>(criterion: &mut Criterion) {
    const MOVES: usize = 10_000;
    /// Makes a learner that has played `MOVES` moves 300 times, and returns it with their points.
    fn warmed_up<const COLUMNS: usize, const ROWS: usize>(
        engine: impl Engine,
        mut network: Network<COLUMNS, ROWS>,
    ) -> (impl FnMut() -> u64, u64) {
        let mut rng = SeededRng::new(0);
        let mut learner = move || learn(&engine, &mut network, &mut rng, MOVES);
        let points = (0..300).map(|_| learner()).sum();
        (learner, points)
    }
    let size = Size::new(COLUMNS, ROWS).unwrap();
    let (mut own, own_points) =
        warmed_up(Tables::<COLUMNS, ROWS>::new(), Network::<COLUMNS, ROWS>::new());
    let (mut library, points) =
        warmed_up(Library(black_box(size)), Network::<COLUMNS, ROWS>::new());
    assert_eq!(points, own_points, "both learners must play the same games");
    let mut group = criterion.benchmark_group(format!("td_learner/{size}"));
    group.throughput(Throughput::Elements(MOVES as u64));
    group.bench_function("own_tables", |bencher| bencher.iter(&mut own));
    group.bench_function("board", |bencher| bencher.iter(&mut library));
}

/// Times a step of 1,024 lanes with their observations and masks, choosing legal moves at random.
fn batch_step(criterion: &mut Criterion, size: Size) {
    const LANES: usize = 1024;
    let mut seeds = 0..;
    let mut batch = Batch::with_rules(Rules::new(size), seeds.by_ref().take(LANES)).unwrap();
    let mut player = SeededRng::new(0);
    let mut moves = [Direction::Up; LANES];
    let mut observations = vec![0u8; LANES * size.cell_count()];
    let mut masks = [false; LANES * 4];
    let mut group = criterion.benchmark_group("batch_step");
    group.throughput(Throughput::Elements(LANES as u64));
    group.bench_function(size.to_string(), |bencher| {
        bencher.iter(|| {
            for (direction, legal) in moves.iter_mut().zip(batch.legal_moves()) {
                *direction = legal.pick(player.next_u32()).unwrap_or(Direction::Up);
            }
            batch.step(&moves).unwrap();
            batch.reset_finished(|_| seeds.next());
            batch.write_exponents(&mut observations).unwrap();
            batch.write_legal_masks(&mut masks).unwrap();
            black_box((&observations, &masks));
        });
    });
}

fn on_size<const COLUMNS: usize, const ROWS: usize>(criterion: &mut Criterion) {
    let size = Size::new(COLUMNS, ROWS).unwrap();
    four_slides::<COLUMNS, ROWS>(criterion);
    one_call(criterion, size);
    td_learner::<COLUMNS, ROWS>(criterion);
    batch_step(criterion, size);
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    batch_step(&mut criterion, Size::CLASSIC);
    on_size::<4, 3>(&mut criterion);
    on_size::<3, 3>(&mut criterion);
    on_size::<4, 2>(&mut criterion);
    criterion.final_summary();
}
