//! Prints how well the coach judges each scripted player, at that player's level.

use clap::ValueEnum;
use game2048_ai::{Coach, Ending, Level};
use game2048_core::{Game, RandomSource, SeededRng, Tile, Turn};
use rayon::prelude::*;

pub use super::scripts::Script;
use super::{
    games::{Player, is_cornered},
    truth,
};

/// The number of games from which a script's strength is measured.
const GAMES_ALONE: u64 = 1000;
/// The number of positions whose moves are graded, each from a game of its own. Few of their moves
/// are costly, so with fewer positions chance would decide the share that is caught.
const POSITIONS: u64 = 1000;
/// A costly move gives up more than this share of the script's remaining points.
const COSTLY: f64 = 0.3;
/// A cheap move gives up less than this share of them.
const CHEAP: f64 = 0.1;
const PLANTED_GAMES: usize = 40;
const WARNED_GAMES: u64 = 40;
/// The share of its moves at which a player can be asked to heed a warning.
const BEARABLE_WARNINGS: f64 = 0.03;

/// One legal move, as the coach judged it and as the script's games found it.
struct Trial {
    chance_error: f64,
    cost: f64,
    is_called_mistake: bool,
}

/// Prints the table in `docs/coach-design.md`, for `scripts` or else for all.
pub fn report(scripts: &[Script]) {
    println!(
        "| Script | Level | Makes its tile | Chance off by | Costly moves caught | Cheap moves \
         blamed | Planted, corner lost | Planted, any | Score with warnings |"
    );
    println!("|{}", " --- |".repeat(9));
    for &script in if scripts.is_empty() { Script::value_variants() } else { scripts } {
        let level = script.level();
        let tile = level.tile().expect("no script is as strong as the coach");
        let play = |seed| Player::new(script, seed).finish();
        let games: Vec<Game> = (0..GAMES_ALONE).into_par_iter().map(play).collect();
        let made = mean(games.iter().map(|game| f64::from(game.largest_tile() >= tile)));
        let score = mean(games.iter().map(|game| game.score() as f64));
        let cells = [
            format!("{script:?} | {level} | {:.0}%", 100.0 * made),
            grades(script, &games),
            planted(script, tile, Aftermath::CornerLost),
            planted(script, tile, Aftermath::Any),
            warnings(script, level, score),
        ];
        println!("| {} |", cells.join(" | "));
    }
}

fn mean(numbers: impl Iterator<Item = f64>) -> f64 {
    let numbers = Vec::from_iter(numbers);
    numbers.iter().sum::<f64>() / numbers.len() as f64
}

/// The three cells about the chances and the grades.
fn grades(script: Script, games: &[Game]) -> String {
    let of_game = |seed| trials(script, &games[seed as usize], seed);
    let trials: Vec<Trial> = (0..POSITIONS).into_par_iter().flat_map_iter(of_game).collect();
    let called_mistakes = |is_counted: fn(f64) -> bool| {
        let counted = || trials.iter().filter(|trial| is_counted(trial.cost));
        let share = mean(counted().map(|trial| f64::from(trial.is_called_mistake)));
        format!("{:.1}% of {}", 100.0 * share, counted().count())
    };
    let error = 100.0 * mean(trials.iter().map(|trial| trial.chance_error));
    let caught = called_mistakes(|cost| cost > COSTLY);
    let blamed = called_mistakes(|cost| cost < CHEAP);
    format!("{error:.1} | {caught} | {blamed}")
}

/// A trial for each legal move of one position, which is picked at random from `game`.
fn trials(script: Script, game: &Game, seed: u64) -> Vec<Trial> {
    let index = SeededRng::new(seed).next_u32() as usize % game.move_count();
    let board = game.turns().nth(index).expect("the game has that move").before;
    let advice = Coach::new().with_level(script.level()).advise(board);
    let truths = truth::of_moves(script, board.try_into().expect("it is 4×4"), seed);
    let most_points = truths.iter().map(|truth| truth.points).fold(1.0, f64::max);
    let trial = |truth: &truth::Truth| {
        let verdict = advice.on(truth.direction)?;
        Some(Trial {
            chance_error: (verdict.chance? - truth.rate).abs(),
            cost: 1.0 - truth.points / most_points,
            is_called_mistake: verdict.grade.is_mistake(),
        })
    };
    truths.iter().filter_map(trial).collect()
}

/// Which of the games that were lost after a planted move are counted.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Aftermath {
    /// The largest tile never got back to a corner.
    CornerLost,
    /// Also those where it did, so that the game may have been lost for another reason.
    Any,
}

/// The cell about games that were lost short of `level_tile`, after a planted move out of the
/// corner.
fn planted(script: Script, level_tile: Tile, aftermath: Aftermath) -> String {
    let tile = Tile::from_exponent(level_tile.exponent() - 1).expect("a level's tile is large");
    let lost_game = |seed| {
        let mut player = Player::new(script, seed);
        let number = player.plant(tile)?;
        let game = player.finish();
        let is_back =
            |turn: Turn| turn.after.try_into().is_ok_and(|board| is_cornered(board, tile));
        let is_counted = aftermath == Aftermath::Any || !game.turns().skip(number).any(is_back);
        (is_counted && game.largest_tile() == tile).then_some((game, number))
    };
    let games = Vec::from_iter((0..).filter_map(lost_game).take(PLANTED_GAMES));
    let is_named = |&(game, number): &&(Game, usize)| {
        let review = Coach::new().with_level(script.level()).review(game);
        review.turned_at == Some(*number) || review.ending == Ending::LostAt(*number)
    };
    format!("{} of {PLANTED_GAMES}", games.par_iter().filter(is_named).count())
}

/// The cell about warnings. If there are too many, it also has the score from heeding only some.
fn warnings(script: Script, level: Level, score_alone: f64) -> String {
    let coach = Coach::new().with_rising_level(level);
    let heeding = |most: f64| {
        let play = |seed| Player::new(script, seed).finish_with_warnings(&coach, most);
        let games: Vec<(Game, usize)> = (0..WARNED_GAMES).into_par_iter().map(play).collect();
        let gain = mean(games.iter().map(|(game, _)| game.score() as f64)) / score_alone;
        let moves = mean(games.iter().map(|(game, _)| game.move_count() as f64));
        let share = mean(games.iter().map(|&(_, heeded)| heeded as f64)) / moves;
        (share, format!("×{gain:.1} at {:.1} in 100", 100.0 * share))
    };
    let (share, cell) = heeding(1.0);
    if share <= BEARABLE_WARNINGS {
        return cell;
    }
    format!("{cell}; {}", heeding(BEARABLE_WARNINGS).1)
}
