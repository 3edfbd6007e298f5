//! A bot that looks three moves ahead and likes room on the board. It is written once, for both
//! types of board.

use game2048_core::{AnyBoard, Board, Board4x4, Direction, FourChance, Playout, Rules};

/// The best move on `board` and its value, with `depth` more moves to look through after it.
fn best_move<B: AnyBoard>(board: B, depth: u32) -> Option<(Direction, f64)> {
    let slides = board.slide_all();
    let valued = slides.legal_moves().iter().map(|to| (to, value(slides.get(to).board, depth)));
    valued.max_by(|a, b| a.1.total_cmp(&b.1))
}

/// How good `board` is, just after a slide.
fn value<B: AnyBoard>(board: B, depth: u32) -> f64 {
    let Some(depth) = depth.checked_sub(1) else { return 1.0 + board.empty_count() as f64 };
    let spawns = board.spawns(FourChance::CLASSIC);
    spawns.filter_map(|next| Some(next.probability * best_move(next.board, depth)?.1)).sum()
}

fn play<B: AnyBoard>(rules: Rules) -> Result<(), Box<dyn std::error::Error>> {
    let mut game = Playout::new(rules, 1);
    while let Some((direction, _)) = best_move(B::try_from(game.board())?, 2) {
        game.play(direction);
    }
    println!("{} points in {} moves: {}", game.score(), game.move_count(), game.board());
    Ok(())
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    play::<Board4x4>(Rules::CLASSIC)?;
    play::<Board>(Rules::new("4x3".parse()?))
}
