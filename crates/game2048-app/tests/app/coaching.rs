use game2048_ai::{Advice, Mistake, Review, Scale};
use game2048_app::{Effect, Key, Reply, Thought, Ticket, Wake, scene::Row};
use game2048_core::Direction::{Down, Left, Right, Up};

use crate::driver::Driver;

const ADVICE: Advice =
    Advice { values: [None, Some(1500.0), Some(1200.0), Some(1490.0)], scale: Scale::Points };

/// The last task's ticket, and whether it was a task or a cancellation.
fn asked(driver: &mut Driver) -> Option<(Ticket, bool)> {
    driver.app.take_effects().into_iter().rev().find_map(|effect| match effect {
        Effect::Think(ticket, task) => Some((ticket, task.is_some())),
        _ => None,
    })
}

fn answer(driver: &mut Driver, thought: Thought) {
    let (ticket, _) = asked(driver).unwrap();
    driver.app.reply(Reply::Thought(ticket, thought));
}

#[test]
fn a_hint_shows_until_the_next_move_and_a_late_one_is_dropped() {
    let mut driver = Driver::new();
    driver.keys("t");
    answer(&mut driver, Thought::Advice(ADVICE));
    assert_eq!(driver.table().arrow, Some(Down));
    assert_eq!(driver.table().status, ["Best: down 1,500 · right -10 · left -300 · up blocked"]);
    driver.keys("st");
    let (late, _) = asked(&mut driver).unwrap();
    driver.keys("d");
    driver.app.reply(Reply::Thought(late, Thought::Advice(ADVICE)));
    assert_eq!((driver.table().arrow, driver.moves()), (None, 2));
}

#[test]
fn autoplay_keeps_its_pace_plays_through_a_win_sets_no_record_and_yields_to_any_key() {
    let mut driver = Driver::with_board("8 8 0 0/0 0 0 0/0 0 0 0", 16);
    driver.keys("p");
    answer(&mut driver, Thought::Moves(vec![Left]));
    driver.wait(240);
    assert_eq!((asked(&mut driver), driver.dialog()), (None, None));
    driver.keys("+++");
    driver.wait(10);
    answer(&mut driver, Thought::Moves(vec![Down, Right, Up]));
    let (pending, _) = asked(&mut driver).unwrap();
    driver.keys("n");
    driver.app.reply(Reply::Thought(pending, Thought::Moves(vec![Down])));
    driver.wait(1000);
    assert_eq!(
        (driver.moves(), driver.panel("Best").as_str(), driver.app.wake()),
        (4, "0", Wake::Never)
    );
}

#[test]
fn a_review_shows_progress_can_be_cancelled_and_opens_a_mistake_to_try_again() {
    let mut driver = Driver::new();
    driver.keys("sdwav");
    answer(&mut driver, Thought::Progress(40));
    assert!(matches!(&driver.page().rows[1], Row::Item { value, .. } if value == "40%"));
    driver.choose(&["Cancel"]);
    assert_eq!(asked(&mut driver).map(|(_, is_task)| is_task), Some(false));

    driver.keys("v");
    let mistakes = vec![Mistake { number: 3, played: Up, best: Down, loss: 300.0, advice: ADVICE }];
    answer(
        &mut driver,
        Thought::Review(Review {
            accuracy: 80.0,
            mistakes,
            values: vec![9.0; 4],
            scale: Scale::Points,
        }),
    );
    driver.key(Key::Enter);
    assert_eq!((driver.table().arrow, driver.panel("Next").as_str()), (Some(Down), "up"));
    driver.key(Key::Enter);
    assert_eq!((driver.moves(), driver.table().slider), (2, None));
}
