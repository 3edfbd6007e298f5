//! Plays games. A game depends on its seed alone, never on its thread or lane.

use std::ops::Range;

use game2048_core::{Batch, Board, Direction, Directions, Game, RandomSource, SeededRng};

use super::{Run, totals::Totals};

/// For each set of legal moves, twelve directions in which each of them comes equally often.
const CHOICES: [[Direction; 12]; 16] = {
    let mut choices = [[Direction::Up; 12]; 16];
    let mut set = 1;
    while set < 16 {
        let mut filled = 0;
        let mut next = 0;
        while filled < 12 {
            choices[set][filled] = Direction::ALL[next % 4];
            // A direction that is not in the set is overwritten by the next.
            filled += set >> (next % 4) & 1;
            next += 1;
        }
        set += 1;
    }
    choices
};

/// The random player's own generator, apart from the game's.
fn random_player(seed: u64) -> SeededRng {
    SeededRng::new(!seed)
}

#[inline]
fn random_move(player: &mut SeededRng, legal: Directions) -> Direction {
    // Twelve divides by 1, 2, 3 and 4, so one draw is fair to any number of moves, with no branch.
    let choice = (u64::from(player.next_u32()) * 12) >> 32;
    CHOICES[usize::from(legal.bits() % 16)][choice as usize]
}

/// Plays what [`Game`] would, without keeping a history. `start` makes the player's state for one
/// game from its seed.
pub fn one_by_one<State>(
    run: &Run,
    games: Range<u64>,
    start: impl Fn(u64) -> State,
    mut choose: impl FnMut(&mut State, &Board) -> Option<Direction>,
) -> Totals {
    let mut totals = Totals::default();
    for seed in games.map(|game| run.seed_of(game)) {
        let mut rng = SeededRng::new(seed);
        let mut player = start(seed);
        let mut board = Game::with_rng(run.rules, &mut rng).board();
        let mut score = 0;
        let mut moves = 0;
        while moves < run.max_moves
            && let Some(direction) = choose(&mut player, &board)
        {
            if run.interrupt.has_come() {
                return totals;
            }
            let slide = board.slide(direction);
            let spawn = slide.board.spawn_for(rng.next_u32(), run.rules.four_chance());
            board = spawn.map_or(slide.board, |spawn| slide.board.with_spawn(spawn));
            score += slide.points;
            moves += 1;
        }
        totals.add(score, moves, board.largest_tile());
        totals.stopped += u64::from(!board.legal_moves().is_empty());
    }
    totals
}

/// Plays random moves, under any rules.
pub fn random(run: &Run, games: Range<u64>) -> Totals {
    one_by_one(run, games, random_player, |player, board| {
        let legal = board.legal_moves();
        (!legal.is_empty()).then(|| random_move(player, legal))
    })
}

/// The same games as [`random`], many at a time. Only on 4×4, and with no move limit.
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
    let mut batch = Batch::new(run.rules.four_chance(), first);
    while playing > 0 {
        for ((direction, player), &legal) in
            moves.iter_mut().zip(&mut players).zip(batch.legal_moves())
        {
            *direction = random_move(player, legal);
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
