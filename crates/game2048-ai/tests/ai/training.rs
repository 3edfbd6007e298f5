//! Training, and its files.

use game2048_ai::{
    FileError,
    internal::{Network, Shape, Trainer},
};

/// The scores of the whole games among them.
fn train(trainer: &Trainer, total: u64) -> Vec<u64> {
    std::iter::from_fn(|| trainer.play(total)).filter_map(|game| game.score).collect()
}

#[test]
fn training_learns_and_resumes_exactly_from_a_checkpoint() {
    for (shape, games) in [(Shape::FourFives, 300), (Shape::TwiceFourSixes, 2000)] {
        let whole = Trainer::new(shape, 1);
        let [earlier, later] = [games / 2, games].map(|total| train(&whole, total));
        let first: u64 = earlier.iter().take(4).sum();
        let last: u64 = later.iter().rev().take(4).sum();
        assert!(last > 2 * first, "{shape:?}: {first}, then {last}");

        let first_half = Trainer::new(shape, 1);
        train(&first_half, games / 2);
        let resumed = Trainer::from_checkpoint(&first_half.to_checkpoint()).unwrap();
        assert_eq!(train(&resumed, games), later);
        assert!(Network::from_bytes(&resumed.network().to_bytes()).unwrap() == whole.network());
    }
}

#[test]
fn the_files_of_every_version_open() {
    let version_1: (&[u8], &[u8], _) = (
        include_bytes!("../fixtures/v1.weights.checkpoint"),
        include_bytes!("../fixtures/v1.weights"),
        Shape::FourFives,
    );
    let version_2: (&[u8], &[u8], _) = (
        include_bytes!("../fixtures/v2.weights.checkpoint"),
        include_bytes!("../fixtures/v2.weights"),
        Shape::TwiceFourSixes,
    );
    for (checkpoint, weights, shape) in [version_1, version_2] {
        let trainer = Trainer::from_checkpoint(checkpoint).unwrap();
        assert_eq!((trainer.identity(), trainer.games()), ((shape, 7), 1));
        assert!(Network::from_bytes(weights).unwrap() == trainer.network());
    }
}

#[test]
fn damaged_weights_are_refused() {
    let bytes = include_bytes!("../fixtures/v1.weights");
    for at in 0..bytes.len() {
        let mut flipped = bytes.to_vec();
        flipped[at] ^= 4;
        assert!(
            Network::from_bytes(&flipped).is_err() && Network::from_bytes(&bytes[..at]).is_err(),
            "byte {at}"
        );
    }
    assert_eq!(Network::from_bytes(b"game2048-weights 3\n....").err(), Some(FileError::Newer));
}

#[test]
fn a_file_is_judged_by_its_first_line() {
    let weights = include_bytes!("../fixtures/v1.weights");
    let checkpoint = include_bytes!("../fixtures/v1.weights.checkpoint");
    assert_eq!(Network::check_first_line(&weights[..64]), Ok(()));
    assert_eq!(Trainer::check_first_line(&checkpoint[..64]), Ok(()));
    assert_eq!(Network::check_first_line(checkpoint), Err(FileError::Foreign("game2048-weights")));
    assert_eq!(Trainer::check_first_line(weights), Err(FileError::Foreign("game2048-checkpoint")));
    assert_eq!(Network::check_first_line(b""), Err(FileError::Foreign("game2048-weights")));

    let past_64_bytes = format!("{:>60}\n", 1);
    for (ending, verdict) in [
        (" 1\n", Ok(())),
        (" 2\n", Ok(())),
        (" 3\n", Err(FileError::Newer)),
        (" 1", Err(FileError::Damaged)),
        (" one\n", Err(FileError::Damaged)),
        (&past_64_bytes, Err(FileError::Damaged)),
    ] {
        let weights = format!("game2048-weights{ending}");
        assert_eq!(Network::check_first_line(weights.as_bytes()), verdict, "{ending:?}");
        let checkpoint = format!("game2048-checkpoint{ending}");
        assert_eq!(Trainer::check_first_line(checkpoint.as_bytes()), verdict, "{ending:?}");
    }
}
