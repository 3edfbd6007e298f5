//! The coach's answers as text, and in their stored form.

use std::{sync::mpsc, thread, time::Duration};

use game2048_ai::{Advice, Basis, Coach, Endgame, Grade, Habit, Level, ReasonKind, Review};
use game2048_core::{Direction, Game, Rules, Tile};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, json};

use crate::{
    at_depth, at_level, board,
    players::{sloppy_game, typical_game},
};

/// Sliding right ends the game, whichever tile comes.
const TRAP: &str = "8 4 2 ./128 64 2 8/512 16 4 2/4 2 256 4";

/// Loads one value of the fixture, and checks that it is written back the same.
fn stored<T: Serialize + DeserializeOwned>(name: &str) -> T {
    let fixture: Value = serde_json::from_str(include_str!("../data/answers-v1.json")).unwrap();
    let value: T = serde_json::from_value(fixture[name].clone()).unwrap();
    let written = serde_json::to_string(&value).unwrap();
    assert_eq!(serde_json::from_str::<Value>(&written).unwrap(), fixture[name]);
    value
}

#[test]
fn stored_answers_load_and_read_as_english() {
    let advice = "\
The moves, with their chances of making 1024 (estimates from training):
  up: best, 97%
  down: risky, 61%; it pulls the 512 out of its corner
  right: loses, 0%; it ends the game";
    assert_eq!(stored::<Advice>("advice").to_string(), advice);

    let review = "\
Rating: shaky, with an accuracy of 50%.
The game is lost at move 2.
It went wrong at move 1.
The lasting damage: after move 1, the 512 is in no corner, because the only move pulled the largest tile out of its corner.
The costliest moves:
  move 2, right: loses; it leaves too few empty cells; up was better
Next time, keep the row of the largest tile full.";
    let loaded = stored::<Review>("review");
    assert_eq!(loaded.to_string(), review);
    assert_eq!(loaded.moves[1].to_string(), "loses; it leaves too few empty cells; up was better");
    assert_eq!(stored::<Endgame>("endgame").to_string(), "make the 256");
}

#[test]
fn advice_says_what_it_knows_and_no_more() {
    assert_eq!(Coach::new().advise(board("2 4/4 2")).to_string(), "No move is left.");
    let solved = Coach::new().advise(board("2 4/8 0")).to_string();
    assert!(solved.starts_with("The moves (exact values):\n  down: best\n"), "{solved}");
    let trap = Coach::new().advise(board(TRAP));
    assert_eq!(
        trap.on(Direction::Right).unwrap().to_string(),
        "right: loses, 0%; it ends the game"
    );
}

#[test]
fn a_mistake_says_what_its_chances_are_of() {
    let mut game = Game::from_board(Rules::CLASSIC, board(TRAP), 1).unwrap();
    game.play(Direction::Right).unwrap();
    let line = Coach::new().review(&game).mistakes[0].to_string();
    assert!(line.starts_with("move 1, right: loses; it ends the game; "), "{line}");
    assert!(line.contains("(chance of making 1024: ") && line.ends_with(", against 0%)"), "{line}");
}

#[test]
fn a_value_with_a_stable_name_is_stored_under_it() {
    for level in Level::ALL {
        assert_eq!(json!(level), level.name());
    }
    for kind in ReasonKind::ALL {
        assert_eq!(json!(kind), kind.name());
    }
    for habit in Habit::ALL {
        assert_eq!(json!(habit), habit.name());
    }
    for grade in [Grade::Best, Grade::Fine, Grade::Risky, Grade::Loses] {
        assert_eq!(json!(grade), grade.name());
    }
}

#[test]
fn a_review_has_the_better_move_and_the_reason_for_every_mistake() {
    let four_by_three = Rules::new("4x3".parse().unwrap());
    let games = [
        (at_level(Level::Tile2048), typical_game(Level::Tile512, 1)),
        (at_depth(1), sloppy_game(four_by_three, 1, 2)),
    ];
    let mut most_explained = 0;
    for (coach, game) in games {
        let review = coach.review(&game);
        let mut explained = 0;
        for (turn, judged) in game.turns().zip(&review.moves) {
            let advice = coach.advise(turn.before);
            let reason = advice.on(turn.direction).unwrap().reason;
            assert_eq!(judged.best, advice.best().unwrap().direction);
            assert_eq!(judged.reason, reason.filter(|_| judged.grade.is_mistake()));
            explained += usize::from(judged.reason.is_some());
        }
        most_explained = most_explained.max(explained);
    }
    assert!(most_explained > 5, "{most_explained}");
}

#[test]
fn the_basis_and_the_ranking_agree_with_the_advice() {
    let boards = [
        TRAP,
        "2 0/0 2",
        "2 4 0/0 8 0/0 0 2",
        "2 4 0 0 0/0 8 0 0 2",
        "16384 4 0 0/8 2 0 0/0 0 0 0/0 0 0 2",
        "65536 4 0 0/8 2 0 0/0 0 0 0/0 0 0 2",
    ];
    let other_chance = Coach::new().with_four_chance("50%".parse().unwrap());
    for coach in [Coach::new(), Coach::untrained(), at_level(Level::Tile512), other_chance] {
        for board in boards.map(board) {
            let advice = coach.advise(board);
            let ranking = coach.rank_moves(board);
            let best = advice.best().unwrap();
            assert_eq!(coach.basis(board), advice.basis, "{board}");
            assert_eq!(ranking[0], (best.direction, best.value), "{board}");
            assert_eq!(ranking.len(), advice.verdicts.len());
        }
    }
}

#[test]
fn two_of_the_largest_possible_tiles_give_the_coach_no_move() {
    let lost = ["2^52 2^52 8 16/2 4 16 32", "2^52 2^52 8 16/2 4 16 32/4 2 4 2/2 4 2 4"];
    for coach in [Coach::new(), Coach::untrained(), at_level(Level::Tile512)] {
        for text in lost {
            let board = board(&text.replace("2^52", &Tile::MAX.to_string()));
            assert_eq!(coach.rank_moves(board), []);
            assert_eq!(coach.advise(board).best(), None);
        }
    }
}

#[test]
fn a_review_calls_no_equal_move_better_and_rates_no_empty_game() {
    let rules = Rules::new("2x2".parse().unwrap());
    for direction in [Direction::Left, Direction::Right] {
        let mut game = Game::from_board(rules, board("2 2/0 0"), 1).unwrap();
        assert_eq!(Coach::new().review(&game).to_string(), "The game has no moves.");
        game.play(direction).unwrap();
        let judged = Coach::new().review(&game).moves[0];
        assert_eq!(judged.to_string(), judged.grade.name());
    }
}

/// At this depth, a thousand searches of an open board would take hours.
#[test]
fn the_basis_needs_no_search() {
    let open = Game::new(Rules::new("6x6".parse().unwrap()), 1).board();
    let coach = Coach::new().with_depth(u8::MAX);
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || sender.send([open; 1000].map(|board| coach.basis(board))).unwrap());
    assert_eq!(receiver.recv_timeout(Duration::from_secs(60)), Ok([Basis::Unfamiliar; 1000]));
}
