//! All that the line mode says, beside the app's own notices.

use game2048_app::{
    App,
    words::{self, Moves, Percent},
};
use game2048_core::{Board, Cell, Direction, Rules, Size, Tile, Turn};
use game2048_host::clock;
use game2048_language::{clauses, list, messages, say, sentences};
use game2048_profile::{GameId, NewTiles, Printable, Summary};

messages! {
    /// Its scores are not grouped: a screen reader may pause at a comma.
    pub enum Sentence {
        Help => "line-help",
        Unknown(line: Printable) => "line-unknown",
        NameARow(count: usize) => "line-name-a-row",
        NameAColumn(count: usize) => "line-name-a-column",
        Blocked(direction: Direction) => "message-nothing-moves",
        Undid(direction: Direction, score: u64) => "line-undid",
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
        NothingToBeat => "line-nothing-to-beat",
        RivalHad(score: u64) => "line-rival-had",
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

pub fn board(board: Board) -> String {
    Vec::from_iter((1..=board.size().rows()).map(|number| row(board, number))).join("\n")
}

pub fn row(board: Board, number: usize) -> String {
    say!("line-row", number = number, tiles = tiles(board, |cell| cell.row + 1 == number))
}

pub fn column(board: Board, number: usize) -> String {
    say!("line-column", number = number, tiles = tiles(board, |cell| cell.column + 1 == number))
}

pub fn moved(turn: &Turn, score: u64) -> String {
    let spawn = tile_at(turn.spawn.tile, turn.spawn.cell);
    say!(
        "line-moved",
        direction = turn.direction,
        merges = merges(turn),
        new = spawn,
        score = score
    )
}

pub fn offer_to_solve(size: Size) -> String {
    sentences([words::coach::solving_cost(size, size), say!("line-type-solve")])
}

pub fn saved_game(number: usize, game: &Summary, current: GameId) -> String {
    let headline = words::games::headline(game, Some(current));
    let [time, size, moves] = words::games::details(game, &clock::time_zone());
    let standing = game.standing.map(|standing| words::games::standing(standing).to_string());
    let facts = [headline, size, moves].into_iter().chain(standing).chain([time]);
    say!("line-game", number = number, facts = clauses(facts))
}

fn tile_at(tile: Tile, cell: Cell) -> String {
    say!("line-tile-at", tile = tile, row = cell.row + 1, column = cell.column + 1)
}

fn merges(turn: &Turn) -> String {
    let movements = turn.movements().into_iter();
    let made = movements.filter_map(|movement| Some(tile_at(movement.merged_into?, movement.to)));
    match made.reduce(|first, second| say!("line-and", first = first, second = second)) {
        Some(tiles) => say!("line-merged", tiles = tiles),
        None => say!("line-nothing-merged"),
    }
}

fn tiles(board: Board, keep: impl Fn(&Cell) -> bool) -> String {
    let name = |cell| board.get(cell).map_or_else(|| say!("line-empty"), |tile| tile.to_string());
    list(board.size().cells().filter(keep).map(name))
}
