//! Programs that get in each other's way: a synced folder that replaces an open game's file, a file
//! system with no locks, two tabs that write at one instant, a clock that jumps, games from
//! elsewhere, and backups.
//!
//! Which file a move ends up in is then hard to foretell, so this model does not try. It keeps a
//! [`Ledger`] of what the player has been shown as saved, and checks that all of it is still there.
//!
//! To see it fail, put a fault back. If `Writer::write` replaces a file that is ahead or has
//! diverged, a game's moves are lost. If `KeyedStorage::has_brief_locks` is true, and a tab saves as
//! it closes, two tabs rewrite the records at once. A link to one's own game then makes a copy of it,
//! and in a longer run a score falls.

mod ledger;

use std::{collections::BTreeSet, time::Duration};

use game2048_app::{App, Command, GameAction, Input, Platform, events::SpoilerEvent};
use game2048_core::{Direction, Game, Rules, Tile};
use game2048_profile::{
    Daily, GameCode, GameFile, GameId, Origin, Report, SavedGame, StartWith, Statistics, Timestamp,
};
use game2048_testkit::{A_DAY, LEAP_DAY, Memory, Program, retry};
use proptest::{prelude::*, sample::Index, test_runner::RngSeed};

use ledger::Ledger;

#[derive(Clone, Debug)]
enum Event {
    Play(Vec<Direction>),
    Run(Command),
    Retry(usize),
    Resume(Index),
    /// A link arrives, to one of a few friends' games or to one of the player's own.
    FriendsLink(u64),
    OwnLink(Index),
    /// The player comes back to this program.
    Return,
    /// A synced folder brings the game on screen as another device has it: with so many moves
    /// undone, and then these.
    Sync(usize, Vec<Direction>),
    /// Both tabs act at one instant.
    Together([Command; 2]),
    QuitTogether,
    /// The clock jumps by so many hours.
    Jump(i64),
    BackUp,
    /// The player restores an earlier backup, after playing on from it on another device.
    Restore(Index, Vec<Direction>),
    FreeEveryLock,
    Kill,
    Quit,
}

fn events() -> impl Strategy<Value = Event> {
    let direction = || prop::sample::select(&Direction::ALL[..]);
    let moves = |count| prop::collection::vec(direction(), count);
    let switch = || {
        prop::sample::select(vec![
            Command::NewGame,
            Command::Daily,
            Command::OwnGame,
            Command::Undo,
        ])
    };
    let at_once = || prop_oneof![Just(Command::NewGame), direction().prop_map(Command::Move)];
    let jumps = prop::sample::select(vec![13, 24, -24, 10 * 365 * 24, -10 * 365 * 24]);
    prop_oneof![
        16 => moves(1..8).prop_map(Event::Play),
        6 => switch().prop_map(Event::Run),
        1 => (0..12usize).prop_map(Event::Retry),
        4 => any::<Index>().prop_map(Event::Resume),
        2 => (0..2u64).prop_map(Event::FriendsLink),
        1 => any::<Index>().prop_map(Event::OwnLink),
        2 => Just(Event::Return),
        3 => (0..3usize, moves(0..6)).prop_map(|(undone, moves)| Event::Sync(undone, moves)),
        4 => [at_once(), at_once()].prop_map(Event::Together),
        1 => Just(Event::QuitTogether),
        2 => jumps.prop_map(Event::Jump),
        1 => Just(Event::BackUp),
        2 => (any::<Index>(), moves(0..6)).prop_map(|(backup, moves)| Event::Restore(backup, moves)),
        1 => Just(Event::FreeEveryLock),
        1 => Just(Event::Kill),
        2 => Just(Event::Quit),
    ]
}

fn small_game(seed: u64) -> Game {
    Game::new(Rules::new("3".parse().unwrap()).with_target(Tile::new(16).unwrap()), seed)
}

fn start(memory: &Memory, number: u64, date: Timestamp) -> Program {
    let fresh = SavedGame::new(GameId(number), Origin::Dealt, small_game(number));
    let mut program = Program::start_as(Platform::WINDOW, memory, StartWith::Last, fresh, date);
    program.settle();
    program
}

fn send(program: &mut Program, input: Input) {
    program.app.input(input, Duration::ZERO);
    program.settle();
}

fn run(program: &mut Program, command: Command) {
    send(program, Input::Command(command));
}

fn restore(program: &mut Program, backup: &[u8]) {
    let notice = program.restore(backup);
    assert!(notice.starts_with("Restored"), "{notice}");
}

struct World {
    memory: Memory,
    programs: [Option<Program>; 2],
    /// The game in which each running program has made its latest move.
    played_in: [Option<GameId>; 2],
    date: Timestamp,
    ledger: Ledger,
    backups: Vec<Vec<u8>>,
    /// For the ids and seeds of new programs' games.
    starts: u64,
}

impl World {
    fn start_program(&mut self, memory: &Memory) -> Program {
        self.starts += 1;
        start(memory, self.starts, self.date)
    }

    fn program(&mut self, slot: usize) -> &mut Program {
        if self.programs[slot].is_none() {
            self.memory.free_locks();
            let program = self.start_program(&self.memory.clone());
            self.ledger.check_start(program.app.saved_game());
            self.programs[slot] = Some(program);
            self.played_in[slot] = None;
        }
        let program = self.programs[slot].as_mut().unwrap();
        program.date = self.date;
        program
    }

    fn command(&mut self, slot: usize, command: Command) {
        let program = self.program(slot);
        let before = program.app.saved_game().clone();
        run(program, command);
        self.note_result(slot, &before, command);
    }

    fn note_result(&mut self, slot: usize, before: &SavedGame, command: Command) {
        let after = self.program(slot).app.saved_game().clone();
        match command {
            Command::Move(_) if after.game().move_count() > before.game().move_count() => {
                self.played_in[slot] = Some(after.id());
                self.ledger.note_move(before, &after, self.date, &self.memory);
            }
            Command::Move(_) => {}
            _ => self.ledger.note_switch(&after),
        }
    }

    fn open_link(&mut self, slot: usize, game: &Game) {
        let last = |memory: &Memory| memory.home().last_id(&mut Report::default());
        let own_game =
            |app: &App| app.games().own_game_behind_visit().unwrap_or(app.saved_game().id());
        let own = own_game(&self.program(slot).app);
        let last_before = last(&self.memory);
        send(self.program(slot), Input::Link(GameCode::of(game).unwrap().to_string()));
        // A link to today's daily game asks first.
        run(self.program(slot), SpoilerEvent::LookAnyway.into());
        let app = &self.program(slot).app;
        let [shown, own_now] = [app.saved_game().id(), own_game(app)];
        assert!(app.game().moves().starts_with(&game.moves()[..game.move_count()]));
        // The player's own game may have forked, as it was closed or helped.
        if own_now == own && shown != own {
            assert_eq!(last(&self.memory), last_before, "looking has switched the game");
        }
    }

    fn sync(&mut self, slot: usize, undone: usize, moves: &[Direction]) {
        let shown = self.program(slot).app.saved_game().clone();
        let home = self.memory.home();
        let Ok(mut theirs) = home.peek(shown.id(), &mut Report::default()) else { return };
        if self.memory.is_browser() || theirs.game().moves().is_empty() {
            return;
        }
        self.ledger.excuse(theirs.game());
        for _ in 0..undone.min(theirs.game().move_count() - 1) {
            theirs.undo();
        }
        for &direction in moves {
            theirs.play(direction);
        }
        self.memory.set(home.game_file(shown.id()), GameFile::of(&theirs).to_bytes());
        // The other device has the game open too.
        self.memory.set(format!("home/open/{}.lock", shown.id()), "");
        self.ledger.note_saved(&theirs);
    }

    fn together(&mut self, commands: [Command; 2]) {
        let before = [0, 1].map(|slot| self.program(slot).app.saved_game().clone());
        // Nobody plays one game in two tabs within a millisecond.
        if !self.memory.is_browser() || before[0].id() == before[1].id() {
            return;
        }
        let [Some(first), Some(second)] = &mut self.programs else { unreachable!() };
        let act = |program: &mut Program, command| {
            program.app.input(Input::Command(command), Duration::ZERO);
            program.replies.extend(program.worker.save(program.date));
        };
        at_one_instant(&self.memory, || act(first, commands[0]), || act(second, commands[1]));
        for slot in 0..2 {
            self.program(slot).settle();
            self.note_result(slot, &before[slot], commands[slot]);
        }
    }

    fn quit(&mut self, slot: usize) {
        if let Some(program) = self.programs[slot].take() {
            // A game that a synced folder has replaced is kept if this program has played in it.
            let shown = program.app.saved_game().clone();
            program.quit().unwrap();
            if self.played_in[slot] == Some(shown.id()) && !self.memory.is_browser() {
                self.ledger.note_saved(&shown);
            }
        }
    }

    fn back_up(&mut self, slot: usize) {
        send(self.program(slot), Input::Returned);
        let backup = self.program(slot).back_up();
        let new_home =
            if self.memory.is_browser() { Memory::default() } else { Memory::of_browser() };
        let mut program = self.start_program(&new_home);
        restore(&mut program, &backup);
        self.ledger.check_lines(&new_home);
        self.backups.push(backup);
    }

    fn restore(&mut self, slot: usize, backup: Index, moves: &[Direction]) {
        if self.backups.is_empty() {
            return;
        }
        let mut elsewhere = self.start_program(&Memory::default());
        restore(&mut elsewhere, &backup.get(&self.backups).clone());
        for &direction in moves {
            let before = elsewhere.app.saved_game().clone();
            run(&mut elsewhere, Command::Move(direction));
            self.ledger.note_first_move(&before, elsewhere.app.saved_game(), self.date);
        }
        let backup = elsewhere.back_up();
        restore(self.program(slot), &backup);
        self.ledger.note_saved(elsewhere.app.saved_game());
        self.ledger.note_switch(self.programs[slot].as_ref().unwrap().app.saved_game());

        let games = |memory: &Memory| memory.home().summaries(&mut Report::default()).len();
        let once = games(&self.memory);
        restore(self.program(slot), &backup);
        assert_eq!(games(&self.memory), once, "a second restore has added a game");
    }

    fn saved_game(&self, index: Index) -> Option<SavedGame> {
        let home = self.memory.home();
        let mut games = home.summaries(&mut Report::default());
        games.retain(|game| !game.is_unlisted);
        let id = (!games.is_empty()).then(|| index.get(&games).id)?;
        home.peek(id, &mut Report::default()).ok()
    }

    fn happen(&mut self, slot: usize, event: Event) {
        match event {
            Event::Play(moves) => {
                for direction in moves {
                    self.command(slot, Command::Move(direction));
                }
            }
            Event::Run(command) => self.command(slot, command),
            Event::Retry(moves) => {
                for command in retry(moves) {
                    self.command(slot, command);
                }
            }
            Event::Resume(index) => {
                if let Some(saved) = self.saved_game(index) {
                    self.command(slot, Command::Saved(saved.id(), GameAction::Resume));
                }
            }
            Event::FriendsLink(friend) => {
                let mut game = if friend == 0 { Daily::on(LEAP_DAY).game() } else { small_game(0) };
                for direction in Direction::ALL.repeat(3) {
                    game.play(direction);
                }
                self.open_link(slot, &game);
                let copies = Ledger::imports(&self.memory)
                    .into_iter()
                    .filter(|(seed, moves)| *seed == game.seed() && moves == game.moves());
                assert!(copies.count() <= 1, "a link has made a second copy");
                self.ledger.note_visit(self.programs[slot].as_ref().unwrap().app.saved_game());
            }
            Event::OwnLink(index) => {
                if let Some(saved) =
                    self.saved_game(index).filter(|saved| saved.game().move_count() > 0)
                {
                    let count = |memory: &Memory| Ledger::imports(memory).len();
                    let imports = count(&self.memory);
                    self.open_link(slot, saved.game());
                    let is_own = saved.origin() != Origin::Imported;
                    assert!(
                        !is_own || count(&self.memory) <= imports,
                        "one's own game has been copied"
                    );
                }
            }
            Event::Return => {
                send(self.program(slot), Input::Returned);
                let app = &self.programs[slot].as_ref().unwrap().app;
                let games = self.memory.home().summaries(&mut Report::default());
                let best = Statistics::of(&games, app.game().rules()).best_score;
                assert!(
                    app.games().best().score >= best,
                    "the best score lags behind another program's"
                );
            }
            Event::Sync(undone, moves) => self.sync(slot, undone, &moves),
            Event::Together(commands) => self.together(commands),
            Event::QuitTogether if self.memory.is_browser() => {
                let [first, second] = std::mem::take(&mut self.programs);
                let quit =
                    |program: Option<Program>| program.map_or(Ok(()), Program::quit).unwrap();
                at_one_instant(&self.memory, || quit(first), || quit(second));
            }
            Event::Jump(hours) => {
                let time = self.date.0.saturating_add_signed(hours * A_DAY as i64 / 24);
                self.date = Timestamp(time.max(A_DAY));
            }
            Event::BackUp => self.back_up(slot),
            Event::Restore(backup, moves) => self.restore(slot, backup, &moves),
            Event::FreeEveryLock => {
                if let Some(tab) = self.memory.new_tab() {
                    tab.free_locks(&[]);
                }
            }
            Event::Kill => self.programs[slot] = None,
            Event::Quit | Event::QuitTogether => self.quit(slot),
        }
    }
}

fn live_through(memory: Memory, steps: Vec<(usize, Event)>) {
    let mut world = World {
        memory,
        programs: [None, None],
        played_in: [None, None],
        date: LEAP_DAY,
        ledger: Ledger::default(),
        backups: Vec::new(),
        starts: 0,
    };
    for (slot, event) in steps {
        // Time passes between any two events.
        world.date.0 += 2000;
        world.happen(slot, event);
        world.ledger.check(&world.memory);
    }
    world.quit(0);
    world.quit(1);
    world.program(0);
    world.ledger.check(&world.memory);
}

fn steps() -> impl Strategy<Value = Vec<(usize, Event)>> {
    prop::collection::vec((0..2usize, events()), 10..50)
}

/// Lets two tabs act at the same instant: neither sees what the other writes to the text store, and
/// where both write one key, the second wins.
fn at_one_instant(memory: &Memory, first: impl FnOnce(), second: impl FnOnce()) {
    let before = memory.files();
    first();
    let after_first = memory.files();
    memory.set_back_to(before.clone());
    second();
    let mut files = memory.files();
    for key in BTreeSet::from_iter(before.keys().chain(after_first.keys())) {
        if files.get(key) == before.get(key) {
            match after_first.get(key) {
                Some(text) => files.insert(key.clone(), text.clone()),
                None => files.remove(key),
            };
        }
    }
    memory.set_back_to(files);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 60, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn nothing_is_lost_in_a_synced_folder(steps in steps()) {
        live_through(Memory::default(), steps);
    }

    #[test]
    fn nothing_is_lost_on_a_file_system_with_no_locks(steps in steps()) {
        live_through(Memory::without_locks(), steps);
    }

    #[test]
    fn nothing_is_lost_when_two_tabs_write_at_one_instant(steps in steps()) {
        live_through(Memory::of_browser(), steps);
    }
}
