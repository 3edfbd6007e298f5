//! Reviewing saved games that the player has not, for a screen that needs their puzzles or habits.

use game2048_profile::GameId;

use crate::{
    model::{Pending, ReviewUse},
    screens::screen::{Context, Screen},
};

/// Has the coach review `games`, one after another, and keeps each result. Then `done` is called,
/// unless the screen has closed or been covered by then. A game that cannot be read is passed over.
pub fn review_all<S: Screen>(games: &[GameId], cx: &mut Context, done: fn(&mut S, &mut Context)) {
    let Some((&id, rest)) = games.split_first() else {
        return S::on_answer(cx, Pending::ready(Some(())), move |screen, _, cx| done(screen, cx));
    };
    let rest = rest.to_vec();
    let game = cx.read_game(id);
    S::on_answer(cx, game, move |_, game, cx| {
        let Some(game) = game else { return review_all(&rest, cx, done) };
        let review = cx.review(&game, ReviewUse::Learning);
        let rest = rest.clone();
        S::on_answer(cx, review, move |screen, review, cx| match review {
            Some(_) => review_all(&rest, cx, done),
            // The coach has failed, and would fail on the others too.
            None => done(screen, cx),
        });
    });
}
