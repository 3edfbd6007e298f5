//! The story that a review tells a player of a given level.

use game2048_ai::{Cause, Coach, Ending, Flaw, Habit, Level, Rating, ReasonKind};
use game2048_core::{Direction, Game, Rules};

use crate::{
    at_level, board, is_cornered, play,
    players::{play_typically, typical_game},
};

#[test]
fn a_planted_move_out_of_the_corner_is_where_the_game_turned() {
    let coach = at_level(Level::Tile1024);
    let start = board("512 128 64 16/4 8 16 8/0 2 4 2/0 0 0 2");
    let lost_game = |seed| {
        let mut game = Game::from_board(Rules::default(), start, seed).unwrap();
        game.play(Direction::Down);
        play_typically(&mut game, &coach, usize::MAX);
        let is_regained = game.turns().any(|turn| is_cornered(turn.after));
        (!is_regained && game.largest_tile().value() == 512).then_some(game)
    };
    let reviews = (0..).filter_map(lost_game).take(10).map(|game| coach.review(&game));
    let named = Vec::from_iter(reviews.filter(|review| review.turned_at == Some(1)));
    assert!(named.len() >= 8, "{}", named.len());
    for review in named {
        assert_eq!(review.next_habit, Some(Habit::Corner));
        assert!(review.costs[&ReasonKind::LeavesCorner] > 0.2);
        let damage = review.damage.unwrap();
        assert!(damage.number == 1 && matches!(damage.flaw, Flaw::OutOfCorner { .. }));
    }
}

#[test]
fn a_corner_that_a_forced_move_lost_is_the_story_though_no_move_is_blamed() {
    let coach = at_level(Level::Tile512);
    let lost_game = |seed| {
        let game = typical_game(Level::Tile512, seed);
        let last_cornered =
            Vec::from_iter(game.turns()).into_iter().rposition(|turn| is_cornered(turn.before))?;
        let turn = game.turns().nth(last_cornered)?;
        let is_forced = turn.before.legal_moves().iter().count() == 1;
        let has_lasted = last_cornered + 25 < game.move_count()
            && turn.before.largest_tile() == Some(game.largest_tile());
        (is_forced && has_lasted).then(|| (coach.review(&game), turn))
    };
    let mut games = (0..5000).filter_map(lost_game);
    let (review, turn) = games.find(|(review, _)| review.turned_at.is_none()).unwrap();
    let damage = review.damage.unwrap();
    assert!(matches!(damage.flaw, Flaw::OutOfCorner { .. }), "{damage:?}");
    assert_eq!(damage.board, turn.after);
    assert_eq!(damage.cause, Some(Cause::ForcedMove));
    assert_eq!(review.next_habit, Some(Habit::Direction));
    assert_ne!(review.ending, Ending::Luck);
}

#[test]
fn making_the_largest_tile_is_not_blamed_when_the_corner_was_lost_before() {
    let coach = at_level(Level::Tile512);
    let mut found = 0;
    for seed in 0..20 {
        let mut game = Game::new(Rules::default(), seed);
        // This player keeps to the bottom wall, but not to a corner.
        for turn in 0.. {
            let sideways = [Direction::Left, Direction::Right];
            let order = [
                sideways[turn / 2 % 2],
                Direction::Down,
                sideways[1 - turn / 2 % 2],
                Direction::Up,
            ];
            let mut wishes = order.into_iter().skip(turn % 2).chain(order);
            let Some(direction) = wishes.find(|&wish| game.legal_moves().contains(wish)) else {
                break;
            };
            game.play(direction);
        }
        let review = coach.review(&game);
        let Some(damage) = review.damage.filter(|damage| damage.cause == Some(Cause::NoCorner))
        else {
            continue;
        };
        found += 1;
        let made = game.turns().nth(damage.number - 1).unwrap();
        assert!(made.after.largest_tile() > made.before.largest_tile());
        assert!(review.turned_at < Some(damage.number));
        assert_eq!(review.next_habit, Some(Habit::Corner));
    }
    assert!(found > 0);
}

#[test]
fn the_findings_are_listed_mistakes_with_reasons_and_the_verdict_fits_the_tile() {
    for seed in 0..16 {
        let game = typical_game(Level::Tile512, seed);
        let review = at_level(Level::Tile512).review(&game);
        let lost_at = if let Ending::LostAt(number) = review.ending { Some(number) } else { None };
        for number in review.turned_at.into_iter().chain(lost_at) {
            let mistake = review.mistakes.iter().find(|mistake| mistake.number == number).unwrap();
            assert!(mistake.played.reason.is_some());
        }
        assert!(lost_at.is_none() || review.turned_at <= lost_at);
        assert!(review.flaw.is_none_or(|flaw| game.board().get(flaw.cell()) == Some(flaw.tile())));
        if let Some(damage) = review.damage {
            assert_eq!(game.turns().nth(damage.number - 1).unwrap().after, damage.board);
            assert_eq!(Flaw::find(damage.board), Some(damage.flaw));
            assert!(review.turned_at <= Some(damage.number));
        }
        assert!(review.next_habit.is_some() && review.costs.keys().eq(review.reasons.keys()));
        assert_eq!(review.rating <= Rating::Good, game.largest_tile().value() >= 512);
    }
}

#[test]
fn a_board_beyond_saving_is_not_lost_by_luck() {
    let hopeless = board("8 2 4 16/2048 8 128 32/256 512 8 2/2 64 32 2");
    let coach = at_level(Level::Tile1024);
    let mut game = Game::from_board(Rules::default(), hopeless, 1).unwrap();
    play(&mut game, &coach, usize::MAX);
    let review = coach.review(&game);
    assert_eq!((review.ending, review.turned_at), (Ending::WornDown, None));
    assert!(review.rating >= Rating::Good, "{:?}", review.rating);
    assert_ne!(Coach::new().review(&game).ending, Ending::WornDown);
}

#[test]
fn a_game_in_progress_has_no_story() {
    let coach = at_level(Level::Tile1024);
    for moves in [0, 100] {
        let mut game = Game::new(Rules::default(), 1);
        play_typically(&mut game, &coach, moves);
        let review = coach.review(&game);
        assert_eq!((review.ending, review.turned_at, review.flaw), (Ending::NotOver, None, None));
    }
}
