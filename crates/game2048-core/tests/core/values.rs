//! Boards, directions and generators as a bot uses them.

use crate::common::{
    board, boards, boards_4x4, boards_mostly_small, chances, seeded, sizes_mostly_small,
};
use game2048_core::{
    AnyBoard, Board, Board4x4, Cell, Direction, Directions, FourChance, Size, Spawn, Symmetry, Tile,
};
use proptest::prelude::*;

fn sets() -> impl Iterator<Item = Directions> {
    (0..=u8::MAX).filter_map(Directions::from_bits)
}

/// What each method of `AnyBoard` gives, with every board as text.
fn answers<B: AnyBoard>(board: B, chance: FourChance, draw: u32) -> String {
    let cell = Cell::new(draw as usize % 5, draw as usize / 5 % 5);
    let spawn = Spawn { cell, tile: Tile::TWO };
    let mut planes = [0u8; 16 * 5];
    board.write_one_hot(&mut planes);
    assert_eq!(B::from_exponents(board.size(), &board.exponents()), Some(board));
    let unpacked = board.to_u64().map(|bits| B::from_u64(board.size(), bits));
    assert!(unpacked.is_none_or(|unpacked| unpacked == Some(board)));
    let cells = (board.size(), board.get(cell), board.exponents(), board.to_rows(), board.to_u64());
    let tiles = (Vec::from_iter(board.tiles()), board.largest_tile(), planes);
    let room = (Vec::from_iter(board.empty_cells()), board.empty_count(), board.legal_moves());
    let slides =
        (board.slide_all(), Direction::ALL.map(|to| (board.slide(to), board.movements(to))));
    let spawns = (Vec::from_iter(board.spawns(chance)), board.spawn_for(draw, chance));
    let placed =
        (board.with_draw(draw, chance), board.with_spawn(spawn), board.try_with_spawn(spawn));
    let changed =
        (board.with(cell, None), Symmetry::ALL.map(|symmetry| board.transformed(symmetry)));
    format!("{:?}", (cells, tiles, room, slides, spawns, placed, changed))
        .replace("Board4x4", "Board")
}

#[test]
fn importing_the_trait_hides_no_method_of_a_board() {
    const SIZE: Size = Board::empty(Size::CLASSIC).size();
    let by_reference = &Board4x4::EMPTY;
    let exponents: [u8; 16] = by_reference.exponents();
    assert_eq!(exponents.len(), SIZE.cell_count());
}

#[test]
fn a_direction_converts_from_its_index() {
    for direction in Direction::ALL {
        assert_eq!(Direction::try_from(direction as u8), Ok(direction));
    }
    for result in
        [Direction::try_from(-1), Direction::try_from(4usize), Direction::try_from(1i64 << 32)]
    {
        assert!(result.unwrap_err().to_string().contains("use 0 for up"));
    }
}

#[test]
fn a_generator_of_31_bits_fills_only_the_upper_half() {
    let spawn = Board4x4::EMPTY.spawn_for(u32::MAX >> 1, FourChance::CLASSIC).unwrap();
    assert_eq!(spawn.cell, Cell::new(3, 1));
}

#[test]
fn each_symmetry_does_what_its_name_says() {
    for (symmetry, image) in [
        (Symmetry::Identity, "2 4 8/16 32 64"),
        (Symmetry::MirrorLeftRight, "8 4 2/64 32 16"),
        (Symmetry::MirrorTopBottom, "16 32 64/2 4 8"),
        (Symmetry::HalfTurn, "64 32 16/8 4 2"),
        (Symmetry::Transpose, "2 16/4 32/8 64"),
        (Symmetry::Clockwise, "16 2/32 4/64 8"),
        (Symmetry::Anticlockwise, "8 64/4 32/2 16"),
        (Symmetry::AntiTranspose, "64 8/32 4/16 2"),
    ] {
        assert_eq!(board("2 4 8/16 32 64").transformed(symmetry), board(image), "{symmetry:?}");
        assert_eq!(board(image).transformed(symmetry.inverse()), board("2 4 8/16 32 64"));
        assert_eq!(Symmetry::ALL[symmetry as usize], symmetry);
    }
}

#[test]
fn a_set_of_directions_iterates_from_either_end() {
    assert_eq!(sets().count(), 16);
    for set in sets() {
        let members: Vec<_> = Direction::ALL.into_iter().filter(|&to| set.contains(to)).collect();
        assert_eq!(Vec::from_iter(set), members);
        assert!(set.iter().rev().eq(members.iter().rev().copied()));
        assert_eq!(set.iter().skip(1).len(), members.len().saturating_sub(1));
    }
}

#[test]
fn a_pick_is_fair_to_every_set() {
    const DRAWS: u64 = 1200;
    assert_eq!(Directions::NONE.pick(0), None);
    for set in sets() {
        // The draws are the middles of equal parts of the range.
        let draws = (0..DRAWS).map(|part| (((2 * part + 1) << 31) / DRAWS) as u32);
        let picks: Vec<Direction> = draws.filter_map(|draw| set.pick(draw)).collect();
        for direction in set {
            let count = picks.iter().filter(|&&pick| pick == direction).count();
            assert_eq!(count * set.len(), DRAWS as usize, "{set:?}");
        }
    }
}

#[test]
fn a_direction_parses_from_its_capital_letter_but_not_from_a_key() {
    for direction in Direction::ALL {
        assert_eq!(format!(" {}\n", direction.letter()).parse(), Ok(direction));
    }
    for text in ["d", "l", "W", "LL", ""] {
        let error = text.parse::<Direction>().unwrap_err().to_string();
        assert!(error.contains("a capital U, D, L or R"), "{error}");
    }
}

#[test]
fn a_spawn_that_the_rules_cannot_give_is_not_placed() {
    let eight = Tile::new(8).unwrap();
    for (column, tile) in [(0, Tile::FOUR), (2, Tile::TWO), (usize::MAX, Tile::TWO), (1, eight)] {
        let spawn = Spawn { cell: Cell::new(column, 0), tile };
        assert_eq!(board("2 0/0 0").try_with_spawn(spawn), None, "{spawn:?}");
    }
}

#[test]
fn exponents_that_make_no_board_are_refused() {
    let size = Size::checked(2, 2).unwrap();
    for exponents in [&[1, 0, 0][..], &[1, 0, 0, 0, 0], &[0, 0, 0, 53]] {
        assert_eq!(Board::from_exponents(size, exponents), None);
    }
    assert_eq!(Board4x4::from_exponents([53; 16]), None);
}

#[test]
fn cells_are_ordered_as_they_are_read() {
    assert!(Size::checked(5, 3).unwrap().cells().is_sorted());
}

#[cfg(feature = "rand")]
#[test]
fn a_seeded_generator_gives_the_same_draws_through_rand() {
    use game2048_core::{AsRand, RandomSource, SeededRng};
    use rand::Rng;

    let mut own = SeededRng::new(5);
    let mut adapted = AsRand(own.clone());
    assert_eq!(adapted.next_u32(), own.next_u32());
    assert_eq!(adapted.next_u64(), u64::from(own.next_u32()) | u64::from(own.next_u32()) << 32);
    let mut bytes = [0; 3];
    adapted.fill_bytes(&mut bytes);
    assert_eq!(bytes, own.next_u32().to_le_bytes()[..3]);
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn exponents_come_in_reading_order(board in boards()) {
        let cells = board.size().cells().map(|cell| board.get(cell).map_or(0, Tile::exponent));
        prop_assert!(board.exponents().into_iter().eq(cells));
        prop_assert_eq!(Board::from_exponents(board.size(), &board.exponents()), Some(board));
    }

    #[test]
    fn exponents_are_ordered_as_slices(first in boards(), second in boards()) {
        prop_assert_eq!(first.exponents().cmp(&second.exponents()), first.exponents()[..].cmp(&second.exponents()));
    }

    #[test]
    fn legal_moves_turn_with_the_board(board in boards()) {
        for symmetry in Symmetry::ALL {
            prop_assert_eq!(board.legal_moves().transformed(symmetry), board.transformed(symmetry).legal_moves());
        }
    }

    #[test]
    fn a_symmetry_moves_each_tile_to_its_place(board in boards_mostly_small()) {
        let [last_column, last_row] = [board.size().columns() - 1, board.size().rows() - 1];
        for (Cell { column, row }, tile) in board.tiles() {
            let [from_right, from_bottom] = [last_column - column, last_row - row];
            let places = [
                (column, row), (from_right, row), (column, from_bottom), (from_right, from_bottom),
                (row, column), (from_bottom, column), (row, from_right), (from_bottom, from_right),
            ];
            for (symmetry, (column, row)) in Symmetry::ALL.into_iter().zip(places) {
                prop_assert_eq!(board.transformed(symmetry).get(Cell::new(column, row)), Some(tile));
                prop_assert_eq!(board.transformed(symmetry).transformed(symmetry.inverse()), board);
            }
        }
    }

    #[test]
    fn the_spawns_are_a_2_and_a_4_on_each_empty_cell(board in boards_mostly_small(), chance in chances()) {
        let empty = board.empty_cells().count();
        prop_assert_eq!(board.empty_count(), empty);
        let tiles = [(Tile::TWO, 1.0 - chance.probability()), (Tile::FOUR, chance.probability())];
        let mut expected = Vec::new();
        for cell in board.empty_cells() {
            for (tile, share) in tiles.into_iter().filter(|&(_, share)| share > 0.0) {
                expected.push((Spawn { cell, tile }, share / empty as f64, board.with(cell, Some(tile))));
            }
        }
        prop_assert_eq!(Vec::from_iter(board.spawns(chance).map(|next| (next.spawn, next.probability, next.board))), expected);
    }

    #[test]
    fn a_4x4_board_behaves_as_any_other(small in boards_4x4(), other in boards_4x4(), chance in chances(), draw: u32) {
        let board = Board::from(small);
        prop_assert_eq!(board.to_string().parse(), Ok(small));
        prop_assert_eq!(Board4x4::from_rows(board.to_rows()), Ok(small));
        prop_assert_eq!(small.cmp(&other), board.cmp(&other.into()));
        prop_assert_eq!(answers(small, chance, draw), answers(board, chance, draw));
    }

    #[test]
    fn any_board_of_up_to_16_cells_packs_into_64_bits(size in sizes_mostly_small(), bits: u64) {
        let Some(spare_cells) = 16usize.checked_sub(size.cell_count()) else {
            prop_assert_eq!((Board::from_u64(size, 0), Board::empty(size).to_u64()), (None, None));
            return Ok(());
        };
        let own_bits = bits & u64::MAX >> (4 * spare_cells);
        let board = Board::from_u64(size, own_bits).unwrap();
        prop_assert_eq!(&board.exponents()[..], &Board4x4::from_u64(bits).exponents()[..size.cell_count()]);
        prop_assert_eq!(board.to_u64(), Some(own_bits));
        prop_assert_eq!(Board::from_u64(size, bits).is_some(), bits == own_bits);
        prop_assert_eq!(board.with(Cell::new(1, 1), Tile::from_exponent(16)).to_u64(), None);
    }

    #[test]
    fn sixty_four_bits_hold_tiles_up_to_32768(bits: u64, board in boards_4x4()) {
        let exponents = std::array::from_fn(|cell| (bits >> (4 * cell) & 15) as u8);
        prop_assert_eq!(Board4x4::from_u64(bits).exponents(), exponents);
        prop_assert_eq!(Board4x4::from_u64(bits).to_u64(), Some(bits));
        prop_assert_eq!(board.to_u64().is_some(), board.largest_tile() <= Tile::from_exponent(15));
    }
}
