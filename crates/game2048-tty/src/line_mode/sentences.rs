//! All that the line mode says, beside the app's own notices.

use game2048_app::{
    App,
    words::{self, Moves, Percent},
};
use game2048_core::{Direction, Rules, Size, Tile};
use game2048_host::clock;
use game2048_language::{clauses, messages, say, sentences};
use game2048_profile::{GameId, NewTiles, Printable, Summary};

messages! {
    /// Its scores are not grouped: a screen reader may pause at a comma.
    pub enum Sentence {
        Help => "line-help",
        Unknown(line: Printable) => "line-unknown",
        NameARow(count: usize) => "line-name-a-row",
        NameAColumn(count: usize) => "line-name-a-column",
        Blocked(direction: Direction) => "message-nothing-moves",
        NothingToUndo => "line-nothing-to-undo",
        NothingToRedo => "line-nothing-to-redo",
        Won(tile: Tile) => "line-won",
        WonAndOver(tile: Tile) => "line-won-and-over",
        Over(score: u64) => "line-over",
        NoMoveLeft => "coach-no-move",
        HowToAnswer => "line-how-to-answer",
        NothingToSkip => "line-nothing-to-skip",
        PracticeIsOver => "line-practice-is-over",
        NameABoard => "line-name-a-board",
        AwaitsTile(direction: Direction) => "line-awaits-tile",
        NothingToPlace => "line-nothing-to-place",
        Solving(percent: Percent) => "line-solving",
        SolveIsCancelled => "line-solve-is-cancelled",
        NameAMoveCount => "line-name-a-move-count",
        CoachPlayed(moves: Moves, score: u64) => "line-coach-played",
        InACopy => "line-in-a-copy",
        NameWhatToOpen => "line-name-what-to-open",
        WhatToDoWithIt => "line-what-to-do-with-it",
        WhatToDoWithAFinishedOne => "line-what-to-do-with-a-finished-one",
        NameABackup => "line-name-a-backup",
        NothingToBeat => "line-nothing-to-beat",
        AgainstRival(verdict: String) => "line-against-rival",
        NameADay => "line-name-a-day",
        HowToCompare => "line-how-to-compare",
        NameAGame(count: usize) => "line-name-a-game",
        NameAMove(count: usize, example: usize) => "line-name-a-move",
    }
}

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
