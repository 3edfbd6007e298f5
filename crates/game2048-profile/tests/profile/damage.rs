use std::path::Path;

use game2048_core::{Direction, Game, Rules, SeededRng};
use game2048_profile::{
    GameId, OpenGames, Origin, Report, SavedGame, Saver, StartWith, Statistics, Timestamp, import,
};
use game2048_testkit::Memory;

/// A start on 8×8, where any new game has the id `id`.
struct Started {
    saver: Saver,
    games: OpenGames,
    messages: String,
}

impl Started {
    fn new(memory: &Memory, wanted: StartWith, id: u64) -> Started {
        let mut report = Report::default();
        let mut saver = Saver::new(memory.home(), || (), &mut report);
        let game = Game::new(Rules::new("8".parse().unwrap()), 9);
        let fresh = SavedGame::new(GameId(id), Origin::Dealt, game);
        let games = saver.start(wanted, fresh, SeededRng::new(id), Timestamp(id), &mut report);
        Started { saver, games, messages: report.to_string() }
    }

    fn game(&self) -> &Game {
        self.games.current().game()
    }

    /// Plays and saves.
    fn play(&mut self, moves: usize) {
        for _ in 0..moves {
            self.games.play(Direction::ALL[self.game().move_count() % 4]).unwrap();
        }
        self.saver.flush(Timestamp(0)).unwrap();
    }

    fn quit(mut self) {
        drop(self.games);
        self.saver.flush(Timestamp(0)).unwrap();
    }
}

const GAME_1: &str = "home/games/0000000000000001.2048";

/// A home whose game 1 has `250 + 3 × 5` moves: some written whole, some added line by line.
fn played_home() -> (Memory, Game) {
    let memory = Memory::default();
    let mut started = Started::new(&memory, StartWith::Last, 1);
    [250, 5, 5, 5].into_iter().for_each(|moves| started.play(moves));
    let game = started.game().clone();
    started.quit();
    (memory, game)
}

#[test]
fn a_save_cut_or_flipped_at_any_byte_gives_its_longest_valid_beginning() {
    let (memory, game) = played_home();
    let bytes = memory.get(GAME_1);
    let read = |bytes: &[u8]| import::parse(Path::new("save"), bytes, 0).ok();
    for at in 0..bytes.len() {
        let whole_lines = bytes[..at].iter().filter(|&&byte| byte == b'\n').count();
        let moves_in = |lines: usize| {
            [None, None, Some(0), Some(100), Some(200), Some(250), Some(255), Some(260), Some(265)]
                [lines]
        };
        let cut = read(&bytes[..at]).map(|cut| cut.game.moves().to_vec());
        let expected = moves_in(whole_lines + usize::from(bytes[at] == b'\n'));
        assert_eq!(cut.as_deref(), expected.map(|count| &game.moves()[..count]), "cut at {at}");
        for flip in [0x01, 0x20, 0x80] {
            let mut flipped = bytes.clone();
            flipped[at] ^= flip;
            let found =
                read(&flipped).map(|found| (found.game.moves().to_vec(), found.damage.is_some()));
            assert_eq!(
                found,
                moves_in(whole_lines).map(|count| (game.moves()[..count].to_vec(), true)),
                "flip at {at}"
            );
        }
    }
}

#[test]
fn a_damaged_save_is_set_aside_and_play_goes_on_from_what_is_left() {
    for (kept_bytes, id, moves, told) in
        [(None, 1, 260, "recovered up to move 260"), (Some(30), 2, 0, "line 2")]
    {
        let (memory, _) = played_home();
        let mut bytes = memory.get(GAME_1);
        bytes.truncate(kept_bytes.unwrap_or(bytes.len() - 9));
        memory.set(GAME_1, &bytes);

        let mut started = Started::new(&memory, StartWith::Last, 2);
        assert_eq!(
            (started.games.current().id(), started.game().move_count()),
            (GameId(id), moves)
        );
        let messages = &started.messages;
        assert!(messages.contains(told) && messages.contains("damaged-1"), "{messages}");
        started.play(1);
        started.quit();
        assert_eq!(memory.get(format!("{GAME_1}.damaged-1")), bytes);
        let started = Started::new(&memory, StartWith::Last, 3);
        assert_eq!((started.game().move_count(), started.messages.as_str()), (moves + 1, ""));
    }
}

#[test]
fn a_damaged_save_is_set_aside_even_if_it_has_no_move_left_and_the_disk_was_full() {
    let (memory, _) = played_home();
    let mut bytes = memory.get(GAME_1);
    let first_step = bytes.windows(6).position(|text| text == b"\"from\"").unwrap();
    bytes[first_step] ^= 1;
    memory.set(GAME_1, &bytes);
    memory.protect(format!("{GAME_1}.damaged-1"));
    let mut started = Started::new(&memory, StartWith::New, 2);
    memory.recover();
    started.play(1);
    started.quit();
    assert_eq!(memory.get(format!("{GAME_1}.damaged-1")), bytes);
}

#[test]
fn files_from_a_newer_version_are_left_untouched() {
    let (memory, _) = played_home();
    let paths = [GAME_1, "home/records", "home/state"];
    let text = |path| String::from_utf8(memory.get(path)).unwrap();
    let newer = paths.map(|path| text(path).replacen(" 1\n", " 2\n", 1));
    paths.iter().zip(&newer).for_each(|(path, text)| memory.set(path, text));

    let mut started = Started::new(&memory, StartWith::Last, 2);
    assert_eq!(started.messages.matches("a newer version").count(), 3, "{}", started.messages);
    started.play(1);
    started.quit();
    assert_eq!(paths.map(text), newer);
    assert_eq!(Started::new(&memory, StartWith::Last, 3).games.current().id(), GameId(2));
}

#[test]
fn damaged_records_and_state_are_set_aside_and_rebuilt_from_the_games() {
    let (memory, game) = played_home();
    memory.set("home/records", "\0\0\0");
    memory.set("home/state", "\0\0\0");
    let started = Started::new(&memory, StartWith::Last, 2);
    assert_eq!(
        (started.games.current().id(), started.games.best().score),
        (GameId(1), game.score())
    );
    assert_eq!(started.messages.matches("is damaged").count(), 2, "{}", started.messages);
    started.quit();
    let mut report = Report::default();
    assert_eq!(Statistics::by_rules(&memory.home().summaries(&mut report))[&game.rules()].games, 1);
    assert_eq!(report, Report::default());
    for path in ["home/records.damaged-1", "home/state.damaged-1"] {
        assert_eq!(memory.get(path), b"\0\0\0");
    }
}

#[test]
fn an_open_games_unfinished_last_line_is_no_damage_and_hides_none() {
    let memory = Memory::default();
    let mut playing = Started::new(&memory, StartWith::Last, 1);
    [5, 5, 5, 5].into_iter().for_each(|moves| playing.play(moves));
    let peek = || {
        let mut report = Report::default();
        let saved = memory.home().peek(GameId(1), &mut report).unwrap();
        (saved, report.warnings.pop())
    };
    let mut bytes = memory.get(GAME_1);
    bytes.truncate(bytes.len() - 20);
    memory.set(GAME_1, &bytes);
    let (saved, damage) = peek();
    assert_eq!((saved.game().move_count(), damage), (15, None));

    let last_line_break = bytes.iter().rposition(|&byte| byte == b'\n').unwrap();
    bytes[last_line_break - 20] ^= 1;
    memory.set(GAME_1, &bytes);
    let (saved, damage) = peek();
    assert_eq!(saved.game().move_count(), 10);
    assert!(damage.unwrap().to_string().contains("damaged"));
}

#[test]
fn the_file_stays_small_however_often_it_is_added_to() {
    let (memory, _) = played_home();
    let mut started = Started::new(&memory, StartWith::Last, 2);
    (0..500).for_each(|_| started.play(1));
    assert!(memory.get(GAME_1).len() < 70_000);
    let saved = memory.home().peek(GameId(1), &mut Report::default()).unwrap();
    assert_eq!(saved.game().record(), started.game().record());
}

#[test]
fn after_a_crash_the_best_score_is_there_at_the_next_new_game() {
    let memory = Memory::default();
    let mut crashing = Started::new(&memory, StartWith::Last, 1);
    crashing.play(50);
    let score = crashing.game().score();
    drop(crashing);
    assert_eq!(Started::new(&memory, StartWith::New, 2).games.best().score, score);
}
