//! Plays games. A game depends on its seed alone, never on its thread or lane.

use std::ops::Range;

use game2048_core::{Batch, Direction, Playout, RandomSource, SeededRng};

use super::{Run, totals::Totals};

/// The random player's generator, which is separate from the one that deals the tiles.
fn random_player(seed: u64) -> SeededRng {
    SeededRng::new(!seed)
}

/// Plays `games` in turn. `choose` picks each move, and may draw from the random player's generator.
pub fn one_by_one(
    run: &Run,
    games: Range<u64>,
    choose: impl Fn(&Playout, &mut SeededRng) -> Option<Direction>,
) -> Totals {
    let mut totals = Totals::default();
    for seed in games.map(|game| run.seed_of(game)) {
        let mut game = run.start(seed);
        let mut player = random_player(seed);
        while (game.move_count() as u64) < run.max_moves
            && !run.has_reached_goal(&game)
            && let Some(direction) = choose(&game, &mut player)
        {
            if run.interrupt.is_requested() {
                return totals;
            }
            game.play(direction);
        }
        totals.add(game.score(), game.move_count() as u64, Some(game.largest_tile()));
        totals.stopped += u64::from(!game.is_over() && !run.has_reached_goal(&game));
    }
    totals
}

#[inline]
pub fn random_move(game: &Playout, player: &mut SeededRng) -> Option<Direction> {
    game.legal_moves().pick(player.next_u32())
}

/// Plays the games that [`random_move`] gives, many at a time. They must be whole games, on a
/// board of up to 4×4.
pub fn random_batch(run: &Run, games: Range<u64>) -> Totals {
    const LANES: usize = 128;
    let mut seeds = games.map(|game| run.seed_of(game));
    let first: Vec<u64> = seeds.by_ref().take(LANES).collect();
    let mut players: Vec<SeededRng> = first.iter().map(|&seed| random_player(seed)).collect();
    let mut moves = vec![Direction::Up; first.len()];
    // A lane retires when no seed is left for it, so that its last game counts once.
    let mut is_retired = vec![false; first.len()];
    let mut playing = first.len();
    let mut totals = Totals::default();
    let mut batch = Batch::with_rules(run.rules, first).expect("the board fits in a batch");
    while playing > 0 {
        for ((direction, player), &legal) in
            moves.iter_mut().zip(&mut players).zip(batch.legal_moves())
        {
            *direction = legal.pick(player.next_u32()).unwrap_or(Direction::Up);
        }
        batch.step(&moves).expect("there is a move for each lane");
        batch.reset_finished(|game| {
            if is_retired[game.lane] {
                return None;
            }
            totals.add(game.score, game.moves.into(), game.board.largest_tile());
            let seed = seeds.next();
            match seed {
                Some(seed) => players[game.lane] = random_player(seed),
                None => {
                    is_retired[game.lane] = true;
                    playing -= 1;
                }
            }
            seed
        });
    }
    totals
}
