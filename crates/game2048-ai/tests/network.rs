//! Training, weights, search and review.

use std::{
    cell::Cell,
    ops::ControlFlow,
    sync::{Arc, LazyLock},
};

use game2048_ai::{Budget, Coach, FileError, Knowledge, Network, Review, Scale, Shape, Trainer};
use game2048_core::{Board, Direction, FourChance, Game, RandomSource, Rules, SeededRng, Size};

fn coach() -> Coach {
    static NETWORK: LazyLock<Arc<Network>> =
        LazyLock::new(|| Arc::new(Network::from_bytes(game2048_assets::WEIGHTS).unwrap()));
    Coach::new(FourChance::default(), Knowledge::Network(NETWORK.clone()))
}

fn play(game: &mut Game, coach: &mut Coach, depth: u8, moves: usize) {
    for _ in 0..moves {
        let Some(best) = coach.advise(game.board(), Budget::Depth(depth)).best() else { return };
        game.play(best);
    }
}

fn review(game: &Game) -> Review {
    let budget = Budget::usual(Size::CLASSIC);
    Review::new(&coach(), game.turns(), game.move_count(), budget, &|_| ControlFlow::Continue(()))
        .unwrap()
}

#[test]
fn training_learns_and_resumes_exactly_from_a_checkpoint() {
    let train = |trainer: &Trainer, total| {
        std::iter::from_fn(|| trainer.play(total)).map(|game| game.score).collect::<Vec<_>>()
    };
    let whole = Trainer::new(Shape::FourFives, 1);
    let first_half = Trainer::new(Shape::FourFives, 1);
    let scores = train(&whole, 300);
    assert!(scores[250..].iter().sum::<u64>() > 2 * scores[..50].iter().sum::<u64>());
    train(&first_half, 150);
    let resumed = Trainer::from_checkpoint(&first_half.to_checkpoint()).unwrap();
    assert_eq!(train(&resumed, 300), scores[150..]);
    assert!(Network::from_bytes(&resumed.network().to_bytes()).unwrap() == whole.network());
}

#[test]
fn version_1_files_open() {
    let trainer =
        Trainer::from_checkpoint(include_bytes!("fixtures/v1.weights.checkpoint")).unwrap();
    assert_eq!((trainer.identity(), trainer.games()), ((Shape::FourFives, 7), 1));
    let network = Network::from_bytes(include_bytes!("fixtures/v1.weights")).unwrap();
    assert!(network == trainer.network());
}

#[test]
fn damaged_weights_are_refused() {
    let bytes = include_bytes!("fixtures/v1.weights");
    for at in 0..bytes.len() {
        let mut flipped = bytes.to_vec();
        flipped[at] ^= 4;
        assert!(
            Network::from_bytes(&flipped).is_err() && Network::from_bytes(&bytes[..at]).is_err(),
            "byte {at}"
        );
    }
    assert_eq!(Network::from_bytes(b"game2048-weights 2\n....").err(), Some(FileError::Newer));
}

#[test]
fn a_file_is_judged_by_its_first_line() {
    let weights = include_bytes!("fixtures/v1.weights");
    let checkpoint = include_bytes!("fixtures/v1.weights.checkpoint");
    assert_eq!(Network::check_first_line(&weights[..64]), Ok(()));
    assert_eq!(Trainer::check_first_line(&checkpoint[..64]), Ok(()));
    assert_eq!(Network::check_first_line(checkpoint), Err(FileError::Foreign("game2048-weights")));
    assert_eq!(Trainer::check_first_line(weights), Err(FileError::Foreign("game2048-checkpoint")));
    assert_eq!(Network::check_first_line(b""), Err(FileError::Foreign("game2048-weights")));

    let past_64_bytes = format!("{:>60}\n", 1);
    for (ending, verdict) in [
        (" 1\n", Ok(())),
        (" 2\n", Err(FileError::Newer)),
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

#[test]
fn a_deadline_gives_the_deepest_search_that_was_completed() {
    // The network judges the first, and the heuristic the second.
    for board in ["512 64 8 2/256 32 4 8/4 2 16 2/2 8 0 0", "64 32 8/4 16 2/2 0 0"] {
        let board: Board = board.parse().unwrap();
        let by_depth: Vec<_> =
            (1..=6).map(|depth| coach().advise(board, Budget::Depth(depth))).collect();
        assert_eq!(coach().advise_until(board, &|| true), by_depth[0]);
        assert_eq!(coach().advise_until(board, &|| false), by_depth[5]);

        // Depth 2 asks once for each legal move, so the fifth question cuts depth 3 short.
        let asked = Cell::new(0);
        let is_time_up = || asked.replace(asked.get() + 1) >= 4;
        assert_eq!(coach().advise_until(board, &is_time_up), by_depth[1]);
        assert_eq!(asked.get(), 5);
    }
}

#[test]
fn the_embedded_weights_are_small_and_play_well() {
    assert!(game2048_assets::WEIGHTS.len() <= 8_000_000);
    let score = |seed| {
        let mut game = Game::new(Rules::default(), seed);
        play(&mut game, &mut coach(), 1, usize::MAX);
        game.score()
    };
    assert!((0..100).map(score).sum::<u64>() / 100 > 75_000);
}

#[test]
fn a_deeper_value_is_the_mean_of_the_best_replies_in_any_symmetry() {
    let board: Board = "512 64 8 2/256 32 4 0/4 2 0 0/2 0 0 0".parse().unwrap();
    let mut coach = coach();
    let slide = board.slide(Direction::Right);
    let chance = FourChance::default();
    let replies = slide.board.spawns(chance).map(|(spawn, share)| {
        share * coach.advise(slide.board.with_spawn(spawn), Budget::Depth(2)).ranking()[0].1
    });
    let expected = slide.points as f64 + replies.sum::<f64>();
    assert!(
        (coach.advise(board, Budget::Depth(3)).values[Direction::Right as usize].unwrap()
            - expected)
            .abs()
            < 1e-6
    );
    let turned = "2 4 256 512/0 2 32 64/0 0 4 8/0 0 0 2".parse().unwrap();
    assert!(
        (coach.advise(turned, Budget::Depth(3)).values[Direction::Down as usize].unwrap()
            - expected)
            .abs()
            < 1e-6
    );
}

#[test]
fn tiles_beyond_the_network_get_sensible_play_and_an_honest_label() {
    let board = "1048576 131072 65536 0/0 0 0 0/0 0 0 0/0 0 0 2".parse().unwrap();
    assert_eq!(coach().advise(board, Budget::Depth(1)).scale, Scale::Rating);
    // 520 moves take a 1024, built in the 13 cells that are left.
    let lasts = |&seed: &u64| {
        let mut game = Game::from_board(Rules::default(), board, seed).unwrap();
        play(&mut game, &mut coach(), 2, 520);
        !game.is_over()
    };
    let lasted = (0..20).filter(lasts).count();
    assert!(lasted >= 14, "{lasted}");
}

#[test]
fn the_heuristic_search_wins_on_other_sizes() {
    for size in ["5x5", "6x4"] {
        let mut game = Game::new(Rules::new(size.parse().unwrap()), 1);
        play(&mut game, &mut coach(), 2, 1200);
        assert!(game.is_won(), "{size}");
    }
}

#[test]
fn review_praises_the_coach_finds_a_planted_blunder_and_faults_random_play() {
    let mut game = Game::new(Rules::default(), 1);
    let mut coach = coach();
    play(&mut game, &mut coach, 3, 900);
    let own = review(&game);
    assert_eq!((own.accuracy, own.mistakes.len(), own.values.len()), (100.0, 0, 900));

    let worst = loop {
        let ranking = coach.advise(game.board(), Budget::Depth(3)).ranking();
        match ranking[..] {
            [(_, most), .., (worst, least)] if least < 0.9 * most => break worst,
            _ => game.play(ranking[0].0),
        };
    };
    game.play(worst);
    let planted = game.move_count();
    play(&mut game, &mut coach, 3, 50);
    let found: Vec<_> =
        review(&game).mistakes.iter().map(|mistake| (mistake.number, mistake.played)).collect();
    assert_eq!(found, [(planted, worst)]);

    let mut random = Game::new(Rules::default(), 1);
    let mut rng = SeededRng::new(1);
    while !random.is_over() {
        random.play(Direction::ALL[rng.next_u32() as usize % 4]);
    }
    assert!(review(&random).accuracy < 70.0);
}

#[test]
fn a_game_lost_to_an_unlucky_spawn_has_no_mistake() {
    let from = |board, seed, moves| {
        let mut game = Game::from_board(Rules::default(), board, seed).unwrap();
        play(&mut game, &mut coach(), 3, moves);
        game
    };
    let crowded = "0 2 4 8/8 16 2048 64/1024 32 512 128/32 4096 16 256".parse().unwrap();
    let mut endings = (0..1000).map(|seed| {
        let last = from(crowded, seed, usize::MAX).last_turn().unwrap().before;
        (0..40).map(|seed| from(last, seed, 1)).partition::<Vec<Game>, _>(Game::is_over)
    });
    let (lost, alive) =
        endings.find(|(lost, alive)| !lost.is_empty() && !alive.is_empty()).unwrap();
    assert_eq!(review(&lost[0]), review(&alive[0]));
    assert!(review(&lost[0]).mistakes.is_empty());
}
