//! The solver, against known answers and against the separate search that tiny boards use.

use std::{io::Cursor, ops::ControlFlow};

use game2048_ai::{Basis, Coach, FileError, Grade, Solution, SolveError, solve};
use game2048_core::{Board, Direction, FourChance, Game, Rules, Size};

fn solved(size: Size, chance: FourChance) -> Vec<u8> {
    solve(size, chance, &|_| ControlFlow::Continue(())).unwrap()
}

fn solution(size: Size, chance: FourChance) -> Solution {
    Solution::open(Cursor::new(solved(size, chance)), size, chance).unwrap()
}

fn assert_known_answers(is_wanted: impl Fn(Size) -> bool) {
    let rows = include_str!("../data/exact.tsv")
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
        let coach = Coach::new().with_four_chance(chance);
        let mut expected = 0.0;
        for first in Board::empty(size).spawns(chance) {
            for second in first.board.spawns(chance) {
                let value = coach.advise(second.board).best().unwrap().value;
                expected += first.probability * second.probability * value;
            }
        }
        assert!((solution(size, chance).expected_score - expected).abs() < 1e-9);
    }
}

#[test]
fn a_solutions_values_obey_the_rules_and_other_positions_get_a_search() {
    let size = "2x4".parse().unwrap();
    let chance = FourChance::default();
    let coach = Coach::new().with_solved(size).unwrap();
    let mut game = Game::new(Rules::new(size), 1);
    while let advice = coach.advise(game.board())
        && let Some(best) = advice.best()
    {
        let slide = game.board().slide(best.direction);
        let worth = |board| coach.advise(board).best().map_or(0.0, |best| best.value);
        let future: f64 =
            slide.board.spawns(chance).map(|next| next.probability * worth(next.board)).sum();
        assert!(
            advice.basis == Basis::Solved
                && (best.value - slide.points as f64 - future).abs() < 0.01
        );
        game.play(best.direction);
    }
    assert!(game.move_count() > 20);
    assert_eq!(coach.advise("4096 2/0 0/0 0/0 0".parse().unwrap()).basis, Basis::Stretched);
}

#[test]
fn on_3x2_losses_and_grades_come_from_the_exact_values() {
    let coach = Coach::new();
    let mut game = Game::new(Rules::new("3x2".parse().unwrap()), 3);
    for direction in Direction::ALL.repeat(99) {
        game.play(direction);
    }
    let review = coach.review(&game);
    assert!(review.basis == Basis::Solved && !review.mistakes.is_empty());
    for mistake in review.mistakes {
        let turn = game.turns().nth(mistake.number - 1).unwrap();
        let advice = coach.advise(turn.before);
        let most = advice.verdicts.iter().map(|verdict| verdict.value).fold(0.0, f64::max);
        assert_eq!(mistake.loss(), most - advice.on(turn.direction).unwrap().value);
        let grade = if 3.0 * mistake.loss() >= most { Grade::Loses } else { Grade::Risky };
        assert_eq!(mistake.played.grade, grade);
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
