//! A game saved with serde comes back with its undo history and its future spawns.

use game2048_core::{Direction, Game, Rules};

fn main() -> Result<(), serde_json::Error> {
    let mut game = Game::new(Rules::default(), 7);
    for direction in Direction::ALL {
        game.play(direction);
    }

    let json = serde_json::to_string(&game)?;
    println!("{json}");

    let mut loaded: Game = serde_json::from_str(&json)?;
    assert_eq!(loaded.play(Direction::Down), game.play(Direction::Down));
    assert!(loaded.undo() && loaded.undo());
    Ok(())
}
