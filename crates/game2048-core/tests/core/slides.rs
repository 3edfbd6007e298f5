//! Slides, against the original game's answers and against the laws that they must obey.

use crate::common::{board, boards, directions, seeded};
use game2048_core::{Board, Direction, Directions, Kernel, Symmetry, Tile};
use proptest::prelude::*;

#[test]
fn every_slide_agrees_with_the_original_game() {
    let cases: Vec<&str> = include_str!("../data/slides.tsv").lines().skip(1).collect();
    assert_eq!(cases.len(), 1000);
    for case in cases {
        let fields: Vec<&str> = case.split('\t').collect();
        let slide = board(fields[0]).slide(fields[1].parse().unwrap());
        let found = [slide.board.to_string(), slide.points.to_string(), slide.moved.to_string()];
        assert_eq!(found, fields[2..], "{case}");
    }
}

#[test]
fn a_tile_merges_once_and_the_pair_nearest_the_wall_goes_first() {
    let max = Tile::MAX;
    for (row, direction, after, points) in [
        ("8 8 16 0", Direction::Left, "16 16 0 0", 16),
        ("2 2 2 2", Direction::Right, "0 0 4 4", 8),
        ("0 4 4 4", Direction::Right, "0 0 4 8", 8),
        ("65536 65536 131072 131072", Direction::Left, "131072 262144 0 0", 393_216),
        (&format!("0 {max} {max} 0"), Direction::Left, &format!("{max} {max} 0 0"), 0),
    ] {
        let slide = board(&format!("{row}/0 0 0 0")).slide(direction);
        assert_eq!((slide.board, slide.points), (board(&format!("{after}/0 0 0 0")), points));
    }
}

#[test]
fn a_full_board_with_one_pair_can_move() {
    let legal = |text| board(text).legal_moves().iter().collect::<Vec<_>>();
    assert_eq!(legal("2 4 8/16 32 32"), [Direction::Left, Direction::Right]);
    assert_eq!(legal("2 4 8/16 32 8"), [Direction::Up, Direction::Down]);
    assert_eq!(legal("2 4 8/8 32 64"), []);
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn the_sum_of_tiles_is_kept(board in boards(), direction in directions()) {
        let sum = |board: Board| board.tiles().map(|(_, tile)| tile.value()).sum::<u64>();
        prop_assert_eq!(sum(board.slide(direction).board), sum(board));
    }

    #[test]
    fn the_movements_give_the_new_board_and_the_points(board in boards(), direction in directions()) {
        let movements = board.movements(direction);
        prop_assert_eq!(movements.len(), board.tiles().count());
        let mut rebuilt = Board::empty(board.size());
        for movement in &movements {
            prop_assert_eq!(board.get(movement.from), Some(movement.tile));
            prop_assert_eq!(rebuilt.get(movement.to), movement.merged_into.and(Some(movement.tile)));
            rebuilt = rebuilt.with(movement.to, movement.merged_into.or(Some(movement.tile)));
        }
        let points = movements.iter().filter_map(|m| m.merged_into).map(Tile::value).sum();
        for slide in Kernel::available().map(|kernel| kernel.slide(&board, direction)) {
            prop_assert_eq!((slide.board, slide.points, slide.moved), (rebuilt, points, rebuilt != board));
        }
    }

    #[test]
    fn slides_commute_with_every_symmetry(board in boards(), direction in directions()) {
        for symmetry in Symmetry::ALL {
            let slide = board.transformed(symmetry).slide(direction.transformed(symmetry));
            prop_assert_eq!(slide.board, board.slide(direction).board.transformed(symmetry));
        }
    }

    #[test]
    fn legal_moves_are_those_that_change_the_board(board in boards()) {
        let changing = Direction::ALL.into_iter().filter(|&d| board.slide(d).board != board);
        prop_assert_eq!(board.legal_moves(), changing.collect::<Directions>());
    }
}
