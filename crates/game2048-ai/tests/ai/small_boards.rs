//! The networks of 4×3, 3×3 and 4×2.

use game2048_ai::{Basis, Coach, Ending, Grade, Weights, train::Trainer};
use game2048_core::{Direction, Game, Rules, Size, Symmetry};

use crate::{at_depth, board, play};

fn size(text: &str) -> Size {
    text.parse().unwrap()
}

fn mean_score(coach: &Coach, size: Size, games: u64) -> u64 {
    let score = |seed| {
        let mut game = Game::new(Rules::new(size), seed);
        play(&mut game, coach, usize::MAX);
        game.score()
    };
    (0..games).map(score).sum::<u64>() / games
}

#[test]
fn even_at_depth_1_each_network_beats_the_heuristics_usual_score() {
    for (name, heuristic) in [("4x2", 1460), ("3x3", 2510), ("4x3", 11_700), ("3x4", 11_700)] {
        let mean = mean_score(&at_depth(1), size(name), 60);
        assert!(mean > heuristic * 6 / 5, "{name}: {mean}");
    }
}

#[test]
fn a_board_and_its_transposed_twin_get_the_same_advice_with_chances() {
    let coach = Coach::new();
    for text in ["128 64 8 2/2 4 16 0", "256 64 8/4 32 2/2 0 0", "1024 256 32 2/4 8 64 4/2 2 0 0"] {
        let advice = coach.advise(board(text));
        let twin = coach.advise(board(text).transformed(Symmetry::Transpose));
        assert_eq!((advice.basis, twin.basis), (Basis::Trained, Basis::Trained));
        for verdict in &advice.verdicts {
            let other = twin.on(verdict.direction.transformed(Symmetry::Transpose)).unwrap();
            assert!((verdict.chance.unwrap() - other.chance.unwrap()).abs() < 0.05, "{text}");
            assert!((verdict.value - other.value).abs() < 0.01 * verdict.value.max(1.0), "{text}");
        }
    }
}

#[test]
fn a_move_that_a_solution_calls_losing_is_nearly_always_a_mistake_to_the_network() {
    let solved = Coach::untrained().with_solved(size("4x2")).unwrap();
    let coach = Coach::new();
    let mut game = Game::new(Rules::new(size("4x2")), 3);
    play(&mut game, &solved, usize::MAX);
    let mut caught = Vec::new();
    for turn in game.turns() {
        let advice = coach.advise(turn.before);
        let losing = solved.advise(turn.before).verdicts.into_iter();
        let losing = losing.filter(|verdict| verdict.grade == Grade::Loses);
        caught.extend(losing.map(|it| advice.on(it.direction).unwrap().grade.is_mistake()));
    }
    let count = caught.iter().filter(|&&is_caught| is_caught).count();
    assert!(caught.len() > 20 && 10 * count >= 9 * caught.len(), "{count} of {}", caught.len());
}

#[test]
fn a_review_on_a_small_board_has_chances_and_mistakes() {
    for name in ["2x4", "3x3", "4x3"] {
        let mut game = Game::new(Rules::new(size(name)), 3);
        play(&mut game, &at_depth(1), 60);
        Direction::ALL.repeat(200).into_iter().for_each(|direction| _ = game.play(direction));
        let review = Coach::new().review(&game);
        assert_eq!(review.basis, Basis::Trained, "{name}");
        assert!(review.moves.iter().all(|judged| judged.chance.is_some()), "{name}");
        assert!(!review.mistakes.is_empty(), "{name}");
    }
}

#[test]
fn a_move_that_ends_the_game_is_blamed_though_it_makes_a_big_tile() {
    let start = board("128 128 8/2 16 32/4 8 2");
    let mut game = Game::from_board(Rules::new(start.size()), start, 1).unwrap();
    game.play(Direction::Left);
    assert!(game.is_over());
    assert_eq!(Coach::new().review(&game).ending, Ending::LostAt(1));
}

#[test]
fn weights_serve_their_own_board_and_leave_the_others_as_they_are() {
    assert!(Trainer::for_size(size("5x5"), 0).is_none());
    let trainer = Trainer::for_size(size("2x4"), 0).unwrap();
    while trainer.play(10).is_some() {}
    let weights = Weights::from_bytes(&trainer.weights().to_bytes()).unwrap();
    assert_eq!(weights.size(), size("4x2"));

    let own = board("64 32 8 2/2 4 16 0");
    let other = board("64 32 8/4 16 2/2 0 0");
    let coach = Coach::new().with_weights(weights.clone());
    assert_ne!(coach.advise(own), Coach::new().advise(own));
    assert_eq!(coach.advise(other), Coach::new().advise(other));
    assert_eq!(Coach::from_weights(weights).basis(other), Basis::Unfamiliar);
}

#[test]
fn the_built_in_weights_are_under_their_limit() {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR"));
    let files =
        ["weights", "levels"].into_iter().flat_map(|name| folder.join(name).read_dir().unwrap());
    let bytes: u64 = files.map(|file| file.unwrap().metadata().unwrap().len()).sum();
    assert!(bytes < 16_000_000, "{bytes}");
}
