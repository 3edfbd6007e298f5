//! Compares the network's grades and play with exact ones, where those can be had.

use game2048_ai::{Advice, Coach, Endgame, Grade};
use game2048_core::{Board, Playout, Rules};
use rayon::prelude::*;

use crate::calibration::{SLOPPINESS, boards, pick};

/// The number of positions whose grades are compared, for each kind of play.
const POSITIONS: u64 = 1000;
/// The number of games that the coach plays from each formation.
const GAMES: u64 = 500;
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

    println!("\n| Formation | Exact, with the block kept | The coach | Best move blamed |");
    println!("| --- | --- | --- | --- |");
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
    let exact = coach.advise_in(endgame, start).best().map_or(0.0, |best| best.value);
    let wins = (1..=GAMES).into_par_iter().filter(|&seed| makes_next_tile(coach, start, seed));
    let rate = wins.count() as f64 / GAMES as f64;
    let margin = 1.96 * (rate * (1.0 - rate) / GAMES as f64).sqrt();
    let compare = |seed| {
        let board = pick(&best_play(coach, endgame, start, seed), seed);
        (coach.advise_in(endgame, board), coach.advise(board))
    };
    let mut pairs: Vec<_> = (1..=POSITIONS).into_par_iter().map(compare).collect();
    // Where every move breaks the block, none of them is the best.
    pairs.retain(|(exact, _)| exact.best().is_some_and(|best| best.value > 0.0));
    let [exact, rate, margin] = [exact, rate, margin].map(|share| 100.0 * share);
    format!("{exact:.1}% | {rate:.1}% ± {margin:.1} | {}", best_blamed(&pairs))
}

fn game_from(start: Board, seed: u64) -> Playout {
    Playout::from_board(Rules::new(start.size()), start, seed).expect("a formation has a tile")
}

/// Whether the coach doubles the largest tile of `start`. It is free to move the block.
fn makes_next_tile(coach: &Coach, start: Board, seed: u64) -> bool {
    let mut game = game_from(start, seed);
    let largest = game.largest_tile();
    while game.largest_tile() == largest {
        let Some(best) = coach.best_move(game.board()) else { return false };
        game.play(best);
    }
    true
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
