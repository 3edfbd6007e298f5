//! Files as each format version wrote them. They never change, and must always open.

use std::{fs, path::Path};

use game2048_core::{Game, Rules, SeededRng};
use game2048_profile::{
    Challenge, CostliestHabit, Daily, GameId, NewTiles, Origin, PlayTime, Report, SavedGame, Saver,
    Standing, StartWith, Statistics, Summary, Timestamp, WindowSize, import,
};
use game2048_testkit::Memory;

/// The fixtures in `name`, as the files of a storage.
fn load(name: &str) -> Memory {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name);
    let memory = Memory::default();
    let mut paths = vec![root.clone()];
    while let Some(path) = paths.pop() {
        match fs::read_dir(&path) {
            Ok(entries) => paths.extend(entries.map(|entry| entry.unwrap().path())),
            Err(_) => memory.set(path.strip_prefix(&root).unwrap(), fs::read(&path).unwrap()),
        }
    }
    memory
}

fn completed_summaries(memory: &Memory, report: &mut Report) -> Vec<Summary> {
    let mut games = memory.home().summaries(report);
    games.iter_mut().for_each(|game| memory.home().complete(game, report));
    games
}

#[test]
fn a_version_1_export_opens() {
    let bytes = load("v1").get("export.2048");
    let game = import::parse("export".as_ref(), &bytes, 0).unwrap().whole().unwrap();
    assert_eq!(
        (game.move_count(), game.undone_count(), game.score(), game.seed()),
        (238, 2, 2684, Some(9))
    );
}

#[test]
fn a_version_1_home_opens() {
    let memory = load("v1");
    let mut report = Report::default();
    let games = completed_summaries(&memory, &mut report);
    let statistics = &Statistics::by_rules(&games)[&Rules::default()];
    assert_eq!(
        (
            statistics.games,
            statistics.moves,
            statistics.best_score,
            statistics.best_unassisted_score
        ),
        (2, 71, 308, 92)
    );
    let standings: Vec<_> = games.iter().filter_map(|game| game.standing).collect();
    assert_eq!(standings, [Standing::Assisted, Standing::Unassisted]);

    let fresh = SavedGame::new(GameId(1), Origin::Dealt, Game::new(Rules::default(), 1));
    let mut saver = Saver::new(memory.home(), || (), &mut report);
    let open = saver.start(StartWith::Last, fresh, SeededRng::new(0), Timestamp(0), &mut report);
    let last = open.current().game();
    assert_eq!(
        (last.board().to_string().as_str(), last.undone_count(), open.best().score),
        ("4 4 0 0/4 32 0 0/8 32 0 0/8 2 8 2", 1, 308)
    );
    assert_eq!((open.current().play_time(), games[0].play_time), (None, None));
    assert_eq!(report, Report::default());
}

#[test]
fn a_version_1_state_gives_the_windows_size() {
    let saver = Saver::new(load("v1-window-size").home(), || (), &mut Report::default());
    assert_eq!(saver.window_size(), Some(WindowSize(600, 800)));
}

/// A won game, two moves played on from its move 30, the coach's copy of that, and a daily game.
#[test]
fn a_version_1_home_with_every_optional_field_opens() {
    let memory = load("v1-optional-fields");
    let mut report = Report::default();
    let games = memory.home().summaries(&mut report);
    let [copy, retry, won, daily] = &games[..] else { panic!("{games:?}") };
    assert_eq!((copy.copy_of, copy.standing), (Some(retry.id), Some(Standing::Unranked)));
    assert_eq!(daily.daily.map(Daily::seed), Some(20_261_225));
    let statistics = &Statistics::by_rules(&games)[&won.rules];
    assert_eq!((statistics.games, statistics.wins, statistics.moves), (2, 1, 32 + 2));

    let mut resumed = memory.home().peek(retry.id, &mut report).unwrap();
    resumed.play(resumed.game().legal_moves().iter().next().unwrap());
    assert_eq!(resumed.tally().moves, retry.moves + 1);
    assert_eq!(report, Report::default());
}

/// A game of five moves, and a timed one that beat it.
#[test]
fn a_version_1_home_with_times_opens() {
    let home = load("v1-timed").home();
    let mut report = Report::default();
    let latest = home.summaries(&mut report).remove(0);
    assert_eq!(latest.play_time.map(PlayTime::seconds), Some(2));
    let game = home.peek(latest.id, &mut report).unwrap();
    let made = game.milestone_times().map(|(tile, time)| (tile.value(), time.seconds()));
    assert_eq!(Vec::from_iter(made), [(16, 0), (32, 1), (64, 2)]);
    assert_eq!((game.play_time(), game.beaten_best()), (latest.play_time, Some(16)));
    assert_eq!(report, Report::default());
}

#[test]
fn a_version_1_home_with_best_times_opens() {
    let home = load("v1-raced").home();
    let mut report = Report::default();
    let raced = home.summaries(&mut report).into_iter().find(|game| game.moves > 0).unwrap();
    let best = raced.tally.times.iter().map(|(tile, time)| (tile.value(), time.0));
    assert_eq!(Vec::from_iter(best), [(128, 350), (256, 573)]);
    let game = home.peek(raced.id, &mut report).unwrap();
    let splits = game.race().unwrap().splits.iter().map(|split| split.time.0);
    assert_eq!(Vec::from_iter(splits), [350, 573]);
    assert_eq!(report, Report::default());
}

#[test]
fn a_version_1_game_keeps_its_rival() {
    let home = load("v1-rival").home();
    let mut report = Report::default();
    let [ours, theirs] = &home.summaries(&mut report)[..] else { panic!() };
    let rival = home.peek(ours.id, &mut report).unwrap().rival();
    assert_eq!(rival, Some(Challenge { game: theirs.id, moves: 3 }));
    assert_eq!(report, Report::default());
}

#[test]
fn a_version_1_home_with_a_followed_game_and_reviews_opens() {
    let memory = load("v1-coaching");
    let mut report = Report::default();
    let [followed] = &completed_summaries(&memory, &mut report)[..] else { panic!() };
    assert_eq!(followed.board.to_string(), "0 0 0 2/0 0 0 0/4 0 0 0/8 4 0 0");
    let reviews = memory.home().reviews(&mut report);
    assert_eq!((reviews[0].id, reviews[1].reasons["can_end"]), (followed.id, 1));
    let game = memory.home().peek(followed.id, &mut report).unwrap();
    assert_eq!((game.new_tiles(), report.warnings), (NewTiles::Placed, vec![]));
}

#[test]
fn a_version_1_home_with_lessons_and_puzzles_opens() {
    let home = load("v1-learning").home();
    let mut report = Report::default();
    let learning = home.learning(&mut report);
    let mut puzzles = Vec::from_iter(learning.puzzles().map(|it| (it.tries, it.is_solved)));
    puzzles.sort();
    assert_eq!(puzzles, [(0, false), (1, false), (1, true)]);
    assert!(learning.has_done("corner") && !learning.has_done("chain"));
    let costliest = CostliestHabit::of(&home.reviews(&mut report), &[], Rules::default());
    assert_eq!((costliest.unwrap().habit.name(), report), ("chain", Report::default()));
}
