//! The real program never loses a game.

use std::{io::Write, process::Stdio, time::Duration};

use game2048_core::{Direction, Game, RandomSource, Rules, SeededRng};
use game2048_profile::{Origin, Statistics};
use game2048_testkit::{Home, Piped, eventually};

use crate::TTY;

const ROUND: &str = "up\ndown\nleft\nright\n";

fn play(home: &Home, arguments: &[&str], commands: &str) -> String {
    let run = home.run(TTY, arguments, commands);
    assert_eq!(run.stderr, "");
    run.ok()
}

fn start_large(home: &Home) -> Piped {
    Piped::start(home.command(TTY).args(["--size", "8", "--seed", "9"]))
}

fn statistics(home: &Home, rules: Rules) -> Statistics {
    Statistics::by_rules(&home.summaries()).remove(&rules).unwrap_or_default()
}

#[test]
fn a_resumed_game_has_its_undo_redo_and_future() {
    let (first, second) =
        (ROUND.repeat(9) + "undo\nundo\n", "redo\nundo\nundo\n".to_owned() + &ROUND.repeat(9));
    let (whole, split) = (Home::new(), Home::new());
    play(&whole, &["--seed", "4"], &(first.clone() + &second));
    play(&split, &["--seed", "4"], &first);
    play(&split, &[], &second);
    assert_eq!(
        split.last_game().unwrap().game().record(),
        whole.last_game().unwrap().game().record()
    );
    assert_eq!(split.summaries().len(), 1);
}

#[test]
fn a_new_game_keeps_the_old_and_only_a_game_with_no_move_is_dropped() {
    let home = Home::new();
    play(&home, &[], ROUND);
    let old = home.last_game().unwrap().id();
    play(&home, &["--new"], "new\nnew\n");
    play(&home, &["--seed", "1"], "");
    assert_eq!(std::fs::read_dir(home.path("home/games")).unwrap().count(), 2);
    assert!(play(&home, &[], "undo\n").contains("previous game is back"));
    assert_eq!(home.last_game().unwrap().id(), old);
    assert_eq!(std::fs::read_dir(home.path("home/games")).unwrap().count(), 1);
}

#[test]
fn changed_rules_take_effect_at_the_next_start_and_each_game_is_kept() {
    let home = Home::new();
    let start = |arguments: &[&str]| {
        play(&home, arguments, ROUND);
        home.last_game().map(|saved| (saved.id(), saved.game().rules().size().to_string())).unwrap()
    };
    let classic = start(&[]);
    home.write("home/data.ini", "[game]\nSize=5");
    let large = start(&[]);
    assert_eq!((large.1.as_str(), start(&[])), ("5x5", large.clone()));
    assert_eq!((start(&["--size", "4"]), start(&[])), (classic.clone(), classic));
    assert_eq!(start(&["--size", "5"]), large);
}

#[test]
fn a_move_that_drops_more_than_twenty_undone_moves_keeps_them() {
    for (undone, games) in [(20, 1), (21, 2)] {
        let home = Home::new();
        play(
            &home,
            &["--size", "8", "--seed", "9"],
            &(ROUND.repeat(10) + &"undo\n".repeat(undone) + "down\n"),
        );
        let summaries = home.summaries();
        assert_eq!(summaries.len(), games);
        assert!(
            summaries
                .iter()
                .filter(|game| game.origin == Origin::Branch)
                .all(|line| line.moves == 40)
        );
        assert_eq!(statistics(&home, summaries[0].rules).games, 1);
    }
}

#[test]
fn records_count_a_game_once_and_keep_help_and_rule_sets_apart() {
    let (home, rules) = (Home::new(), Rules::new("5".parse().unwrap()));
    play(&home, &["--size", "5"], &ROUND.repeat(5));
    let unassisted = home.last_game().unwrap().game().score();
    play(&home, &[], &("undo\n".to_owned() + &ROUND.repeat(5)));
    play(&home, &["--size", "5", "--seed", "1"], &ROUND.repeat(25));
    let best = home.last_game().unwrap().game().score();
    play(&home, &["--board", "4096 4096 0 0 0/0 0 0 0 0/0 0 0 0 0/0 0 0 0 0/0 0 0 0 0"], "left\n");
    let found = statistics(&home, rules);
    assert_eq!(
        (found.games, found.wins, found.best_score, found.best_unassisted_score),
        (2, 0, best, unassisted)
    );
    assert!(play(&home, &["--size", "5", "--new"], "").contains(&format!("Best {best}.")));
    assert!(play(&home, &["--size", "4"], "").contains("Best 0."));
}

#[test]
fn killed_at_200_random_moments_it_resumes_a_beginning_of_its_game() {
    let (home, mut rng) = (Home::new(), SeededRng::new(1));
    play(&home, &["--size", "8", "--seed", "9", "--target", "1048576"], "");
    let mut reference = home.last_game().unwrap().game().clone();
    let next_move = |game: &Game| {
        Direction::ALL
            .into_iter()
            .cycle()
            .skip(game.move_count() % 4)
            .find(|&d| game.legal_moves().contains(d))
    };
    while reference.move_count() < 20_000 {
        reference.play(next_move(&reference).unwrap());
    }
    let mut saved = 0;
    for _ in 0..200 {
        let mut command = home.command(TTY);
        command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let longest = if rng.next_u32().is_multiple_of(2) { 12_000 } else { 90_000 };
        let lifetime = Duration::from_micros((rng.next_u32() % longest).into());
        for direction in &reference.moves()[saved..saved + 20] {
            writeln!(child.stdin.as_mut().unwrap(), "{direction}").unwrap();
            // This spreads the moves over the lifetime, and any timing must pass.
            std::thread::sleep(lifetime / 20);
        }
        child.kill().unwrap();
        assert_eq!(String::from_utf8(child.wait_with_output().unwrap().stderr).unwrap(), "");
        let found = home.last_game().unwrap();
        assert!(
            found.game().move_count() >= saved
                && reference.moves().starts_with(found.game().moves())
        );
        saved = found.game().move_count();
    }
    play(&home, &["--new"], "");
    assert!(saved > 0 && statistics(&home, reference.rules()).moves == saved as u64);
}

#[test]
fn two_frontends_at_once_keep_their_own_games_and_share_the_records() {
    let home = Home::new();
    let mut first = start_large(&home);
    first.send(ROUND);
    assert!(eventually(|| home.saved_moves() == Some(4)));
    let second = home.run(TTY, &[], &ROUND.repeat(5));
    assert!(second.stderr.contains("open in another window or terminal"), "{second:?}");
    // Windows lets nobody read a locked file, though Wine does.
    if cfg!(unix) {
        assert!(second.stderr.contains(&format!("(game2048-tty, PID {})", first.process.id())));
    }
    assert!(second.stdout.contains("Moves 0."));

    let many_games = ("new\n".to_owned() + &ROUND.repeat(5)).repeat(30);
    std::thread::scope(|scope| {
        for _ in 0..3 {
            scope.spawn(|| play(&home, &["--new"], &many_games));
        }
    });
    first.send(ROUND);
    assert_eq!(first.finish(), Some(0));
    assert_eq!((home.saved_moves(), statistics(&home, Rules::default()).games), (Some(8), 91));
}

#[test]
fn when_writing_fails_play_goes_on_and_saving_resumes() {
    let home = Home::new();
    let blocker = home.write("home/games", "a file where the folder should be");
    let mut program = start_large(&home);
    program.wait_for("Cannot save");
    program.send(&format!("{ROUND}new\n"));
    program.wait_for("New game");
    // Even a save that fails ends by writing the state file. Once that is back, the save that the
    // last command set off has failed too, and only a retry is left.
    let state = home.path("home/state");
    std::fs::remove_file(&state).unwrap();
    assert!(eventually(|| state.exists()));
    assert!(home.summaries().is_empty());
    std::fs::remove_file(blocker).unwrap();
    program.wait_for("Saving works again");
    assert_eq!(home.summaries()[0].moves, 4);
    assert_eq!(program.finish(), Some(0));
}

#[test]
#[cfg(target_os = "linux")]
fn a_terminal_that_hangs_up_saves_and_exits() {
    use rustix::pty::{self, OpenptFlags};
    // Not being its controlling terminal, this one sends the program no SIGHUP.
    let master =
        pty::openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC).unwrap();
    pty::unlockpt(&master).unwrap();
    let slave = pty::ioctl_tiocgptpeer(
        &master,
        OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC,
    )
    .unwrap();
    let home = Home::new();
    let mut command = home.command(TTY);
    command.args(["--board", "2 2/0 0"]).stdin(slave.try_clone().unwrap()).stdout(slave);
    let mut child = command.spawn().unwrap();
    rustix::io::write(&master, b"a\n").unwrap();
    assert!(eventually(|| home.saved_moves() == Some(1)));
    drop(master);
    assert!(eventually(|| child.try_wait().unwrap().is_some()));
    assert!(child.wait().unwrap().success());
}

#[test]
#[cfg(unix)]
fn a_signal_right_after_a_move_loses_nothing() {
    use game2048_testkit::{Signal, signal};
    for ending in [Signal::TERM, Signal::HUP, Signal::INT] {
        let home = Home::new();
        let mut program = start_large(&home);
        program.send(ROUND);
        program.wait_for("Moved right");
        signal(program.process.id(), ending);
        assert_eq!((program.process.wait_for_exit(), home.saved_moves()), (Some(0), Some(4)));
    }
}

#[test]
fn what_a_killed_program_was_writing_is_cleared_but_not_what_a_live_one_is() {
    let home = Home::new();
    let ours = "game2048-unfinished-Ab12Cd34Ef56.tmp";
    let leftovers = ["", "games/", "coach/", "exports/"]
        .map(|folder| home.write(&format!("home/{folder}{ours}"), "half"));
    let others = ["exports/letter.tmp", "coach/game2048-unfinished-BeingWritten.tmp"]
        .map(|name| home.write(&format!("home/{name}"), ""));
    let being_written = std::fs::File::open(&others[1]).unwrap();
    being_written.lock().unwrap();
    play(&home, &[], "");
    assert_eq!(
        (leftovers.map(|path| path.exists()), others.map(|path| path.exists())),
        ([false; 4], [true; 2])
    );
}

#[test]
fn the_line_mode_backs_up_and_restores() {
    let (old, new) = (Home::new(), Home::new());
    let file = old.path("my backup");
    let said = play(&old, &[], &format!("{}backup {}\n", ROUND.repeat(3), file.display()));
    assert!(said.contains("Backed up 1 game"), "{said}");
    let said = play(&new, &[], &format!("restore\nrestore {}\n", file.display()));
    assert!(said.contains("Give a file's path") && said.contains("new here: 1"), "{said}");
    assert_eq!(new.last_game().unwrap().game(), old.last_game().unwrap().game());
}

#[test]
fn quit_asks_first_if_moves_cannot_be_saved_and_gives_a_code_that_opens() {
    let home = Home::new();
    home.write("home/games", "a file, where the folder should be");
    let run = home.run(TTY, &["--seed", "1"], "down\nleft\nquit\nboard\nquit\nquit\nboard\n");
    let count = |words| run.stdout.matches(words).count();
    assert_eq!((run.code, count("type quit again"), count("Row 1")), (Some(1), 2, 2), "{run:?}");
    let code = run.stdout.lines().find(|line| line.starts_with("2048.")).unwrap();
    assert!(run.stderr.contains(code));
    let other = Home::new();
    play(&other, &[code], "");
    assert_eq!(other.saved_moves(), Some(2));
}

#[test]
fn a_lesson_goes_on_if_the_player_does_not_quit_after_all() {
    let home = Home::new();
    home.write("home/games", "a file, where the folder should be");
    let run = home.run(TTY, &["--seed", "1"], "down\nlesson 1\nquit\nleft\nback\nscore\n");
    assert!(run.stdout.contains("type quit again"), "{run:?}");
    assert!(run.stdout.lines().last().unwrap().contains("Moves 1."), "{run:?}");
}
