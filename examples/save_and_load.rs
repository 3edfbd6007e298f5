//! A game saved with serde comes back with its history and its future, and can be checked.

use game2048_core::{Direction, Game, Rules};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let game = Game::from_moves(Rules::CLASSIC, 7, Direction::ALL)?;
    let json = serde_json::to_string(&game)?;
    println!("{json}");

    let loaded: Game = serde_json::from_str(&json)?;
    assert_eq!(loaded, game);
    println!("Its seed really gives {} points.", loaded.record().verify()?.score());
    Ok(())
}
