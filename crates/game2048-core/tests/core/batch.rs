//! A batch's lanes against single games, and what it writes for a training loop.

use crate::common::{board, chances, seeded, small_boards};
use game2048_core::{
    Batch, BatchError, Board, Board4x4, Direction, Directions, FourChance, Game, GameError, Kernel,
    Playout, RandomSource, Rules, SeededRng, Size, Tile,
};
use proptest::prelude::*;

/// Sliding left merges two 1024s and ends the game, whichever tile comes.
const ONE_MOVE_LEFT: &str = "1024 1024 8 16/8 16 32 64/16 32 64 128/8 16 32 64";

#[test]
fn a_batch_refuses_what_it_cannot_hold() {
    let mut batch = Batch::new(FourChance::default(), 0..3);
    let huge = Board4x4::from_exponents([27; 16]).unwrap();
    assert!(matches!(batch.set_board(0, huge, 0), Err(BatchError::TileTooLarge(_))));
    assert_eq!(
        batch.set_board(3, Board4x4::default(), 0),
        Err(BatchError::NoSuchLane { lane: 3, lanes: 3 })
    );
    assert_eq!(batch.reset(3, 0), Err(BatchError::NoSuchLane { lane: 3, lanes: 3 }));
    assert_eq!((batch.board(3), batch.lane(3), batch.slide_all().get(3)), (None, None, None));
    assert_eq!(Batch::new(FourChance::default(), []).step(&[]), Ok(()));
}

#[test]
fn a_batch_refuses_a_game_under_other_rules() {
    let rules = |size: &str| Rules::new(size.parse().unwrap());
    let too_large = Batch::with_rules(rules("5x2"), 0..3).err();
    assert_eq!(too_large, Some(BatchError::BoardTooLarge(Size::new(5, 2).unwrap())));

    let mut batch = Batch::with_rules(rules("2x2"), 0..3).unwrap();
    let huge = board("1073741824 1073741824/0 0");
    let no_fours = rules("2x2").with_four_chance(FourChance::from_percent(0).unwrap());
    for (result, cause) in [
        (
            batch.set_board(0, board("2 0 0/0 0 0"), 0),
            "the board is 3x2, but the batch plays on 2x2",
        ),
        (batch.set_lane(0, &Playout::new(rules("5x5"), 0)), "the board is 5x5"),
        (batch.set_lane(0, &Playout::new(no_fours, 0)), "is 0%, but the batch's is 10%"),
        (batch.set_lane(0, &Playout::from_board(rules("2x2"), huge, 0).unwrap()), "too large"),
    ] {
        assert!(result.as_ref().unwrap_err().to_string().contains(cause), "{result:?}");
    }
    assert_eq!(batch.lane(0), Some(Playout::new(rules("2x2"), 0)));
}

#[test]
fn a_lane_that_has_outgrown_the_largest_start_can_be_copied() {
    let mut batch = Batch::new(FourChance::CLASSIC, 0..2);
    batch.set_board(0, "qqqqqqqqqqqqqqqq".parse().unwrap(), 0).unwrap();
    for direction in [Direction::Left, Direction::Left, Direction::Up, Direction::Up] {
        batch.step(&[direction; 2]).unwrap();
    }
    let game = batch.lane(0).unwrap();
    assert_eq!(game.largest_tile(), Tile::from_exponent(30).unwrap());
    batch.set_lane(1, &game).unwrap();
    assert_eq!(batch.lane(1), Some(game));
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
        batch.set_board(0, board, 9).unwrap();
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
    batch.set_board(0, Board4x4::EMPTY, 9).unwrap();
    batch.step(&[Direction::Left]).unwrap();
    assert_eq!(batch.board(0), Some(Board4x4::EMPTY));
    assert_eq!((batch.legal_moves(), batch.move_counts()), (&[Directions::NONE][..], &[0][..]));
    batch.reset_finished(|_| Some(9));
    assert_eq!(batch.board(0), Some(Board4x4::opening(9, FourChance::CLASSIC)));
}

#[test]
fn a_done_flag_outlasts_reset_finished_but_not_the_setting_of_its_lane() {
    let read = |batch: &Batch| {
        let mut rewards = [0.0; 40];
        let mut done = [false; 40];
        batch.write_rewards(&mut rewards).unwrap();
        batch.write_done(&mut done).unwrap();
        (rewards[35], (0..40).filter(|&lane| done[lane]).collect::<Vec<_>>())
    };
    let mut ended = Batch::new(FourChance::CLASSIC, 0..40);
    ended.set_board(35, ONE_MOVE_LEFT.parse().unwrap(), 0).unwrap();
    assert_eq!(read(&ended), (0.0, vec![]));
    ended.step(&[Direction::Left; 40]).unwrap();
    assert_eq!(read(&ended), (2048.0, vec![35]));

    let mut batch = ended.clone();
    batch.reset_finished(|_| Some(1));
    assert_eq!(read(&batch), (2048.0, vec![35]));
    batch.step(&[Direction::Left; 40]).unwrap();
    assert_eq!(read(&batch).1, [0usize; 0]);

    type Restart = fn(&mut Batch) -> Result<(), BatchError>;
    let restarts: [Restart; 3] = [
        |batch| batch.reset(35, 1),
        |batch| batch.set_board(35, Board4x4::opening(1, FourChance::CLASSIC), 1),
        |batch| batch.set_lane(35, &Playout::new(Rules::CLASSIC, 1)),
    ];
    for restart in restarts {
        let mut batch = ended.clone();
        restart(&mut batch).unwrap();
        assert_eq!(read(&batch), (2048.0, vec![]));
        assert_eq!(batch.lane(35), Some(Playout::new(Rules::CLASSIC, 1)));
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
    batch.set_board(1, "1212212112122121".parse().unwrap(), 0).unwrap();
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

/// A batch whose lanes start from `boards`, except for those whose tiles are too large.
pub fn batch_of(boards: &[Board], chance: FourChance) -> Batch<Board> {
    let rules = Rules::new(boards[0].size()).with_four_chance(chance);
    let mut batch = Batch::with_rules(rules, 0..boards.len() as u64).unwrap();
    for (lane, &board) in boards.iter().enumerate() {
        _ = batch.set_board(lane, board, 5);
    }
    batch
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn observations_and_masks_show_each_lane(boards in small_boards(1..70), planes in 1..30u8) {
        let lanes = boards.len();
        let cells = boards[0].size().cell_count();
        let batch = batch_of(&boards, FourChance::CLASSIC);
        let mut exponents = vec![9.0f32; lanes * cells];
        let mut one_hot = vec![9u8; lanes * usize::from(planes) * cells];
        let mut masks = vec![true; lanes * 4];
        batch.write_exponents(&mut exponents).unwrap();
        batch.write_one_hot(planes, &mut one_hot).unwrap();
        batch.write_legal_masks(&mut masks).unwrap();

        for (lane, one_hot) in one_hot.chunks(usize::from(planes) * cells).enumerate() {
            let board = batch.board(lane).unwrap();
            prop_assert_eq!(&exponents[cells * lane..][..cells], Vec::from_iter(board.exponents().into_iter().map(f32::from)));
            prop_assert_eq!(&masks[4 * lane..][..4], Direction::ALL.map(|to| board.slide(to).moved));
            for (plane, marks) in (0..).zip(one_hot.chunks(cells)) {
                let is_marked = |exponent| exponent == plane || plane == planes - 1 && exponent > plane;
                prop_assert_eq!(marks, Vec::from_iter(board.exponents().into_iter().map(is_marked).map(u8::from)));
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(50))]

    #[test]
    fn each_lane_plays_its_games(seed: u32, chance in chances(), starts in small_boards(1..90)) {
        for kernel in Kernel::available() {
            let mut seeds = u64::from(seed)..;
            let mut rng = SeededRng::new(1);
            let mut batch = batch_of(&starts, chance).with_kernel(kernel);
            let rules = batch.rules();
            let mut games = Vec::new();
            for (lane, &start) in starts.iter().enumerate() {
                match Playout::from_board(rules, start, 5) {
                    Ok(game) if batch.board(lane) == Some(start) => games.push(game),
                    _ => {
                        batch.reset(lane, 7).unwrap();
                        games.push(Playout::new(rules, 7));
                    }
                }
            }
            for _ in 0..200 {
                let moves: Vec<Direction> = games.iter().map(|_| Direction::ALL[rng.next_u32() as usize % 4]).collect();
                batch.step(&moves).unwrap();
                let turns = Vec::from_iter(games.iter_mut().zip(moves).map(|(game, to)| game.play(to)));
                batch.reset_finished(|finished| {
                    let game = &mut games[finished.lane];
                    assert!(game.is_over() && (game.board(), game.score()) == (finished.board, finished.score));
                    let seed = seeds.next()?;
                    *game = Playout::new(rules, seed);
                    Some(seed)
                });
                for (lane, (game, turn)) in games.iter().zip(turns).enumerate() {
                    prop_assert!(!game.is_over(), "lane {lane} was not started again");
                    prop_assert_eq!(&batch.lane(lane).unwrap(), game);
                    prop_assert_eq!(u64::from(batch.points()[lane]), turn.map_or(0, |turn| turn.points));
                    prop_assert_eq!((batch.blocked()[lane], batch.legal_moves()[lane]), (turn.is_none(), game.legal_moves()));
                }
            }
        }
    }
}
