//! Times slides, and compares them with plain loops. Every resulting board and score is read, as a
//! real program would read it.

mod common {
    pub mod plain;
    pub mod positions;
}

use std::hint::black_box;

use common::{plain::PlainBoard, positions::positions};
use criterion::{Criterion, Throughput};
use game2048_core::{
    Batch, Board4x4, Cell, Direction, FourChance, Kernel, Lookahead, Size, Slides, Tile,
};

/// Sums of every result, so that the compiler cannot skip computing any.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Checksum {
    cells: [u64; 2],
    points: u32,
    legal: u8,
}

impl Checksum {
    #[inline(always)]
    fn add_board(&mut self, board: Board4x4) {
        for (sum, &half) in self.cells.iter_mut().zip(board.exponents().as_chunks().0) {
            *sum = sum.wrapping_add(u64::from_le_bytes(half));
        }
    }

    #[inline(always)]
    fn add(&mut self, slides: Slides) {
        for direction in Direction::ALL {
            let slide = slides.get(direction);
            self.add_board(slide.board);
            self.points += slide.points as u32;
        }
        self.legal = self.legal.wrapping_add(slides.legal_moves().bits());
    }
}

#[inline(always)]
fn read_each(slides: impl Iterator<Item = Slides>) -> Checksum {
    let mut checksum = Checksum::default();
    for slides in slides {
        checksum.add(slides);
    }
    checksum
}

fn read_with_kernel(kernel: Kernel, boards: &[Board4x4]) -> Checksum {
    kernel.run(
        #[inline(always)]
        |kernel| {
            let mut checksum = Checksum::default();
            for &board in boards {
                checksum.add(kernel.slide_all(board));
            }
            checksum
        },
    )
}

fn read_by_lane(lookahead: &Lookahead) -> Checksum {
    read_each((0..).map_while(|lane| lookahead.get(lane)))
}

fn read_by_column(lookahead: &Lookahead) -> Checksum {
    let mut checksum = Checksum::default();
    let [up, down, left, right] = Direction::ALL.map(|direction| lookahead.boards(direction));
    for (((&up, &down), &left), &right) in up.iter().zip(down).zip(left).zip(right) {
        for board in [up, down, left, right] {
            checksum.add_board(board);
        }
    }
    for direction in Direction::ALL {
        checksum.points += lookahead.points(direction).iter().sum::<u32>();
    }
    for legal in lookahead.legal_moves() {
        checksum.legal = checksum.legal.wrapping_add(legal.bits());
    }
    checksum
}

fn read_plain(board: &PlainBoard, direction: Direction) -> u64 {
    let (after, points, moved) = board.slide(direction);
    after.checksum() ^ (points + u64::from(moved))
}

fn four_moves(criterion: &mut Criterion) {
    let positions = positions(Size::CLASSIC);
    let plain: Vec<_> = positions.iter().map(|(board, _)| PlainBoard::new(board)).collect();
    let boards: Vec<Board4x4> =
        positions.iter().map(|&(board, _)| board.try_into().unwrap()).collect();
    let mut group = criterion.benchmark_group("four_moves");
    group.throughput(Throughput::Elements(boards.len() as u64));
    group.bench_function("plain_loops", |bencher| {
        bencher.iter(|| {
            let slides = black_box(&plain)
                .iter()
                .flat_map(|board| Direction::ALL.map(|to| read_plain(board, to)));
            slides.fold(0, u64::wrapping_add)
        });
    });

    // Every way of sliding must give the same checksum.
    let expected = read_each(boards.iter().map(|board| board.slide_all()));
    let mut bench = |name: String, read: &mut dyn FnMut() -> Checksum| {
        group.bench_function(name, |bencher| bencher.iter(|| assert_eq!(read(), expected)));
    };
    bench("board".into(), &mut || {
        read_each(black_box(&boards).iter().map(|board| board.slide_all()))
    });
    for kernel in Kernel::available() {
        let name = kernel.name();
        let mut batch = Batch::new(FourChance::CLASSIC, 0..boards.len() as u64).with_kernel(kernel);
        for (lane, &board) in boards.iter().enumerate() {
            batch.set_board(lane, board, 0).unwrap();
        }
        bench(format!("kernel/{name}"), &mut || read_with_kernel(kernel, black_box(&boards)));
        bench(format!("batch_by_lane/{name}"), &mut || read_by_lane(batch.slide_all()));
        bench(format!("batch_by_column/{name}"), &mut || read_by_column(batch.slide_all()));
    }
}

/// Times boards with a tile that is too large for the lookup table.
fn four_moves_past_the_table(criterion: &mut Criterion) {
    let large = Tile::new(65536).ok();
    let boards: Vec<Board4x4> = positions(Size::CLASSIC)
        .iter()
        .map(|(board, _)| board.with(Cell::new(0, 0), large).try_into().unwrap())
        .collect();
    let mut group = criterion.benchmark_group("four_moves_past_the_table");
    group.throughput(Throughput::Elements(boards.len() as u64));
    group.bench_function("board", |bencher| {
        bencher.iter(|| read_each(black_box(&boards).iter().map(|board| board.slide_all())));
    });
    group.bench_function("kernel", |bencher| {
        bencher.iter(|| read_with_kernel(Kernel::best(), black_box(&boards)));
    });
}

fn one_move(criterion: &mut Criterion) {
    for size in ["2x2", "3x3", "4x4", "5x2", "5x5", "6x6", "8x8"] {
        let boards = positions(size.parse().unwrap());
        let plain: Vec<_> =
            boards.iter().map(|(board, to)| (PlainBoard::new(board), *to)).collect();
        let mut group = criterion.benchmark_group(format!("one_move/{size}"));
        group.throughput(Throughput::Elements(boards.len() as u64));
        // Each result is handed to a reader that the compiler cannot see into.
        group.bench_function("board", |bencher| {
            bencher.iter(|| boards.iter().for_each(|(board, to)| _ = black_box(&board.slide(*to))));
        });
        group.bench_function("plain_loops", |bencher| {
            bencher.iter(|| plain.iter().for_each(|(board, to)| _ = black_box(&board.slide(*to))));
        });
    }
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    four_moves(&mut criterion);
    four_moves_past_the_table(&mut criterion);
    one_move(&mut criterion);
    criterion.final_summary();
}
