//! The file of lessons and puzzles, and the habit that the reviews show.

use game2048_ai::{Habit, Level};
use game2048_core::{Game, Rules};
use game2048_profile::{
    CostliestHabit, GameId, Learning, LearningEntry, Origin, Puzzle, PuzzleSource, Report,
    Reviewed, Timestamp, Trend,
};
use game2048_testkit::{Driver, Memory};

fn puzzle(board: &str) -> Puzzle {
    let board: game2048_core::Board = board.parse().unwrap();
    Puzzle::new(Rules::new(board.size()), board, Level::Tile512, PuzzleSource::OwnGame)
}

fn classic_puzzle() -> Puzzle {
    puzzle("8 4 2 0/0 2 0 0/0 0 0 0/0 0 0 0")
}

/// The review of a game of 1,000 moves, with one costly mistake of the corner for each of `count`.
fn review(day: u64, count: u64) -> Reviewed {
    Reviewed {
        id: GameId(day),
        rules: Rules::default(),
        time: Timestamp(day),
        accuracy: 80.0,
        reasons: [("leaves_corner".into(), count), ("misses_merge".into(), 9)].into(),
        level: Some("1024".into()),
        moves: 1000,
        costs: [("leaves_corner".into(), 0.5 * count as f64), ("misses_merge".into(), 0.6)].into(),
        moves_without_corner: 100,
    }
}

#[test]
fn entries_merge_alike_in_any_order_and_a_solved_puzzle_stays_solved() {
    let new = classic_puzzle();
    let missed = Puzzle { tries: 3, answer_seen: Some(Timestamp(9)), ..new };
    let solved = Puzzle { tries: 1, is_solved: true, answer_seen: Some(Timestamp(5)), ..new };
    for order in [[new, missed, solved], [solved, missed, new], [missed, solved, new]] {
        let home = Memory::default().home();
        for puzzle in order {
            home.keep_learning([LearningEntry::Puzzle(puzzle)], &mut Report::default()).unwrap();
        }
        let kept = Vec::from_iter(home.learning(&mut Report::default()).puzzles());
        assert_eq!(kept, [Puzzle { is_solved: true, ..missed }]);
    }
}

#[test]
fn a_puzzle_lies_another_way_at_each_try_and_keeps_its_size() {
    for first in [classic_puzzle(), puzzle("8 4 2 0/0 2 0 0")] {
        let mut last = first.board;
        for tries in (0..20).chain([u32::MAX]) {
            let posed = Puzzle { tries, ..first }.posed_board();
            assert!(posed.size() == first.board.size() && (posed != last || tries == u32::MAX));
            last = posed;
        }
    }
}

#[test]
fn a_puzzle_that_cannot_be_played_is_left_out() {
    let mut learning = Learning::default();
    learning.merge(LearningEntry::Puzzle(puzzle("2 4/8 16")));
    learning.merge(LearningEntry::Puzzle(Puzzle { rules: Rules::default(), ..puzzle("2 0/0 0") }));
    assert_eq!(learning.puzzles().count(), 0);
}

#[test]
fn damage_costs_its_line_alone_and_a_newer_releases_file_is_left_as_it_is() {
    let memory = Memory::default();
    let lessons = ["corner", "chain"].map(|name| LearningEntry::Lesson(name.into()));
    memory.home().keep_learning(lessons.clone(), &mut Report::default()).unwrap();
    let text = String::from_utf8(memory.get("home/learning")).unwrap();
    memory.set("home/learning", text.replace("corner", "corn"));
    let mut report = Report::default();
    let learning = memory.home().learning(&mut report);
    assert_eq!((learning.has_done("corner"), learning.has_done("chain")), (false, true));
    assert!(report.warnings[0].to_string().contains("learning, line 2"), "{report:?}");

    memory.set("home/learning", "game2048-learning 2\n");
    assert!(memory.home().keep_learning(lessons, &mut report).is_err());
    assert_eq!(memory.get("home/learning"), b"game2048-learning 2\n");
}

#[test]
fn the_costliest_habit_is_not_the_commonest_and_its_trend_needs_six_games() {
    let trend_of = |counts: &[u64]| {
        let reviews = Vec::from_iter((0..).zip(counts).map(|(day, &count)| review(day, count)));
        let costliest = CostliestHabit::of(&reviews, &[], Rules::default()).unwrap();
        assert_eq!(costliest.habit, Habit::Corner);
        costliest.trend()
    };
    assert_eq!(trend_of(&[6, 6, 6, 2, 2]), None);
    assert_eq!(trend_of(&[6, 6, 6, 2, 2, 2]), Some((Trend::Rarer, [6.0, 2.0])));
    assert_eq!(trend_of(&[6, 6, 6, 5, 5, 5]), Some((Trend::Steady, [6.0, 5.0])));
    assert_eq!(trend_of(&[2, 2, 2, 6, 6, 6]), Some((Trend::Commoner, [2.0, 6.0])));
    // Only the last twenty games count.
    assert_eq!(trend_of(&[[90; 20], [4; 20]].concat()), Some((Trend::Steady, [4.0, 4.0])));
}

#[test]
fn a_player_who_keeps_no_corner_is_told_that_first_and_sees_it_get_rarer() {
    let cornerless =
        |(day, moves_without_corner)| Reviewed { moves_without_corner, ..review(day, 0) };
    let reviews = Vec::from_iter((0..).zip([900, 900, 900, 300, 300, 300]).map(cornerless));
    let costliest = CostliestHabit::of(&reviews, &[], Rules::default()).unwrap();
    assert_eq!(
        (costliest.habit, costliest.trend()),
        (Habit::Corner, Some((Trend::Rarer, [900.0, 300.0])))
    );
    let costliest = CostliestHabit::of(&reviews[3..], &[], Rules::default()).unwrap();
    assert_eq!(costliest.habit, Habit::LastMerges);
}

#[test]
fn games_with_help_are_never_compared_with_games_without() {
    let mut driver = Driver::with_game(Game::new(Rules::default(), 1));
    driver.keys("hjkl");
    let played = driver.summaries().remove(0);
    let summary = |day, unassisted_score| {
        let mut summary = played.clone();
        summary.id = GameId(day);
        summary.origin = Origin::Dealt;
        summary.tally.score = 5000;
        summary.tally.unassisted_score = unassisted_score;
        summary
    };
    let reviews =
        Vec::from_iter((0..).zip([6, 6, 6, 2, 2, 2]).map(|(day, count)| review(day, count)));
    let games_counted = |scores: [u64; 6]| {
        let games = Vec::from_iter((0..).zip(scores).map(|(day, score)| summary(day, score)));
        CostliestHabit::of(&reviews, &games, Rules::default()).unwrap().games.len()
    };
    assert_eq!(games_counted([5000, 5000, 4000, 0, 0, 0]), 3);
    assert_eq!(games_counted([5000, 0, 0, 0, 0, 0]), 5);
    assert_eq!(games_counted([0; 6]), 6);
}

#[test]
fn a_change_of_level_is_no_trend() {
    let mut reviews = Vec::from_iter((0..3).map(|day| review(day, 9)));
    reviews.extend((3..6).map(|day| Reviewed { level: Some("2048".into()), ..review(day, 2) }));
    let costliest = CostliestHabit::of(&reviews, &[], Rules::default()).unwrap();
    assert_eq!((costliest.games.len(), costliest.trend()), (3, None));
}
