//! Every kernel that this processor has, against the plain routine in `Board::movements`.

mod common;

use common::{boards_of, seeded};
use game2048_core::{
    Batch, BatchError, Board, Board4x4, Direction, FourChance, Game, Kernel, RandomSource, Rules,
    SeededRng, Size, Slides, Tile,
};
use proptest::prelude::*;

#[track_caller]
fn assert_plain(board: Board4x4, slides: Slides) {
    for direction in Direction::ALL {
        let mut after = Board::empty(Size::CLASSIC);
        let mut points = 0;
        for movement in Board::from(board).movements(direction) {
            after = after.with(movement.to, movement.merged_into.or(Some(movement.tile)));
            points += movement.merged_into.map_or(0, Tile::value);
        }
        let found = slides.get(direction);
        assert_eq!(
            (found.board.into(), found.points, found.moved),
            (after, points, after != board.into()),
            "{board} {direction}"
        );
    }
}

#[test]
fn the_expected_kernel_is_among_those_tested() {
    let names: Vec<&str> = Kernel::available().map(Kernel::name).collect();
    #[cfg(target_arch = "x86_64")]
    assert_eq!(
        names.contains(&"avx2"),
        is_x86_feature_detected!("avx2") && is_x86_feature_detected!("bmi2")
    );
    assert_eq!(names.contains(&"neon"), cfg!(target_arch = "aarch64"));
    assert_eq!(names.last(), Some(&"portable"));
}

#[test]
fn every_line_of_four_cells_up_to_131072_slides_right_in_each_direction() {
    let boards: Vec<Board4x4> = (0..18u32.pow(4))
        .flat_map(|code| {
            let line = [1, 18, 324, 5832].map(|unit| (code / unit % 18) as u8);
            let place = code as usize % 7 % 4;
            [(4, 1), (1, 4)].map(|(line_step, step)| {
                let mut cells = [0; 16];
                (0..4).for_each(|depth| cells[place * line_step + depth * step] = line[depth]);
                Board4x4::from_exponents(cells).unwrap()
            })
        })
        .collect();
    let expected: Vec<Slides> = boards.iter().map(|board| board.slide_all()).collect();
    boards.iter().zip(&expected).for_each(|(&board, &slides)| assert_plain(board, slides));
    for kernel in Kernel::available() {
        let mut batch =
            Batch::new(FourChance::default(), 0..boards.len() as u64).with_kernel(kernel);
        for (lane, &board) in boards.iter().enumerate() {
            assert_eq!(kernel.slide_all(board), expected[lane], "{} {board}", kernel.name());
            batch.reset(lane, board, 0).unwrap();
        }
        let lookahead = batch.slide_all();
        (0..boards.len()).for_each(|lane| {
            assert_eq!(lookahead.get(lane), Some(expected[lane]), "{}", kernel.name())
        });
    }
}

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

fn boards() -> impl Strategy<Value = Board4x4> {
    boards_of(Size::CLASSIC).prop_map(|board| board.try_into().unwrap())
}

proptest! {
    #![proptest_config(seeded(5000))]

    #[test]
    fn every_kernel_slides_any_board(board in boards()) {
        Kernel::available().for_each(|kernel| assert_plain(board, kernel.slide_all(board)));
    }

    #[test]
    fn a_draw_gives_the_same_tile_as_on_a_board(board in boards(), draw: u32) {
        let general = Board::from(board);
        let chance = FourChance::default();
        let expected = general.spawn_for(draw, chance).map_or(general, |spawn| general.with_spawn(spawn));
        prop_assert_eq!(Board::from(board.with_draw(draw, chance)), expected);
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn each_lane_plays_its_games(seed: u32, percent in 0..=100u8, starts in prop::collection::vec(boards(), 1..90)) {
        let rules = Rules::default().with_four_chance(FourChance::from_percent(percent).unwrap());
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
