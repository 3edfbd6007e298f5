//! Compares the chances that hints give with the rates in simulated games.

use std::{collections::HashMap, fs, path::PathBuf};

use anyhow::Context;
use game2048_ai::{Coach, Verdict};
use game2048_core::{Board, Direction, Playout, RandomSource, Rules, SeededRng, Size};
use game2048_profile::import;
use rayon::prelude::*;

/// The number of positions that are tried for each kind of play.
const POSITIONS: u64 = 60;
/// The number of games that are played on from each move of each position.
const GAMES: u64 = 200;
/// The number of moves after the one on trial that the coach searches as usual. The rest of the game
/// is played at depth 1. A hint's chance assumes care for as long as the danger lasts, but searching
/// that far in every game would take hours.
const SEARCHED_MOVES: usize = 2;
/// A sloppy player makes one move in this many at random.
pub const SLOPPINESS: u32 = 10;
/// The number of moves that count as just before the end of a game.
const LAST_MOVES: usize = 20;

/// One move's chance, as the hint gives it and as the games found it.
struct Trial {
    is_best: bool,
    predicted: f64,
    observed: f64,
}

/// Prints the tables in `docs/coach-design.md`. `files` hold people's games.
pub fn report(size: Size, files: &[PathBuf]) -> anyhow::Result<()> {
    let coach = &Coach::new();
    let player = coach.clone().with_depth(1);
    let sample = |boards_of: &(dyn Fn(u64) -> Vec<Board> + Sync)| -> Vec<Board> {
        (1..=POSITIONS).into_par_iter().map(|seed| pick(&boards_of(seed), seed)).collect()
    };
    let human = human_boards(files)?;
    let mut kinds = vec![
        ("The coach's", sample(&|seed| boards(&player, size, seed, None))),
        ("Sloppy", sample(&|seed| boards(&player, size, seed, Some(SLOPPINESS)))),
        ("Just before a sloppy end", sample(&|seed| last_boards(&player, size, seed))),
    ];
    if !human.is_empty() {
        kinds.push(("A person's", sample(&|_| human.clone())));
    }

    println!("| Play | Moves | Mean error, best move | Mean error, every move | Bias |");
    println!("| --- | --- | --- | --- | --- |");
    let mut all = Vec::new();
    for (name, boards) in kinds {
        let trials: Vec<Trial> =
            boards.par_iter().flat_map_iter(|&board| trials(coach, &player, board)).collect();
        let error = |trial: &Trial| (trial.predicted - trial.observed).abs();
        let of_best = mean_percent(trials.iter().filter(|trial| trial.is_best).map(error));
        let of_all = mean_percent(trials.iter().map(error));
        let bias = mean_percent(trials.iter().map(|trial| trial.predicted - trial.observed));
        println!("| {name} | {} | {of_best:.1} | {of_all:.1} | {bias:+.1} |", trials.len());
        all.extend(trials);
    }
    print_by_chance(&all);
    Ok(())
}

fn print_by_chance(all: &[Trial]) {
    const BANDS: usize = 5;
    println!("\n| Moves | Mean chance given | Mean rate found |");
    println!("| --- | --- | --- |");
    for band in 0..BANDS {
        let band_of = |trial: &Trial| ((trial.predicted * BANDS as f64) as usize).min(BANDS - 1);
        let trials = || all.iter().filter(|trial| band_of(trial) == band);
        let predicted = mean_percent(trials().map(|trial| trial.predicted));
        let observed = mean_percent(trials().map(|trial| trial.observed));
        println!("| {} | {predicted:.0}% | {observed:.0}% |", trials().count());
    }
}

fn mean_percent(shares: impl Iterator<Item = f64>) -> f64 {
    let shares: Vec<f64> = shares.collect();
    100.0 * shares.iter().sum::<f64>() / shares.len() as f64
}

pub fn pick(boards: &[Board], seed: u64) -> Board {
    boards[SeededRng::new(seed).next_u32() as usize % boards.len()]
}

/// The board before each move of one game.
pub fn boards(player: &Coach, size: Size, seed: u64, sloppiness: Option<u32>) -> Vec<Board> {
    let mut game = Playout::new(Rules::new(size), seed);
    let mut rng = SeededRng::new(!seed);
    let next = || {
        let is_random = sloppiness.is_some_and(|odds| rng.next_u32().is_multiple_of(odds));
        let direction = if is_random {
            game.legal_moves().pick(rng.next_u32())?
        } else {
            player.best_move(game.board())?
        };
        Some(game.play(direction)?.before)
    };
    std::iter::from_fn(next).collect()
}

fn last_boards(player: &Coach, size: Size, seed: u64) -> Vec<Board> {
    boards(player, size, seed, Some(SLOPPINESS)).into_iter().rev().take(LAST_MOVES).collect()
}

fn human_boards(files: &[PathBuf]) -> anyhow::Result<Vec<Board>> {
    let mut boards = Vec::new();
    for path in files {
        let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
        let game = import::parse(path, &bytes, 0)?.whole()?;
        boards.extend(game.turns().map(|turn| turn.before));
    }
    Ok(boards)
}

/// A trial for each move that the hint gives a chance for.
fn trials(coach: &Coach, player: &Coach, board: Board) -> Vec<Trial> {
    let trial = |(rank, verdict): (usize, &Verdict)| {
        let predicted = verdict.chance?;
        let observed = rate_of_goal(coach, player, board, verdict.direction);
        Some(Trial { is_best: rank == 0, predicted, observed })
    };
    coach.advise(board).verdicts.iter().enumerate().filter_map(trial).collect()
}

/// The share of games that double the largest tile of `board`, after the move `first`.
fn rate_of_goal(coach: &Coach, player: &Coach, board: Board, first: Direction) -> f64 {
    // The games share their first boards, and a search is slow.
    let mut searched = HashMap::new();
    let mut successes = 0;
    for seed in 0..GAMES {
        let mut game =
            Playout::from_board(Rules::new(board.size()), board, seed).expect("it has a tile");
        let largest = game.largest_tile();
        game.play(first);
        let mut moves = 0;
        while game.largest_tile() == largest {
            let now = game.board();
            let best = if moves < SEARCHED_MOVES {
                *searched.entry(now).or_insert_with(|| coach.best_move(now))
            } else {
                player.best_move(now)
            };
            let Some(best) = best else { break };
            game.play(best);
            moves += 1;
        }
        successes += u32::from(game.largest_tile() > largest);
    }
    f64::from(successes) / GAMES as f64
}
