//! Plays games. A game depends on its seed alone, never on its thread or lane.

use std::ops::Range;

use game2048_core::{Batch, Board, Direction, Directions, Game, RandomSource, SeededRng};

use super::{Run, totals::Totals};

/// For each set of legal moves, twelve directions in which each of them comes equally often.
const CHOICES: [[Direction; 12]; 16] = {
    let (mut choices, mut set) = ([[Direction::Up; 12]; 16], 1);
    while set < 16 {
        let (mut filled, mut next) = (0, 0);
        while filled < 12 {
            choices[set][filled] = Direction::ALL[next % 4];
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
    CHOICES[usize::from(legal.bits() % 16)][((u64::from(player.next_u32()) * 12) >> 32) as usize]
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
        let (mut rng, mut player) = (SeededRng::new(seed), start(seed));
        let (mut board, mut score, mut moves) = (Game::with_rng(run.rules, &mut rng).board(), 0, 0);
        while moves < run.max_moves
            && let Some(direction) = choose(&mut player, &board)
        {
            if run.interrupt.has_come() {
                return totals;
            }
            let slide = board.slide(direction);
            let spawn = slide.board.spawn_for(rng.next_u32(), run.rules.four_chance());
            board = spawn.map_or(slide.board, |spawn| slide.board.with_spawn(spawn));
            (score, moves) = (score + slide.points, moves + 1);
        }
        totals.add(score, moves, board.largest_tile());
        totals.stopped += u64::from(!board.legal_moves().is_empty());
    }
    totals
}

pub fn random(run: &Run, games: Range<u64>) -> Totals {
    one_by_one(run, games, random_player, |player, board| {
        Some(board.legal_moves())
            .filter(|legal| !legal.is_empty())
            .map(|legal| random_move(player, legal))
    })
}

pub fn random_batch(run: &Run, games: Range<u64>) -> Totals {
    const LANES: usize = 128;
    let mut seeds = games.map(|game| run.seed_of(game));
    let first: Vec<u64> = seeds.by_ref().take(LANES).collect();
    let mut players: Vec<SeededRng> = first.iter().map(|&seed| random_player(seed)).collect();
    let (mut moves, mut is_retired) = (vec![Direction::Up; first.len()], vec![false; first.len()]);
    let (mut playing, mut totals) = (first.len(), Totals::default());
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
                None => (is_retired[game.lane], playing) = (true, playing - 1),
            }
            seed
        });
    }
    totals
}
