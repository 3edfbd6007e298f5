//! Sharing a game, opening one, and setting out to beat it.

use game2048_app::{
    Command, Dialog, Effect, FirstGame, GameAction, ImportSource, Input, Key, Platform, ScreenName,
    scene::Part,
};
use game2048_core::{Direction, Game, Rules};
use game2048_profile::{GameCode, GameFile, GameId, Origin, SavedGame, Standing, StartWith};
use game2048_testkit::{
    Driver, LEAP_DAY, Memory, Program,
    gallery::{WON_SEED, play, play_to_the_end, won_moves},
};

use crate::line_mode::converse;

fn friends_game(moves: usize) -> Game {
    Game::from_moves(Rules::default(), WON_SEED, won_moves()[..moves].to_vec()).unwrap()
}

fn code(game: &Game) -> String {
    GameCode::of(game).unwrap().to_string()
}

fn export(game: Game) -> Vec<u8> {
    GameFile::of(&SavedGame::new(GameId(9), Origin::Dealt, game)).to_bytes()
}

fn opened(text: &str) -> Driver {
    let mut driver = Driver::new();
    driver.send(Input::Paste(text.into()));
    driver
}

fn copied(driver: &mut Driver) -> String {
    let copy = |effect| if let Effect::Copy(text) = effect { Some(text) } else { None };
    driver.take_effects().into_iter().find_map(copy).unwrap()
}

fn dialog(driver: &mut Driver) -> Dialog {
    let dialog = |effect| if let Effect::Dialog(dialog) = effect { Some(dialog) } else { None };
    driver.take_effects().into_iter().find_map(dialog).unwrap()
}

#[test]
fn sharing_copies_a_result_and_the_code_and_tells_of_help() {
    let mut driver = Driver::with_game(friends_game(0));
    play(&mut driver, won_moves()[..100].to_vec());
    let game = friends_game(100);
    driver.keys("c");
    let (score, tile) = (game.score(), game.largest_tile());
    let result = format!("2048 · 4×4 · {score} points · largest tile {tile} · 100 moves · no help");
    assert_eq!(copied(&mut driver), format!("{result}\n{}", code(&game)));
    driver.key(Key::Escape);
    driver.keys("uc");
    assert!(copied(&mut driver).contains("99 moves · with help\n"));
    driver.send(Input::NotCopied);
    assert!(format!("{:?}", driver.page().parts).contains("Copying does not work here"));
}

#[test]
fn an_opened_game_sets_no_record_and_keeps_the_players_own() {
    let mut driver = Driver::new();
    driver.keys("sd");
    driver.key(Key::Escape);
    driver.send(Input::Paste(format!("look!\n{}\n", code(&friends_game(100)))));
    assert_eq!(driver.buttons(), ["Watch", "Review", "Play on", "Beat this", "My game"]);
    assert_eq!(driver.outcome().unwrap().notes, ["100 moves", "every tile was dealt fairly"]);
    assert_eq!((driver.summaries().len(), driver.statistics().moves), (2, 2));

    driver.choose(&["Play on"]);
    play(&mut driver, won_moves()[100..110].to_vec());
    assert_eq!(driver.app().game().board(), friends_game(110).board());
}

#[test]
fn watch_plays_at_once_and_the_arrows_choose_a_button() {
    let mut driver = opened(&code(&friends_game(100)));
    driver.key(Key::Enter);
    driver.wait(2000);
    assert_ne!(driver.view().scores[0].value, "0");
    driver.key(Key::Escape);
    driver.key(Key::Arrow(Direction::Right));
    driver.key(Key::Arrow(Direction::Right));
    driver.key(Key::Enter);
    assert_eq!((driver.moves(), driver.outcome()), (100, None));
    play(&mut driver, [won_moves()[100]]);
    assert_eq!(driver.moves(), 101);
}

#[test]
fn a_game_that_the_program_starts_with_plays_on_at_the_first_move() {
    let code = GameCode::of(&friends_game(100)).unwrap().to_string();
    let file = FirstGame::File("friend".into(), code.into_bytes());
    let memory = Memory::default();
    let program = Program::start_with(Platform::WINDOW, &memory, LEAP_DAY, |start| {
        start.choose_game(file, Default::default(), None).unwrap();
    });
    let mut driver = Driver::of(program, &memory);
    assert!(driver.outcome().is_some());
    play(&mut driver, [won_moves()[100]]);
    assert_eq!((driver.moves(), driver.outcome()), (101, None));
}

#[test]
fn a_paste_interrupts_the_coach_and_one_key_undoes_it() {
    let mut driver = Driver::new();
    driver.keys("sdp");
    driver.key(Key::Ctrl('v'));
    assert!(driver.take_effects().iter().any(|effect| matches!(effect, Effect::Paste)));
    for moves in [10, 20] {
        driver.send(Input::Paste(code(&friends_game(moves))));
    }
    driver.keys("b");
    assert_eq!((driver.app().saved_game().id(), driver.moves()), (GameId(1), 2));
}

#[test]
fn the_sheet_says_whether_the_seed_gives_the_game() {
    let verdict = |text: &str| opened(text).outcome().unwrap().notes.remove(1);
    let mut record = friends_game(10).record();
    record.draws[9] ^= 1 << 31;
    let forged = String::from_utf8(export(record.resume().unwrap())).unwrap();
    assert_eq!(verdict(&forged), "the new tile of move 10 is not the one that was dealt");
    let mut set_up = Game::from_board(Rules::default(), friends_game(50).board(), 1).unwrap();
    set_up.play(won_moves()[50]).unwrap();
    assert_eq!(verdict(&code(&set_up)), "it did not start from a dealt board");
    assert_eq!(verdict("replay_%& "), "its tiles cannot be checked");
}

#[test]
fn an_opened_board_is_greeted_as_a_position() {
    let board = "2 2 0/0 4 0/0 0 0";
    let driver = opened(board);
    assert_eq!(driver.outcome().unwrap().title, "A position");
    assert_eq!(driver.buttons(), ["Play on", "My game"]);
    let said = converse(&Memory::default(), &[&format!("open {board}")]);
    assert!(said.contains("Opened a position."), "{said}");
}

#[test]
fn beat_this_has_the_same_tiles_and_the_other_score_move_for_move_even_after_a_restart() {
    let mut driver = opened(&code(&friends_game(100)));
    driver.choose(&["Beat this"]);
    assert_eq!(driver.app().game().board(), friends_game(0).board());
    assert_eq!(driver.app().saved_game().standing(), Standing::Assisted);
    assert_eq!(driver.view().progress.value, friends_game(100).score().to_string());
    play(&mut driver, won_moves()[..40].to_vec());
    assert_eq!(driver.score("Rival"), driver.score("Score"));

    let mut driver = Driver::in_home(&driver.quit_to_home(), StartWith::Last);
    driver.keys("u");
    assert_eq!(driver.score("Rival"), friends_game(39).score().to_string());
    play_to_the_end(&mut driver);
    driver.wait(1000);
    let lead = driver.app().game().score() - friends_game(100).score();
    assert_eq!(driver.score("Rival"), friends_game(100).score().to_string());
    let notes = driver.outcome().unwrap().notes.concat().replace(',', "");
    assert!(notes.contains(&format!("you beat the rival by {lead}")), "{notes}");
    driver.keys("n");
    assert_eq!(driver.view().scores[1].label, "Best");
}

#[test]
fn the_score_to_beat_stays_whatever_is_done_in_the_other_game() {
    let mut driver = opened(&code(&friends_game(100)));
    let theirs = driver.app().saved_game().id();
    driver.choose(&["Beat this"]);
    driver.keys("wasd");
    let ours = driver.app().saved_game().id();
    for change in [
        [Command::Undo; 30].to_vec(),
        won_moves()[70..130].iter().map(|&to| Command::Move(to)).collect(),
    ] {
        driver.run(Command::Saved(theirs, GameAction::Resume));
        change.into_iter().for_each(|command| driver.run(command));
        driver.run(Command::Saved(ours, GameAction::Resume));
        assert_eq!(driver.view().progress.value, friends_game(100).score().to_string());
    }
}

#[test]
fn beating_a_game_that_no_seed_gives_sets_no_record() {
    let mut set_up = Game::from_board(Rules::default(), friends_game(500).board(), 1).unwrap();
    Direction::ALL.into_iter().for_each(|direction| _ = set_up.play(direction));
    let mut driver = opened(&code(&set_up));
    driver.choose(&["Beat this"]);
    play(&mut driver, Direction::ALL);
    assert_eq!((driver.app().game().board(), driver.statistics().games), (set_up.board(), 0));
}

#[test]
fn what_is_no_game_changes_nothing_and_stays_text() {
    let mut driver = Driver::new();
    driver.memory.set("a\x1b[2J.2048", "\x1b[31m");
    for (input, cause) in [
        (Input::Paste("a sad quest\n".into()), "this is no game code"),
        (Input::Paste(String::new()), "this is no game code"),
        (Input::Paste(code(&friends_game(100))[..50].into()), "cut short or mistyped"),
        (Input::Files(vec![ImportSource::Path("a\x1b[2J.2048".into())]), "a\\u{1b}[2J.2048: "),
    ] {
        driver.send(input);
        assert!(driver.notice().contains(cause), "{}", driver.notice());
        assert!(!driver.notice().contains(char::is_control));
        assert_eq!((driver.app().saved_game().id(), driver.moves()), (GameId(1), 0));
    }
}

#[test]
fn a_file_is_dropped_picked_or_typed() {
    let memory = Memory::default();
    (1..=3).for_each(|moves| memory.set(format!("{moves} quests"), export(friends_game(moves))));
    let mut driver = Driver::in_home(&memory, StartWith::New);
    driver.send(Input::Files(vec![ImportSource::Path("1 quests".into())]));
    assert_eq!(driver.moves(), 1);
    driver.keys("o");
    driver.choose(&["Choose a file"]);
    let open = dialog(&mut driver);
    driver.send(Input::Picked(open.clone(), None));
    assert!(driver.notice().contains("no file dialog"));
    driver.send(Input::Picked(open, Some("2 quests".into())));
    assert_eq!(driver.moves(), 2);

    let game = friends_game(0);
    let mut driver =
        Driver::start_as(Platform::TERMINAL, &memory, StartWith::New, Origin::Dealt, game);
    driver.keys("o3 quests");
    driver.key(Key::Enter);
    assert_eq!(driver.moves(), 3);
}

#[test]
fn a_file_is_saved_where_the_dialog_says_or_with_none_among_the_exports() {
    let mut driver = Driver::new();
    driver.keys("sd");
    driver.run(Command::Saved(driver.app().saved_game().id(), GameAction::Export));
    let save = dialog(&mut driver);
    driver.send(Input::Picked(save.clone(), Some("mine.2048".into())));
    assert_eq!(driver.notice(), "Saved as mine.2048");
    driver.send(Input::Picked(save, None));
    let exported = driver.notice().replace("Saved as ", "");
    assert!(exported.ends_with("2024-02-29-4x4-0-points-1.2048"), "{exported}");
    assert_eq!(driver.memory.get(&exported), driver.memory.get("mine.2048"));
    driver.run(Command::Open(ScreenName::Import));
    driver.send(Input::Paste(exported));
    assert_eq!((driver.notice().as_str(), driver.moves()), ("This is one of your own games.", 2));
}

#[test]
fn files_that_are_dropped_together_all_open_and_the_same_game_twice_is_one_game() {
    let file = |name: &str, bytes| ImportSource::Contents(name.into(), bytes);
    let mut driver = Driver::new();
    let files = vec![
        file("first", export(friends_game(30))),
        file("notes", b"shopping".into()),
        file("second", export(Game::from_moves(Rules::default(), 8, [Direction::Down]).unwrap())),
        file("first again", code(&friends_game(30)).into_bytes()),
    ];
    for _ in 0..2 {
        driver.send(Input::Files(files.clone()));
        assert_eq!((driver.moves(), driver.summaries().len()), (30, 2));
        let notice = driver.notice();
        assert!(notice.contains("2 games") && notice.contains("notes"), "{notice}");
    }
}

#[test]
fn a_link_is_shown_whether_or_not_it_can_be_copied_and_goes_to_a_share_sheet_if_there_is_one() {
    for has_share_sheet in [false, true] {
        let mut platform = Platform::BROWSER;
        platform.has_share_sheet = has_share_sheet;
        let memory = Memory::default();
        let mut driver =
            Driver::start_as(platform, &memory, StartWith::New, Origin::Dealt, friends_game(40));
        driver.keys("c");
        driver.key(Key::Enter);
        let code = code(&friends_game(40));
        let is_sent =
            |effect: &Effect| matches!(effect, Effect::Share(text) if text.ends_with(&code));
        assert_eq!(driver.take_effects().iter().any(is_sent), has_share_sheet);
        driver.send(Input::NotCopied);
        let has_link = |part: &Part| matches!(part, Part::Code(link) if link.text.ends_with(&code));
        assert!(driver.page().parts.iter().any(has_link));
    }
}
