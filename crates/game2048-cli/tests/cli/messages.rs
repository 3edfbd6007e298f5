//! What the command says on standard error, and how it prints a user's text.

use game2048_testkit::Home;

use crate::GAME2048;

#[test]
fn a_board_that_is_too_large_to_solve_is_told_once() {
    let run = Home::new().run(GAME2048, &["solve", "--size", "4x3"], "");
    assert_eq!(run.stderr.matches("too large to solve").count(), 1, "{run:?}");
    run.refused("error: 4x3 ");
}

#[test]
#[cfg(unix)]
fn a_users_text_never_commands_the_terminal() {
    use game2048_testkit::Run;

    let home = Home::new();
    let text = "a\x1b]0;b\x07\u{202e}c";
    let flag = format!("--{text}");
    home.run(GAME2048, &["import", "-"], "2 2/0 4").ok();
    home.write(&format!("work/{text}.ini"), format!("[game]\nSize=5\n{text}=1\n"));
    for arguments in [
        &["train", "--games", "1", "--output", text][..],
        &["export", text],
        &["show", text],
        &["verify", text],
        &["theme", text],
        &["completions", text],
        &["slide", text],
        &["slide", "up", text],
        &["config", "--config", &format!("{text}.ini")],
        &["games", "--language", text],
        &["games", text],
        &["show", &flag],
        &["slide", "up", &flag],
        &[text],
    ] {
        // Forcing colour stops clap from stripping escape sequences, as a real terminal would.
        let run = Run::of(home.command(GAME2048).args(arguments).env("CLICOLOR_FORCE", "1"), "");
        let said = run.stdout + &run.stderr;
        assert!(said.contains("a\\u{1b}]0"), "{arguments:?}: {said:?}");
        assert!(!said.contains(['\x07', '\u{202e}']), "{arguments:?}: {said:?}");
    }
}
