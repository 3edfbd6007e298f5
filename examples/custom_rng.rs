//! Three ways to bring your own randomness.

use game2048_core::{FromFn, FromRand, Game, RandomSource, Rules};
use rand::{SeedableRng, rngs::StdRng};

struct Xorshift(u32);

impl RandomSource for Xorshift {
    fn next_u32(&mut self) -> u32 {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 17;
        self.0 ^= self.0 << 5;
        self.0
    }
}

fn main() {
    let rules = Rules::default();
    println!("own type: {}", Game::with_rng(rules, Xorshift(2048)).board());
    println!("rand:     {}", Game::with_rng(rules, FromRand(StdRng::seed_from_u64(1))).board());
    println!("closure:  {}", Game::with_rng(rules, FromFn(|| u32::MAX)).board());
}
