//! Where each item of a scene's outline is painted, so that a screen reader's finger finds it there.
//!
//! What can be clicked is known by its command, and a board's row by its board. Other items are
//! known by their words.

use std::borrow::Cow;

use game2048_app::{
    Command, Target,
    outline::{Item, Role},
};
use game2048_core::Direction;

use crate::{Frame, PlacedText, Rect};

/// A move's button or grade takes this fraction of the board's shorter side.
const SQUARE: f32 = 0.14;

impl Frame {
    /// Where each of `items` is, or `None` for one that is out of view.
    pub fn areas_of(&self, items: &[Item]) -> Vec<Option<Rect>> {
        // Items may have the same words, so each takes its lines away from those that follow.
        let mut free_lines: Vec<&PlacedText> = self.texts.iter().collect();
        let mut area_of = |item: &Item| match (&item.role, item.command) {
            (Role::BoardRow(board, row), _) => {
                let mut rows = self.board_rows.iter();
                rows.find(|placed| (placed.board, placed.row) == (*board, *row)).map(|row| row.area)
            }
            (&Role::Grade(direction), _) => Some(at_side(self.board?, direction)[0]),
            (_, Some(Command::Move(direction))) if self.target_of(item).is_none() => {
                Some(at_side(self.board?, direction)[1])
            }
            (Role::Slider(..), _) | (_, Some(_)) => self.target_of(item),
            (_, None) => take_lines(&mut free_lines, &item.name),
        };
        items.iter().map(&mut area_of).collect()
    }

    /// Where `item` can be clicked, if it is in view.
    pub fn target_of(&self, item: &Item) -> Option<Rect> {
        let belongs_to_item = |target: Target| match (target, &item.role) {
            (Target::Track(track), Role::Slider(slider, _)) => track.field() == slider.field,
            _ => item.command.map(Target::Button) == Some(target),
        };
        self.targets.iter().find(|&&(_, target)| belongs_to_item(target)).map(|&(area, _)| area)
    }
}

/// Two squares in the middle of the side of `board` that a move sends the tiles to. The outer one is
/// where the move's grade is painted. The inner one is for its button, which never is.
fn at_side(mut board: Rect, direction: Direction) -> [Rect; 2] {
    let side = SQUARE * board.w.min(board.h);
    let cut = match direction {
        Direction::Up => Rect::cut_top,
        Direction::Down => Rect::cut_bottom,
        Direction::Left => Rect::cut_left,
        Direction::Right => Rect::cut_right,
    };
    [cut(&mut board, side), cut(&mut board, side)].map(|strip| strip.centred(side, side))
}

/// Removes the run of `lines` that spells the most of `name`, and returns the area round that run.
fn take_lines(lines: &mut Vec<&PlacedText>, name: &str) -> Option<Rect> {
    let runs = (0..lines.len()).map(|start| {
        let end = start + count_lines_within(&lines[start..], name);
        let spelled: usize = lines[start..end].iter().map(|line| letters_in(&line.text)).sum();
        (spelled, start..end)
    });
    // Of equal runs, `max_by_key` gives the last.
    let (spelled, run) = runs.rev().max_by_key(|(spelled, _)| *spelled)?;
    // A line such as "4" is part of many names, so a small part proves nothing, unless it is a title.
    let is_title = spelled > 0 && name.starts_with(&lines[run.start].text);
    if !is_title && 3 * spelled < letters_in(name) {
        return None;
    }
    lines.drain(run).map(|line| line.area).reduce(enclosing)
}

/// How many of the first `lines` have all their words in `name`. Punctuation and order do not count,
/// since a name has them as they are best heard.
fn count_lines_within(lines: &[&PlacedText], name: &str) -> usize {
    let mut unused = Cow::from(name);
    let mut use_word = |word: &str| {
        // Chinese has no spaces, so a word may be part of a longer one. A number may not.
        let is_whole = |&start: &usize| {
            let is_digit = |letter: char| letter.is_ascii_digit();
            !unused[..start].ends_with(is_digit)
                && !unused[start + word.len()..].starts_with(is_digit)
        };
        let found = unused.match_indices(word).map(|(start, _)| start).find(is_whole);
        let Some(start) = found else { return false };
        unused.to_mut().replace_range(start..start + word.len(), " ");
        true
    };
    lines.iter().take_while(|line| words_in(&line.text).all(&mut use_word)).count()
}

fn words_in(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty())
}

fn letters_in(text: &str) -> usize {
    words_in(text).map(|word| word.chars().count()).sum()
}

fn enclosing(first: Rect, second: Rect) -> Rect {
    let (x, y) = (first.x.min(second.x), first.y.min(second.y));
    Rect::new(x, y, first.right().max(second.right()) - x, first.bottom().max(second.bottom()) - y)
}
