//! The rule for brackets: each innermost list is a row, and one list alone is a square.

use std::ops::Range;

use game2048_assets::{Message, message};
use game2048_core::{BoardError, Size};

use super::{
    Line, NotABoard, cell,
    lines::FEWEST_CELLS,
    rows::{Row, Rows},
};
use crate::ToMessage;

#[derive(Clone, Copy)]
struct Brackets {
    open: char,
    close: char,
}

/// The last wins a tie.
const BRACKETS: [Brackets; 3] = [
    Brackets { open: '(', close: ')' },
    Brackets { open: '{', close: '}' },
    Brackets { open: '[', close: ']' },
];

/// A list with no list in it.
struct List {
    /// What lies between its brackets.
    items: Range<usize>,
    /// Where the list that holds it opens.
    holder: Option<usize>,
}

/// The lines as one text, since a list may run over several. Each keeps its number.
struct Text(String);

/// `None` unless a list of several items starts with a number.
pub fn rows(lines: &[Line]) -> Option<Result<Rows, NotABoard>> {
    let text = Text::of(lines);
    let counts = BRACKETS.map(|brackets| (brackets, text.count_lists_of_figures(brackets)));
    let (brackets, _) =
        counts.into_iter().filter(|&(_, count)| count > 0).max_by_key(|pair| pair.1)?;
    match text.innermost_lists(brackets) {
        Ok(lists) if lists.is_empty() => None,
        // Such as a cell's place, among the words round a board.
        Ok(lists) if lists.len() == 1 && text.row(&lists[0]).cells.len() < FEWEST_CELLS => None,
        Ok(lists) => Some(text.rows(&lists, brackets)),
        Err(error) => Some(Err(error)),
    }
}

impl Text {
    fn of(lines: &[Line]) -> Text {
        let mut text = String::new();
        let mut number = 1;
        for line in lines {
            text += &"\n".repeat(line.number - number);
            text += line.text;
            number = line.number;
        }
        Text(text)
    }

    fn line_at(&self, offset: usize) -> usize {
        1 + self.0[..offset].matches('\n').count()
    }

    fn error(&self, offset: usize, cause: Message) -> NotABoard {
        NotABoard::at(self.line_at(offset), cause)
    }

    fn count_lists_of_figures(&self, brackets: Brackets) -> usize {
        let parts: Vec<&str> = self.0.split(brackets.open).collect();
        let is_list = |pair: &&[&str]| {
            let is_call = brackets.open == '(' && pair[0].ends_with(char::is_alphanumeric);
            let items = pair[1].split(brackets.close).next().unwrap_or_default();
            let mut items = words(items);
            !is_call && items.next().is_some_and(cell::is_figure) && items.next().is_some()
        };
        parts.windows(2).filter(is_list).count()
    }

    fn innermost_lists(&self, brackets: Brackets) -> Result<Vec<List>, NotABoard> {
        let mut lists = Vec::new();
        let mut open = Vec::new();
        let mut last_opened = None;
        for (offset, bracket) in self.0.match_indices([brackets.open, brackets.close]) {
            if bracket.starts_with(brackets.open) {
                open.push(offset);
                last_opened = Some(offset);
                continue;
            }
            let start = open.pop().ok_or_else(|| self.error(offset, message!("board-brackets")))?;
            let list = List { items: start + 1..offset, holder: open.last().copied() };
            if last_opened == Some(start) && !self.is_label(&list) {
                lists.push(list);
            }
        }
        open.last().map_or(Ok(lists), |&offset| Err(self.error(offset, message!("board-brackets"))))
    }

    /// Such as `Out[3]:` or `[a link](…)`: one word or no number, on a line that holds more.
    fn is_label(&self, list: &List) -> bool {
        let items = || words(&self.0[list.items.clone()]);
        let is_no_row = items().count() < 2 || !items().any(cell::is_figure);
        let is_text = |letter: char| letter != ' ' && letter != ',';
        let before = self.0[..list.items.start - 1].chars().rfind(|&letter| is_text(letter));
        let after = self.0[list.items.end + 1..].chars().find(|&letter| is_text(letter));
        let is_alone = [before, after].iter().all(|next| matches!(next, None | Some('\n')));
        list.holder.is_none() && is_no_row && !is_alone
    }

    fn row(&self, list: &List) -> Row {
        Row::of_list(self.line_at(list.items.start), &self.0[list.items.clone()], ',')
    }

    fn rows(&self, lists: &[List], brackets: Brackets) -> Result<Rows, NotABoard> {
        self.require_one_board(lists, brackets)?;
        self.require_no_board_beside(lists[0].items.start..lists[lists.len() - 1].items.end)?;
        let first = self.row(&lists[0]);
        let lines = first.line..=self.line_at(lists[lists.len() - 1].items.end);
        let columns = first.cells.len();
        let is_whole_board = columns > Size::MAX_SIDE && columns.isqrt().pow(2) == columns;
        let rows = match lists.len() {
            1 => first.folded()?,
            _ if is_whole_board => {
                return Err(self.error(lists[1].items.start, message!("cause-second-board")));
            }
            rows if rows > Size::MAX_SIDE => {
                return Err(NotABoard::at(
                    first.line,
                    BoardError::Size { columns, rows }.to_message(),
                ));
            }
            _ => lists.iter().map(|list| self.row(list)).collect(),
        };
        Ok(Rows { rows, lines })
    }

    /// The words that share a line with `board` must not hold another.
    fn require_no_board_beside(&self, board: Range<usize>) -> Result<(), NotABoard> {
        let before = self.0[..board.start].rsplit('\n').next().unwrap_or_default();
        let after = self.0[board.end..].split('\n').next().unwrap_or_default();
        let margins = [
            Line { number: self.line_at(board.start), text: before },
            Line { number: self.line_at(board.end), text: after },
        ];
        match margins.into_iter().find(|margin| margin.may_hold_a_board()) {
            Some(margin) => Err(margin.error(message!("cause-second-board"))),
            None => Ok(()),
        }
    }

    /// The rows of one board have one holder, and only punctuation and even gaps between them.
    fn require_one_board(&self, lists: &[List], brackets: Brackets) -> Result<(), NotABoard> {
        let between = |pair: &[List]| &self.0[pair[0].items.end..pair[1].items.start];
        let line_ends = |pair: &[List]| between(pair).matches('\n').count();
        let usual_gap = lists.windows(2).map(line_ends).min().unwrap_or(0);
        let is_parted = |pair: &&[List]| {
            // Boards side by side have uneven gaps too.
            let is_far = pair[0].holder.is_none() && line_ends(pair) > usual_gap;
            is_far || pair[0].holder != pair[1].holder || !is_punctuation(between(pair))
        };
        if let Some(pair) = lists.windows(2).find(is_parted) {
            return Err(self.error(pair[1].items.start, message!("cause-second-board")));
        }
        let Some(holder) = lists[0].holder else { return Ok(()) };
        let before = &self.0[holder..lists[0].items.start];
        let rest = &self.0[lists[lists.len() - 1].items.end + 1..];
        let after = rest.split(brackets.close).next().unwrap_or_default();
        match is_punctuation(before) && is_punctuation(after) {
            true => Ok(()),
            false => Err(self.error(holder, message!("board-brackets"))),
        }
    }
}

/// numpy's `array(` and `dtype=…` count as such.
fn is_punctuation(text: &str) -> bool {
    let is_numpy = |word: &str| word.contains('(') || word.starts_with("dtype=");
    let is_marks = |word: &str| word.chars().all(|letter| "[](){};".contains(letter));
    words(text).all(|word| is_numpy(word) || is_marks(word))
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| letter == ',' || letter.is_whitespace())
        .filter(|word| !word.is_empty())
}
