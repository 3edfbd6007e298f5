//! A bot that looks three moves ahead and likes room on the board.

use game2048_core::{Board, FourChance, Game, Rules};

/// How good `board` is, just after a slide, with `depth` more moves to look through.
fn value(board: Board, depth: u32) -> f64 {
    if depth == 0 {
        return 1.0 + board.empty_cells().count() as f64;
    }
    let best_reply = |board: Board| {
        let replies = board.legal_moves().iter();
        replies.map(|direction| value(board.slide(direction).board, depth - 1)).fold(0.0, f64::max)
    };
    let spawns = board.spawns(FourChance::default());
    spawns.map(|(spawn, probability)| probability * best_reply(board.with_spawn(spawn))).sum()
}

fn main() {
    let mut game = Game::new(Rules::default(), 1);
    loop {
        let board = game.board();
        let moves = board.legal_moves().iter();
        let valued = moves.map(|direction| (direction, value(board.slide(direction).board, 2)));
        let Some((best, _)) = valued.max_by(|a, b| a.1.total_cmp(&b.1)) else { break };
        game.play(best);
    }
    println!("{} points in {} moves: {}", game.score(), game.move_count(), game.board());
}
