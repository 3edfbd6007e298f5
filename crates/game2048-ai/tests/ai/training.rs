//! Training, and its files.

use std::{fs, path::Path};

use game2048_ai::{
    Basis, Coach, FileError, Weights,
    train::{Shape, Trainer},
};
use game2048_core::{Game, Rules};

/// Trains until `total` games are played, and returns the scores of the whole games.
fn train(trainer: &Trainer, total: u64) -> Vec<u64> {
    std::iter::from_fn(|| trainer.play(total)).filter_map(|game| game.score).collect()
}

/// Reads a fixture. Each was written after one training game with the seed 7.
fn fixture(name: &str) -> Vec<u8> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)).unwrap()
}

fn resume(name: &str) -> Trainer {
    Trainer::from_checkpoint(&fixture(&format!("{name}.weights.checkpoint"))).unwrap()
}

fn assert_learns_and_resumes_exactly(start: impl Fn() -> Trainer, games: u64) {
    let whole = start();
    let [earlier, later] = [games / 2, games].map(|total| train(&whole, total));
    let first: u64 = earlier.iter().take(4).sum();
    let last: u64 = later.iter().rev().take(4).sum();
    assert!(last > 2 * first, "{first}, then {last}");

    let first_half = start();
    train(&first_half, games / 2);
    let resumed = Trainer::from_checkpoint(&first_half.to_checkpoint()).unwrap();
    assert_eq!(train(&resumed, games), later);
    let reloaded = Weights::from_bytes(&resumed.weights().to_bytes()).unwrap();
    assert!(reloaded.to_bytes() == whole.weights().to_bytes());
}

#[test]
fn a_new_run_learns_and_resumes_exactly_from_a_checkpoint() {
    assert_learns_and_resumes_exactly(|| Trainer::new(1), 4000);
    assert_learns_and_resumes_exactly(
        || Trainer::for_size("3x4".parse().unwrap(), 1).unwrap(),
        4000,
    );
}

#[test]
fn a_run_of_version_1_learns_and_resumes_exactly_from_a_checkpoint() {
    assert_learns_and_resumes_exactly(|| resume("v1"), 300);
}

fn assert_checkpoint_resumes(name: &str, shape: Shape) {
    let trainer = resume(name);
    assert_eq!((trainer.shape(), trainer.seed(), trainer.games()), (shape, 7, 1));
    assert!(trainer.weights().to_bytes() == fixture(&format!("{name}.weights")));
    assert!(trainer.play(2).is_some_and(|game| game.moves > 0));
}

#[test]
fn the_checkpoints_of_every_version_resume() {
    assert_checkpoint_resumes("v1", Shape::FourFives);
    assert_checkpoint_resumes("v1-8x5", Shape::EightFives);
    assert_checkpoint_resumes("v2", Shape::TwiceFourSixes);
    assert_checkpoint_resumes("v3", Shape::TwiceFourSixes);
    assert_checkpoint_resumes("v3-3x3", Shape::TwiceFourSixes);
}

#[test]
#[ignore = "needs 2.5 GB of memory"]
fn the_checkpoints_of_the_largest_shapes_resume() {
    assert_checkpoint_resumes("v1-4x6", Shape::FourSixes);
    assert_checkpoint_resumes("v1-8x6", Shape::EightSixes);
}

#[test]
fn the_weights_of_every_shape_load() {
    for name in ["v1", "v1-8x5", "v1-4x6", "v1-8x6", "v2", "v3", "v3-3x3"] {
        let bytes = fixture(&format!("{name}.weights"));
        let weights = Weights::from_bytes(&bytes).unwrap();
        assert!(weights.to_bytes() == bytes, "{name}");
        let opening = Game::new(Rules::new(weights.size()), 1).board();
        let coach = Coach::from_weights(weights);
        assert!(coach.best_move(opening).is_some() && coach.basis(opening) < Basis::Unfamiliar);
    }
}

#[test]
fn released_weights_give_the_values_that_their_release_gave() {
    for (name, value) in [
        ("v1", 1384.0),
        ("v1-8x5", 1312.0),
        ("v1-4x6", 1408.0),
        ("v1-8x6", 1376.0),
        ("v2", 41.3714),
    ] {
        let weights = Weights::from_bytes(&fixture(&format!("{name}.weights"))).unwrap();
        let coach = Coach::from_weights(weights).with_depth(1);
        let advice = coach.advise("16 8 4 2/4 2 0 0/2 0 0 0/0 0 0 0".parse().unwrap());
        let down = advice.on(game2048_core::Direction::Down).unwrap();
        assert!((down.value - value).abs() < 0.001, "{name}: {down:?}");
    }
}

#[test]
fn damaged_weights_are_refused() {
    let bytes = include_bytes!("../fixtures/v1.weights");
    for at in 0..bytes.len() {
        let mut flipped = bytes.to_vec();
        flipped[at] ^= 4;
        assert!(
            Weights::from_bytes(&flipped).is_err() && Weights::from_bytes(&bytes[..at]).is_err(),
            "byte {at}"
        );
    }
    assert_eq!(Weights::from_bytes(b"game2048-weights 4\n....").err(), Some(FileError::Newer));
}

#[test]
fn a_file_is_judged_by_its_first_line() {
    let weights = include_bytes!("../fixtures/v1.weights");
    let checkpoint = include_bytes!("../fixtures/v1.weights.checkpoint");
    assert_eq!(Weights::check_first_line(&weights[..64]), Ok(()));
    assert_eq!(Trainer::check_first_line(&checkpoint[..64]), Ok(()));
    assert_eq!(Weights::check_first_line(checkpoint), Err(FileError::Foreign("game2048-weights")));
    assert_eq!(Trainer::check_first_line(weights), Err(FileError::Foreign("game2048-checkpoint")));
    assert_eq!(Weights::check_first_line(b""), Err(FileError::Foreign("game2048-weights")));

    let past_64_bytes = format!("{:>60}\n", 1);
    for (ending, verdict) in [
        (" 1\n", Ok(())),
        (" 3\n", Ok(())),
        (" 4\n", Err(FileError::Newer)),
        (" 1", Err(FileError::Damaged)),
        (" one\n", Err(FileError::Damaged)),
        (&past_64_bytes, Err(FileError::Damaged)),
    ] {
        let weights = format!("game2048-weights{ending}");
        assert_eq!(Weights::check_first_line(weights.as_bytes()), verdict, "{ending:?}");
        let checkpoint = format!("game2048-checkpoint{ending}");
        assert_eq!(Trainer::check_first_line(checkpoint.as_bytes()), verdict, "{ending:?}");
    }
}
