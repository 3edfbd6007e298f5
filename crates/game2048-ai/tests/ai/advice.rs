//! Play, and what the coach says of one board.

use game2048_ai::{Basis, Coach, Grade, Weights};
use game2048_core::{Direction, FourChance, Game, Rules, Tile};

use crate::{at_depth, board, play};

#[test]
fn the_built_in_weights_play_well() {
    let score = |seed| {
        let mut game = Game::new(Rules::default(), seed);
        play(&mut game, &at_depth(1), usize::MAX);
        game.score()
    };
    assert!((0..40).map(score).sum::<u64>() / 40 > 200_000);
}

#[test]
fn version_1_weights_give_points_and_grades_but_no_chance() {
    let weights = Weights::from_bytes(include_bytes!("../fixtures/v1.weights")).unwrap();
    let advice =
        Coach::new().with_weights(weights).advise(board("4 2 . ./2 . . ./. . . ./. . . 2"));
    assert_eq!((advice.basis, advice.verdicts.len()), (Basis::Trained, 4));
    assert!(advice.verdicts.iter().all(|verdict| verdict.chance.is_none()));
}

#[test]
fn a_turned_board_gets_the_same_values() {
    let upright = Coach::new().advise(board("512 64 8 2/256 32 4 0/4 2 0 0/2 0 0 0"));
    let turned = Coach::new().advise(board("2 4 256 512/0 2 32 64/0 0 4 8/0 0 0 2"));
    for (one, other) in [(Direction::Right, Direction::Down), (Direction::Down, Direction::Left)] {
        let values = [upright.on(one), turned.on(other)].map(|verdict| verdict.unwrap().value);
        assert!((values[0] - values[1]).abs() < 1e-3, "{values:?}");
    }
}

#[test]
fn a_deeper_value_is_the_mean_of_the_best_replies() {
    // From 32768 on, values are the search's own.
    let before = board("32768 64 8 2/256 32 4 0/4 2 0 0/2 0 0 0");
    let after = before.slide(Direction::Right).board;
    let replies = after
        .spawns(FourChance::default())
        .map(|next| next.probability * at_depth(2).advise(next.board).best().unwrap().value);
    let value = at_depth(3).advise(before).on(Direction::Right).unwrap().value;
    assert!((value - replies.sum::<f64>()).abs() < 1e-6);
}

#[test]
fn grades_follow_the_share_of_the_best_chance_that_a_move_gives_up() {
    let mut game = Game::new(Rules::default(), 1);
    play(&mut game, &at_depth(1), 4000);
    let mut seen = Vec::new();
    let crowded =
        game.turns().map(|turn| turn.before).filter(|board| board.empty_cells().count() <= 2);
    let hopeless = board("64 2 256 2/1024 8 8 32/256 2 1024 512/0 1024 128 4");
    assert!(at_depth(2).advise(hopeless).best().unwrap().chance > Some(0.0));
    let perilous = board("8 2 64 4/4 256 8 128/16 64 2 ./2 8 16 2");
    let tricky = board("2 4 . 2/8 16 8 4/32 64 32 16/512 256 64 32");
    for before in crowded.take(100).chain([hopeless, perilous, tricky]) {
        let advice = at_depth(2).advise(before);
        let best = advice.best().unwrap();
        assert_eq!(Some(best.direction), at_depth(2).best_move(before));
        assert_eq!((best.grade, best.reason), (Grade::Best, None));
        assert_eq!(advice.verdicts.len(), before.legal_moves().iter().count());
        for verdict in &advice.verdicts[1..] {
            let [most, own] = [best, verdict].map(|verdict| verdict.chance.unwrap());
            let expected = match (most - own) / most.max(0.05) {
                _ if own == 0.0 && most > 0.0 => Grade::Loses,
                ..0.05 => Grade::Fine,
                ..0.3333 => Grade::Risky,
                _ => Grade::Loses,
            };
            assert_eq!(verdict.grade, expected, "{advice:?}");
            seen.push(expected);
        }
    }
    assert!([Grade::Fine, Grade::Risky, Grade::Loses].iter().all(|grade| seen.contains(grade)));
}

#[test]
fn a_move_that_makes_the_goal_has_every_chance_and_one_that_ends_the_game_has_none() {
    let advice = Coach::new().advise(board("512 512 8 2/4 32 4 0/2 0 0 0/0 0 0 0"));
    assert_eq!(advice.goal().unwrap().value(), 1024);
    assert_eq!(advice.on(Direction::Left).unwrap().chance, Some(1.0));

    let advice = Coach::new().advise(board("512 256 128 64/8 16 32 16/32 64 16 8/. 128 32 64"));
    assert_eq!(advice.on(Direction::Left).unwrap().chance, Some(0.0));
}

#[test]
fn no_goal_is_past_the_largest_possible_tile() {
    for (text, percent_of_fours, goal) in [
        ("65536 2 . ./. . . ./. . . ./. . . .", 10, Some(131072)),
        ("65536 2 . ./. . . ./. . . ./. . . .", 0, None),
        ("131072 2 . ./. . . ./. . . ./. . . .", 10, None),
        ("512 2 ./. . ./. . .", 10, Some(1024)),
        ("1024 2 ./. . ./. . .", 10, None),
    ] {
        let coach =
            at_depth(1).with_four_chance(FourChance::from_percent(percent_of_fours).unwrap());
        assert_eq!(coach.advise(board(text)).goal().map(Tile::value), goal, "{text}");
    }
}

#[test]
fn a_finished_game_gets_no_verdict() {
    let over = board("2 4 2 4/4 2 4 2/2 4 2 4/4 2 4 2");
    assert_eq!((Coach::new().advise(over).best(), Coach::new().best_move(over)), (None, None));
}

#[test]
fn a_board_that_it_does_not_know_gets_no_chance_and_says_so() {
    let usual = Coach::new();
    let many_fours = Coach::new().with_four_chance(FourChance::from_percent(50).unwrap());
    for (coach, text, basis) in [
        (&usual, "1048576 131072 65536 0/0 0 0 0/0 0 0 0/0 0 0 2", Basis::Stretched),
        (&many_fours, "8 4 . ./. . . ./. . . ./. . . 2", Basis::Stretched),
        (&usual, "8 4 . . ./. . . . 2", Basis::Unfamiliar),
        (&usual, "8 4 . . ./. . . . ./. . . . ./. . . . ./. . . . 2", Basis::Unfamiliar),
    ] {
        let advice = coach.advise(board(text));
        assert_eq!(advice.basis, basis, "{text}");
        assert!(advice.verdicts.iter().all(|verdict| verdict.chance.is_none()), "{text}");
    }
}

#[test]
fn tiles_beyond_the_network_get_sensible_play() {
    let start = board("1048576 131072 65536 0/0 0 0 0/0 0 0 0/0 0 0 2");
    // 520 moves take a 1024, built in the 13 cells that are left.
    let lasts = |&seed: &u64| {
        let mut game = Game::from_board(Rules::default(), start, seed).unwrap();
        play(&mut game, &at_depth(2), 520);
        !game.is_over()
    };
    let lasted = (0..20).filter(lasts).count();
    assert!(lasted >= 14, "{lasted}");
}

#[test]
fn the_heuristic_search_wins_on_other_sizes() {
    for size in ["5x5", "6x4"] {
        let mut game = Game::new(Rules::new(size.parse().unwrap()), 1);
        play(&mut game, &Coach::new(), 1200);
        assert!(game.is_won(), "{size}");
    }
}
