//! What a typed line asks for.

use game2048_core::{Cell, Direction, Spawn, Tile};
use game2048_profile::{NewTiles, import};

/// A command of the line mode. Where it takes a number, `None` is one that is missing or malformed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request<'a> {
    Nothing,
    Move(Direction),
    Undo,
    Redo,
    New,
    Daily,
    EarlierDaily(Option<usize>),
    Calendar,
    Compare,
    Share,
    Open(&'a str),
    BackUp(&'a str),
    Restore(&'a str),
    Beat,
    Games,
    Resume(Option<usize>),
    Retry(Option<usize>),
    Hint,
    /// The grades of the position before the move with this number.
    HintAt(Option<usize>),
    Solve,
    Autoplay(Option<usize>),
    Back,
    Review,
    Lessons,
    Lesson(Option<usize>),
    Puzzles,
    Drills,
    Drill(Option<usize>),
    /// A drill from the position of the game in play.
    DrillHere,
    Coach(&'a str),
    Level(&'a str),
    Progress,
    Skip,
    SetUp(NewTiles, &'a str),
    Place(Option<Spawn>),
    Board,
    Row(Option<usize>),
    Column(Option<usize>),
    Score,
    Help,
    Quit,
}

impl Request<'_> {
    /// Reads a line that starts with no space. Case matters only in a code or a path.
    pub fn parse(line: &str) -> Option<Request<'_>> {
        let (word, after_word) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let given = after_word.trim();
        let rest = given.to_lowercase();
        // Large numbers are printed with commas, so the player may type them that way.
        let number = rest.replace(',', "").parse().ok();
        Some(match (word.to_lowercase().as_str(), rest.as_str()) {
            ("", _) | ("continue", "") => Request::Nothing,
            ("left" | "a" | "h", "") => Request::Move(Direction::Left),
            ("right" | "d" | "l", "") => Request::Move(Direction::Right),
            ("up" | "w" | "k", "") => Request::Move(Direction::Up),
            ("down" | "s" | "j", "") => Request::Move(Direction::Down),
            ("undo" | "u", "") => Request::Undo,
            ("redo" | "r", "") => Request::Redo,
            ("new" | "n", "" | "game") => Request::New,
            ("daily", "") => Request::Daily,
            ("daily", _) => Request::EarlierDaily(number),
            ("calendar", "") => Request::Calendar,
            ("compare", "") => Request::Compare,
            ("share", "") => Request::Share,
            // A space at the end of an older replay is its last move.
            ("open", _) => Request::Open(after_word.trim_start()),
            ("backup", _) => Request::BackUp(given),
            ("restore", _) => Request::Restore(given),
            ("beat", "" | "this") => Request::Beat,
            ("games", "") => Request::Games,
            ("resume", _) => Request::Resume(number),
            ("retry", _) => Request::Retry(number),
            ("hint" | "t", "") => Request::Hint,
            ("hint" | "t", _) => Request::HintAt(number),
            ("solve", "") => Request::Solve,
            ("autoplay" | "p", "") => Request::Autoplay(Some(1)),
            ("autoplay" | "p", _) => Request::Autoplay(number),
            ("back", "") => Request::Back,
            ("review" | "v", "") => Request::Review,
            ("lessons" | "lesson", "") => Request::Lessons,
            ("lesson", _) => Request::Lesson(number),
            ("puzzles" | "practise" | "practice", "") => Request::Puzzles,
            ("drills" | "drill", "") => Request::Drills,
            ("drill", "here") => Request::DrillHere,
            ("drill", _) => Request::Drill(number),
            ("coach", _) => Request::Coach(given),
            ("level", _) => Request::Level(given),
            ("progress", "") => Request::Progress,
            ("skip", "") => Request::Skip,
            ("setup", _) => Request::SetUp(NewTiles::Dealt, given),
            ("follow", _) => Request::SetUp(NewTiles::Placed, given),
            ("place", _) => Request::Place(spawn(given)),
            ("board" | "b", "") => Request::Board,
            ("row", _) => Request::Row(number),
            ("column" | "col", _) => Request::Column(number),
            ("score", "") => Request::Score,
            ("help" | "?", "") => Request::Help,
            ("quit" | "q" | "exit", "") => Request::Quit,
            _ if import::is_code(line) => Request::Open(line),
            _ => return None,
        })
    }

    /// Whether the request turns from the board to something else, as opening a screen does.
    pub fn leaves_the_board(self) -> bool {
        use Request::{
            Calendar, Drill, DrillHere, Drills, Games, HintAt, Lesson, Lessons, Progress, Puzzles,
            Review, Solve,
        };
        matches!(
            self,
            Calendar
                | Drill(_)
                | DrillHere
                | Drills
                | Games
                | HintAt(_)
                | Lesson(_)
                | Lessons
                | Progress
                | Puzzles
                | Review
                | Solve
        )
    }

    /// Whether the request changes nothing, so that it can be made while a question is open.
    pub fn only_reads(self) -> bool {
        use Request::{Board, Column, Help, Nothing, Quit, Row, Score};
        matches!(self, Nothing | Board | Row(_) | Column(_) | Score | Help | Quit)
    }
}

/// Reads a tile, a row and a column, with any words between: `2 1 4`, or `2 at row 1 column 4`.
fn spawn(text: &str) -> Option<Spawn> {
    let numbers = text.split(|sign: char| !sign.is_ascii_digit()).filter(|word| !word.is_empty());
    let [tile, row, column] = numbers.collect::<Vec<_>>()[..] else { return None };
    let index = |number: &str| number.parse::<usize>().ok()?.checked_sub(1);
    let cell = Cell { row: index(row)?, column: index(column)? };
    Some(Spawn { cell, tile: tile.parse::<Tile>().ok()? })
}
