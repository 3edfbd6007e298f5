//! Asks the coach about a board, and then has it review a careless game.

use game2048_ai::{Coach, Ending};
use game2048_core::{Board, Direction, Game, Rules};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let coach = Coach::new();

    let board: Board = "512 256 128 64/4 8 16 32/2 4 8 2/. 2 4 2".parse()?;
    println!("The chance of 1024 on {board}:");
    for verdict in coach.advise(board).verdicts {
        let percent = 100.0 * verdict.chance.ok_or("the coach knows 4×4")?;
        let reason = verdict.reason.map_or("", |reason| reason.kind().name());
        println!(
            "{:>7} {percent:3.0}% {:6} {reason}",
            verdict.direction.name(),
            verdict.grade.name()
        );
    }

    let mut game = Game::new(Rules::default(), 1);
    let mut round_and_round = Direction::ALL.into_iter().cycle();
    while !game.is_over()
        && let Some(direction) = round_and_round.next()
    {
        game.play(direction);
    }
    let review = coach.review(&game);
    println!(
        "A careless game of {} moves has an accuracy of {:.0}%.",
        game.move_count(),
        review.accuracy
    );
    if let Ending::LostAt(number) = review.ending {
        let better = review.mistakes[0].best.direction;
        println!("It was lost at move {number}, where {better} was better.");
    }
    Ok(())
}
