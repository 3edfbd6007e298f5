//! The story that a review tells a player of a given level.

use game2048_ai::{Cause, Coach, Damage, Ending, Flaw, Habit, Level, Rating, ReasonKind};
use game2048_core::{Direction, Game, Rules};

use crate::{
    at_level, board, is_cornered, play,
    players::{play_typically, typical_game},
};

/// Games of a typical 1024 player that begin with Down on `start`, and are lost with its 512 never
/// back in a corner.
fn games_lost_out_of_the_corner(start: &str) -> impl Iterator<Item = Game> {
    let start = board(start);
    (0..).filter_map(move |seed| {
        let mut game = Game::from_board(Rules::default(), start, seed).unwrap();
        game.play(Direction::Down);
        play_typically(&mut game, &at_level(Level::Tile1024), usize::MAX);
        let is_regained = game.turns().any(|turn| is_cornered(turn.after));
        (!is_regained && game.largest_tile().value() == 512).then_some(game)
    })
}

#[test]
fn a_planted_move_out_of_the_corner_is_where_the_game_turned() {
    let coach = at_level(Level::Tile1024);
    let games = games_lost_out_of_the_corner("512 128 64 16/4 8 16 8/0 2 4 2/0 0 0 2");
    let reviews = games.take(10).map(|game| coach.review(&game));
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
fn a_forced_move_out_of_the_corner_is_the_story_though_no_move_is_blamed() {
    let coach = at_level(Level::Tile1024);
    let only_down = "512 128 64 16/4 8 16 8/2 4 2 4/0 0 0 0";
    let game = games_lost_out_of_the_corner(only_down).find(|game| game.move_count() > 30);
    let review = coach.review(&game.unwrap());
    let damage = review.damage.unwrap();
    assert_eq!((review.turned_at, damage.number, damage.cause), (None, 1, Some(Cause::ForcedMove)));
    assert_ne!(review.ending, Ending::Luck);
}

#[test]
fn a_tile_that_is_said_to_have_lost_its_corner_did_not_go_back_for_long() {
    let damaged_game = |seed| {
        let game = typical_game(Level::Tile512, seed);
        let damage = at_level(Level::Tile512).review(&game).damage?;
        matches!(damage.flaw, Flaw::OutOfCorner { .. }).then_some((damage, game))
    };
    for (damage, game) in (0..).filter_map(damaged_game).take(8) {
        let later = Vec::from_iter(game.turns().skip(damage.number));
        let cornered = later.iter().filter(|turn| is_cornered(turn.before)).count();
        assert!(later.len() <= 32 || 2 * cornered < later.len(), "{damage:?}");
    }
}

/// A game of a player who keeps to the bottom wall, but not to a corner.
fn game_along_the_wall(seed: u64) -> Game {
    use Direction::{Down, Left, Right, Up};
    let mut game = Game::new(Rules::default(), seed);
    for wish in [Left, Down, Right, Down].into_iter().cycle() {
        let mut choices = [wish, Down, Left, Right, Up].into_iter();
        let Some(direction) = choices.find(|&choice| game.legal_moves().contains(choice)) else {
            break;
        };
        game.play(direction);
    }
    game
}

#[test]
fn making_the_largest_tile_is_not_blamed_when_the_corner_was_lost_before() {
    let coach = at_level(Level::Tile512);
    let mut found = 0;
    for game in (0..20).map(game_along_the_wall) {
        let review = coach.review(&game);
        let Some(damage @ Damage { cause: Some(Cause::NoCorner), .. }) = review.damage else {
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
fn a_sound_board_that_one_move_lost_leads_to_the_lesson_on_trouble() {
    let coach = at_level(Level::Tile1024);
    let crowded = board("4 16 32 2/4 4 64 256/4 16 32 512/2 8 4 1024");
    let lost_at_once = |seed| {
        let mut game = Game::from_board(Rules::default(), crowded, seed).unwrap();
        game.play(Direction::Right);
        game.is_over().then_some(game)
    };
    let review = coach.review(&(0..).find_map(lost_at_once).unwrap());
    assert_eq!((review.ending, review.next_habit), (Ending::LostAt(1), Some(Habit::Trouble)));
}

#[test]
fn a_missed_pair_of_large_tiles_is_named_before_a_smaller_tile_that_leaves_the_row() {
    let position = board("0 0 2 2/0 2 32 8/0 32 64 512/8 64 512 1024");
    let advice = at_level(Level::Tile2048).advise(position);
    let reason = advice.on(Direction::Up).unwrap().reason.unwrap();
    assert_eq!((reason.kind(), reason.tile().unwrap().value()), (ReasonKind::PartsPair, 512));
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
            assert_eq!(damage.board.get(damage.flaw.cell()), Some(damage.flaw.tile()));
            assert!(review.turned_at <= Some(damage.number));
        }
        assert!(review.next_habit.is_some() && review.costs.keys().eq(review.reasons.keys()));
        assert_eq!(review.rating.cmp(&Rating::Good), 512.cmp(&game.largest_tile().value()));
    }
}

#[test]
fn a_last_move_that_took_a_needless_risk_is_never_called_worn_down_or_luck() {
    let coach = at_level(Level::Tile512);
    let ends_in_a_gamble = |game: &Game| {
        let last = game.turns().last().unwrap();
        let verdict = *coach.advise(last.before).on(last.direction).unwrap();
        verdict.reason.is_some_and(|reason| reason.kind() == ReasonKind::CanEnd)
    };
    let games = (0..).map(|seed| typical_game(Level::Tile512, seed));
    for game in games.filter(ends_in_a_gamble).take(8) {
        assert!(matches!(coach.review(&game).ending, Ending::LostAt(_)));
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
