//! The game in words: commands in, sentences out.

mod narrate;

use game2048_core::Direction;
use game2048_store::printable;

use game2048_app::{Command, Input, verdict};
use game2048_host::Runner;

const HELP: &str = "\
Commands, one a line:
left, right, up, down: move. Also a, d, w, s.
undo, redo: take a move back, or play it again.
board: read every row.
row N, column N: read one line, counted from 1 at the top left.
score: read the score, best score, best tile, moves and seed.
hint: say the best move, and how the others compare.
autoplay N: let the coach play N moves; the game then sets no record.
review: judge the moves so far.
new, daily: start a new game, or today's game.
help: list these commands.
quit: leave.";

/// What is said at the start.
pub fn greeting(runner: &Runner) -> String {
    let app = runner.app();
    let rules = app.game().rules();
    let (columns, rows) = (rules.size().columns(), rules.size().rows());
    format!(
        "2048, with {columns} columns and {rows} rows. Make {} to win. Type help for the commands.\n{}\n{}{}",
        rules.target(),
        narrate::figures(app),
        narrate::board(app.game().board()),
        narrate::ending(app.game()),
    )
}

/// What has happened unasked, such as a failure to save.
pub fn news(runner: &mut Runner) -> String {
    runner.tick();
    runner.take_notice().unwrap_or_default()
}

/// Carries out one line, and answers it.
pub fn answer(runner: &mut Runner, line: &str) -> String {
    let answer = obey(runner, line);
    match runner.take_notice() {
        Some(notice) => format!("{notice}\n{answer}").trim_end().into(),
        None => answer,
    }
}

fn obey(runner: &mut Runner, line: &str) -> String {
    let line = line.trim_start_matches('\u{feff}').trim().to_lowercase();
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((&line, ""));
    let board = runner.app().game().board();
    match (word, rest.trim()) {
        ("", _) | ("continue", "") => String::new(),
        ("left" | "a" | "h", "") => play(runner, Direction::Left),
        ("right" | "d" | "l", "") => play(runner, Direction::Right),
        ("up" | "w" | "k", "") => play(runner, Direction::Up),
        ("down" | "s" | "j", "") => play(runner, Direction::Down),
        ("undo" | "u", "") => undo(runner),
        ("redo" | "r", "") if runner.app().game().undone_count() == 0 => {
            "There is nothing to redo.".into()
        }
        ("redo" | "r", "") => advance(runner, Command::Redo),
        ("new" | "n", "" | "game") => {
            runner.input(Input::Command(Command::NewGame));
            narrate::board(runner.app().game().board())
        }
        ("daily", "") => {
            runner.run_and_wait(Command::Daily);
            format!(
                "{}\n{}",
                narrate::figures(runner.app()),
                narrate::board(runner.app().game().board())
            )
        }
        ("hint" | "t", "") if runner.app().game().is_over() => "No move is left.".into(),
        ("hint" | "t", "") => {
            runner.run_and_wait(Command::Hint);
            runner.app().hint().as_ref().map(verdict::hint).unwrap_or_default()
        }
        ("autoplay" | "p", count) => autoplay(runner, count),
        ("review" | "v", "") => {
            runner.run_and_wait(Command::Review);
            let answer = runner.app().review().map(verdict::review);
            answer.inspect(|_| runner.input(Input::Command(Command::Back))).unwrap_or_default()
        }
        ("board" | "b", "") => narrate::board(board),
        ("row", number) => narrate::chosen_row(board, number),
        ("column" | "col", number) => narrate::chosen_column(board, number),
        ("score", "") => narrate::figures(runner.app()),
        ("help" | "?", "") => HELP.into(),
        ("quit" | "q" | "exit", "") => {
            runner.input(Input::Command(Command::Quit));
            String::new()
        }
        _ => format!("Unknown command '{}'. Type help for the commands.", printable(&line, 40)),
    }
}

fn play(runner: &mut Runner, direction: Direction) -> String {
    let game = runner.app().game();
    match game.legal_moves().contains(direction) {
        true => advance(runner, Command::Move(direction)),
        false => format!("Nothing moves {direction}.{}", narrate::ending(game)),
    }
}

/// Runs a command that plays one move. There is no win screen to answer: play just goes on.
fn advance(runner: &mut Runner, command: Command) -> String {
    runner.input(Input::Command(command));
    let (app, game) = (runner.app(), runner.app().game());
    let mut answer =
        game.last_turn().map(|turn| narrate::turn(&turn, game.score())).unwrap_or_default();
    if app.has_just_won() {
        answer += &format!("\nYou win! You made {}.", game.rules().target());
        answer += if game.is_over() { "" } else { " Play on, or type new." };
    }
    answer += &narrate::ending(game);
    runner.input(Input::Command(Command::Continue));
    answer
}

fn autoplay(runner: &mut Runner, count: &str) -> String {
    let Ok(count @ 1..) = (if count.is_empty() { Ok(1) } else { count.parse() }) else {
        return "Give a number of moves, as in autoplay 100.".into();
    };
    let before = runner.app().game().move_count();
    runner.run_and_wait(Command::AutoplayMoves(count));
    let game = runner.app().game();
    let played = game2048_app::text::counted((game.move_count() - before) as u64, "move");
    format!(
        "The coach played {played}; score {}.\n{}{}",
        game.score(),
        narrate::board(game.board()),
        narrate::ending(game)
    )
}

fn undo(runner: &mut Runner) -> String {
    let undone = runner.app().game().last_turn();
    if !runner.app().can_undo() {
        return "There is nothing to undo.".into();
    }
    runner.input(Input::Command(Command::Undo));
    let score = runner.app().game().score();
    match undone {
        Some(turn) => format!("Undid {}; score {score}.", turn.direction),
        None => narrate::figures(runner.app()),
    }
}
