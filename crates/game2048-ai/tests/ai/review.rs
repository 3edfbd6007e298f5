//! Reviews, of games whose stories are known.

use game2048_ai::{Basis, Coach, Ending, Grade, Review};
use game2048_core::{Game, Rules};

use crate::{
    at_depth, board, play,
    players::{corner_game, sloppy_game},
};

/// Plays well up to the first chance of a losing move, and makes it.
fn plant_blunder(game: &mut Game) -> Option<usize> {
    loop {
        // Advice takes a while, so it is sought only where a move leaves a single cell.
        let board = game.board();
        let is_tight = |direction| board.slide(direction).board.empty_cells().count() == 1;
        if game.is_over() || board.legal_moves().iter().any(is_tight) {
            let advice = at_depth(2).advise(board);
            let (best, worst) = (advice.best()?, advice.verdicts.last()?);
            if best.chance > Some(0.6) && worst.grade == Grade::Loses {
                game.play(worst.direction);
                return Some(game.move_count());
            }
        }
        play(game, &at_depth(2), 1);
    }
}

#[test]
fn the_coachs_own_game_has_no_mistake() {
    let mut game = Game::new(Rules::default(), 1);
    play(&mut game, &Coach::new(), 900);
    let review = Coach::new().review(&game);
    assert_eq!((review.accuracy, review.ending), (100.0, Ending::NotOver));
    assert_eq!((review.count(Grade::Best), review.mistakes.len()), (900, 0));
}

#[test]
fn a_planted_blunder_is_where_the_game_was_lost() {
    // The coach plays on after the blunder. A game that outlives it was not lost there.
    let lost_game = |seed| {
        let mut game = Game::new(Rules::default(), seed);
        play(&mut game, &at_depth(1), 400);
        let planted = plant_blunder(&mut game)?;
        play(&mut game, &at_depth(2), 100);
        game.is_over().then_some((game, planted))
    };
    let is_named = |(game, planted): &(Game, usize)| {
        let review = at_depth(2).review(game);
        review.ending == Ending::LostAt(*planted) && review.mistakes[0].number == *planted
    };
    let named = (0..).filter_map(lost_game).take(10).filter(is_named).count();
    assert!(named >= 9, "{named}");
}

#[test]
fn nine_in_ten_of_the_mistakes_in_middling_play_have_a_reason() {
    let reviews = (0..40).map(|seed| at_depth(2).review(&sloppy_game(Rules::default(), seed, 8)));
    let mistakes: Vec<_> = reviews.flat_map(|review| review.mistakes).collect();
    let explained = mistakes.iter().filter(|mistake| mistake.played.reason.is_some()).count();
    assert!(
        mistakes.len() >= 40 && 10 * explained >= 9 * mistakes.len(),
        "{explained} of {}",
        mistakes.len()
    );
}

#[test]
fn a_mistake_shows_the_move_that_was_made_on_the_board_that_it_was_made_on() {
    let game = sloppy_game(Rules::default(), 1, 8);
    let review = Coach::new().review(&game);
    assert!((1..=5).contains(&review.mistakes.len()));
    for mistake in &review.mistakes {
        let turn = game.turns().nth(mistake.number - 1).unwrap();
        assert_eq!(mistake.advice, Coach::new().advise(turn.before));
        let on_graph = f64::from(review.moves[mistake.number - 1].chance.unwrap());
        assert!((on_graph - mistake.played.chance.unwrap()).abs() < 1e-6);
        assert_eq!(mistake.played.direction, turn.direction);
        assert!(mistake.played.grade.is_mistake() && mistake.played.chance < mistake.best.chance);
    }
}

#[test]
fn a_review_gives_every_move_the_grade_that_a_hint_gives() {
    // Here the best move has under 5%, so the grade of up hangs on the correction.
    let hopeless = board("8 2 4 16/2048 8 128 32/256 512 8 2/2 64 32 2");
    let mut games = vec![corner_game(11)];
    for direction in hopeless.legal_moves().iter() {
        let mut game = Game::from_board(Rules::default(), hopeless, 1).unwrap();
        game.play(direction);
        games.push(game);
    }
    for game in games {
        let review = Coach::new().review(&game);
        let last_moves = game.turns().zip(&review.moves).skip(game.move_count().saturating_sub(60));
        for (turn, judged) in last_moves {
            let advice = Coach::new().advise(turn.before);
            assert_eq!(judged.grade, advice.on(turn.direction).unwrap().grade, "{}", turn.before);
        }
    }
}

#[test]
fn a_mistake_on_a_crowded_board_shows_the_chance_that_it_left() {
    let game = corner_game(11);
    let review = Coach::new().review(&game);
    let mistake = &review.mistakes[0];
    let survives = |&seed: &u64| {
        let mut game = Game::from_board(Rules::default(), mistake.advice.board, seed).unwrap();
        game.play(mistake.played.direction);
        play(&mut game, &at_depth(2), 30);
        !game.is_over()
    };
    let rate = (0..200).filter(survives).count() as f64 / 200.0;
    assert!((mistake.played.chance.unwrap() - rate).abs() < 0.1, "{rate}: {mistake:?}");
    assert_eq!(review.ending, Ending::LostAt(mistake.number));
}

#[test]
fn random_play_is_inaccurate() {
    assert!(Coach::new().review(&sloppy_game(Rules::default(), 1, 1)).accuracy < 70.0);
}

#[test]
fn one_blunder_does_not_decide_the_accuracy() {
    let mut game = Game::new(Rules::default(), 1);
    plant_blunder(&mut game).unwrap();
    let review = at_depth(2).review(&game);
    assert!(review.count(Grade::Loses) == 1 && review.accuracy > 90.0, "{}", review.accuracy);
}

#[test]
fn a_guess_on_an_unfamiliar_board_is_no_mistake() {
    let mut game = sloppy_game(Rules::new("5x5".parse().unwrap()), 1, 1);
    while game.move_count() > 150 {
        game.undo();
    }
    let review = Coach::new().review(&game);
    assert_eq!((review.basis, review.mistakes.len()), (Basis::Unfamiliar, 0));
    assert_eq!(review.count(Grade::Best) + review.count(Grade::Fine), 150);
}

#[test]
fn a_game_lost_to_an_unlucky_spawn_has_no_mistake() {
    let from = |board, seed, moves| {
        let mut game = Game::from_board(Rules::default(), board, seed).unwrap();
        play(&mut game, &Coach::new(), moves);
        game
    };
    let crowded = board("0 2 4 8/8 16 2048 64/1024 32 512 128/32 4096 16 256");
    let mut endings = (0..1000).map(|seed| {
        let last = from(crowded, seed, usize::MAX).last_turn().unwrap().before;
        (0..40).map(|seed| from(last, seed, 1)).partition::<Vec<Game>, _>(Game::is_over)
    });
    let (lost, alive) =
        endings.find(|(lost, alive)| !lost.is_empty() && !alive.is_empty()).unwrap();
    let [lost, alive]: [Review; 2] = [&lost[0], &alive[0]].map(|game| Coach::new().review(game));
    assert_eq!((lost.ending, alive.ending), (Ending::Luck, Ending::NotOver));
    assert_eq!((lost.moves, lost.mistakes.len()), (alive.moves, 0));
}

#[test]
fn a_review_can_be_stopped() {
    let game = sloppy_game(Rules::default(), 1, 1);
    let stop = |_| std::ops::ControlFlow::Break(());
    assert_eq!(Coach::new().review_with_progress(&game, stop), None);
}
