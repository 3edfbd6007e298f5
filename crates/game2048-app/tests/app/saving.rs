//! Files that change under a game, and disks that take no more.

use game2048_app::{
    CoachReply, Command, Effect, GameAction, Input, Key, Reply, ScreenName,
    events::{GameEvent, SetUpEvent},
};
use game2048_core::{Direction, Game};
use game2048_profile::{GameCode, GameFile, NewTiles, Standing, StartWith};
use game2048_testkit::{Driver, Memory, hint};

use crate::{
    counting::play_to,
    records::{large, saved_moves},
};

/// Puts the game on screen, played on to `length` moves, in its file, as a synced folder does.
fn sync_in(driver: &Driver, length: usize) {
    let mut theirs = driver.app().saved_game().clone();
    while theirs.game().move_count() < length {
        theirs.play(Direction::ALL[(theirs.game().move_count() + 1) % 4]).unwrap();
    }
    driver
        .memory
        .set(driver.memory.home().game_file(theirs.id()), GameFile::of(&theirs).to_bytes());
}

#[test]
fn a_file_that_is_replaced_under_an_open_game_is_kept_beside_it() {
    let mut driver = large(&Memory::default(), StartWith::New);
    play_to(&mut driver, 4);
    sync_in(&driver, 404);
    play_to(&mut driver, 6);
    assert!(driver.notice().contains("Both versions are kept"), "{}", driver.notice());
    assert_eq!(saved_moves(&driver), [6, 404]);
    assert_eq!((driver.statistics().games, driver.statistics().moves), (1, 404));
}

#[test]
fn a_game_that_has_only_gone_further_elsewhere_is_not_copied_by_quitting() {
    let mut driver = large(&Memory::default(), StartWith::New);
    play_to(&mut driver, 4);
    sync_in(&driver, 404);
    let driver = large(&driver.quit_to_home(), StartWith::Last);
    assert_eq!((driver.moves(), saved_moves(&driver)), (404, vec![404]));
}

#[test]
fn a_game_that_has_gone_further_elsewhere_is_read_as_its_file_has_it() {
    let mut driver = large(&Memory::default(), StartWith::New);
    play_to(&mut driver, 4);
    sync_in(&driver, 404);
    driver.run(Command::Saved(driver.app().saved_game().id(), GameAction::Beat));
    assert_eq!(driver.app().saved_game().rival().unwrap().moves, 404);
}

#[test]
fn a_coachs_answer_does_not_change_a_game_that_the_storage_is_replacing() {
    let mut driver = large(&Memory::default(), StartWith::New);
    play_to(&mut driver, 4);
    driver.keys("t");
    let (ticket, _) = driver.coach_request().unwrap();
    let answer = CoachReply::Hint(hint(driver.app().game().board()));
    sync_in(&driver, 404);

    let resume = Command::Saved(driver.app().saved_game().id(), GameAction::Resume);
    let program = &mut driver.program;
    program.app.input(Input::Command(resume), driver.now);
    program.collect_effects();
    let task = program.tasks.pop_front().unwrap();
    program.replies.extend(program.worker.run(task, program.date));
    program.app.reply(Reply::Coach(ticket, answer));
    assert_eq!(program.app.saved_game().standing(), Standing::Unassisted);

    program.settle();
    assert_eq!((driver.moves(), saved_moves(&driver)), (404, vec![404]));
    assert_eq!(driver.view().edges, []);
}

#[test]
fn a_synced_folders_conflict_copies_keep_their_game_and_its_records() {
    let mut driver = large(&Memory::default(), StartWith::New);
    play_to(&mut driver, 12);
    let id = driver.app().saved_game().id();
    let memory = driver.quit_to_home();
    let other_device = Memory::default();
    other_device.set_back_to(memory.files());
    let mut here = large(&memory, StartWith::Last);
    play_to(&mut here, 100);
    let best = here.statistics().best_score;
    here.quit();
    let mut there = large(&other_device, StartWith::Last);
    there.keys("adad");
    there.quit();
    for name in [format!("games/{id}.2048"), "records".into(), "state".into()] {
        let copy = name.replace(".2048", "")
            + " (conflicted copy)"
            + if name.contains('.') { ".2048" } else { "" };
        other_device.set(format!("home/{copy}"), memory.get(format!("home/{name}")));
    }

    let mut driver = large(&other_device, StartWith::Last);
    driver.send(Input::Returned);
    let mut lengths = saved_moves(&driver);
    lengths.sort();
    assert_eq!((lengths, driver.app().games().best().score), (vec![16, 100], best));
    assert_eq!(driver.statistics().games, 1);
    let fork = driver.summaries().into_iter().find(|game| game.moves == 100).unwrap().id;
    driver.run(Command::Saved(fork, GameAction::Delete));
    assert_eq!(saved_moves(&driver), [16]);
}

#[test]
fn a_move_of_a_followed_game_is_appended_to_its_file() {
    let mut driver = large(&Memory::default(), StartWith::New);
    driver.run(Command::Open(ScreenName::SetUp(NewTiles::Placed)));
    driver.send(Input::Paste(Game::new(driver.app().game().rules(), 1).board().to_string()));
    driver.run(SetUpEvent::Begin(NewTiles::Placed));
    let path = driver.memory.home().game_file(driver.app().saved_game().id());
    for direction in Direction::ALL.repeat(10) {
        let before = driver.memory.get(&path);
        let cell = driver.app().game().board().slide(direction).board.empty_cells().last().unwrap();
        driver.run(Command::Move(direction));
        driver.run(GameEvent::ChooseTile(1));
        driver.run(Command::Cell(cell));
        assert!(driver.memory.get(&path).starts_with(&before));
    }
    let game = driver.app().game().clone();
    assert_eq!(game.move_count(), 40);
    assert_eq!(large(&driver.quit_to_home(), StartWith::Last).app().game().board(), game.board());
}

#[test]
fn quitting_with_unsaved_moves_asks_first_and_offers_the_code() {
    let has_quit = |driver: &mut Driver| {
        driver.take_effects().iter().any(|effect| matches!(effect, Effect::Quit))
    };
    let mut driver = Driver::new();
    driver.memory.fill_after(0);
    driver.keys("sdsd");
    driver.key(Key::Ctrl('q'));
    assert!(!has_quit(&mut driver));
    driver.choose(&["Copy the code"]);
    let code = GameCode::of(driver.app().game()).unwrap().to_string();
    let is_copy = |effect: &Effect| matches!(effect, Effect::Copy(text) if text.ends_with(&code));
    assert!(driver.take_effects().iter().any(is_copy));
    driver.run(Command::Back);
    driver.choose(&["Quit anyway"]);
    assert!(has_quit(&mut driver));
    assert!(driver.program.quit().unwrap_err().to_string().contains(&code));
}
