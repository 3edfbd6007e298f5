//! Advice for a player of a given level.

use game2048_ai::{Basis, Coach, Grade, Habit, Level, ReasonKind, Weights, train};
use game2048_core::{Board, Direction, FourChance, SeededRng, Size};

use crate::{at_level, board, is_cornered, players::typical_game};

const PEOPLE: [Level; 4] = [Level::Tile512, Level::Tile1024, Level::Tile2048, Level::Tile4096];
const TIDY_2048: &str = "2048 512 128 64/4 8 16 32/0 2 4 2/0 0 0 2";

#[test]
fn the_names_that_scripts_rely_on_stay() {
    assert_eq!(Level::ALL.map(Level::name).join(" "), "512 1024 2048 4096 coach");
    assert_eq!(
        Habit::ALL.map(Habit::name).join(" "),
        "corner full_row chain direction trouble last_merges"
    );
    assert_eq!(Level::ALL.map(|level| level.to_string().parse()), Level::ALL.map(Ok));
    assert_eq!(Level::ALL.map(Level::above)[3..], [Level::Coach; 2]);
}

#[test]
fn pulling_a_2048_out_of_its_corner_is_a_mistake_for_a_person() {
    let down = |level| *at_level(level).advise(board(TIDY_2048)).on(Direction::Down).unwrap();
    for level in PEOPLE {
        assert!(down(level).grade.is_mistake(), "{level}");
        assert_eq!(down(level).reason.unwrap().kind(), ReasonKind::LeavesCorner);
    }
    assert_eq!(down(Level::Coach).grade, Grade::Fine);
}

#[test]
fn each_level_makes_its_tile_in_about_half_of_its_games() {
    for level in PEOPLE {
        let makes_tile =
            |&seed: &u64| Some(typical_game(level, seed).largest_tile()) >= level.tile();
        let made = (0..100).filter(makes_tile).count();
        assert!((38..=62).contains(&made), "{level}: {made}");
    }
}

#[test]
fn a_stronger_player_has_a_better_chance() {
    let board = board("1024 256 64 16/2 4 8 4/0 0 2 2/0 0 0 0");
    let chances = Level::ALL.map(|level| at_level(level).advise(board).verdicts[0].chance);
    assert!(chances.is_sorted() && chances[0] < Some(0.3) && chances[3] > Some(0.8), "{chances:?}");
}

#[test]
fn the_recommended_move_keeps_the_corner_of_a_roomy_board() {
    for level in PEOPLE {
        let coach = at_level(level);
        let keeps = |board: Board, direction| is_cornered(board.slide(direction).board);
        let has_choice = |board: &Board| {
            let kept = board.legal_moves().iter().filter(|&direction| keeps(*board, direction));
            is_cornered(*board) && board.empty_cells().count() >= 5 && kept.count() > 0
        };
        let games = [1, 2, 3].map(|seed| typical_game(level, seed));
        let boards = games.iter().flat_map(|game| game.turns().skip(60).map(|turn| turn.before));
        let boards = Vec::from_iter(boards.filter(has_choice).take(300));
        let leaves = |board: &&Board| !keeps(**board, coach.best_move(**board).unwrap());
        let left = boards.iter().filter(leaves).count();
        assert!(50 * left <= boards.len(), "{level}: {left} of {}", boards.len());
    }
}

#[test]
fn a_review_and_a_hint_agree() {
    let coach = Coach::new().with_rising_level(Level::Tile512);
    let game = typical_game(Level::Tile1024, 1);
    let review = coach.review(&game);
    assert_eq!(review.level, Level::Tile512);
    for (turn, judged) in game.turns().zip(&review.moves) {
        let advice = coach.advise(turn.before);
        assert_eq!(judged.grade, advice.on(turn.direction).unwrap().grade);
        assert_eq!(coach.best_move(turn.before), Some(advice.verdicts[0].direction));
    }
}

#[test]
fn only_a_rising_level_follows_the_largest_tile() {
    let used = |coach: &Coach, largest| {
        coach.advise(board(&format!("{largest} 4 0 0/2 0 0 0/0 0 0 0/0 0 0 0"))).level
    };
    let rising = Coach::new().with_rising_level(Level::Tile1024);
    assert_eq!(
        [8, 1024, 2048, 4096, 8192].map(|largest| used(&rising, largest).name()),
        ["1024", "1024", "2048", "4096", "coach"]
    );
    assert_eq!(used(&at_level(Level::Tile1024), 8192), Level::Tile1024);
}

#[test]
fn where_no_level_applies_the_coach_answers_as_itself() {
    let small = board("4 2 0/0 8 0/0 0 2");
    assert_eq!(at_level(Level::Tile512).advise(small), Coach::new().advise(small));
    let tidy = board(TIDY_2048);
    assert_eq!(at_level(Level::Coach).advise(tidy), Coach::new().advise(tidy));
    let older = Weights::from_bytes(include_bytes!("../fixtures/v1.weights")).unwrap();
    assert_eq!(at_level(Level::Tile512).with_weights(older).advise(tidy).level, Level::Coach);
}

#[test]
fn another_chance_of_a_4_gets_grades_but_no_chances() {
    let coach = at_level(Level::Tile1024).with_four_chance(FourChance::from_percent(50).unwrap());
    let advice = coach.advise(board(TIDY_2048));
    assert_eq!((advice.level, advice.basis), (Level::Tile1024, Basis::Stretched));
    let down = advice.on(Direction::Down).unwrap();
    assert!(down.grade.is_mistake() && down.chance.is_none());
}

#[test]
fn odd_boards_get_finite_figures() {
    let all_different = std::array::from_fn(|cell| 52 - cell as u8);
    let mut one_gap = all_different;
    one_gap[15] = 0;
    for exponents in [[0; 16], [1; 16], [13; 16], [51; 16], [52; 16], all_different, one_gap] {
        let board = Board::from_exponents(Size::default(), &exponents).unwrap();
        for coach in PEOPLE.map(at_level) {
            let verdicts = coach.advise(board).verdicts;
            assert_eq!(verdicts.len(), board.legal_moves().len());
            assert!(verdicts.iter().all(|verdict| verdict.value.is_finite()));
            let typical = coach.typical_move(board, &mut SeededRng::new(0));
            assert_eq!(typical.is_none(), verdicts.is_empty());
        }
    }
}

#[test]
fn all_the_levels_weights_are_under_2_mb() {
    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/levels")).unwrap();
    let bytes: u64 = files.map(|file| file.unwrap().metadata().unwrap().len()).sum();
    assert!(bytes < 2_000_000, "{bytes}");
}

#[test]
fn training_a_level_is_repeatable() {
    let train = || train::level_weights(Level::Tile1024, 5000);
    assert!(train() == train());
}
