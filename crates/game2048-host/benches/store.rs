//! Times saving and starting, which must not slow down as a game or the list of games grows, and
//! times backups.

use std::{cell::LazyCell, hint::black_box, path::Path};

use criterion::{BatchSize, Criterion};
use game2048_core::{Game, RandomSource, Rules, SeededRng};
use game2048_host::{clock, folders};
use game2048_profile::{
    Backup, BackupJob, GameId, Home, OpenGames, Origin, Report, RestoreJob, SavedGame, Saver,
    StartWith, Timestamp,
};
use tempfile::TempDir;

const LENGTHS: [usize; 3] = [100, 100_000, 1_000_000];

fn dealt(id: u64, size: &str) -> SavedGame {
    SavedGame::new(GameId(id), Origin::Dealt, Game::new(Rules::new(size.parse().unwrap()), id))
}

/// Plays at random until the game has `length` moves or ends. On 8×8 it lasts for millions.
fn play(saved: &mut SavedGame, length: usize) {
    let mut rng = SeededRng::new(0);
    while saved.game().move_count() < length
        && let Some(direction) = saved.game().legal_moves().pick(rng.next_u32())
    {
        saved.play(direction);
    }
}

fn start(home: &Home, wanted: StartWith, fresh: SavedGame) -> (OpenGames, Saver) {
    let mut report = Report::default();
    let mut saver = Saver::new(home.clone(), || (), &mut report);
    (saver.start(wanted, fresh, SeededRng::new(0), clock::now(), &mut report), saver)
}

fn long_games(criterion: &mut Criterion) {
    for length in LENGTHS {
        let folder = tempfile::tempdir().unwrap();
        let home = folders::under(folder.path());
        let (mut games, mut saver) = start(&home, StartWith::New, dealt(1, "8"));
        games.edit(|saved| play(saved, length));
        drop(games);
        saver.flush(Timestamp(0)).unwrap();
        // Resuming is timed first, since the moves below lengthen the file by a varying amount.
        criterion.bench_function(&format!("resume/{length}"), |bencher| {
            bencher.iter(|| black_box(start(&home, StartWith::Last, dealt(2, "4"))));
        });

        let (mut games, mut saver) = start(&home, StartWith::Last, dealt(2, "4"));
        assert_eq!(games.current().game().move_count(), length);
        let moves: Vec<_> = games.current().game().legal_moves().iter().collect();
        let mut moves = moves.into_iter().cycle();
        let mut move_and_undo = |saved: &mut SavedGame| {
            saved.play(moves.next().unwrap());
            saved.undo()
        };
        criterion.bench_function(&format!("move_and_undo/{length}"), |bencher| {
            bencher.iter(|| {
                games.edit(&mut move_and_undo);
                saver.receive(Timestamp(0));
            });
        });
        criterion.bench_function(&format!("move_and_undo_synced/{length}"), |bencher| {
            bencher.iter(|| {
                games.edit(&mut move_and_undo);
                saver.flush(Timestamp(0)).unwrap();
            });
        });
    }
}

/// Leaves `finished` games in `home`, and then a last one of 20 moves.
fn fill(home: &Home, finished: u64) {
    let (mut games, mut saver) = start(home, StartWith::New, dealt(0, "4"));
    for seed in 1..=finished {
        games.edit(|saved| play(saved, usize::MAX));
        games.deal(Rules::default(), Some(seed));
        saver.flush(Timestamp(seed)).unwrap();
    }
    games.edit(|saved| play(saved, 20));
    drop(games);
    saver.flush(clock::now()).unwrap();
}

fn many_games(criterion: &mut Criterion) {
    for finished in [0, 10_000] {
        let folder = tempfile::tempdir().unwrap();
        let home = folders::under(folder.path());
        // Filling takes a while, so it is left until a filter has let this benchmark run.
        let filled = std::sync::Once::new();
        criterion.bench_function(&format!("start/{finished}_finished_games"), |bencher| {
            filled.call_once(|| fill(&home, finished));
            bencher.iter(|| black_box(start(&home, StartWith::Last, dealt(u64::MAX, "4"))));
        });
    }
}

fn back_up(home: &Home) -> Vec<u8> {
    let mut report = Report::default();
    let mut saver = Saver::new(home.clone(), || (), &mut report);
    let mut packing = BackupJob::begin(&mut saver, Vec::new(), &mut report);
    loop {
        if let Some(backup) = packing.step(&saver, &mut report) {
            return backup.to_bytes().unwrap();
        }
    }
}

/// Restores `backup` into `home`, and returns how many games were added.
fn restore(home: &Home, backup: &[u8]) -> usize {
    let mut report = Report::default();
    let mut saver = Saver::new(home.clone(), || (), &mut report);
    let backup = Backup::read("backup".as_ref(), backup).unwrap();
    let mut restoring = RestoreJob::begin(&mut saver, backup, &mut report);
    loop {
        if let Some(restored) = restoring.step(&mut saver, &mut report).unwrap() {
            return restored.added;
        }
    }
}

/// Fills a home in `folder` with copies of a game of 1,000 moves. The game is saved move by move,
/// as a player's is, which makes its file many times longer than a restored game's.
fn fill_with_long_games(folder: &Path, count: usize) {
    let home = &folders::under(folder);
    let (mut games, mut saver) = start(home, StartWith::New, dealt(0, "8"));
    for length in 1..=1000 {
        games.edit(|saved| play(saved, length));
        saver.flush(Timestamp(0)).unwrap();
    }
    drop(games);
    saver.flush(Timestamp(0)).unwrap();
    for id in 1..count as u64 {
        std::fs::copy(home.game_file(GameId(0)), home.game_file(GameId(id))).unwrap();
        // A game that was left open is recorded by the next start.
        std::fs::write(folder.join(format!("open/{}.lock", GameId(id))), "").unwrap();
        if id % 100 == 0 || id + 1 == count as u64 {
            start(home, StartWith::Last, dealt(0, "8")).1.flush(Timestamp(0)).unwrap();
        }
    }
}

fn backups(criterion: &mut Criterion) {
    const GAMES: usize = 10_000;
    let folder = tempfile::tempdir().unwrap();
    let home = folders::under(folder.path());
    let backup = LazyCell::new(|| {
        fill_with_long_games(folder.path(), GAMES);
        back_up(&home)
    });
    let mut group = criterion.benchmark_group("backup");
    group.sample_size(10);
    group.bench_function("write", |bencher| {
        let length = backup.len();
        bencher.iter(|| assert_eq!(back_up(&home).len(), length));
    });
    group.bench_function("restore", |bencher| {
        let backup = &*backup;
        let into =
            |new: &mut TempDir| assert_eq!(restore(&folders::under(new.path()), backup), GAMES);
        bencher.iter_batched_ref(|| tempfile::tempdir().unwrap(), into, BatchSize::PerIteration);
    });
}

fn main() {
    let mut criterion = Criterion::default().sample_size(20).configure_from_args();
    long_games(&mut criterion);
    many_games(&mut criterion);
    backups(&mut criterion);
    criterion.final_summary();
}
