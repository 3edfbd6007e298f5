//! All that the line mode says, beside the app's own notices.

use game2048_app::{App, words};
use game2048_assets::{clauses, say, sentences};
use game2048_core::{Rules, Size};
use game2048_host::clock;
use game2048_profile::{GameId, NewTiles, Summary};

pub fn greeting(rules: Rules) -> String {
    let size = rules.size();
    say!("line-greeting", columns = size.columns(), rows = size.rows(), tile = rules.target())
}

pub fn figures(app: &App) -> String {
    let game = app.game();
    let figures = say!(
        "line-figures",
        score = game.score(),
        best = app.best().score,
        tile = words::tile(app.best_tile(), 9),
        moves = game.move_count(),
    );
    let seed = game.seed().filter(|_| app.saved_game().new_tiles() == NewTiles::Dealt);
    sentences([figures].into_iter().chain(seed.map(|seed| say!("line-seed", seed = seed))))
}

pub fn offer_to_solve(size: Size) -> String {
    sentences([words::coach::solving_cost(size, size), say!("line-type-solve")])
}

pub fn saved_game(number: usize, game: &Summary, current: GameId) -> String {
    let headline = words::games::headline(game, Some(current));
    let [time, size, moves] = words::games::details(game, clock::TIME_ZONE);
    let standing = game.standing.map(|standing| words::games::standing(standing).to_string());
    let facts = [headline, size, moves].into_iter().chain(standing).chain([time]);
    say!("line-game", number = number, facts = clauses(facts))
}
