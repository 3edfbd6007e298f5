//! Tests each reason on a clear case, and on random boards against an independent check of what it
//! says.

use std::{cell::RefCell, collections::BTreeSet};

use game2048_ai::{Flaw, Level, Reason, ReasonKind};
use game2048_core::{
    Board, Cell,
    Direction::{self, Down, Left, Right, Up},
    FourChance, Movement, Size, Tile,
};
use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed, TestRunner},
};

use crate::board;

fn find(text: &str, played: Direction, best: Direction) -> Option<Reason> {
    Reason::find(board(text), played, best, FourChance::default())
}

fn teach(text: &str, played: Direction, best: Direction) -> Option<Reason> {
    Reason::find_at(Level::Tile1024, board(text), played, best, FourChance::default())
}

fn at(value: u64, column: usize, row: usize) -> (Tile, Cell) {
    (Tile::new(value).unwrap(), Cell::new(column, row))
}

#[test]
fn the_game_can_end() {
    let found = find("2 4/8 .", Right, Down);
    assert_eq!(found, Some(Reason::CanEnd { risk: 0.1, least_risk: 0.0 }));
}

#[test]
fn the_largest_tile_leaves_its_corner() {
    let (tile, cell) = at(64, 0, 2);
    let found = find("64 32 . ./. 2 . ./4 . . ./. . . .", Down, Left);
    assert_eq!(found, Some(Reason::LeavesCorner { tile, cell }));
}

#[test]
fn the_largest_tile_misses_a_corner() {
    let (tile, cell) = at(64, 2, 0);
    let found = find(". 64 8 ./. 2 . ./. . . ./. . . .", Right, Left);
    assert_eq!(found, Some(Reason::MissesCorner { tile, cell }));
}

#[test]
fn a_bad_move_can_be_forced() {
    let (tile, cell) = at(64, 0, 0);
    let found = find("64 32 16 8/2 4 . 8/. . . ./. . . .", Left, Up);
    assert_eq!(found, Some(Reason::ForcesMove { tile, cell }));
}

#[test]
fn a_small_tile_is_trapped() {
    let (tile, cell) = at(2, 1, 0);
    let found = find("128 2 64 32/. . . ./. 16 . ./. . . .", Up, Left);
    assert_eq!(found, Some(Reason::TrapsTile { tile, cell }));
}

#[test]
fn a_gap_opens_among_large_tiles() {
    let (tile, cell) = at(32, 3, 0);
    let found = find("128 64 16 16/2 4 2 8/. . . ./2 . . .", Left, Up);
    assert_eq!(found, Some(Reason::OpensGap { tile, cell }));
}

#[test]
fn the_chains_order_breaks() {
    let (tile, cell) = at(16, 0, 1);
    let found = find("256 128 64 32/. . . 16/2 . . ./. . . .", Left, Right);
    assert_eq!(found, Some(Reason::BreaksOrder { tile, cell, larger: Tile::new(32).unwrap() }));
}

#[test]
fn a_merge_is_missed() {
    let (tile, cell) = at(16, 2, 0);
    let found = find("128 2 16 4/. . 16 ./. . . ./. . . .", Left, Up);
    assert_eq!(found, Some(Reason::MissesMerge { tile, cell }));
}

#[test]
fn a_pair_is_left_apart() {
    let (tile, cell) = at(16, 2, 0);
    let found = find("128 2 16 4/16 . . 8/. . . ./. . . .", Left, Right);
    assert_eq!(found, Some(Reason::PartsPair { tile, cell }));
}

#[test]
fn the_largest_tile_leaves_the_edge() {
    let (tile, cell) = at(64, 1, 2);
    let found = find(". 64 . ./. 2 . ./. . 4 ./. . . .", Down, Up);
    assert_eq!(found, Some(Reason::LeavesEdge { tile, cell }));
}

#[test]
fn the_chain_spreads() {
    let (tile, cell) = at(32, 3, 2);
    let found = find("64 2 4 2/. . . 4/. 32 . ./. . . .", Right, Left);
    assert_eq!(found, Some(Reason::SpreadsChain { tile, cell, larger: Tile::new(64).unwrap() }));
}

#[test]
fn the_end_comes_near() {
    let found = find("8 4 2 4/1024 128 32 16/8 64 16 256/2 2 4 4", Right, Left);
    assert_eq!(found, Some(Reason::NearsEnd));
}

#[test]
fn a_trap_closes_only_after_six_moves() {
    let found = find("1024 16 128 32/512 64 16 4/8 32 128 2/. 4 4 8", Right, Left);
    assert_eq!(found, Some(Reason::NearsEnd));
}

#[test]
fn the_board_fills() {
    let found = find("256 128 64 32/2 4 8 16/2 8 4 2/4 2 . 4", Left, Up);
    assert_eq!(found, Some(Reason::FillsBoard));
}

#[test]
fn a_large_tile_is_shifted() {
    let (tile, cell) = at(512, 1, 2);
    let found = find("2 8 4 2/128 16 16 ./512 64 4 ./4 2048 2 8", Right, Up);
    assert_eq!(found, Some(Reason::ShiftsTile { tile, cell }));
}

#[test]
fn a_large_tile_stays_in_the_middle() {
    let (tile, cell) = at(256, 1, 2);
    let found = find(". 4 128 8/2 4 32 512/4 256 64 1024/. . 8 8", Right, Down);
    assert_eq!(found, Some(Reason::MissesEdge { tile, cell }));
}

#[test]
fn a_small_tile_is_buried_in_the_main_row() {
    let (tile, cell) = at(2, 2, 0);
    let found = teach("1024 256 2 4/. . . ./. . 32 ./. . . .", Up, Left);
    assert_eq!(found, Some(Reason::BuriesTile { tile, cell }));
}

#[test]
fn the_main_row_opens() {
    let (tile, cell) = at(512, 3, 0);
    let found = teach("512 128 4 4/2 . . ./. 2 . ./. . . .", Left, Up);
    assert_eq!(found, Some(Reason::OpensRow { tile, cell }));
}

#[test]
fn the_main_row_is_pulled_off_its_wall() {
    let (tile, cell) = at(256, 1, 2);
    let found = teach("512 256 64 8/4 . . 2/2 . . ./8 2 . .", Down, Left);
    assert_eq!(found, Some(Reason::PullsRow { tile, cell }));
}

#[test]
fn a_boards_flaw_is_the_one_about_its_largest_tiles() {
    let flaw = |text| Flaw::find(board(text));
    let (tile, cell) = at(256, 1, 0);
    assert_eq!(flaw("2 256 . ./. . . ./. . . ./. . . ."), Some(Flaw::OutOfCorner { tile, cell }));
    let other = Cell::new(0, 1);
    let apart = Some(Flaw::PairApart { tile, cell, other });
    assert_eq!(flaw("512 256 . ./256 . . ./. . . ./. . . ."), apart);
    let (tile, cell) = at(2, 1, 0);
    assert_eq!(flaw("512 2 256 ./. . . ./. . . ./. . . ."), Some(Flaw::Buried { tile, cell }));
    let (tile, cell) = at(128, 2, 2);
    let scattered = Some(Flaw::Scattered { tile, cell, larger: Tile::new(256).unwrap() });
    assert_eq!(flaw("512 256 . ./. . . ./. . 128 ./. . . ."), scattered);
    assert_eq!(flaw("512 256 128 64/4 8 16 32/. . . ./. . . ."), None);
}

#[test]
fn none_is_invented_for_an_equal_or_a_blocked_move() {
    assert_eq!(find("2 . . ./. . . ./. . . ./. . . .", Down, Right), None);
    assert_eq!(find("64 32 . ./. . . ./. . . ./. . . .", Down, Left), None);
}

fn beside(board: Board, cell: Cell) -> Vec<Option<Tile>> {
    board
        .size()
        .cells()
        .filter(|&other| steps(cell, other) == 1)
        .map(|other| board.get(other))
        .collect()
}

fn is_walled_in(board: Board, cell: Cell, tile: Tile) -> bool {
    let is_wall = |other: &Option<Tile>| other.map_or(0, Tile::value) >= 4 * tile.value();
    beside(board, cell).iter().all(is_wall)
}

fn trapped(board: Board) -> usize {
    board.tiles().filter(|&(cell, tile)| is_walled_in(board, cell, tile)).count()
}

fn is_in_corner(board: Board, wanted: Tile) -> bool {
    board.tiles().any(|(cell, tile)| tile == wanted && beside(board, cell).len() == 2)
}

fn is_on_edge(board: Board, wanted: Tile) -> bool {
    board.tiles().any(|(cell, tile)| tile == wanted && beside(board, cell).len() <= 3)
}

fn steps(one: Cell, other: Cell) -> usize {
    one.row.abs_diff(other.row) + one.column.abs_diff(other.column)
}

fn distance(board: Board, one: Tile, other: Tile) -> usize {
    let cells = |wanted| board.size().cells().filter(move |&cell| board.get(cell) == Some(wanted));
    cells(one).flat_map(|from| cells(other).map(move |to| steps(from, to))).min().unwrap()
}

/// Only merges of `tile` itself move weight from it, and below it, to the tiles above.
fn merges(board: Board, direction: Direction, tile: Tile) -> bool {
    let above = |board: Board| -> u64 {
        board.tiles().filter(|&(_, other)| other > tile).map(|(_, other)| other.value()).sum()
    };
    above(board.slide(direction).board) > above(board)
}

fn can_merge(board: Board, tile: Tile) -> bool {
    Direction::ALL.into_iter().any(|direction| merges(board, direction, tile))
}

fn futures(board: Board) -> impl Iterator<Item = (Board, f64)> {
    board.spawns(FourChance::default()).map(|next| (next.board, next.probability))
}

/// The risk that the game ends within `tiles` new tiles, under the safest play.
fn risk_within(board: Board, tiles: usize) -> f64 {
    if board.empty_cells().count() > tiles {
        return 0.0;
    }
    let safest = |next: Board| {
        let moves = next.legal_moves().iter();
        moves.map(|way| risk_within(next.slide(way).board, tiles - 1)).fold(1.0, f64::min)
    };
    futures(board).map(|(next, share)| share * safest(next)).sum()
}

fn can_be_forced_out(board: Board) -> bool {
    futures(board).any(|(next, _)| {
        let results: Vec<Board> =
            next.legal_moves().iter().map(|way| next.slide(way).board).collect();
        let is_out = |result: &Board| !is_in_corner(*result, result.largest_tile().unwrap());
        !results.is_empty() && results.iter().all(is_out)
    })
}

/// The rows and columns along a wall that hold a largest tile.
fn walls_of_largest(board: Board) -> Vec<Vec<Cell>> {
    let size = board.size();
    let rows =
        [0, size.rows() - 1].map(|row| size.cells().filter(|cell| cell.row == row).collect());
    let columns = [0, size.columns() - 1]
        .map(|column| size.cells().filter(|cell| cell.column == column).collect());
    let holds_largest =
        |line: &Vec<Cell>| line.iter().any(|&cell| board.get(cell) == board.largest_tile());
    rows.into_iter().chain(columns).filter(holds_largest).collect()
}

/// Whether `reason` holds after the move `played`, and not after the move `best`.
fn is_true(reason: Reason, before: Board, played: Direction, best: Direction) -> bool {
    let [bad, good] = [played, best].map(|direction| before.slide(direction).board);
    let is_largest = |tile| bad.largest_tile() == Some(tile);
    let is_shown = |tile, cell| bad.get(cell) == Some(tile);
    match reason {
        Reason::CanEnd { risk, least_risk } => {
            let is_right = |said: f64, board| (said - risk_within(board, 1)).abs() < 1e-9;
            risk > least_risk && is_right(risk, bad) && is_right(least_risk, good)
        }
        Reason::NearsEnd => [4, 6]
            .into_iter()
            .any(|tiles| risk_within(bad, tiles) > risk_within(good, tiles) + 0.049),
        Reason::LeavesEdge { tile, cell } => {
            let is_off = is_largest(tile) && is_shown(tile, cell) && !is_on_edge(bad, tile);
            is_on_edge(before, tile) && is_off && is_on_edge(good, tile)
        }
        Reason::SpreadsChain { tile, cell, larger } => {
            is_shown(tile, cell) && distance(bad, tile, larger) > distance(good, tile, larger)
        }
        Reason::LeavesCorner { tile, cell } => {
            let was_home = before.largest_tile() == Some(tile) && is_in_corner(before, tile);
            let is_out = is_largest(tile) && is_shown(tile, cell) && !is_in_corner(bad, tile);
            was_home && is_out && is_in_corner(good, tile) && good.largest_tile() == Some(tile)
        }
        Reason::MissesCorner { tile, cell } => {
            let stays_out = !is_in_corner(before, tile) && !is_in_corner(bad, tile);
            is_largest(tile) && is_shown(tile, cell) && stays_out && is_in_corner(good, tile)
        }
        Reason::ForcesMove { tile, cell } => {
            let is_home = is_largest(tile) && is_shown(tile, cell) && beside(bad, cell).len() == 2;
            is_home
                && can_be_forced_out(bad)
                && is_in_corner(good, tile)
                && !can_be_forced_out(good)
        }
        Reason::TrapsTile { tile, cell } => {
            is_shown(tile, cell) && is_walled_in(bad, cell, tile) && trapped(bad) > trapped(good)
        }
        Reason::OpensGap { tile, cell } => {
            let is_gap = bad.get(cell).is_none() && is_walled_in(bad, cell, Tile::TWO);
            let has_none = good.empty_cells().all(|cell| !is_walled_in(good, cell, Tile::TWO));
            is_gap && has_none && beside(bad, cell).into_iter().max() == Some(Some(tile))
        }
        Reason::BreaksOrder { tile, cell, larger } => {
            let is_next = bad.tiles().all(|(_, other)| other <= tile || other >= larger);
            let parts = distance(bad, tile, larger) > 1 && distance(good, tile, larger) == 1;
            is_shown(tile, cell) && tile < larger && is_next && parts
        }
        Reason::MissesMerge { tile, cell } => {
            let is_lost = !merges(before, played, tile) && !can_merge(bad, tile);
            is_shown(tile, cell) && merges(before, best, tile) && is_lost
        }
        Reason::PartsPair { tile, cell } => {
            let has_two = bad.tiles().filter(|&(_, other)| other == tile).count() >= 2;
            is_shown(tile, cell) && has_two && !can_merge(bad, tile) && can_merge(good, tile)
        }
        Reason::ShiftsTile { tile, cell } => {
            let large = || before.tiles().filter(|&(_, other)| other >= tile);
            let stays = |direction, cell| {
                before.movements(direction).iter().any(|way| (way.from, way.to) == (cell, cell))
            };
            let is_shifted = large().any(|(from, other)| other == tile && !stays(played, from));
            is_shown(tile, cell) && is_shifted && large().all(|(from, _)| stays(best, from))
        }
        Reason::MissesEdge { tile, cell } => {
            let is_inside = is_shown(tile, cell) && beside(bad, cell).len() == 4;
            let mut in_best = good.tiles().filter(|&(_, other)| other == tile);
            is_inside && is_on_edge(good, tile) && in_best.all(|(at, _)| beside(good, at).len() < 4)
        }
        Reason::FillsBoard => {
            let [left, could_be] = [bad, good].map(|board| board.empty_cells().count());
            left <= 3 && left < could_be
        }
        Reason::BuriesTile { tile, cell } => {
            let is_much_larger =
                |other: Option<Tile>| other.map_or(0, Tile::value) >= 4 * tile.value();
            let is_shut_in = |line: &Vec<Cell>| {
                line.contains(&cell) && line.iter().any(|&other| is_much_larger(bad.get(other)))
            };
            let has_twin = beside(bad, cell).contains(&Some(tile));
            is_shown(tile, cell) && !has_twin && walls_of_largest(bad).iter().any(is_shut_in)
        }
        Reason::OpensRow { tile, cell } => {
            let is_full = |line: &Vec<Cell>| line.iter().all(|&cell| good.get(cell).is_some());
            let is_gap = bad.get(cell).is_none() && walls_of_largest(bad).concat().contains(&cell);
            is_largest(tile) && is_gap && walls_of_largest(good).iter().any(is_full)
        }
        Reason::PullsRow { tile, cell } => {
            let leaves = |line: &[Cell], direction| {
                let is_pulled = |way: &Movement| {
                    way.tile == tile && line.contains(&way.from) && !line.contains(&way.to)
                };
                before.movements(direction).iter().any(is_pulled)
            };
            let is_pulled = |line: &Vec<Cell>| leaves(line, played) && !leaves(line, best);
            is_shown(tile, cell) && walls_of_largest(before).iter().any(is_pulled)
        }
        _ => panic!("{reason:?} needs a second reading here"),
    }
}

/// Random boards, from sparse to full, with few tile values or many.
fn boards() -> impl Strategy<Value = Board> {
    (2..=5usize, 2..=5usize, 3..=11u8, 0.3..1.0).prop_flat_map(
        |(columns, rows, largest, fullness)| {
            let size = Size::new(columns, rows).unwrap();
            let cell = prop::option::weighted(fullness, 1..=largest);
            prop::collection::vec(cell, size.cell_count()).prop_map(move |exponents| {
                size.cells().zip(exponents).fold(Board::empty(size), |board, (cell, exponent)| {
                    board.with(cell, exponent.and_then(Tile::from_exponent))
                })
            })
        },
    )
}

#[test]
fn no_reason_is_ever_given_falsely() {
    let config = Config {
        cases: 3000,
        rng_seed: RngSeed::Fixed(2048),
        failure_persistence: None,
        ..Config::default()
    };
    let given = RefCell::new(BTreeSet::new());
    let outcome = TestRunner::new(config).run(&boards(), |board| {
        for (played, best) in
            Direction::ALL.into_iter().flat_map(|one| Direction::ALL.map(|other| (one, other)))
        {
            let find = |level| Reason::find_at(level, board, played, best, FourChance::default());
            for reason in [Level::Coach, Level::Tile1024].into_iter().filter_map(find) {
                prop_assert!(
                    is_true(reason, board, played, best),
                    "{played} for {best}: {reason:?}"
                );
                given.borrow_mut().insert(reason.kind());
            }
        }
        Ok(())
    });
    outcome.unwrap();
    assert_eq!(Vec::from_iter(given.into_inner()), ReasonKind::ALL);
}

#[test]
fn the_names_that_scripts_rely_on_stay() {
    let names: Vec<_> = ReasonKind::ALL.iter().map(|kind| kind.name()).collect();
    assert_eq!(
        names.join(" "),
        "can_end leaves_corner misses_corner forces_move traps_tile opens_gap breaks_order \
         misses_merge parts_pair leaves_edge spreads_chain nears_end fills_board shifts_tile \
         misses_edge buries_tile opens_row pulls_row"
    );
}
