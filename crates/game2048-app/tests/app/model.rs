//! Random events drive the real app and the real saving code, and a plain model checks that no
//! move is lost, no game vanishes, and the records are right.
//!
//! There are two models. The one here knows exactly what each game and each record must be, on a
//! storage whose locks work. The one in `shared_home.rs` has programs that get in each other's way.
//!
//! For a longer run: `PROPTEST_CASES=10000 cargo test --release -p game2048-app --test app model`.

mod player;
mod shared_home;
mod truth;
mod version;

use game2048_app::{Command, GameAction, ScreenName, events::GameEvent};
use game2048_core::Direction;
use game2048_profile::{Daily, GameId, StartWith};
use game2048_testkit::{LEAP_DAY, Memory, retry};
use proptest::{prelude::*, sample::Index, test_runner::RngSeed};

use player::{Player, Start};
use truth::Truth;

#[derive(Clone, Debug)]
enum Event {
    /// Input, which waits its turn if the storage has yet to answer.
    Type(Vec<Command>),
    OnSavedGame(Index, GameAction),
    /// The storage thread takes its next task, or the app its next reply.
    Serve,
    Deliver,
    Save,
    CatchUp,
    CoachReplies,
    /// The disk is full after this many more writes.
    Fill(usize),
    Recover,
    FreeEveryLock,
    /// The program dies this many writes into its next task and save.
    Kill(usize),
    Quit,
}

fn commands() -> impl Strategy<Value = Vec<Command>> {
    let direction = prop::sample::select(&Direction::ALL[..]);
    // A win's dialog would swallow the moves after it.
    let moves = move |count| {
        let turn = direction
            .clone()
            .prop_map(|direction| [GameEvent::CloseSheet.into(), Command::Move(direction)]);
        prop::collection::vec(turn, count).prop_map(|turns| turns.concat())
    };
    let simple = prop::sample::select(vec![
        Command::Undo,
        Command::Redo,
        Command::NewGame,
        Command::Daily,
        Command::Hint,
        Command::OwnGame,
        Command::Open(ScreenName::MyGames),
        Command::Back,
    ]);
    prop_oneof![
        8 => moves(1..4),
        1 => moves(25..35),
        1 => Just(vec![Command::Undo; 22]),
        11 => simple.prop_map(|command| vec![command]),
        1 => (0..12usize).prop_map(|moves| retry(moves).into()),
        1 => Just(vec![Command::Autoplay, GameEvent::AutoplaySpeed(usize::MAX).into()]),
    ]
}

fn events() -> impl Strategy<Value = Event> {
    prop_oneof![
        24 => commands().prop_map(Event::Type),
        4 => any::<Index>().prop_map(|game| Event::OnSavedGame(game, GameAction::Resume)),
        2 => any::<Index>().prop_map(|game| Event::OnSavedGame(game, GameAction::Delete)),
        4 => Just(Event::Serve),
        4 => Just(Event::Deliver),
        4 => Just(Event::Save),
        5 => Just(Event::CatchUp),
        4 => Just(Event::CoachReplies),
        2 => prop_oneof![Just(0), 0..5usize].prop_map(Event::Fill),
        3 => Just(Event::Recover),
        1 => Just(Event::FreeEveryLock),
        1 => (0..5usize).prop_map(Event::Kill),
        1 => Just(Event::Quit),
    ]
}

/// Which of two programs an event is for, and how that one starts if it is not running.
fn steps() -> impl Strategy<Value = Vec<(usize, Start, Event)>> {
    let program = prop_oneof![3 => Just(0), 1 => Just(1)];
    let start = prop_oneof![
        5 => Just(Start::Dealt(StartWith::Last)),
        2 => Just(Start::Dealt(StartWith::New)),
        1 => Just(Start::TodaysSeed),
    ];
    prop::collection::vec((program, start, events()), 20..100)
}

fn run(memory: Memory, steps: Vec<(usize, Start, Event)>) {
    let mut truth = Truth::on(memory);
    let mut programs: [Option<Player>; 2] = [None, None];
    for (number, (slot, start, event)) in (1..).zip(steps) {
        truth.events = number;
        truth.has_two_programs = programs[1 - slot].is_some();
        let player =
            programs[slot].get_or_insert_with(|| Player::start(start, GameId(number), &mut truth));
        match event {
            Event::Type(commands) => {
                commands.into_iter().for_each(|command| player.type_in(command, &mut truth))
            }
            Event::OnSavedGame(game, action) => {
                player.type_in(Command::Saved(*game.get(&truth.ids), action), &mut truth);
            }
            Event::Serve => _ = player.serve(&mut truth),
            Event::Deliver => _ = player.deliver(&mut truth),
            Event::Save => player.save(&mut truth),
            Event::CatchUp => player.catch_up(&mut truth),
            Event::CoachReplies => player.hear_coach(&mut truth),
            Event::Fill(writes) => truth.fill_disk_after(writes),
            Event::Recover => truth.recover_disk(),
            Event::FreeEveryLock => truth.free_every_lock(),
            Event::Kill(writes) => programs[slot].take().unwrap().kill_after(writes, &mut truth),
            Event::Quit => programs[slot].take().unwrap().quit(&mut truth),
        }
    }
    truth.recover_disk();
    truth.has_two_programs = true;
    programs.into_iter().flatten().for_each(|player| player.quit(&mut truth));
    // This start files away whatever a kill left, and must show the right best score.
    truth.has_two_programs = false;
    Player::start(Start::Dealt(StartWith::New), GameId(0), &mut truth).quit(&mut truth);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn no_move_is_lost_no_game_vanishes_and_the_records_are_right(steps in steps()) {
        run(Memory::default(), steps);
    }

    #[test]
    fn the_same_holds_for_two_tabs_of_a_browser(steps in steps()) {
        run(Memory::of_browser(), steps);
    }
}

#[test]
fn a_daily_game_that_another_tab_has_just_deleted_keeps_its_record() {
    let truth = &mut Truth::on(Memory::of_browser());
    let mut first = Player::start(Start::Dealt(StartWith::New), GameId(1), truth);
    first.type_in(Command::Daily, truth);
    for direction in Direction::ALL {
        first.type_in(Command::Move(direction), truth);
    }
    first.catch_up(truth);

    truth.has_two_programs = true;
    let mut second = Player::start(Start::Dealt(StartWith::New), GameId(2), truth);
    truth.free_every_lock();
    first.type_in(Command::NewGame, truth);
    // The first move in a new game closes the one before it.
    first.type_in(Command::Move(Direction::Up), truth);
    first.type_in(Command::Move(Direction::Down), truth);
    second.type_in(Command::Saved(Daily::on(LEAP_DAY).first_try(), GameAction::Delete), truth);
    second.catch_up(truth);

    first.type_in(Command::Daily, truth);
    first.type_in(Command::Move(Direction::Up), truth);
    first.catch_up(truth);
    assert!(truth.was_deleted(Daily::on(LEAP_DAY).first_try()));
}
