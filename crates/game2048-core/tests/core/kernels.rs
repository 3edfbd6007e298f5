//! Every kernel that this processor has, against the plain routine in `Board::movements`.

use crate::{
    batch::batch_of,
    common::{boards_4x4, boards_mostly_small, chances, draws, seeded, small_boards},
};
use game2048_core::{
    AnyBoard, Batch, Board, Board4x4, Direction, FourChance, FromFn, Kernel, Playout, Rules, Size,
    Slides, Spawn, Symmetry, Tile,
};
use proptest::prelude::*;

#[track_caller]
fn assert_plain<B: AnyBoard>(board: B, slides: Slides<B>) {
    for direction in Direction::ALL {
        let mut after = Board::empty(board.size());
        let mut points = 0;
        for movement in board.movements(direction) {
            after = after.with(movement.to, movement.merged_into.or(Some(movement.tile)));
            points += movement.merged_into.map_or(0, Tile::value);
        }
        let found = slides.get(direction);
        assert_eq!(
            (found.board.into(), found.points, found.moved),
            (after, points, after != board.into()),
            "{board} {direction}"
        );
    }
}

#[test]
fn the_expected_kernel_is_among_those_tested() {
    let names: Vec<&str> = Kernel::available().map(Kernel::name).collect();
    #[cfg(target_arch = "x86_64")]
    assert_eq!(
        names.contains(&"avx2"),
        is_x86_feature_detected!("avx2") && is_x86_feature_detected!("bmi2")
    );
    assert_eq!(names.contains(&"neon"), cfg!(target_arch = "aarch64"));
    assert_eq!(names.last(), Some(&"portable"));
}

/// A full board scores the most points that a kernel's sum has to hold.
#[test]
fn a_board_full_of_one_tile_scores_its_eight_merges() {
    for exponent in 1..=Tile::MAX.exponent() {
        let board = Board4x4::from_exponents([exponent; 16]).unwrap();
        assert_plain(board, board.slide_all());
        for kernel in Kernel::available() {
            assert_plain(board, kernel.slide_all(board));
            let mut batch = Batch::new(FourChance::default(), 0..2).with_kernel(kernel);
            if batch.set_board(1, board, 0).is_ok() {
                assert_plain(board, batch.slide_all().get(1).unwrap());
                batch.step(&[Direction::Down; 2]).unwrap();
                assert_eq!(batch.points()[1], 16 << exponent);
            }
        }
    }
}

#[test]
fn every_short_line_up_to_131072_slides_right_in_each_direction() {
    for length in [2, 3] {
        let size = Size::new(length, 4).unwrap();
        for code in 0..18usize.pow(length as u32) {
            let mut cells = vec![0; size.cell_count()];
            for depth in 0..length {
                cells[code % 7 % 4 * length + depth] =
                    (code / 18usize.pow(depth as u32) % 18) as u8;
            }
            let board = Board::from_exponents(size, &cells).unwrap();
            for board in [board, board.transformed(Symmetry::Transpose)] {
                assert_plain(board, board.slide_all());
            }
        }
    }
}

#[test]
fn every_line_of_four_cells_up_to_131072_slides_right_in_each_direction() {
    let boards: Vec<Board4x4> = (0..18u32.pow(4))
        .flat_map(|code| {
            let line = [1, 18, 324, 5832].map(|unit| (code / unit % 18) as u8);
            let place = code as usize % 7 % 4;
            [(4, 1), (1, 4)].map(|(line_step, step)| {
                let mut cells = [0; 16];
                for (depth, exponent) in line.into_iter().enumerate() {
                    cells[place * line_step + depth * step] = exponent;
                }
                Board4x4::from_exponents(cells).unwrap()
            })
        })
        .collect();
    let expected: Vec<Slides> = boards.iter().map(|board| board.slide_all()).collect();
    for (&board, &slides) in boards.iter().zip(&expected) {
        assert_plain(board, slides);
    }
    for kernel in Kernel::available() {
        let mut batch =
            Batch::new(FourChance::default(), 0..boards.len() as u64).with_kernel(kernel);
        for (lane, &board) in boards.iter().enumerate() {
            assert_eq!(kernel.slide_all(board), expected[lane], "{} {board}", kernel.name());
            batch.set_board(lane, board, 0).unwrap();
        }
        let lookahead = batch.slide_all();
        for (lane, &slides) in expected.iter().enumerate() {
            assert_eq!(lookahead.get(lane), Some(slides), "{}", kernel.name());
        }
    }
}

proptest! {
    #![proptest_config(seeded(5000))]

    #[test]
    fn every_kernel_slides_any_board(board in boards_4x4()) {
        for kernel in Kernel::available() {
            assert_plain(board, kernel.slide_all(board));
        }
        assert_plain(board, board.slide_all());
        prop_assert_eq!(board.legal_moves(), Board::from(board).legal_moves());
    }

    #[test]
    fn a_move_is_a_slide_and_a_draw(board in boards_mostly_small(), draw in draws(), chance in chances()) {
        let rules = Rules::new(board.size()).with_four_chance(chance);
        for direction in Direction::ALL {
            let Ok(mut playout) = Playout::from_board_with_rng(rules, board, FromFn(|| draw)) else { continue };
            let slide = board.slide(direction);
            let spawn = slide.board.spawn_for(draw, chance).filter(|_| slide.moved);
            let after = spawn.map_or(board, |spawn| slide.board.with_spawn(spawn));
            let turn = playout.play(direction).map(|turn| (turn.before, turn.points, turn.spawn, turn.after));
            prop_assert_eq!(turn, spawn.map(|spawn| (board, slide.points, spawn, after)));
            prop_assert_eq!((playout.board(), playout.legal_moves()), (after, after.legal_moves()));
        }
    }

    #[test]
    fn any_board_slides_all_four_ways(board in boards_mostly_small()) {
        assert_plain(board, board.slide_all());
        for direction in Direction::ALL {
            prop_assert_eq!(board.slide(direction), board.slide_all().get(direction));
        }
    }

    #[test]
    fn a_draw_picks_among_the_empty_cells_in_reading_order(board in boards_mostly_small(), draw in draws()) {
        let empty = Vec::from_iter(board.empty_cells());
        let product = u64::from(draw) * empty.len() as u64;
        let tile = if (product as u32) < u32::MAX / 10 { Tile::FOUR } else { Tile::TWO };
        let spawn = empty.get((product >> 32) as usize).map(|&cell| Spawn { cell, tile });
        prop_assert_eq!(board.spawn_for(draw, FourChance::CLASSIC), spawn);
        prop_assert_eq!(board.with_draw(draw, FourChance::CLASSIC), spawn.map_or(board, |spawn| board.with_spawn(spawn)));
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_lookahead_slides_any_boards(boards in small_boards(1..40)) {
        for kernel in Kernel::available() {
            let mut batch = batch_of(&boards, FourChance::CLASSIC).with_kernel(kernel);
            let lookahead = batch.slide_all().clone();
            for lane in 0..boards.len() {
                let slides = batch.board(lane).unwrap().slide_all();
                prop_assert_eq!(lookahead.get(lane), Some(slides));
                prop_assert_eq!(lookahead.legal_moves()[lane], slides.legal_moves());
                for direction in Direction::ALL {
                    prop_assert_eq!(lookahead.boards(direction).len(), boards.len());
                    prop_assert_eq!(lookahead.boards(direction)[lane], slides.get(direction).board);
                    prop_assert_eq!(lookahead.points(direction).len(), boards.len());
                    prop_assert_eq!(u64::from(lookahead.points(direction)[lane]), slides.get(direction).points);
                }
            }
        }
    }
}
