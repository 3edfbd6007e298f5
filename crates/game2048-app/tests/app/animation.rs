use game2048_app::Wake;
use proptest::{prelude::*, test_runner::RngSeed};

use crate::driver::Driver;

#[test]
fn a_move_slides_then_pops_and_grows_then_rests() {
    let mut driver = Driver::with_board("2 0 0 2/0 0 0 0", 2048);
    driver.keys("a");
    driver.wait(50);
    let columns: Vec<f32> = driver.view().board.tiles.iter().map(|tile| tile.at[0]).collect();
    assert_eq!(columns, [0.0, 1.5]);
    driver.wait(150);
    let scales: Vec<f32> = driver.view().board.tiles.iter().map(|tile| tile.scale).collect();
    assert_eq!(scales, [0.875, 1.2]);
    driver.wait(100);
    assert_eq!(driver.drawn_board(), driver.app().game().board());
    assert_eq!(driver.view().gain.map(|gain| (gain.points, gain.progress)), Some((4, 0.5)));
    assert_eq!(driver.app().wake(), Wake::NextFrame);
    driver.wait(300);
    assert_eq!((driver.view().gain, driver.app().wake()), (None, Wake::Never));
}

#[test]
fn a_blocked_move_nudges_the_tiles() {
    let mut driver = Driver::with_board("2 0/4 0", 16);
    driver.keys("a");
    driver.wait(70);
    assert!(driver.view().board.nudge[0] < 0.0);
    driver.wait(70);
    assert_eq!((driver.view().board.nudge, driver.moves()), ([0.0; 2], 0));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 100, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn no_ghost_tile_survives_fast_keys(keys in prop::collection::vec(("[wasduurn]", 0..120u64), 1..60)) {
        let mut driver = Driver::new();
        for (key, pause) in keys {
            driver.keys(&key);
            driver.wait(pause);
        }
        driver.wait(300);
        prop_assert_eq!(driver.drawn_board(), driver.app().game().board());
    }
}
