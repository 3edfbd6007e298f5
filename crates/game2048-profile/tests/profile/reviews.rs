//! The file that keeps reviews for the statistics.

use game2048_core::Rules;
use game2048_profile::{GameId, Report, ReviewTotals, Reviewed, Timestamp};
use game2048_testkit::Memory;

fn review(id: u64, accuracy: f64, reasons: &[(&str, u64)]) -> Reviewed {
    let reasons = reasons.iter().map(|&(name, count)| (name.into(), count)).collect();
    Reviewed {
        id: GameId(id),
        rules: Rules::default(),
        time: Timestamp(id),
        accuracy,
        reasons,
        level: Some("1024".into()),
        moves: 100,
        costs: Default::default(),
        moves_without_corner: 0,
    }
}

fn with_two_reviews() -> Memory {
    let memory = Memory::default();
    memory.home().keep_review(review(1, 60.0, &[("can_end", 3), ("traps_tile", 2)])).unwrap();
    memory.home().keep_review(review(2, 90.0, &[("traps_tile", 2)])).unwrap();
    memory
}

#[test]
fn a_second_review_of_a_game_replaces_the_first_in_the_totals() {
    let home = with_two_reviews().home();
    home.keep_review(review(1, 80.0, &[("can_end", 3), ("traps_tile", 2)])).unwrap();
    let all = home.reviews(&mut Report::default());
    let commonest_reason = Some(("traps_tile".into(), 4));
    let totals = ReviewTotals { games: 2, accuracy: 85.0, commonest_reason };
    assert_eq!(ReviewTotals::of(&all, Rules::default()), Some(totals));
    assert_eq!(ReviewTotals::of(&all, Rules::new("3".parse().unwrap())), None);
}

#[test]
fn damage_costs_its_line_alone_and_is_reported_once() {
    let memory = with_two_reviews();
    let text = String::from_utf8(memory.get("home/reviews")).unwrap();
    memory.set("home/reviews", text.replace("60.0", "61.0"));
    let mut report = Report::default();
    for _ in 0..2 {
        assert_eq!(memory.home().reviews(&mut report), [review(2, 90.0, &[("traps_tile", 2)])]);
    }
    let [warning] = &report.warnings[..] else { panic!("{report:?}") };
    assert!(warning.to_string().contains("reviews, line 2"), "{warning}");
}

#[test]
fn a_newer_releases_file_is_left_as_it_is() {
    let memory = Memory::default();
    memory.set("home/reviews", "game2048-reviews 2\n");
    assert!(memory.home().keep_review(review(1, 60.0, &[])).is_err());
    assert_eq!(memory.get("home/reviews"), b"game2048-reviews 2\n");
}
