//! A grid of character cells, and the bytes that turn one grid into another.

mod style;

use std::fmt::Write;

use game2048_app::{Command, Point, Target, layout};
use unicode_width::UnicodeWidthChar;

use crate::charset::{self, Charset};
pub use style::{Color, Emphasis, Style};

/// A rectangle of character cells.
pub type Rect = layout::Rect<i32>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct CharCell {
    /// The character; `None` under the right half of a wide one.
    letter: Option<char>,
    style: Style,
}

const BLANK: CharCell = CharCell { letter: Some(' '), style: Style::PLAIN };

/// One frame, and what can be clicked in it.
pub struct Canvas {
    pub area: Rect,
    /// Nothing outside this rectangle is drawn or can be clicked.
    pub clip: Rect,
    pub charset: Charset,
    cells: Vec<CharCell>,
    /// What can be clicked, and where.
    pub targets: Vec<(Rect, Target)>,
    /// Each text that is in view, and the room that it was given.
    #[cfg(test)]
    pub texts: Vec<(String, Rect)>,
}

/// The number of cells that `text` takes. Control characters take none, and are never drawn.
pub fn width(text: &str) -> i32 {
    text.chars().filter_map(UnicodeWidthChar::width).sum::<usize>() as i32
}

/// The pointer's position at a cell, which is about twice as high as it is wide.
pub fn point(column: i32, row: i32) -> Point {
    Point { x: column as f32 / 2.0, y: row as f32 }
}

fn cells_of(area: Rect) -> impl Iterator<Item = (i32, i32)> {
    (area.y..area.bottom()).flat_map(move |y| (area.x..area.right()).map(move |x| (x, y)))
}

impl Canvas {
    pub fn new(columns: u16, rows: u16, charset: Charset) -> Canvas {
        const LARGEST_SIDE: u16 = 1000;
        let area = Rect::new(0, 0, columns.min(LARGEST_SIDE).into(), rows.min(LARGEST_SIDE).into());
        let cells = vec![BLANK; (area.w * area.h) as usize];
        Canvas {
            area,
            clip: area,
            charset,
            cells,
            targets: Vec::new(),
            #[cfg(test)]
            texts: Vec::new(),
        }
    }

    fn cell(&mut self, x: i32, y: i32) -> Option<&mut CharCell> {
        self.clip.contains(x, y).then(|| &mut self.cells[(y * self.area.w + x) as usize])
    }

    pub fn text(&mut self, mut x: i32, y: i32, text: &str, style: Style) {
        for letter in text.chars() {
            for part in 0..letter.width().unwrap_or(0) {
                if let Some(cell) = self.cell(x, y) {
                    *cell = CharCell { letter: (part == 0).then_some(letter), style };
                }
                x += 1;
            }
        }
    }

    /// Draws one narrow character.
    pub fn sign(&mut self, x: i32, y: i32, sign: char, style: Style) {
        if let Some(cell) = self.cell(x, y) {
            *cell = CharCell { letter: Some(sign), style };
        }
    }

    /// Draws one narrow character on the cell's own background, if the cell is blank.
    pub fn sign_over(&mut self, x: i32, y: i32, sign: char, ink: Color) {
        if let Some(cell) = self.cell(x, y).filter(|cell| cell.letter == BLANK.letter) {
            *cell = CharCell { letter: Some(sign), style: Style { ink, ..cell.style } };
        }
    }

    /// Sets the emphasis of the text in `area`. Reversing text that is already reversed makes it
    /// plain.
    pub fn emphasise(&mut self, area: Rect, emphasis: Emphasis) {
        for (x, y) in cells_of(area) {
            // Blocks and lines are pictures, which emphasis would spoil.
            let is_picture = |letter: char| ('\u{2500}'..='\u{259f}').contains(&letter);
            let Some(cell) = self.cell(x, y).filter(|cell| !cell.letter.is_some_and(is_picture))
            else {
                continue;
            };
            let is_reversed = cell.style.emphasis == Emphasis::Reverse;
            let turns_back = is_reversed && emphasis == Emphasis::Reverse;
            cell.style.emphasis = if turns_back { Emphasis::None } else { emphasis };
        }
    }

    /// Draws a frame, and returns the area inside it. `signs` are the four corners in reading
    /// order, then the horizontal line and the vertical line.
    pub fn frame(&mut self, area: Rect, signs: [char; 6], style: Style) -> Rect {
        let [top_left, top_right, bottom_left, bottom_right, across, down] = signs;
        let inside = area.inset(1, 1);
        let line = across.to_string().repeat(inside.w.max(0) as usize);
        self.text(area.x, area.y, &format!("{top_left}{line}{top_right}"), style);
        self.text(area.x, inside.bottom(), &format!("{bottom_left}{line}{bottom_right}"), style);
        for y in inside.y..inside.bottom() {
            self.sign(area.x, y, down, style);
            self.sign(inside.right(), y, down, style);
        }
        inside
    }

    #[cfg(test)]
    pub fn note_text(&mut self, text: &str, area: Rect) {
        let is_scrolled_away = self.clip != self.area && !self.clip.contains(self.clip.x, area.y);
        if !text.is_empty() && !is_scrolled_away {
            self.texts.push((text.into(), area));
        }
    }

    pub fn fill(&mut self, area: Rect, style: Style) {
        for (x, y) in cells_of(area) {
            self.sign(x, y, ' ', style);
        }
    }

    /// Fills `area`, whose `y` and `h` count half rows.
    pub fn fill_halves(&mut self, area: Rect, color: Color) {
        for (x, half) in cells_of(area) {
            let Some(cell) = self.cell(x, half.div_euclid(2)) else { continue };
            let Style { ink, fill, .. } = cell.style;
            // A half block shows its ink in one half and its fill in the other.
            let mut halves = match cell.letter {
                Some('▀') => [ink, fill],
                Some('▄') => [fill, ink],
                _ => [fill, fill],
            };
            halves[half.rem_euclid(2) as usize] = color;
            let (letter, ink, fill) = match halves {
                [top, bottom] if top == bottom => (' ', Color::Default, top),
                // The terminal's default background cannot be used as an ink.
                [Color::Default, bottom] => ('▄', bottom, Color::Default),
                [top, bottom] => ('▀', top, bottom),
            };
            *cell = CharCell { letter: Some(letter), style: Style { ink, fill, ..Style::PLAIN } };
        }
    }

    pub fn add_target(&mut self, area: Rect, target: Target) {
        if let Some(area) = area.overlap(self.clip) {
            self.targets.push((area, target));
        }
    }

    pub fn clickable(&mut self, area: Rect, command: Option<Command>) {
        if let Some(command) = command {
            self.add_target(area, Target::Button(command));
        }
    }

    /// Blanks what is left of a wide character whose other half is covered or clipped.
    pub fn mend_wide_characters(&mut self) {
        let is_wide = |cell: &CharCell| cell.letter.is_some_and(|letter| letter.width() == Some(2));
        for row in self.cells.chunks_mut(self.area.w.max(1) as usize) {
            for x in 0..row.len() {
                let is_whole = match row[x].letter {
                    None => row[..x].last().is_some_and(is_wide),
                    _ if is_wide(&row[x]) => {
                        row.get(x + 1).is_some_and(|next| next.letter.is_none())
                    }
                    _ => true,
                };
                if !is_whole {
                    row[x].letter = BLANK.letter;
                }
            }
        }
    }

    /// The target under a cell, and its area.
    pub fn target(&self, x: i32, y: i32) -> Option<(Rect, Target)> {
        self.targets.iter().rfind(|(area, _)| area.contains(x, y)).copied()
    }

    /// The bytes that make a terminal show this canvas. `old` is what it shows now, which must have
    /// the same size, or `None` if that is unknown.
    pub fn changes_from(&self, old: Option<&Canvas>) -> String {
        let mut out = String::from(if old.is_none() { "\x1b[0m\x1b[2J" } else { "" });
        let mut cursor = None;
        let mut style = Style::PLAIN;
        for (index, cell) in self.cells.iter().enumerate() {
            let before = old.map_or(BLANK, |old| old.cells[index]);
            let Some(letter) = cell.letter.filter(|_| *cell != before) else { continue };
            let (x, y) = (index % self.area.w as usize, index / self.area.w as usize);
            if cursor != Some((x, y)) {
                let _ = write!(out, "\x1b[{};{}H", y + 1, x + 1);
            }
            if std::mem::replace(&mut style, cell.style) != cell.style {
                style.write_to(&mut out);
            }
            let width = letter.width().unwrap_or(1);
            let stand_in = self.charset.stand_in(letter);
            match stand_in {
                Some(sign) => out.extend(std::iter::repeat_n(sign, width)),
                None => out.push(letter),
            }
            // After a character of uncertain width the cursor is placed anew, or the row could shift.
            let is_sure = !charset::is_ambiguous(stand_in.unwrap_or(letter));
            cursor = is_sure.then_some((x + width, y));
        }
        if style != Style::PLAIN {
            Style::PLAIN.write_to(&mut out);
        }
        out
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_changed_cells_are_written_and_never_a_control_character() {
        let canvas = |text| {
            let mut canvas = Canvas::new(10, 2, Charset::Unicode);
            canvas.text(1, 1, text, Style::PLAIN);
            canvas
        };
        assert_eq!(canvas("1024").changes_from(Some(&canvas("1024"))), "");
        assert_eq!(canvas("1\x1b\u{9b}924").changes_from(Some(&canvas("1024"))), "\x1b[2;3H9");
    }

    #[test]
    fn half_of_a_wide_character_is_never_written() {
        let mut canvas = Canvas::new(7, 1, Charset::Unicode);
        canvas.text(0, 0, "一二三四", Style::PLAIN);
        canvas.text(1, 0, "ab", Style::PLAIN);
        canvas.mend_wide_characters();
        let letters = canvas.cells.iter().filter_map(|cell| cell.letter);
        assert_eq!(String::from_iter(letters), " ab 三 ");
    }

    #[test]
    fn every_character_ends_in_the_same_column_in_any_charset() {
        for (charset, written) in [
            (Charset::Unicode, "→\x1b[1;2H我a"),
            (Charset::Unambiguous, ">我a"),
            (Charset::Ascii, ">??a"),
        ] {
            let blank = Canvas::new(10, 1, charset);
            let mut canvas = Canvas::new(10, 1, charset);
            canvas.text(0, 0, "→我a", Style::PLAIN);
            assert_eq!(canvas.changes_from(Some(&blank)), format!("\x1b[1;1H{written}"));
        }
    }
}
