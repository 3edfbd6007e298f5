//! Endgames, whose chances are exact.

use game2048_ai::{Basis, Coach, EndgameResult, Grade};
use game2048_core::{Direction, Symmetry};

use crate::board;

/// The formations, with the chances that macroxue/2048-ai publishes for them.
const PUBLISHED: [(&str, f64); 3] = [
    ("8192 2048 512 0/4096 1024 256 0/128 64 4 2/2 2 2 2", 99.1),
    ("16384 8192 1024 0/4096 2048 512 0/256 128 4 2/2 2 2 2", 81.2),
    ("16384 4096 1024 256/8192 2048 512 128/2 2 2 4/0 0 2 2", 78.2),
];

#[test]
fn the_published_chances_of_three_formations_are_reproduced_in_any_corner() {
    let symmetries = [Symmetry::Identity, Symmetry::Clockwise, Symmetry::HalfTurn];
    for ((formation, published), symmetry) in PUBLISHED.into_iter().zip(symmetries) {
        let coach = Coach::untrained();
        let start = board(formation).transformed(symmetry);
        let advice = coach.advise_in(coach.endgame(start).unwrap(), start);
        assert_eq!(advice.basis, Basis::Endgame);
        let chance = 100.0 * advice.best().unwrap().chance.unwrap();
        assert!((chance - published).abs() < 0.1, "{formation}: {chance}");
        let worst = advice.verdicts.last().unwrap();
        assert_eq!((worst.chance, worst.grade), (Some(0.0), Grade::Loses));
    }
}

#[test]
fn a_block_is_complete_when_its_smallest_tile_doubles_and_broken_when_any_moves() {
    let start = board("512 256 128 0/64 32 32 0/2 4 8 16").transformed(Symmetry::Transpose);
    let endgame = Coach::untrained().endgame(start).unwrap();
    assert_eq!((endgame.goal.value(), endgame.is_exact), (64, true));
    let merged = start.slide(Direction::Up).board;
    assert_eq!(endgame.result(merged), None);
    assert_eq!(endgame.result(merged.slide(Direction::Up).board), Some(EndgameResult::Made));
    assert_eq!(endgame.result(start.slide(Direction::Down).board), Some(EndgameResult::BlockMoved));
}

#[test]
fn without_a_block_worth_keeping_the_goal_is_the_next_tile() {
    let coach = Coach::new();
    for text in [
        "1024 512 256 128/8 16 32 64/4 2 0 0/2 0 0 0",
        // Every move shifts one of these eight tiles.
        "8192 0 4096 0/0 2048 0 1024/512 0 256 0/0 128 0 64",
    ] {
        let start = board(text);
        let endgame = coach.endgame(start).unwrap();
        assert_eq!(Some(endgame.goal), start.largest_tile().unwrap().doubled());
        assert_eq!((endgame.block, endgame.is_exact), (None, false));
        assert_eq!(coach.advise_in(endgame, start), coach.advise(start));
    }
}

#[test]
fn a_finished_game_and_a_tile_that_cannot_grow_have_no_endgame() {
    for text in ["2 4/8 16", "32 2/0 0", "4 8 16 0/2 64 128 512", "1024 2 0/4 0 0/0 0 0"] {
        assert_eq!(Coach::new().endgame(board(text)), None, "{text}");
    }
}

#[test]
fn a_move_that_makes_the_goal_is_best_in_an_endgame_though_it_ends_the_game() {
    let coach = Coach::new();
    let start = board("128 128 8/2 16 32/4 8 2");
    assert_eq!(coach.advise(start).on(Direction::Left).unwrap().grade, Grade::Loses);
    let advice = coach.advise_in(coach.endgame(start).unwrap(), start);
    let left = advice.on(Direction::Left).unwrap();
    assert!(left.value == 1.0 && !left.grade.is_mistake(), "{left:?}");
}
