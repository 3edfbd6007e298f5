//! Sharing, opening and the daily game, in the line mode and in a pseudo-terminal.

use game2048_core::{Direction, Game, Rules};
use game2048_profile::GameCode;
#[cfg(unix)]
use game2048_testkit::Terminal;
use game2048_testkit::{
    Home, Run,
    gallery::{WON_SEED, won_moves},
};

use crate::TTY;

fn code(moves: usize) -> String {
    let game = Game::from_moves(Rules::default(), WON_SEED, won_moves()[..moves].to_vec());
    GameCode::of(&game.unwrap()).unwrap().to_string()
}

#[test]
fn the_line_mode_shares_opens_and_challenges_in_either_language() {
    for (language, verdict, rival) in [
        ("en", "every tile was dealt fairly", "The rival had 0."),
        ("zh-CN", "正常发出", "对手此时 0 分"),
    ] {
        let home = Home::new();
        home.write("work/My Game.2048", code(20));
        let first = won_moves()[0];
        let commands = format!("OPEN {}\nshare\nopen 'My Game.2048'\nbeat\n{first}\n", code(30));
        let output = home.run(TTY, &["--language", language], &commands).ok();
        assert!(output.contains(verdict) && output.contains(rival), "{output}");
        assert!(output.lines().any(|line| line == code(30)), "{output}");
        assert_eq!(Vec::from_iter(home.summaries().iter().map(|game| game.moves)), [1, 20, 30]);
    }
}

#[test]
fn a_code_starts_the_game_and_a_bad_one_changes_nothing() {
    let home = Home::new();
    let commands = format!("open {}\nopen no\x1b[2Jfile\nopen\n", &code(40)[..45]);
    let output = home.run(TTY, &[&code(30)], &commands).ok();
    assert!(output.contains("cut short") && output.contains("no file has this name"), "{output}");
    assert!(output.contains("every tile was dealt fairly") && !output.contains('\x1b'));
    assert_eq!(home.saved_moves(), Some(30));
}

#[test]
fn the_line_mode_opens_the_code_of_a_long_game() {
    let mut game = Game::new(Rules::new("8x8".parse().unwrap()), 1);
    for direction in Direction::ALL.into_iter().cycle().take(20_000) {
        game.play(direction);
    }
    let code = GameCode::of(&game).unwrap().to_string();
    assert!(code.len() > 5000);
    let home = Home::new();
    home.run(TTY, &[], &format!("open {code}\n")).ok();
    assert_eq!(home.last_game().unwrap().game().board(), game.board());
}

#[test]
fn a_wrapped_code_opens_with_its_last_line_and_back_returns() {
    let home = Home::new();
    let code = code(300);
    let commands =
        format!("w\na\ns\nopen {}\n{}\n> {}\nback\n", &code[..60], &code[60..120], &code[120..]);
    home.run(TTY, &["--seed", "1"], &commands).ok();
    assert!(home.summaries().iter().any(|game| game.moves == 300));
    assert_eq!(home.last_game().unwrap().game().seed(), Some(1));
}

#[test]
fn an_earlier_day_is_played_and_shows_in_the_calendar() {
    let output = Home::new().run(TTY, &[], "daily 2\nw\na\ns\nd\ncalendar\ndaily x\n").ok();
    let two_days_ago = output.lines().rfind(|line| line.starts_with("2: ")).unwrap();
    assert!(two_days_ago.contains("point") && output.contains("Next game at "), "{output}");
    assert!(
        output.contains("does not count for your streak")
            && output.contains("Say how many days ago")
    );
}

#[test]
fn the_daily_game_is_the_same_in_every_time_zone() {
    let home = Home::new();
    let before = game2048_profile::Daily::on(game2048_host::clock::now());
    // These are 26 hours apart, so their dates always differ.
    for zone in ["<+14>-14", "<-12>12"] {
        Run::of(home.command(TTY).env("TZ", zone), "daily\nw\na\ns\nd\n").ok();
    }
    let is_same_day = before == game2048_profile::Daily::on(game2048_host::clock::now());
    let ids = Vec::from_iter(home.summaries().iter().map(|game| game.id));
    assert!(ids == [before.first_try()] || !is_same_day, "{ids:?}");
}

#[test]
#[cfg(unix)]
fn a_pastes_problem_is_all_in_the_players_language() {
    let home = Home::new();
    let mut terminal = Terminal::start(home.command(TTY).args(["--language", "zh-CN"]), 100, 24);
    terminal.wait_for("得分");
    terminal.paste(&format!("hi\n{}", &code(30)[..40]));
    terminal.wait_for("无法打开：粘贴的文本 第 2 行");
}

#[test]
#[cfg(unix)]
fn the_screen_copies_by_osc_52_and_shows_a_code_that_can_be_selected() {
    let home = Home::new();
    let mut terminal = Terminal::start(home.command(TTY).arg(code(300)), 80, 24);
    terminal.wait_for("Beat this");
    terminal.send("c");
    terminal.wait_for("2048.A");
    assert!(
        terminal.wait_for_copy().ends_with(&format!("300 moves · sets no record\n{}", code(300)))
    );

    let friend = Home::new();
    let mut theirs = Terminal::start(&friend.command(TTY), 40, 16);
    theirs.wait_for("Score");
    theirs.paste(&terminal.screen().contents());
    theirs.wait_for("Beat this");
    theirs.send("q");
    theirs.wait_for_exit();
    assert_eq!((friend.summaries()[0].moves, friend.saved_moves()), (300, Some(0)));
}

#[test]
#[cfg(unix)]
fn files_that_are_dropped_on_the_terminal_together_all_open() {
    let home = Home::new();
    let paths = [("work/a b.2048", 20), ("work/c.2048", 30)]
        .map(|(name, moves)| home.write(name, code(moves)));
    let mut terminal = Terminal::start(&home.command(TTY), 80, 24);
    terminal.wait_for("Score");
    terminal.paste(&format!("'{}' {} ", paths[0].display(), paths[1].display()));
    terminal.wait_for("2 games");
    assert!(game2048_testkit::eventually(|| home.summaries().len() == 2));
}
