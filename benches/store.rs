//! Costs that must not grow: with the length of a game, or with the number of games.
#![allow(missing_docs, reason = "criterion generates the entry points")]

mod common;

use std::hint::black_box;

use criterion::{Criterion, criterion_group, criterion_main};
use game2048_core::{Game, Rules, SeededRng};
use game2048_store::{
    Autosave, Change, GameFile, GameId, Home, Origin, Report, SavedGame, Started, Timestamp, Wanted,
};

const LENGTHS: [usize; 3] = [100, 100_000, 1_000_000];

/// Random play, which on 8×8 goes on for millions of moves.
fn played(id: u64, size: &str, moves: usize) -> SavedGame {
    let (mut game, mut rng) = (Game::new(Rules::new(size.parse().unwrap()), id), SeededRng::new(0));
    while game.move_count() < moves
        && let Some(direction) = common::random_legal_move(&game.board(), &mut rng)
    {
        game.play(direction);
    }
    let mut saved = SavedGame::new(GameId(id), Origin::Dealt, game);
    saved.lower_standing(saved.standing());
    saved
}

fn start(home: &Home, wanted: Wanted, fresh: SavedGame) -> (Autosave, Started) {
    let mut autosave = Autosave::new(home.clone(), &mut Report::default());
    let started = autosave.start(wanted, fresh, Timestamp::now(), &mut Report::default());
    (autosave, started)
}

fn long_games(criterion: &mut Criterion) {
    for length in LENGTHS {
        let folder = tempfile::tempdir().unwrap();
        let home = Home::at(folder.path());
        let (mut autosave, Started { mut game, .. }) =
            start(&home, Wanted::New, played(1, "8", length));
        assert_eq!(game.game().move_count(), length);
        let moves: Vec<_> = game.game().legal_moves().iter().collect();
        let mut moves = moves.into_iter().cycle();
        let mut move_and_undo = |game: &mut SavedGame| {
            game.play(moves.next().unwrap());
            game.undo();
            Change::Update(Box::new(game.take_update().unwrap()))
        };
        criterion.bench_function(&format!("move_and_undo/{length}"), |bencher| {
            bencher.iter(|| autosave.apply(move_and_undo(&mut game), Timestamp(0)));
        });
        criterion.bench_function(&format!("move_and_undo_synced/{length}"), |bencher| {
            bencher.iter(|| {
                autosave.apply(move_and_undo(&mut game), Timestamp(0));
                autosave.flush().unwrap();
            });
        });
        autosave.finish().unwrap();
        criterion.bench_function(&format!("resume/{length}"), |bencher| {
            bencher.iter(|| black_box(start(&home, Wanted::Last, played(2, "4", 0))));
        });
    }
}

fn many_games(criterion: &mut Criterion) {
    for finished in [0, 10_000] {
        let folder = tempfile::tempdir().unwrap();
        let home = Home::at(folder.path());
        let (mut autosave, _) = start(&home, Wanted::New, played(0, "4", 20));
        let mut is_filled = false;
        criterion.bench_function(&format!("start/{finished}_finished_games"), |bencher| {
            if !std::mem::replace(&mut is_filled, true) {
                for id in 1..=finished {
                    autosave.apply(
                        Change::Add(Box::new(GameFile::of(&played(id, "4", usize::MAX)))),
                        Timestamp(id),
                    );
                    autosave.apply(Change::Close(GameId(id)), Timestamp(id));
                    autosave.flush().unwrap();
                }
                autosave.finish().unwrap();
            }
            bencher.iter(|| black_box(start(&home, Wanted::Last, played(u64::MAX, "4", 0))));
        });
    }
}

criterion_group! {
    name = benches;
    config = Criterion::default().sample_size(20);
    targets = long_games, many_games
}
criterion_main!(benches);
