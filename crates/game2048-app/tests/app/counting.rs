//! What a game counts for, rule by rule.

use game2048_ai::Coach;
use game2048_app::{CoachReply, Command, GameAction, Input, ScreenName, events::GameEvent};
use game2048_core::{Direction, Game, Rules, Symmetry, Tile};
use game2048_profile::{
    Daily, GameCode, GameId, NewTiles, Origin, Report, Standing, StartWith, Timestamp, games_played,
};
use game2048_testkit::{A_DAY, Driver, LEAP_DAY, Memory, gallery::play_to_the_end};

use crate::{
    backup::new_device,
    records::{large, saved_moves, standing},
};

pub fn play_to(driver: &mut Driver, length: usize) {
    while driver.moves() < length {
        let legal = driver.app().game().legal_moves();
        let mut turns = Direction::ALL.into_iter().cycle().skip(driver.moves() % 4).take(4);
        driver.run(Command::Move(turns.find(|&direction| legal.contains(direction)).unwrap()));
        driver.run(GameEvent::CloseSheet);
    }
}

fn resume(driver: &mut Driver, id: GameId) -> Standing {
    driver.run(Command::Saved(id, GameAction::Resume));
    assert_eq!(driver.app().saved_game().id(), id);
    standing(driver)
}

#[test]
fn a_game_and_its_retries_are_one_game_with_one_win_at_most() {
    let rules = Rules::new("8".parse().unwrap()).with_target(Tile::new(16).unwrap());
    let mut driver = Driver::with_game(Game::new(rules, 1));
    while !driver.app().game().is_won() {
        let next = driver.moves() + 1;
        play_to(&mut driver, next);
    }
    let length = driver.moves();
    for _ in 0..10 {
        driver.retry(length - 1);
        play_to(&mut driver, length);
    }
    driver.retry(3);
    play_to(&mut driver, 60);
    let statistics = driver.statistics();
    assert_eq!((statistics.games, statistics.wins, statistics.moves), (1, 1, 60));
    assert_eq!(statistics.best_score, driver.app().game().score());
    assert_eq!(statistics.largest_tiles.values().sum::<u64>(), 1);
}

#[test]
fn the_coachs_copy_draws_other_tiles_and_leaves_the_game_unassisted() {
    let mut driver = large(&Memory::default(), StartWith::New);
    play_to(&mut driver, 4);
    let moves = Direction::ALL.repeat(5);
    driver.run(Command::Autoplay);
    driver.coach(CoachReply::Moves(moves.clone()));
    let coachs = driver.app().game().board();
    driver.run(Command::OwnGame);
    assert_eq!((driver.moves(), standing(&driver)), (4, Standing::Unassisted));
    for direction in moves {
        driver.run(Command::Move(direction));
    }
    assert_ne!(driver.app().game().board(), coachs);
}

#[test]
fn watching_the_coach_from_a_second_position_is_help() {
    let mut driver = Driver::new();
    for (length, expected) in
        [(4, Standing::Unassisted), (4, Standing::Unassisted), (5, Standing::Assisted)]
    {
        play_to(&mut driver, length);
        let legal = driver.app().game().legal_moves().iter().take(1).collect();
        driver.run(Command::Autoplay);
        driver.coach(CoachReply::Moves(legal));
        assert_eq!(driver.notice().contains("with help"), expected == Standing::Assisted);
        driver.run(Command::OwnGame);
        assert_eq!(standing(&driver), expected);
    }
}

#[test]
fn a_hint_on_a_mirror_image_in_another_program_is_help_though_a_move_comes_before_the_news() {
    let mut playing = Driver::new();
    play_to(&mut playing, 12);
    let mirrored = playing.app().game().board().transformed(Symmetry::ALL[3]);
    let game = Game::from_board(Rules::default(), mirrored, 5).unwrap();
    let mut other = Driver::start(&playing.memory, StartWith::New, Origin::SetUp, game);
    other.keys("t");
    other.think();
    let listed = playing.summaries().into_iter().find(|game| game.moves == 12).unwrap();
    assert_eq!(listed.standing, Some(Standing::Assisted));
    play_to(&mut playing, 13);
    assert_eq!(standing(&playing), Standing::Assisted);
}

#[test]
fn the_coach_plays_a_copy_of_a_set_up_or_an_opened_game_too() {
    for origin in [Origin::SetUp, Origin::Imported] {
        let game = Game::new(Rules::default(), 1);
        let mut driver = Driver::start(&Memory::default(), StartWith::New, origin, game);
        play_to(&mut driver, 2);
        let own = driver.app().saved_game().id();
        driver.run(Command::Autoplay);
        driver.coach(CoachReply::Moves(Direction::ALL.into()));
        assert_eq!(driver.app().saved_game().copy_of(), Some(own));
        driver.run(Command::OwnGame);
        assert_eq!((driver.app().saved_game().id(), driver.app().game().moves().len()), (own, 2));
    }
}

#[test]
fn a_retry_is_help_only_once_it_has_gone_past_its_game() {
    for (retried_to, expected) in [(12, Standing::Unassisted), (13, Standing::Assisted)] {
        let mut driver = Driver::new();
        play_to(&mut driver, 12);
        let own = driver.app().saved_game().id();
        driver.retry(5);
        play_to(&mut driver, retried_to);
        // Undoing the look ahead, and playing over it, hides nothing.
        driver.keys("uuuu");
        driver.keys("d");
        assert_eq!(resume(&mut driver, own), expected);
    }
}

#[test]
fn a_hint_on_a_games_position_is_help_wherever_it_is_shown() {
    let in_a_retry: fn(&mut Driver) = |driver| driver.retry(12);
    let in_set_up: fn(&mut Driver) = |driver| {
        let board = driver.app().game().board().to_string();
        driver.keys("nsd");
        driver.run(Command::Open(ScreenName::SetUp(NewTiles::Dealt)));
        driver.send(Input::Paste(board));
    };
    for go_elsewhere in [in_a_retry, in_set_up] {
        for (has_hint, expected) in [(false, Standing::Unassisted), (true, Standing::Assisted)] {
            let mut driver = Driver::new();
            play_to(&mut driver, 12);
            let own = driver.app().saved_game().id();
            go_elsewhere(&mut driver);
            if has_hint {
                driver.run(Command::Hint);
                driver.think();
            }
            let mut driver = Driver::in_home(&driver.quit_to_home(), StartWith::Last);
            assert_eq!(resume(&mut driver, own), expected);
        }
    }
}

#[test]
fn a_look_ahead_in_another_program_is_help() {
    let mut first = Driver::new();
    play_to(&mut first, 12);
    let game = Game::new(Rules::default(), 1);
    let mut second = Driver::start(&first.memory, StartWith::New, Origin::ChosenSeed, game);
    play_to(&mut second, 30);
    first.send(Input::Returned);
    assert_eq!(standing(&first), Standing::Assisted);
}

#[test]
fn a_look_ahead_by_a_link_in_another_program_is_help_at_the_next_start() {
    for memory in [Memory::default(), Memory::of_browser()] {
        let mut further = Driver::new();
        play_to(&mut further, 30);
        let mut playing = Driver::in_home(&memory, StartWith::New);
        play_to(&mut playing, 12);
        let game = Game::new(Rules::default(), 2);
        let mut looking = Driver::start(&memory, StartWith::Last, Origin::Dealt, game);
        looking.send(Input::Link(GameCode::of(further.app().game()).unwrap().to_string()));
        looking.run(Command::OwnGame);
        looking.quit();
        let driver = Driver::in_home(&playing.quit_to_home(), StartWith::Last);
        assert_eq!((driver.moves(), standing(&driver)), (12, Standing::Assisted));
    }
}

#[test]
fn later_hints_do_not_hide_one_on_a_games_position() {
    let mut driver = Driver::new();
    play_to(&mut driver, 12);
    let own = driver.app().saved_game().id();
    driver.retry(12);
    for key in "urruuuuu".chars() {
        driver.keys(&format!("{key}t"));
        driver.think();
    }
    assert_eq!(resume(&mut driver, own), Standing::Assisted);
}

#[test]
fn a_hint_on_its_position_in_the_coachs_copy_is_help_after_a_restart_too() {
    let mut driver = Driver::new();
    play_to(&mut driver, 12);
    driver.run(Command::Autoplay);
    driver.coach(CoachReply::Moves(Direction::ALL.repeat(2)));
    // The player takes over.
    driver.run(Command::Autoplay);
    let copied_moves = driver.moves() - 12;
    for keys in ["", &"u".repeat(copied_moves), "r", "r", "r", "r"] {
        driver.keys(&format!("{keys}t"));
        driver.think();
    }
    let mut driver = Driver::in_home(&driver.quit_to_home(), StartWith::Last);
    driver.run(Command::OwnGame);
    assert_eq!((driver.moves(), standing(&driver)), (12, Standing::Assisted));
}

#[test]
fn a_look_ahead_is_in_the_games_file_at_once() {
    let mut further = Driver::new();
    play_to(&mut further, 30);
    let mut driver = Driver::new();
    play_to(&mut driver, 12);
    let own = driver.app().saved_game().id();
    driver.send(Input::Link(GameCode::of(further.app().game()).unwrap().to_string()));
    let saved = driver.quit_to_home().home().peek(own, &mut Report::default()).unwrap();
    assert_eq!(saved.standing(), Standing::Assisted);
}

#[test]
fn watching_the_coach_in_a_retry_is_a_hint_on_that_position() {
    let mut driver = Driver::new();
    play_to(&mut driver, 12);
    let own = driver.app().saved_game().id();
    driver.retry(12);
    let legal = driver.app().game().legal_moves().iter().take(1).collect();
    driver.run(Command::Autoplay);
    driver.coach(CoachReply::Moves(legal));
    assert_eq!(resume(&mut driver, own), Standing::Assisted);
}

#[test]
fn help_that_a_closed_game_has_had_goes_with_its_result_and_its_backup() {
    let mut driver = Driver::new();
    play_to(&mut driver, 12);
    let own = driver.app().saved_game().id();
    driver.retry(12);
    play_to(&mut driver, 20);
    driver.run(Command::Saved(own, GameAction::Share));
    let shared = format!("{:?}", driver.app().scene().body);
    assert!(shared.contains(r#""with help""#), "{shared}");
    driver.run(Command::Back);

    let mut elsewhere = new_device(&Memory::default());
    elsewhere.program.restore(&driver.program.back_up());
    let games = elsewhere.summaries();
    let restored = games.iter().find(|game| game.moves == 12).unwrap();
    let saved = elsewhere.memory.home().peek(restored.id, &mut Report::default()).unwrap();
    assert_eq!(saved.standing(), Standing::Assisted);
}

#[test]
fn a_hint_on_another_device_comes_back_with_a_restore() {
    let mut laptop = Driver::new();
    play_to(&mut laptop, 12);
    let mut phone = new_device(&Memory::default());
    phone.program.restore(&laptop.program.back_up());
    phone.keys("t");
    phone.think();
    laptop.program.restore(&phone.program.back_up());
    assert_eq!((saved_moves(&laptop), standing(&laptop)), (vec![12], Standing::Assisted));
}

#[test]
fn a_retry_that_only_ties_its_game_does_not_stand_for_it() {
    let mut driver = Driver::new();
    play_to(&mut driver, 12);
    let own = driver.app().saved_game().id();
    driver.retry(11);
    play_to(&mut driver, 12);
    let played = games_played(&driver.summaries(), Rules::default());
    assert_eq!(Vec::from_iter(played.iter().map(|game| game.id)), [own]);
}

#[test]
fn a_game_that_has_ended_stays_as_it_ended() {
    let mut driver = Driver::new();
    driver.run(Command::Daily);
    play_to_the_end(&mut driver);
    let first_try = driver.app().saved_game().id();
    let length = driver.moves();
    let mut further = Daily::on(LEAP_DAY).game();
    while further.move_count() <= length {
        further.play(Coach::new().with_depth(1).advise(further.board()).best().unwrap().direction);
    }
    driver.send(Input::Paste(GameCode::of(&further).unwrap().to_string()));
    driver.run(Command::Daily);
    driver.keys("sd");
    assert_eq!(resume(&mut driver, first_try), Standing::Unassisted);
}

#[test]
fn a_game_given_up_before_its_tenth_move_is_saved_but_not_counted() {
    let mut driver = large(&Memory::default(), StartWith::New);
    play_to(&mut driver, 9);
    let best = driver.statistics().best_score;
    assert_eq!(driver.statistics().games, 1);
    driver.keys("n");
    assert_eq!((driver.statistics().games, saved_moves(&driver)), (0, vec![9]));
    assert_eq!(driver.statistics().best_score, best);
    driver.keys("u");
    assert_eq!(driver.statistics().games, 1);

    let own = driver.app().saved_game().id();
    driver.run(Command::Autoplay);
    driver.coach(CoachReply::Moves(vec![Direction::Left]));
    driver.run(Command::NewGame);
    assert_eq!(driver.statistics().games, 0, "given up from the coach's copy");
    resume(&mut driver, own);
    play_to(&mut driver, 10);
    driver.keys("n");
    assert_eq!(driver.statistics().games, 1);
}

#[test]
fn the_bests_belong_to_a_size_and_a_chance_whatever_the_goal() {
    let mut driver = Driver::new();
    play_to(&mut driver, 30);
    let (best, statistics) = (driver.app().games().best(), driver.statistics());
    let memory = driver.quit_to_home();
    let start = |rules| Driver::start(&memory, StartWith::New, Origin::Dealt, Game::new(rules, 2));
    let other_goal = start(Rules::default().with_target(Tile::new(512).unwrap()));
    assert_eq!(other_goal.app().games().best(), best);
    let shared = other_goal.statistics();
    assert_eq!((shared.games, shared.best_score), (0, statistics.best_score));
    let other_chance = start(Rules::default().with_four_chance("50".parse().unwrap()));
    assert_eq!(other_chance.app().games().best().score, 0);
}

#[test]
fn the_best_score_follows_another_program() {
    let memory = Memory::default();
    let mut first = large(&memory, StartWith::New);
    play_to(&mut first, 4);
    let mut second = large(&memory, StartWith::New);
    play_to(&mut second, 80);
    let best = second.app().game().score();
    assert_eq!(large(&memory, StartWith::New).app().games().best().score, best);
    play_to(&mut first, 20);
    assert_eq!(
        (first.app().games().best().score, first.view().scores[1].label.as_str()),
        (best, "Best")
    );
}

#[test]
fn a_game_is_dated_by_a_clock_that_has_been_set_back() {
    let mut driver = Driver::new();
    driver.program.date = Timestamp(LEAP_DAY.0 + 3653 * A_DAY);
    driver.keys("sd");
    driver.program.date = LEAP_DAY;
    driver.keys("nsd");
    let id = driver.app().saved_game().id();
    let listed = driver.summaries().into_iter().find(|game| game.id == id).unwrap();
    assert_eq!(Daily::on(listed.time), Daily::on(LEAP_DAY));
}
