//! Compares the network's grades and play with exact ones, where those can be had.

use game2048_ai::{Advice, Basis, Coach, Endgame, Grade};
use game2048_core::{Board, Playout, Rules};
use rayon::prelude::*;

use crate::calibration::{SLOPPINESS, boards, pick};

/// The number of positions whose grades are compared, for each kind of play.
const POSITIONS: u64 = 1000;
/// The number of games that the coach plays from each formation.
const GAMES: u64 = 1000;
const FORMATIONS: [&str; 3] = [
    "8192 2048 512 0/4096 1024 256 0/128 64 4 2/2 2 2 2",
    "16384 8192 1024 0/4096 2048 512 0/256 128 4 2/2 2 2 2",
    "16384 4096 1024 256/8192 2048 512 128/2 2 2 4/0 0 2 2",
];

/// Prints the tables in `docs/coach-design.md`.
pub fn report() -> anyhow::Result<()> {
    let coach = Coach::new();
    println!("| Board | Play | Moves | Other grade | Mistake to only one | Best move blamed |");
    println!("| --- | --- | --- | --- | --- | --- |");
    for size in ["3x3".parse()?, "4x2".parse()?] {
        let solved = Coach::untrained().with_solved(size)?;
        for (play, sloppiness) in [("Best", None), ("Sloppy", Some(SLOPPINESS))] {
            let compare = |seed| {
                let board = pick(&boards(&solved, size, seed, sloppiness), seed);
                (solved.advise(board), coach.advise(board))
            };
            let pairs: Vec<_> = (1..=POSITIONS).into_par_iter().map(compare).collect();
            println!("| {size} | {play} | {} |", differences(&pairs));
        }
    }

    println!("\n| Formation | Exact, with the block kept | Won | Less luck | Best move blamed |");
    println!("| --- | --- | --- | --- | --- |");
    for formation in FORMATIONS {
        println!("| `{formation}` | {} |", in_formation(&coach, formation.parse()?));
    }
    Ok(())
}

/// The cells of a table that say how `pairs` of exact and estimated advice differ.
fn differences(pairs: &[(Advice, Advice)]) -> String {
    let mut grades = Vec::new();
    for (exact, estimated) in pairs {
        for verdict in &exact.verdicts {
            grades
                .extend(estimated.on(verdict.direction).map(|other| (verdict.grade, other.grade)));
        }
    }
    let percent = |differs: fn(&&(Grade, Grade)) -> bool| {
        100.0 * grades.iter().filter(differs).count() as f64 / grades.len() as f64
    };
    let other_grade = percent(|(exact, estimated)| exact != estimated);
    let other_side = percent(|(exact, estimated)| exact.is_mistake() != estimated.is_mistake());
    format!("{} | {other_grade:.1}% | {other_side:.1}% | {}", grades.len(), best_blamed(pairs))
}

/// In how many of `pairs` the exactly best move is estimated to be a mistake.
fn best_blamed(pairs: &[(Advice, Advice)]) -> String {
    let is_blamed = |(exact, estimated): &&(Advice, Advice)| {
        let verdict = exact.best().and_then(|best| estimated.on(best.direction));
        verdict.is_some_and(|verdict| verdict.grade.is_mistake())
    };
    format!("{} of {}", pairs.iter().filter(is_blamed).count(), pairs.len())
}

/// The cells of a table that say how the coach plays and grades the formation `start`.
fn in_formation(coach: &Coach, start: Board) -> String {
    let endgame = coach.endgame(start).expect("a formation has a move");
    let exact = 100.0 * exact_chance(coach, endgame, start);
    let play = |seed| attempt(coach, endgame, start, seed);
    let attempts: Vec<Attempt> = (1..=GAMES).into_par_iter().map(play).collect();
    let won = rate(&attempts, |attempt| f64::from(attempt.has_won));
    let less_luck = rate(&attempts, |attempt| f64::from(attempt.has_won) - attempt.luck);
    let compare = |seed| {
        let board = pick(&best_play(coach, endgame, start, seed), seed);
        (coach.advise_in(endgame, board), coach.advise(board))
    };
    let mut pairs: Vec<_> = (1..=POSITIONS).into_par_iter().map(compare).collect();
    // Where every move breaks the block, none of them is the best.
    pairs.retain(|(exact, _)| exact.best().is_some_and(|best| best.value > 0.0));
    format!("{exact:.1}% | {won} | {less_luck} | {}", best_blamed(&pairs))
}

/// The mean `outcome` of `attempts` in percent, with its 95% interval.
fn rate(attempts: &[Attempt], outcome: fn(&Attempt) -> f64) -> String {
    let count = attempts.len() as f64;
    let mean = attempts.iter().map(outcome).sum::<f64>() / count;
    let squares: f64 = attempts.iter().map(|attempt| (outcome(attempt) - mean).powi(2)).sum();
    let margin = 1.96 * squares.sqrt() / count;
    format!("{:.1}% ± {:.1}", 100.0 * mean, 100.0 * margin)
}

/// The chance that perfect play from `board` makes the goal of `endgame`.
fn exact_chance(coach: &Coach, endgame: Endgame, board: Board) -> f64 {
    let advice = coach.advise_in(endgame, board);
    assert_eq!(advice.basis, Basis::Endgame, "a formation's search is small enough to finish");
    advice.best().map_or(0.0, |best| best.value)
}

fn game_from(start: Board, seed: u64) -> Playout {
    Playout::from_board(Rules::new(start.size()), start, seed).expect("a formation has a tile")
}

/// One game of the coach's from a formation.
struct Attempt {
    /// Whether it doubled the largest tile.
    has_won: bool,
    /// How much the new tiles raised the exact chance, while the block stood. Luck averages to
    /// zero, so taking it off the result leaves the expected rate as it is (a control variate).
    luck: f64,
}

/// Has the coach play for the next big tile. It is free to move the block.
fn attempt(coach: &Coach, endgame: Endgame, start: Board, seed: u64) -> Attempt {
    let mut game = game_from(start, seed);
    let largest = game.largest_tile();
    let mut luck = 0.0;
    let mut block_stands = true;
    while game.largest_tile() == largest
        && let Some(direction) = coach.best_move(game.board())
        && let Some(turn) = game.play(direction)
    {
        block_stands &= endgame.result(turn.after).is_none();
        if block_stands {
            let advice = coach.advise_in(endgame, turn.before);
            let before_new_tile = advice.on(direction).expect("the move was played").value;
            luck += exact_chance(coach, endgame, turn.after) - before_new_tile;
        }
    }
    Attempt { has_won: game.largest_tile() > largest, luck }
}

/// The board before each move of exactly best play in `endgame`.
fn best_play(coach: &Coach, endgame: Endgame, start: Board, seed: u64) -> Vec<Board> {
    let mut game = game_from(start, seed);
    let next = || {
        let board = game.board();
        let advice = endgame.result(board).is_none().then(|| coach.advise_in(endgame, board))?;
        Some(game.play(advice.best()?.direction)?.before)
    };
    std::iter::from_fn(next).collect()
}
