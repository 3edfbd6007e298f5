//! Asks the coach about a board, and then has it review a careless game.

use game2048_ai::Coach;
use game2048_core::{Board, Direction, Game, Rules};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let coach = Coach::new();

    let board: Board = "512 256 128 64/4 8 16 32/2 4 8 2/. 2 4 2".parse()?;
    println!("{board}\n{}\n", coach.advise(board));

    let mut game = Game::new(Rules::default(), 1);
    let mut round_and_round = Direction::ALL.into_iter().cycle();
    while !game.is_over()
        && let Some(direction) = round_and_round.next()
    {
        game.play(direction);
    }
    let review = coach.review(&game);
    println!("{review}\n\nEvery mistake:");
    for (number, judged) in (1..).zip(&review.moves) {
        if judged.grade.is_mistake() {
            println!("  move {number}: {judged}");
        }
    }
    Ok(())
}
