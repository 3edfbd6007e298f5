//! What the app does for a browser alone.

use game2048_ai::Coach;
use game2048_app::{
    CoachReply, CoachStatus, CoachTask, Command, Effect, Field, GameAction, Input, LessonId,
    Packed, Platform, Reply, ScreenName, Wake, events::NewGameEvent, scene::TextField, words,
    words::Percent,
};
use game2048_core::{Board, Direction, Game, Rules};
use game2048_profile::{
    GameCode, NewTiles, Origin, StartWith,
    settings::{Setting, Switch},
};
use game2048_testkit::{Driver, Memory, gallery, hint};

fn page_in(memory: &Memory) -> Driver {
    let game = Game::new(Rules::default(), 1);
    Driver::start_as(Platform::BROWSER, memory, StartWith::Last, Origin::Dealt, game)
}

fn page() -> Driver {
    page_in(&Memory::of_browser())
}

fn tell(driver: &mut Driver, state: CoachStatus) {
    driver.program.app.reply(Reply::CoachStatus(state));
    driver.wait(10);
}

fn asks_for_the_coach(driver: &mut Driver) -> bool {
    let effects = driver.take_effects();
    effects.iter().any(|effect| matches!(effect, Effect::FetchCoach(_) | Effect::Coach(_, Some(_))))
}

/// The board that the coach was last asked about, since the last look at the effects.
fn board_to_hint(driver: &mut Driver) -> Option<Board> {
    match driver.coach_request() {
        Some((_, Some(CoachTask::Hint(board, ..)))) => Some(board),
        _ => None,
    }
}

fn following() -> Driver {
    let mut driver = page();
    driver.run(Command::Open(ScreenName::SetUp(NewTiles::Placed)));
    driver.keys("2 2o");
    driver
}

fn link_to_another_game() -> Input {
    Input::Link(GameCode::of(&Game::new(Rules::default(), 2)).unwrap().to_string())
}

fn spoken(driver: &mut Driver) -> Vec<String> {
    let words = |effect| if let Effect::Speak(words) = effect { Some(words) } else { None };
    driver.take_effects().into_iter().filter_map(words).collect()
}

#[test]
fn moves_blocked_moves_undos_and_the_end_are_spoken() {
    let game = Game::from_board(Rules::new("2".parse().unwrap()), "8 16/0 32".parse().unwrap(), 1);
    let memory = Memory::of_browser();
    let mut driver =
        Driver::start_as(Platform::BROWSER, &memory, StartWith::New, Origin::SetUp, game.unwrap());
    driver.keys("wau");
    let said = spoken(&mut driver);
    assert_eq!(said[0], "No tile can slide up.");
    assert!(said[1].starts_with("Moved left: nothing merged; new "), "{said:?}");
    assert!(said[1].ends_with("score 0. No move is left: 0 points"), "{said:?}");
    assert_eq!(said[2], "Undid left; score 0.");
}

#[test]
fn a_move_after_the_end_says_the_end_again() {
    let mut driver = page();
    gallery::play_to_the_end(&mut driver);
    spoken(&mut driver);
    driver.keys("a");
    assert!(spoken(&mut driver)[0].starts_with("No move is left: "));
}

#[test]
fn a_lesson_says_how_to_go_on_and_a_key_reads_its_board() {
    let mut driver = page();
    driver.run(Command::Open(ScreenName::Lesson(LessonId::FIRST)));
    let steps = &LessonId::FIRST.lesson().exercises[0].steps;
    let (wrong, _) = steps[0].wrong_moves[0];
    gallery::play(&mut driver, [wrong, wrong]);
    assert_eq!(spoken(&mut driver).pop().unwrap(), format!("You took back {wrong}."));
    driver.keys("g");
    assert_eq!(spoken(&mut driver), [words::spoken::board(steps[0].turn.before)]);
    gallery::play(&mut driver, steps.iter().map(|step| step.turn.direction));
    assert_eq!(spoken(&mut driver).pop().unwrap(), "Press Enter to go on.");
    driver.keys("a");
    assert_eq!(spoken(&mut driver), ["Press Enter to go on."]);
}

#[test]
fn neither_a_replay_nor_the_end_of_a_daily_game_downloads_the_coach() {
    let mut driver = page();
    driver.run(Command::Daily);
    gallery::play_to_the_end(&mut driver);
    driver.wait(2000);
    driver.run(Command::Open(ScreenName::Replay));
    driver.run(Command::Back);
    driver.wait(10);
    assert!(!asks_for_the_coach(&mut driver));
    assert!(!driver.view().sheet.unwrap().notes.concat().contains("coach"));
    tell(&mut driver, CoachStatus::Ready);
    assert!(asks_for_the_coach(&mut driver));
}

#[test]
fn with_warnings_on_no_move_waits_for_the_download_and_a_failure_is_said_once() {
    let mut driver = page();
    driver.run(Command::Open(ScreenName::Settings));
    driver.run(Command::Set(Field::Setting(Setting::Warn), Switch::On.position()));
    driver.run(Command::Back);
    driver.keys("a");
    assert!(asks_for_the_coach(&mut driver));
    tell(&mut driver, CoachStatus::Downloading(Percent(40)));
    driver.keys("s");
    assert!(driver.notice().ends_with("40%"));
    tell(&mut driver, CoachStatus::Unreachable);
    assert!(driver.notice().contains("could not be downloaded"));
    driver.keys("d");
    assert_eq!((driver.moves(), asks_for_the_coach(&mut driver)), (3, false));
    tell(&mut driver, CoachStatus::Ready);
    driver.keys("w");
    assert!(driver.app().holds_input());
}

#[test]
fn a_hint_that_waits_for_the_coach_is_for_the_board_as_it_then_is() {
    for keys in ["t", "tas", "tasu"] {
        let mut driver = page();
        driver.keys(keys);
        driver.wait(10);
        assert_eq!(board_to_hint(&mut driver), None);
        tell(&mut driver, CoachStatus::Ready);
        assert_eq!(board_to_hint(&mut driver), Some(driver.app().game().board()), "{keys}");
    }
}

#[test]
fn a_hint_that_has_waited_outlasts_the_menu_and_a_late_move_and_comes_once() {
    let mut driver = page();
    driver.keys("t");
    driver.run(Command::Open(ScreenName::Menu));
    tell(&mut driver, CoachStatus::Ready);
    driver.run(Command::Back);
    driver.wait(10);
    assert_eq!(board_to_hint(&mut driver), Some(driver.app().game().board()));
    driver.keys("a");
    driver.wait(10);
    driver.think();
    assert_ne!(driver.view().edges, []);
    driver.keys("s");
    driver.wait(10);
    assert_eq!(board_to_hint(&mut driver), None);
}

#[test]
fn a_hint_that_waits_is_not_given_in_another_game() {
    let mut driver = page();
    driver.keys("ta");
    driver.run(Command::Daily);
    tell(&mut driver, CoachStatus::Ready);
    assert_eq!(board_to_hint(&mut driver), None);
}

#[test]
fn a_hint_that_waits_does_not_repeat_a_failed_download() {
    for screen in [None, Some(ScreenName::Menu)] {
        let mut driver = page();
        driver.keys("t");
        if let Some(screen) = screen {
            driver.run(Command::Open(screen));
        }
        driver.take_effects();
        tell(&mut driver, CoachStatus::Unreachable);
        assert!(driver.notice().contains("could not be downloaded"));
        driver.run(Command::Back);
        driver.keys("a");
        driver.wait(10);
        assert!(!asks_for_the_coach(&mut driver));
    }
}

#[test]
fn a_hint_that_waits_in_set_up_follows_the_edits() {
    let mut driver = page();
    driver.run(Command::Open(ScreenName::SetUp(NewTiles::Dealt)));
    driver.keys("8t 4");
    tell(&mut driver, CoachStatus::Ready);
    assert_eq!(board_to_hint(&mut driver), Some(driver.drawn_board()));
    driver.send(Input::Paste("2 4/. 8".into()));
    driver.think();
    assert_ne!(driver.view().edges, []);
    driver.keys("4");
    assert_eq!(board_to_hint(&mut driver), None);
}

#[test]
fn a_download_is_claimed_only_once_the_host_has_begun_one() {
    let mut driver = page_in(&following().quit_to_home());
    driver.wait(10);
    assert_eq!(driver.notice(), "");
    tell(&mut driver, CoachStatus::Ready);
    assert_eq!(spoken(&mut driver), [""; 0]);

    let mut driver = page();
    driver.keys("t");
    tell(&mut driver, CoachStatus::Downloading(Percent(0)));
    tell(&mut driver, CoachStatus::Downloading(Percent(1)));
    let said = spoken(&mut driver);
    assert!(said.len() == 1 && said[0].starts_with("Downloading the coach"), "{said:?}");
}

/// Reloads the page as an update does, and returns the new one with its first task for the coach.
fn updated(driver: Driver) -> (Driver, CoachTask) {
    let handover = driver.app().handover();
    let mut driver = page_in(&driver.quit_to_home());
    driver.program.app.take_over(&handover);
    driver.program.settle();
    tell(&mut driver, CoachStatus::Ready);
    let task = driver.coach_request().and_then(|(_, task)| task).unwrap();
    (driver, task)
}

#[test]
fn the_next_version_takes_over_a_hint_autoplay_and_a_board_in_set_up() {
    let mut driver = page();
    driver.keys("ast");
    let played = driver.app().game().board();
    assert!(matches!(updated(driver).1, CoachTask::Hint(board, ..) if board == played));

    let mut driver = page();
    driver.keys("asp");
    assert!(matches!(updated(driver).1, CoachTask::Play(game, _) if game.board() == played));

    let mut driver = page();
    driver.run(Command::Open(ScreenName::SetUp(NewTiles::Dealt)));
    driver.send(Input::Paste("2 4 ./. 8 .".into()));
    driver.keys("t");
    let entered = driver.drawn_board();
    let (driver, task) = updated(driver);
    assert!(matches!(task, CoachTask::Hint(board, ..) if board == entered));
    assert_eq!(driver.drawn_board(), entered);
}

#[test]
fn the_next_version_takes_over_the_review_of_this_game_or_of_another() {
    for is_of_earlier in [false, true] {
        let mut driver = page();
        driver.keys("as");
        let earlier = driver.app().saved_game().clone();
        driver.keys("nasd");
        driver.run(Command::Saved(earlier.id(), GameAction::Review));
        let mut wanted = earlier.game().record();
        if !is_of_earlier {
            driver.run(Command::Back);
            driver.keys("v");
            wanted = driver.app().game().record();
        }
        assert!(matches!(updated(driver).1, CoachTask::Review(game, _) if game.record() == wanted));
    }
}

#[test]
fn the_coach_changes_to_weights_that_are_kept_and_checks_the_first_move() {
    let small = "3x3".parse().unwrap();
    for (kept, is_checked) in [(vec![small], false), (vec![small, Rules::default().size()], true)] {
        let memory = Memory::of_browser();
        let game = Game::new(Rules::new(small), 1);
        let mut driver =
            Driver::start_as(Platform::BROWSER, &memory, StartWith::New, Origin::Dealt, game);
        assert_eq!(driver.program.app.set_kept_weights(kept), Some(small));
        tell(&mut driver, CoachStatus::Ready);
        driver.run(Command::Open(ScreenName::Settings));
        driver.run(Command::Set(Field::Setting(Setting::Warn), Switch::On.position()));
        driver.run(Command::Back);
        driver.send(Input::Paste("1100000000000000".into()));
        driver.run(Command::Move(Direction::Left));
        assert!(asks_for_the_coach(&mut driver));
        assert_eq!(driver.moves() == 0, is_checked);
    }
}

#[test]
fn back_stops_autoplay() {
    let mut driver = page();
    tell(&mut driver, CoachStatus::Ready);
    driver.keys("p");
    assert_eq!(driver.app().depth(), 1);
    driver.run(Command::Back);
    driver.wait(1000);
    assert_eq!(driver.app().depth(), 0);
    assert!(matches!(driver.coach_request(), Some((_, None))));
}

#[test]
fn back_cancels_a_move_that_awaits_its_tile() {
    let mut driver = following();
    driver.keys("a");
    assert_eq!(driver.app().depth(), 1);
    driver.run(Command::Back);
    driver.wait(1000);
    assert_eq!((driver.app().depth(), driver.moves()), (0, 0));
    assert_eq!(driver.drawn_board(), driver.app().game().board());
}

#[test]
fn back_leaves_a_linked_game_last_of_all() {
    let mut driver = page();
    driver.keys("as");
    let own = driver.app().saved_game().id();
    driver.send(link_to_another_game());
    let linked = driver.app().saved_game().id();
    for command in [Command::Open(ScreenName::Menu), Command::Autoplay] {
        driver.run(command);
        assert_eq!(driver.app().depth(), 2);
        driver.run(Command::Back);
        assert_eq!((driver.app().depth(), driver.app().saved_game().id()), (1, linked));
    }
    driver.run(Command::Back);
    assert_eq!((driver.app().depth(), driver.app().saved_game().id()), (0, own));
}

#[test]
fn back_is_no_trap_when_the_players_own_game_is_gone() {
    let mut driver = page();
    driver.keys("as");
    let own = driver.app().saved_game().id();
    driver.send(link_to_another_game());
    driver.run(Command::Saved(own, GameAction::Delete));
    driver.run(Command::Back);
    assert_eq!(driver.app().depth(), 0);
}

#[test]
fn outside_a_browser_a_spare_back_leaves_an_opened_game_on_the_board() {
    let mut driver = Driver::new();
    driver.keys("as");
    driver.send(link_to_another_game());
    let opened = driver.app().saved_game().id();
    driver.run(Command::Back);
    assert_eq!(driver.app().saved_game().id(), opened);
}

#[test]
fn a_coach_that_nobody_asked_for_fails_in_silence() {
    let mut driver = page();
    tell(&mut driver, CoachStatus::Starting);
    tell(&mut driver, CoachStatus::Unreachable);
    assert_eq!(driver.notice(), "");
}

#[test]
fn a_failed_download_closes_the_review_that_waited_for_it() {
    let mut driver = page();
    driver.keys("asv");
    tell(&mut driver, CoachStatus::Unreachable);
    assert_eq!(driver.app().depth(), 0);
    assert!(driver.notice().contains("could not be downloaded"));
}

#[test]
fn the_players_own_animation_setting_comes_before_the_systems() {
    let memory = Memory::of_browser();
    let is_animated = |driver: &mut Driver| {
        driver.send(Input::SystemAnimation(Switch::Off));
        driver.keys("n");
        driver.app().wake() == Wake::NextFrame
    };
    let mut driver = page_in(&memory);
    assert!(!is_animated(&mut driver));
    driver.run(Command::Open(ScreenName::Settings));
    driver.run(Command::Set(Field::Setting(Setting::Animation), 2));
    driver.run(Command::Back);
    assert!(is_animated(&mut driver));
    assert!(is_animated(&mut page_in(&driver.quit_to_home())));
}

#[test]
fn with_no_keyboard_no_key_is_named() {
    let mut driver = page();
    driver.send(Input::Keyboard(Switch::Off));
    assert!(driver.view().toolbar.iter().all(|button| button.key.is_none()));
}

#[test]
fn a_field_takes_what_the_systems_own_holds() {
    let mut driver = page();
    driver.run(Command::Open(ScreenName::NewGame));
    driver.keys("999");
    let field = TextField { before: "1".into(), after: "3".into(), placeholder: String::new() };
    driver.send(Input::Typed(field));
    driver.keys("2");
    driver.run(NewGameEvent::Start);
    assert_eq!(driver.app().game().seed(), Some(123));
}

#[test]
fn the_coachs_tasks_and_replies_travel_whole() {
    let mut game = Game::new(Rules::default(), 3);
    Direction::ALL.repeat(10).into_iter().for_each(|direction| _ = game.play(direction));
    game.undo();
    let task = CoachTask::Play(Box::new(game.without_past()), usize::MAX);
    let Some(CoachTask::Play(mut arrived, usize::MAX)) = CoachTask::unpack(&task.pack()) else {
        panic!("the task has changed");
    };
    for direction in Direction::ALL.repeat(5) {
        assert_eq!(arrived.play(direction), game.play(direction));
    }
    let review = Coach::new().with_depth(1).review(&game);
    for reply in [CoachReply::Hint(hint(game.board())), CoachReply::Review(Box::new(review))] {
        assert_eq!(
            format!("{:?}", CoachReply::unpack(&reply.pack()).unwrap()),
            format!("{reply:?}")
        );
    }
}

#[test]
fn a_tab_whose_lock_was_freed_by_mistake_plays_on_in_the_same_game() {
    let memory = Memory::of_browser();
    let mut driver = page_in(&memory);
    driver.keys("as");
    let id = driver.app().saved_game().id();
    memory.new_tab().unwrap().free_locks(&[]);
    driver.keys("dw");
    let again = page_in(&driver.quit_to_home());
    assert_eq!((again.app().saved_game().id(), again.moves()), (id, 4));
}

#[test]
fn a_game_takes_little_of_a_browsers_room() {
    let memory = Memory::of_browser();
    let mut driver = page_in(&memory);
    gallery::play_to_the_end(&mut driver);
    let home = memory.home();
    let length = home.storage().length(&home.game_file(driver.app().saved_game().id())).unwrap();
    assert!(length < 2000 + 2 * driver.moves() as u64, "{length} for {} moves", driver.moves());
}

#[test]
fn a_replays_steps_and_the_end_of_the_coachs_game_are_spoken() {
    let mut driver = page();
    driver.keys("a");
    let moved = spoken(&mut driver);
    driver.run(Command::Open(ScreenName::Replay));
    driver.keys("d");
    assert_eq!(spoken(&mut driver), moved);

    driver.run(Command::Back);
    tell(&mut driver, CoachStatus::Ready);
    let mut rest = driver.app().game().without_past();
    let next = || Direction::ALL.into_iter().find(|&direction| rest.play(direction).is_some());
    driver.keys("p");
    driver.coach(CoachReply::Moves(std::iter::from_fn(next).collect()));
    assert!(spoken(&mut driver).pop().unwrap().starts_with("No move is left"));
}

#[test]
fn a_link_that_is_followed_again_is_saved_again_only_if_its_game_was_played_on() {
    let mut game = Game::new(Rules::default(), 2);
    Direction::ALL.into_iter().for_each(|direction| _ = game.play(direction));
    let link = Input::Link(GameCode::of(&game).unwrap().to_string());
    let mut driver = page();
    let mut counts = Vec::new();
    for commands in [&[][..], &[Command::NewGame], &Direction::ALL.map(Command::Move), &[]] {
        driver.send(link.clone());
        assert_eq!(driver.app().game().record(), game.record());
        counts.push(driver.summaries().len());
        commands.iter().for_each(|&command| driver.run(command));
    }
    assert_eq!(counts, [1, 1, 1, 2]);
}

#[test]
fn only_the_weights_of_the_board_in_question_are_fetched() {
    let mut driver = page();
    let mut fetched_for = |board: &str| {
        driver.send(Input::Paste(board.into()));
        driver.run(Command::Hint);
        let fetch =
            |effect| if let Effect::FetchCoach(board) = effect { Some(board) } else { None };
        let fetched = driver.take_effects().into_iter().find_map(fetch);
        tell(&mut driver, CoachStatus::Ready);
        fetched.map(|board| board.map_or("none".into(), |size| size.to_string()))
    };
    assert_eq!(fetched_for("2 2 0 0 0/0 0 0 0 0").as_deref(), Some("none"));
    assert_eq!(fetched_for("2 2 0/0 0 0/0 0 0/0 0 0").as_deref(), Some("4x3"));
    assert_eq!(fetched_for("2 4 0 0/0 0 0 0/0 0 0 0"), None);
    assert_eq!(fetched_for("2 4 0 0 0/0 0 0 0 0"), None);
    assert_eq!(fetched_for("2 2 0/0 0 0/0 0 0").as_deref(), Some("3x3"));
}
