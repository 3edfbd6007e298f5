//! Whether the chances that the coach gives are true.

use game2048_ai::{Coach, Grade};
use game2048_core::{Board, Direction, FourChance, Game, RandomSource, Rules, SeededRng};

use crate::{
    at_depth, board, play,
    players::{corner_game, sloppy_game},
};

/// A board on which down looks orderly, but nine games in ten end soon after it, even at depth 3.
const TRAP: &str = "4 8 4 2/4 32 16 8/8 64 32 16/32 128 256 32";

/// The mean, over every new tile on `after`, of the best move's chance.
fn chance_one_move_later(after: Board) -> f64 {
    let mut mean = 0.0;
    for next in after.spawns(FourChance::default()) {
        if let Some(best) = Coach::new().advise(next.board).best() {
            mean += next.probability * best.chance.unwrap();
        }
    }
    mean
}

/// Two crowded boards of `game`: one from any stage, and one from its last moves.
fn crowded_boards(game: &Game, rng: &mut SeededRng) -> [Board; 2] {
    let mut boards: Vec<Board> = game.turns().map(|turn| turn.before).collect();
    boards.retain(|board| board.empty_cells().count() <= 1);
    boards.reverse();
    [boards.len(), boards.len().min(12)].map(|among| boards[rng.next_u32() as usize % among])
}

#[test]
fn each_chance_is_within_15_points_of_the_mean_chance_one_move_later() {
    let rng = &mut SeededRng::new(1);
    let mut boards = vec![board(TRAP)];
    for seed in 0..4 {
        boards.extend(crowded_boards(&corner_game(seed), rng));
        // The players range from random to nearly as good as the coach.
        let odds = [1, 4, 16, 1000][seed as usize];
        boards.extend(crowded_boards(&sloppy_game(Rules::default(), seed, odds), rng));
    }
    for before in boards {
        for verdict in Coach::new().advise(before).verdicts {
            let after = before.slide(verdict.direction).board;
            // Once the goal is made, the next hint is about another tile.
            if after.largest_tile() == before.largest_tile() {
                let later = chance_one_move_later(after);
                let gap = verdict.chance.unwrap() - later;
                assert!(gap.abs() <= 0.15, "{before}: {verdict:?}, but then {later}");
            }
        }
    }
}

#[test]
fn a_trap_beyond_the_search_loses_both_the_chance_and_the_points() {
    let advice = Coach::new().advise(board(TRAP));
    let down = advice.on(Direction::Down).unwrap();
    assert_eq!(down.grade, Grade::Loses);
    assert!(down.chance.unwrap() < 0.12, "{down:?}");
    assert!(down.value < 0.12 * advice.best().unwrap().value, "{advice:?}");
}

#[test]
fn the_chance_on_an_untidy_board_is_near_the_rate_in_play() {
    let error = |text| {
        let advice = Coach::new().advise(board(text));
        let best = advice.best().unwrap();
        let makes_goal = |&seed: &u64| {
            let mut game = Game::from_board(Rules::default(), advice.board, seed).unwrap();
            game.play(best.direction);
            // A chance assumes care while the danger lasts. Three moves of it keep this test quick.
            play(&mut game, &at_depth(3), 3);
            while !game.is_over() && Some(game.largest_tile()) < advice.goal() {
                play(&mut game, &at_depth(1), 1);
            }
            Some(game.largest_tile()) >= advice.goal()
        };
        let rate = (0..200).filter(makes_goal).count() as f64 / 200.0;
        (best.chance.unwrap() - rate).abs()
    };
    let errors = [
        "8 64 . 2/4 16 4 256/32 2 128 2/4 64 16 2048",
        "1024 256 16 2/2 8 32 512/32 64 8 ./. 2 2 .",
        "2 4 . ./16 8 . ./2048 8 1024 4096/8 4 2 .",
        "2048 8 . ./512 64 2 ./4 128 4 128/32 2 8 4",
        "512 16 4 1024/16 2 64 8/2 128 32 8/. 2 2 .",
    ]
    .map(error);
    assert!(errors.iter().sum::<f64>() / 5.0 < 0.1, "{errors:?}");
}
