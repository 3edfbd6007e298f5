//! A batch's lanes against single games, and what it writes for a training loop.

use crate::common::{boards_4x4, chances, seeded};
use game2048_core::{
    Batch, BatchError, Board4x4, Direction, Directions, FourChance, Game, GameError, Kernel,
    RandomSource, Rules, SeededRng,
};
use proptest::prelude::*;

/// Sliding left merges two 1024s and ends the game, whichever tile comes.
const ONE_MOVE_LEFT: &str = "1024 1024 8 16/8 16 32 64/16 32 64 128/8 16 32 64";

#[test]
fn a_batch_refuses_what_it_cannot_hold() {
    let mut batch = Batch::new(FourChance::default(), 0..3);
    let huge = Board4x4::from_exponents([27; 16]).unwrap();
    assert!(matches!(batch.reset(0, huge, 0), Err(BatchError::TileTooLarge(_))));
    assert_eq!(
        batch.reset(3, Board4x4::default(), 0),
        Err(BatchError::NoSuchLane { lane: 3, lanes: 3 })
    );
    assert_eq!((batch.board(3), batch.slide_all().get(3)), (None, None));
    assert_eq!(Batch::new(FourChance::default(), []).step(&[]), Ok(()));
}

#[test]
fn a_lane_starts_as_a_game_does_from_every_kind_of_board() {
    let one_tile = "0000010000000000";
    let no_move = "1212212112122121";
    let full_with_a_pair = "1123456789abcdef";
    let largest_allowed = "qqqqqqqqqqqqqqqq";
    for text in [one_tile, no_move, full_with_a_pair, largest_allowed, ONE_MOVE_LEFT] {
        let board: Board4x4 = text.parse().unwrap();
        let mut game = Game::from_board(Rules::CLASSIC, board.into(), 9).unwrap();
        let mut batch = Batch::new(FourChance::CLASSIC, [1]);
        batch.step(&[Direction::Down]).unwrap();
        batch.reset(0, board, 9).unwrap();
        for direction in Direction::ALL.repeat(50) {
            assert_eq!(batch.board(0).unwrap(), game.board().try_into().unwrap(), "{text}");
            assert_eq!(batch.legal_moves(), [game.legal_moves()], "{text}");
            assert_eq!(batch.scores(), [game.score()], "{text}");
            assert_eq!(batch.move_counts(), [game.move_count() as u32], "{text}");
            game.play(direction);
            batch.step(&[direction]).unwrap();
        }
    }
}

#[test]
fn the_empty_board_which_a_game_refuses_is_a_lane_that_is_over() {
    let game = Game::from_board(Rules::CLASSIC, Board4x4::EMPTY.into(), 9);
    assert_eq!(game, Err(GameError::EmptyBoard));

    let mut batch = Batch::new(FourChance::CLASSIC, [1]);
    batch.reset(0, Board4x4::EMPTY, 9).unwrap();
    batch.step(&[Direction::Left]).unwrap();
    assert_eq!(batch.board(0), Some(Board4x4::EMPTY));
    assert_eq!((batch.legal_moves(), batch.move_counts()), (&[Directions::NONE][..], &[0][..]));
    batch.reset_finished(|_| Some(9));
    assert_eq!(batch.board(0), Some(Board4x4::opening(9, FourChance::CLASSIC)));
}

#[test]
fn rewards_and_done_flags_outlast_the_new_game_until_the_next_step() {
    let read = |batch: &Batch| {
        let mut rewards = [0.0; 40];
        let mut done = [false; 40];
        batch.write_rewards(&mut rewards).unwrap();
        batch.write_done(&mut done).unwrap();
        (rewards[35], (0..40).filter(|&lane| done[lane]).collect::<Vec<_>>())
    };
    let restarts: [fn(&mut Batch); 2] = [
        |batch| batch.reset_finished(|_| Some(1)),
        |batch| batch.reset(35, Board4x4::opening(1, FourChance::CLASSIC), 1).unwrap(),
    ];
    for restart in restarts {
        let mut batch = Batch::new(FourChance::CLASSIC, 0..40);
        batch.reset(35, ONE_MOVE_LEFT.parse().unwrap(), 0).unwrap();
        assert_eq!(read(&batch), (0.0, vec![]));
        batch.step(&[Direction::Left; 40]).unwrap();
        assert_eq!(read(&batch), (2048.0, vec![35]));
        restart(&mut batch);
        assert_eq!(read(&batch), (2048.0, vec![35]));
        batch.step(&[Direction::Left; 40]).unwrap();
        assert_eq!(read(&batch).1, [0usize; 0]);
    }
}

#[test]
fn a_lane_that_starts_with_no_move_is_done_until_the_next_step() {
    let done = |batch: &Batch| {
        let mut done = [false; 2];
        batch.write_done(&mut done).unwrap();
        done
    };
    let mut batch = Batch::new(FourChance::CLASSIC, 0..2);
    batch.reset(1, "1212212112122121".parse().unwrap(), 0).unwrap();
    assert_eq!(done(&batch), [false, true]);
    batch.reset_finished(|_| Some(1));
    assert_eq!(done(&batch), [false, true]);
    batch.step(&[Direction::Left; 2]).unwrap();
    assert_eq!(done(&batch), [false, false]);
}

#[test]
fn a_slice_of_another_length_is_refused_and_left_alone() {
    let batch = Batch::new(FourChance::CLASSIC, 0..3);
    let mut out = [7.0; 5];
    let refused = |expected| Err(BatchError::SliceLength { found: 5, expected });
    assert_eq!(batch.write_exponents(&mut out), refused(48));
    assert_eq!(batch.write_one_hot(2, &mut out), refused(96));
    assert_eq!(batch.write_one_hot(0, &mut out), Err(BatchError::NoPlanes));
    assert_eq!(batch.write_legal_masks(&mut out), refused(12));
    assert_eq!(batch.write_rewards(&mut out), refused(3));
    assert_eq!(batch.write_done(&mut out), refused(3));
    assert_eq!(out, [7.0; 5]);
    assert_eq!(Batch::new(FourChance::CLASSIC, []).write_one_hot::<u8>(18, &mut []), Ok(()));
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn observations_and_masks_show_each_lane(boards in prop::collection::vec(boards_4x4(), 1..70), planes in 1..30u8) {
        let lanes = boards.len();
        let mut batch = Batch::new(FourChance::CLASSIC, 0..lanes as u64);
        for (lane, &board) in boards.iter().enumerate() {
            _ = batch.reset(lane, board, 0);
        }
        let mut exponents = vec![9.0f32; lanes * 16];
        let mut one_hot = vec![9u8; lanes * usize::from(planes) * 16];
        let mut masks = vec![true; lanes * 4];
        batch.write_exponents(&mut exponents).unwrap();
        batch.write_one_hot(planes, &mut one_hot).unwrap();
        batch.write_legal_masks(&mut masks).unwrap();

        for (lane, one_hot) in one_hot.chunks(usize::from(planes) * 16).enumerate() {
            let board = batch.board(lane).unwrap();
            prop_assert_eq!(&exponents[16 * lane..][..16], board.exponents().map(f32::from));
            prop_assert_eq!(&masks[4 * lane..][..4], Direction::ALL.map(|to| board.slide(to).moved));
            for (plane, marks) in (0..).zip(one_hot.chunks(16)) {
                let is_marked = |exponent| exponent == plane || plane == planes - 1 && exponent > plane;
                prop_assert_eq!(marks, board.exponents().map(is_marked).map(u8::from));
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn each_lane_plays_its_games(seed: u32, chance in chances(), starts in prop::collection::vec(boards_4x4(), 1..90)) {
        let rules = Rules::default().with_four_chance(chance);
        for kernel in Kernel::available() {
            let mut seeds = u64::from(seed)..;
            let mut rng = SeededRng::new(1);
            let mut games: Vec<Game> = seeds.by_ref().take(starts.len()).map(|seed| Game::new(rules, seed)).collect();
            let mut batch = Batch::new(rules.four_chance(), games.iter().filter_map(Game::seed)).with_kernel(kernel);
            for (lane, &start) in starts.iter().enumerate().step_by(2) {
                if let Ok(game) = Game::from_board(rules, start.into(), 5) && batch.reset(lane, start, 5).is_ok() {
                    games[lane] = game;
                }
            }
            for _ in 0..300 {
                let moves: Vec<Direction> = games.iter().map(|_| Direction::ALL[rng.next_u32() as usize % 4]).collect();
                batch.step(&moves).unwrap();
                let points: Vec<u64> = games.iter_mut().zip(moves).map(|(game, to)| game.play(to).map_or(0, |turn| turn.points)).collect();
                batch.reset_finished(|finished| {
                    let game = &mut games[finished.lane];
                    assert!(game.is_over() && (game.board(), game.score()) == (finished.board.into(), finished.score));
                    *game = Game::new(rules, seeds.next()?);
                    game.seed()
                });
                let observations = batch.observations().to_vec();
                for (lane, game) in games.iter().enumerate() {
                    prop_assert!(!game.is_over(), "lane {lane} was not started again");
                    prop_assert_eq!(&observations[16 * lane..][..16], Board4x4::try_from(game.board()).unwrap().exponents());
                    prop_assert_eq!((batch.scores()[lane], u64::from(batch.points()[lane])), (game.score(), points[lane]));
                    prop_assert_eq!((batch.legal_moves()[lane], batch.move_counts()[lane] as usize), (game.legal_moves(), game.move_count()));
                }
            }
        }
    }
}
