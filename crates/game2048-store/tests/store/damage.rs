use std::{fs, path::Path};

use game2048_core::{Direction, Game, Rules};
use game2048_store::{
    Autosave, Change, GameId, Home, Origin, Report, SavedGame, Started, Statistics, Timestamp,
    Wanted, import,
};

fn start(home: &Home, wanted: Wanted, id: u64) -> (Autosave, Started, String) {
    let mut report = Report::default();
    let mut autosave = Autosave::new(home.clone(), &mut report);
    let fresh =
        SavedGame::new(GameId(id), Origin::Dealt, Game::new(Rules::new("8".parse().unwrap()), 9));
    let started = autosave.start(wanted, fresh, Timestamp(id), &mut report);
    (autosave, started, report.lines().join("\n"))
}

fn play(autosave: &mut Autosave, game: &mut SavedGame, moves: usize) {
    for _ in 0..moves {
        game.play(Direction::ALL[game.game().move_count() % 4]).unwrap();
    }
    autosave.apply(Change::Update(Box::new(game.take_update().unwrap())), Timestamp(game.id().0));
}

/// A home whose game 1 has `250 + 3 × 5` moves: some written whole, some added line by line.
fn played_home() -> (tempfile::TempDir, Home, Game) {
    let folder = tempfile::tempdir().unwrap();
    let home = Home::at(folder.path());
    let (mut autosave, Started { mut game, .. }, _) = start(&home, Wanted::Last, 1);
    for moves in [250, 5, 5, 5] {
        play(&mut autosave, &mut game, moves);
        autosave.flush().unwrap();
    }
    autosave.finish().unwrap();
    (folder, home, game.game().clone())
}

#[test]
fn a_save_cut_or_flipped_at_any_byte_gives_its_longest_valid_beginning() {
    let (_folder, home, game) = played_home();
    let bytes = fs::read(home.game_file(GameId(1))).unwrap();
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
        let (_folder, home, _) = played_home();
        let path = home.game_file(GameId(1));
        let mut bytes = fs::read(&path).unwrap();
        bytes.truncate(kept_bytes.unwrap_or(bytes.len() - 9));
        fs::write(&path, &bytes).unwrap();

        let (mut autosave, Started { mut game, .. }, messages) = start(&home, Wanted::Last, 2);
        assert_eq!((game.id(), game.game().move_count()), (GameId(id), moves));
        assert!(messages.contains(told) && messages.contains("damaged-1"), "{messages}");
        play(&mut autosave, &mut game, 1);
        autosave.finish().unwrap();
        assert_eq!(fs::read(path.with_extension("2048.damaged-1")).unwrap(), bytes);
        let (_, started, messages) = start(&home, Wanted::Last, 3);
        assert_eq!((started.game.game().move_count(), messages.as_str()), (moves + 1, ""));
    }
}

#[test]
fn files_from_a_newer_version_are_left_untouched() {
    let (folder, home, _) = played_home();
    let paths =
        [home.game_file(GameId(1)), folder.path().join("records"), folder.path().join("state")];
    let newer = |path| fs::read_to_string(path).unwrap().replacen(" 1\n", " 2\n", 1);
    let texts = paths.each_ref().map(newer);
    paths.iter().zip(&texts).for_each(|(path, text)| fs::write(path, text).unwrap());

    let (mut autosave, Started { mut game, .. }, messages) = start(&home, Wanted::Last, 2);
    assert_eq!(messages.matches("a newer version").count(), 3, "{messages}");
    play(&mut autosave, &mut game, 1);
    autosave.finish().unwrap();
    assert_eq!(paths.map(|path| fs::read_to_string(path).unwrap()), texts);
    assert_eq!(start(&home, Wanted::Last, 3).1.game.id(), GameId(2));
}

#[test]
fn damaged_records_and_state_are_set_aside_and_rebuilt_from_the_games() {
    let (folder, home, game) = played_home();
    for name in ["records", "state"] {
        fs::write(folder.path().join(name), "\0\0\0").unwrap();
    }
    let (mut autosave, started, messages) = start(&home, Wanted::Last, 2);
    assert_eq!(
        (started.game.id(), started.state.bests.get(game.rules()).score),
        (GameId(1), game.score())
    );
    assert_eq!(messages.matches("is damaged").count(), 2, "{messages}");
    autosave.finish().unwrap();
    let mut report = Report::default();
    assert_eq!(Statistics::by_rules(&home.summaries(&mut report))[&game.rules()].games, 1);
    assert_eq!(report.lines(), [""; 0]);
    for name in ["records.damaged-1", "state.damaged-1"] {
        assert_eq!(fs::read(folder.path().join(name)).unwrap(), b"\0\0\0");
    }
}

#[test]
fn a_game_opened_without_a_claim_never_overwrites_anothers_moves() {
    let (folder, home, _) = played_home();
    let claims = folder.path().join("open");
    fs::remove_dir(&claims).unwrap();
    fs::write(&claims, "blocks the folder").unwrap();
    let (mut unclaimed, Started { game: mut first, .. }, _) = start(&home, Wanted::Last, 2);
    play(&mut unclaimed, &mut first, 1);
    assert!(unclaimed.flush().is_err());

    fs::remove_file(&claims).unwrap();
    let (mut claimed, Started { game: mut second, .. }, _) = start(&home, Wanted::Last, 3);
    play(&mut claimed, &mut second, 2);
    claimed.finish().unwrap();
    unclaimed.finish().unwrap();
    let games = home.summaries(&mut Report::default());
    let mut moves: Vec<u64> = games.iter().map(|game| game.moves).collect();
    moves.sort_unstable();
    assert_eq!(
        (moves, Statistics::by_rules(&games)[&first.game().rules()].games),
        (vec![266, 267], 1)
    );
}

#[test]
fn the_file_stays_small_however_often_it_is_added_to() {
    let (_folder, home, _) = played_home();
    let (mut autosave, Started { mut game, .. }, _) = start(&home, Wanted::Last, 2);
    for _ in 0..500 {
        play(&mut autosave, &mut game, 1);
        autosave.flush().unwrap();
    }
    assert!(fs::metadata(home.game_file(game.id())).unwrap().len() < 70_000);
    assert_eq!(
        home.peek(game.id(), &mut Report::default()).unwrap().game().record(),
        game.game().record()
    );
}

#[test]
fn after_a_crash_the_best_score_is_there_at_the_next_new_game() {
    let folder = tempfile::tempdir().unwrap();
    let home = Home::at(folder.path());
    let (mut crashing, Started { mut game, .. }, _) = start(&home, Wanted::Last, 1);
    play(&mut crashing, &mut game, 50);
    crashing.flush().unwrap();
    drop(crashing);
    let (_, started, _) = start(&home, Wanted::New, 2);
    assert_eq!(started.state.bests.get(game.game().rules()).score, game.game().score());
}
