//! The solver, against known answers and against the separate search that tiny boards use.

use std::{io::Cursor, ops::ControlFlow, sync::Arc};

use game2048_ai::{
    Budget, Coach, FileError, Knowledge, Review, Scale, Solution, SolveError, solve,
};
use game2048_core::{Board, Direction, FourChance, Game, Rules, Size};

fn solved(size: Size, chance: FourChance) -> Vec<u8> {
    solve(size, chance, &|_| ControlFlow::Continue(())).unwrap()
}

fn solution(size: Size, chance: FourChance) -> Solution {
    Solution::open(Cursor::new(solved(size, chance)), size, chance).unwrap()
}

fn assert_known_answers(is_wanted: impl Fn(Size) -> bool) {
    let rows = include_str!("data/exact.tsv")
        .lines()
        .skip(1)
        .map(|line| line.split('\t').collect::<Vec<_>>());
    let rows: Vec<_> = rows.filter(|row| is_wanted(row[0].parse().unwrap())).collect();
    assert!(!rows.is_empty());
    for row in rows {
        let found = solution(row[0].parse().unwrap(), FourChance::default());
        assert_eq!([found.positions.to_string(), format!("{:.4}", found.expected_score)], row[1..]);
    }
}

#[test]
fn the_known_answers_up_to_eight_cells_are_reproduced() {
    assert_known_answers(|size| size.cell_count() <= 8);
}

#[test]
#[ignore = "takes many seconds"]
fn the_known_answer_for_3x3_is_reproduced() {
    assert_known_answers(|size| size.cell_count() == 9);
}

#[test]
fn the_solver_and_the_exhaustive_search_agree_under_any_chance() {
    for (size, percent) in [("2x3", 0), ("3x2", 25), ("2x2", 100)] {
        let size = size.parse().unwrap();
        let chance = FourChance::from_percent(percent).unwrap();
        let mut coach = Coach::new(chance, Knowledge::None);
        let mut expected = 0.0;
        for (first, share) in Board::empty(size).spawns(chance) {
            let board = Board::empty(size).with_spawn(first);
            for (second, part) in board.spawns(chance) {
                expected += share
                    * part
                    * coach.advise(board.with_spawn(second), Budget::Depth(1)).ranking()[0].1;
            }
        }
        assert!((solution(size, chance).expected_score - expected).abs() < 1e-9);
    }
}

#[test]
fn a_solutions_values_obey_the_rules_and_other_positions_get_a_search() {
    let size = "2x4".parse().unwrap();
    let chance = FourChance::default();
    let mut coach = Coach::new(chance, Knowledge::Solution(Arc::new(solution(size, chance))));
    let mut game = Game::new(Rules::new(size), 1);
    while let advice = coach.advise(game.board(), Budget::Depth(1))
        && let Some(&(best, value)) = advice.ranking().first()
    {
        let slide = game.board().slide(best);
        let mut worth = |board| {
            coach.advise(board, Budget::Depth(1)).ranking().first().map_or(0.0, |best| best.1)
        };
        let future: f64 = slide
            .board
            .spawns(chance)
            .map(|(spawn, share)| share * worth(slide.board.with_spawn(spawn)))
            .sum();
        assert!(
            advice.scale == Scale::Exact && (value - slide.points as f64 - future).abs() < 0.01
        );
        game.play(best);
    }
    assert!(game.move_count() > 20);
    assert_eq!(
        coach.advise("4096 2/0 0/0 0/0 0".parse().unwrap(), Budget::Depth(2)).scale,
        Scale::Rating
    );
}

#[test]
fn on_3x2_each_loss_is_the_exact_one() {
    let rules = Rules::new("3x2".parse().unwrap());
    let chance = FourChance::default();
    let mut coach = Coach::new(chance, Knowledge::None);
    let mut game = Game::new(rules, 3);
    Direction::ALL.repeat(99).into_iter().for_each(|direction| _ = game.play(direction));
    let review = Review::new(&coach, game.turns(), game.move_count(), Budget::Depth(1), &|_| {
        ControlFlow::Continue(())
    })
    .unwrap();
    assert!(review.scale == Scale::Exact && !review.mistakes.is_empty());
    for mistake in review.mistakes {
        let before = game.turns().nth(mistake.number - 1).unwrap().before;
        let value = coach.advise(before, Budget::Depth(1)).values.map(|value| value.unwrap_or(0.0));
        assert_eq!(
            mistake.loss,
            value.into_iter().fold(0.0, f64::max) - value[mistake.played as usize]
        );
    }
}

#[test]
fn too_large_a_size_a_cancelled_solve_and_a_damaged_solution_are_refused() {
    let size = "2x2".parse().unwrap();
    let chance = FourChance::default();
    let stop = |_| ControlFlow::Break(());
    assert!(matches!(solve("5x2".parse().unwrap(), chance, &stop), Err(SolveError::TooLarge(_))));
    assert_eq!(solve(size, chance, &stop), Err(SolveError::Cancelled));
    let bytes = solved(size, chance);
    let open =
        |bytes: &[u8], chance| Solution::open(Cursor::new(bytes.to_vec()), size, chance).err();
    assert_eq!(open(&bytes[..bytes.len() - 1], chance), Some(FileError::Damaged));
    assert_eq!(open(&bytes, FourChance::from_percent(11).unwrap()), Some(FileError::Damaged));
}
