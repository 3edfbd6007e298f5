//! The coach as a player, and as a solver.

use game2048_app::{
    CoachReply, CoachTask, Command, Effect, Field, GameAction, Input, Key, ScreenName, Wake,
    events::RuleControl,
};
use game2048_assets::message;
use game2048_core::Direction::{Down, Left, Right, Up};
use game2048_profile::{GameId, Standing, StartWith};
use game2048_testkit::Driver;

#[test]
fn autoplay_keeps_its_pace_plays_through_a_win_sets_no_record_and_yields_to_any_key() {
    let mut driver = Driver::with_board("8 8 0 0/0 0 0 0/0 0 0 0", 16);
    driver.keys("p");
    driver.coach(CoachReply::Moves(vec![Left]));
    driver.wait(240);
    assert!(driver.coach_request().is_none() && driver.outcome().is_none());
    driver.keys("+++");
    driver.wait(10);
    driver.coach(CoachReply::Moves(vec![Down, Right, Up]));
    let (pending, _) = driver.coach_request().unwrap();
    driver.keys("n");
    driver.reply(pending, CoachReply::Moves(vec![Down]));
    driver.wait(10_000);
    assert_eq!(
        (driver.moves(), driver.score("Best").as_str(), driver.app().wake()),
        (4, "0", Wake::Never)
    );
}

#[test]
fn the_coach_plays_a_copy_and_one_key_returns_to_the_untouched_game_even_after_a_restart() {
    let mut driver = Driver::new();
    driver.keys("sdwa");
    let own = driver.app().saved_game().clone();
    driver.keys("p");
    driver.coach(CoachReply::Moves(vec![Down]));
    let copy = driver.app().saved_game();
    assert_eq!((copy.copy_of(), copy.standing()), (Some(own.id()), Standing::Unranked));
    assert_eq!(copy.game().moves(), [own.game().moves(), &[Down]].concat());
    driver.keys("b");
    assert_eq!(driver.app().game().record(), own.game().record());

    driver.keys("p");
    driver.coach(CoachReply::Moves(vec![Down]));
    // A copy is unranked already, so it gets no copy of its own.
    driver.keys("xup");
    driver.coach(CoachReply::Moves(vec![Right]));
    assert_eq!(driver.summaries().len(), 3);
    let memory = driver.memory.clone();
    driver.quit();

    let mut driver = Driver::in_home(&memory, StartWith::Last);
    assert_eq!(driver.app().game().last_turn().unwrap().direction, Right);
    driver.keys("b");
    let back = driver.app().saved_game();
    assert_eq!((back.id(), back.standing()), (own.id(), Standing::Unassisted));
    assert_eq!((driver.statistics().games, driver.statistics().moves), (1, 4));
}

#[test]
fn a_game_with_no_move_is_kept_while_the_coach_plays_its_copy() {
    let mut driver = Driver::new();
    let own = driver.app().saved_game().id();
    driver.keys("p");
    driver.coach(CoachReply::Moves(vec![Down]));
    let memory = driver.memory.clone();
    driver.quit();
    let mut driver = Driver::in_home(&memory, StartWith::Last);
    driver.keys("b");
    assert_eq!(driver.app().saved_game().id(), own);
}

#[test]
fn asking_for_its_rules_resumes_the_players_own_game_and_not_a_copy_that_was_left() {
    let mut driver = Driver::new();
    driver.keys("sdp");
    driver.coach(CoachReply::Moves(vec![Left]));
    driver.keys("bnn");
    driver.key(Key::Escape);
    driver.choose(&["New game"]);
    driver.run(Command::Set(Field::Rule(RuleControl::Size), 2));
    driver.key(Key::Enter);
    let memory = driver.memory.clone();
    driver.quit();
    assert_eq!(Driver::in_home(&memory, StartWith::Unfinished(Default::default())).moves(), 2);
}

#[test]
fn autoplay_hands_the_coach_the_position_without_the_games_past() {
    let mut driver = Driver::new();
    driver.keys("sdwap");
    let Some((_, Some(CoachTask::Play(game, _)))) = driver.coach_request() else { panic!() };
    assert_eq!((game.board(), game.moves().len()), (driver.app().game().board(), 0));
}

#[test]
fn a_solve_starts_only_when_it_is_asked_for_and_can_be_cancelled() {
    let mut driver = Driver::with_board("2 2 0/0 0 0/0 0 0", 512);
    driver.keys("t");
    driver.think();
    driver.key(Key::Enter);
    assert!(driver.coach_request().is_none());
    driver.choose(&["Work them out"]);
    assert!(matches!(driver.coach_request(), Some((_, Some(CoachTask::Solve(_))))));
    driver.choose(&["Cancel"]);
    assert!(matches!(driver.coach_request(), Some((_, None))));
}

#[test]
fn a_quit_goes_ahead_though_the_page_closes_while_the_storage_is_asked() {
    let mut driver = Driver::with_board("2 2 0/0 0 0/0 0 0", 512);
    driver.run(Command::Open(ScreenName::Solve));
    driver.choose(&["Work them out"]);
    let (ticket, _) = driver.coach_request().unwrap();
    driver.program.app.input(Input::Command(Command::Quit), driver.now);
    driver.reply(ticket, CoachReply::Failed(message!("cause-not-downloaded").into()));
    assert_eq!(driver.app().depth(), 0);
    assert!(driver.take_effects().iter().any(|effect| matches!(effect, Effect::Quit)));
}

#[test]
fn a_hint_that_comes_late_is_shown_though_the_storage_was_asked_something_meanwhile() {
    let mut driver = Driver::new();
    driver.keys("sdt");
    driver.run(Command::Saved(GameId(99), GameAction::Resume));
    assert!(driver.notice().contains("no longer saved"), "{}", driver.notice());
    driver.think();
    assert_ne!(driver.view().edges, []);
}

#[test]
fn a_hint_that_comes_before_the_storages_answer_is_shown_after_it() {
    let mut driver = Driver::new();
    driver.keys("sdt");
    let resume = Command::Saved(GameId(99), GameAction::Resume);
    driver.program.app.input(Input::Command(resume), driver.now);
    driver.think();
    assert_ne!(driver.view().edges, []);
}

#[test]
fn the_coach_plans_several_moves_only_on_the_tiles_that_its_copy_will_draw() {
    let mut driver = Driver::new();
    driver.keys("p+++xp");
    let Some((ticket, Some(CoachTask::Play(_, 1)))) = driver.coach_request() else { panic!() };
    driver.reply(ticket, CoachReply::Moves(vec![Down]));
    let Some((_, Some(CoachTask::Play(planned, usize::MAX)))) = driver.coach_request() else {
        panic!()
    };
    assert_eq!(planned.clone().play(Left), driver.app().game().clone().play(Left));
}
