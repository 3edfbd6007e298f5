use game2048_app::{Key, Wake, scene::TileChange};
use game2048_profile::StartWith;
use game2048_testkit::{Driver, Memory};
use proptest::{prelude::*, test_runner::RngSeed};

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
    assert_eq!(driver.view().gain.map(|gain| (gain.text, gain.progress)), Some(("+4".into(), 0.5)));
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

#[test]
fn a_page_comes_into_view_in_under_a_quarter_of_a_second_at_any_speed_or_at_once() {
    for (speed, moves) in [("slow", true), ("off", false)] {
        let memory = Memory::default();
        memory.set("home/data.ini", format!("[display]\nAnimation={speed}"));
        let mut driver = Driver::in_home(&memory, StartWith::New);
        driver.key(Key::Escape);
        assert_eq!(driver.app().scene().arrival < 1.0, moves);
        driver.wait(240);
        assert_eq!((driver.app().scene().arrival, driver.app().wake()), (1.0, Wake::Never));
    }
}

#[test]
fn the_merged_and_the_new_tile_stay_marked_until_the_next_change() {
    let mut driver = Driver::with_board("2 0 0 2/8 0 0 0", 2048);
    let marked = |driver: &Driver| -> Vec<_> {
        driver.view().board.tiles.iter().filter_map(|tile| tile.change).collect()
    };
    driver.keys("a");
    driver.wait(5000);
    assert_eq!(marked(&driver), [TileChange::Merged, TileChange::Spawned]);
    driver.keys("u");
    driver.wait(5000);
    assert_eq!(marked(&driver), []);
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
