//! All that the line mode says, beside the app's own notices.

use std::fmt;

use game2048_app::{
    Hint,
    words::{self, Moves, Percent},
};
use game2048_core::{Board, Cell, Direction, Rules, Size, Tile, Turn};
use game2048_host::clock;
use game2048_profile::{GameId, Printable, Summary};

const HELP: &str = "\
Commands, one a line:
left, right, up, down: move. Also a, d, w, s.
undo, redo: take a move back, or play it again.
board: read every row.
row N, column N: read one line, counted from 1 at the top left.
score: read the score, best score, best tile, moves and seed.
hint: grade every move, and say why.
solve: make hints exact, on a board of 8 or 9 cells.
autoplay N: let the coach play N moves, in a copy that sets no record.
back: leave the coach's copy for your own game.
review: say where the game was lost, and why.
practise: try the review's moments again, as puzzles.
setup BOARD: play from a board, such as 2 2 . ./4 . . ./. . . ./. . . .
follow BOARD: be coached through a game that is played elsewhere.
place TILE ROW COLUMN: put in a followed game's new tile.
retry N: play on from the position after move N, as a new game.
new, daily: start a new game, or today's game.
games, resume N: list the saved games, or resume one.
help: list these commands.
quit: leave.";

pub enum Sentence<'a> {
    Greeting(Rules),
    Help,
    Unknown(Printable),
    Figures { score: u64, best: u64, best_tile: Tile, moves: usize, seed: Option<u64> },
    Board(Board),
    Row(Board, usize),
    Column(Board, usize),
    NameARow(usize),
    NameAColumn(usize),
    Moved { turn: Turn, score: u64 },
    Blocked(Direction),
    Undid { direction: Direction, score: u64 },
    NothingToUndo,
    NothingToRedo,
    Won { target: Tile, can_go_on: bool },
    Over { score: u64 },
    NoMoveLeft,
    Hint(&'a Hint),
    HowToAnswer,
    NothingToSkip,
    PracticeIsOver,
    NameABoard,
    AwaitsTile(Direction),
    NothingToPlace,
    OfferSolve(Size),
    Solving(Percent),
    SolveIsCancelled,
    NameAMoveCount,
    CoachPlayed { moves: usize, score: u64 },
    InACopy,
    NoGames,
    Game { number: usize, game: Summary, current: GameId },
    NameAGame(usize),
    NameAMove(usize),
}

impl fmt::Display for Sentence<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Sentence::Greeting(rules) => write!(
                f,
                "2048, with {} columns and {} rows. Make {} to win. Type help for the commands.",
                rules.size().columns(),
                rules.size().rows(),
                rules.target()
            ),
            Sentence::Help => f.write_str(HELP),
            Sentence::Unknown(line) => {
                write!(f, "Unknown command '{line}'. Type help for the commands.")
            }
            Sentence::Figures { score, best, best_tile, moves, seed } => {
                let tile = words::tile(*best_tile, 9);
                write!(f, "Score {score}. Best {best}. Best tile {tile}. Moves {moves}.")?;
                seed.map_or(Ok(()), |seed| write!(f, " Seed {seed}."))
            }
            Sentence::Board(board) => {
                let rows = (1..=board.size().rows())
                    .map(|number| Sentence::Row(*board, number).to_string());
                f.write_str(&rows.collect::<Vec<_>>().join("\n"))
            }
            Sentence::Row(board, number) => {
                write!(f, "Row {number}: {}.", tiles(board, |cell| cell.row + 1 == *number))
            }
            Sentence::Column(board, number) => {
                write!(f, "Column {number}: {}.", tiles(board, |cell| cell.column + 1 == *number))
            }
            Sentence::NameARow(count) => write!(f, "Name a row from 1 to {count}, as in row 1."),
            Sentence::NameAColumn(count) => {
                write!(f, "Name a column from 1 to {count}, as in column 1.")
            }
            Sentence::Moved { turn, score } => write!(
                f,
                "Moved {}: {}; new {} at {}; score {score}.",
                turn.direction,
                merges(turn),
                turn.spawn.tile,
                place(turn.spawn.cell)
            ),
            Sentence::Blocked(direction) => write!(f, "Nothing moves {direction}."),
            Sentence::Undid { direction, score } => write!(f, "Undid {direction}; score {score}."),
            Sentence::NothingToUndo => f.write_str("There is nothing to undo."),
            Sentence::NothingToRedo => f.write_str("There is nothing to redo."),
            Sentence::Won { target, can_go_on } => {
                let choice = if *can_go_on { " Play on, or type new." } else { "" };
                write!(f, "You win! You made {target}.{choice}")
            }
            Sentence::Over { score } => {
                write!(f, "Game over, with {score} points. Type review, new, undo or quit.")
            }
            Sentence::NoMoveLeft => f.write_str("No move is left."),
            Sentence::Hint(hint) => f.write_str(&words::coach::hint(hint)),
            Sentence::HowToAnswer => {
                f.write_str("Type your move for this puzzle, or skip, or back for your game.")
            }
            Sentence::NothingToSkip => f.write_str("No puzzle is open. Type practise for some."),
            Sentence::PracticeIsOver => f.write_str("You are back in your game."),
            Sentence::NameABoard => {
                f.write_str("Give the board row by row, as in 2 2 . ./4 . . ./. . . ./. . . .")
            }
            Sentence::AwaitsTile(direction) => write!(
                f,
                "Where did the new tile come after {direction}? \
                 For a 2 in row 1, column 2, type place 2 1 2. Or type undo."
            ),
            Sentence::NothingToPlace => {
                f.write_str("No tile is awaited. In a followed game, type the move first.")
            }
            Sentence::OfferSolve(size) => {
                write!(
                    f,
                    "{} Type solve to start it, and Ctrl-C to cancel.",
                    words::coach::solving_cost(*size, size)
                )
            }
            Sentence::Solving(percent) => write!(f, "Solving: {percent}."),
            Sentence::SolveIsCancelled => f.write_str("The solve is cancelled."),
            Sentence::NameAMoveCount => f.write_str("Give a number of moves, as in autoplay 100."),
            Sentence::CoachPlayed { moves, score } => {
                write!(f, "The coach played {}; score {score}.", Moves(*moves as u64))
            }
            Sentence::InACopy => {
                f.write_str("This is the coach's copy. Type back for your own game.")
            }
            Sentence::NoGames => words::Label::NoGamesYet.fmt(f),
            Sentence::Game { number, game, current } => {
                let headline = words::games::headline(game, Some(*current));
                let [time, size, moves] = words::games::details(game, &clock::time_zone());
                let standing =
                    game.standing.map(|standing| format!("; {}", words::games::standing(standing)));
                write!(
                    f,
                    "Game {number}: {headline}; {size}; {moves}{}; {time}.",
                    standing.unwrap_or_default()
                )
            }
            Sentence::NameAGame(count) => {
                write!(f, "Name a game from 1 to {count}, as in resume 1. Type games for the list.")
            }
            Sentence::NameAMove(count) => {
                write!(f, "Name a move from 0 to {count}, as in retry {}.", count / 2)
            }
        }
    }
}

fn place(cell: Cell) -> String {
    format!("row {} column {}", cell.row + 1, cell.column + 1)
}

fn merges(turn: &Turn) -> String {
    let movements = turn.movements().into_iter();
    let merges = movements.filter_map(|movement| {
        Some(format!("{} at {}", movement.merged_into?, place(movement.to)))
    });
    match merges.collect::<Vec<_>>().join(" and ") {
        none if none.is_empty() => "nothing merged".into(),
        merges => format!("merged into {merges}"),
    }
}

fn tiles(board: &Board, keep: impl Fn(&Cell) -> bool) -> String {
    let name = |cell| board.get(cell).map_or("empty".into(), |tile| tile.to_string());
    board.size().cells().filter(keep).map(name).collect::<Vec<_>>().join(", ")
}
