//! Bring your own randomness, or lend the library's to `rand`.

use game2048_core::{AsRand, FromFn, FromRand, Game, Rules, SeededRng};
use rand::{RngExt, SeedableRng, rngs::StdRng};

fn main() {
    let rng = FromRand(StdRng::seed_from_u64(1));
    println!("rand:    {}", Game::with_rng(Rules::CLASSIC, rng).board());
    println!("closure: {}", Game::with_rng(Rules::CLASSIC, FromFn(|| u32::MAX)).board());
    println!("a die:   {}", AsRand(SeededRng::new(1)).random_range(1..=6));
}
