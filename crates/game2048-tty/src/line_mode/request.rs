//! What a typed line asks for.

use game2048_core::Direction;

/// A number that is missing or is not one is `None`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    Nothing,
    Move(Direction),
    Undo,
    Redo,
    New,
    Daily,
    Games,
    Resume(Option<usize>),
    Retry(Option<usize>),
    Hint,
    Solve,
    Autoplay(Option<usize>),
    Back,
    Review,
    Board,
    Row(Option<usize>),
    Column(Option<usize>),
    Score,
    Help,
    Quit,
}

impl Request {
    /// Takes a trimmed line in lower case.
    pub fn parse(line: &str) -> Option<Request> {
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let rest = rest.trim();
        // We say large numbers with commas, so they may come back that way.
        let number = rest.replace(',', "").parse().ok();
        Some(match (word, rest) {
            ("", _) | ("continue", "") => Request::Nothing,
            ("left" | "a" | "h", "") => Request::Move(Direction::Left),
            ("right" | "d" | "l", "") => Request::Move(Direction::Right),
            ("up" | "w" | "k", "") => Request::Move(Direction::Up),
            ("down" | "s" | "j", "") => Request::Move(Direction::Down),
            ("undo" | "u", "") => Request::Undo,
            ("redo" | "r", "") => Request::Redo,
            ("new" | "n", "" | "game") => Request::New,
            ("daily", "") => Request::Daily,
            ("games", "") => Request::Games,
            ("resume", _) => Request::Resume(number),
            ("retry", _) => Request::Retry(number),
            ("hint" | "t", "") => Request::Hint,
            ("solve", "") => Request::Solve,
            ("autoplay" | "p", "") => Request::Autoplay(Some(1)),
            ("autoplay" | "p", _) => Request::Autoplay(number),
            ("back", "") => Request::Back,
            ("review" | "v", "") => Request::Review,
            ("board" | "b", "") => Request::Board,
            ("row", _) => Request::Row(number),
            ("column" | "col", _) => Request::Column(number),
            ("score", "") => Request::Score,
            ("help" | "?", "") => Request::Help,
            ("quit" | "q" | "exit", "") => Request::Quit,
            _ => return None,
        })
    }
}
