//! A grid of character cells, and the bytes that turn one grid into another.

mod area;
mod look;

use std::fmt::Write;

use game2048_app::{Command, Target};
use unicode_width::UnicodeWidthChar;

use crate::charset::{self, Charset};
pub use area::{Area, point};
pub use look::{Color, Emphasis, Look};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Cell {
    /// `None` under the right half of a wide character.
    letter: Option<char>,
    look: Look,
}

const BLANK: Cell = Cell { letter: Some(' '), look: Look::PLAIN };

/// One frame, and what can be clicked in it.
pub struct Canvas {
    area: Area,
    /// Nothing is drawn or clicked outside it.
    pub clip: Area,
    pub charset: Charset,
    cells: Vec<Cell>,
    targets: Vec<(Area, Target)>,
    /// Each text that is in view, and the room that it got.
    #[cfg(test)]
    pub texts: Vec<(String, Area)>,
}

/// The cells that `text` takes. Control characters take none, and are never drawn.
pub fn width(text: &str) -> i32 {
    text.chars().filter_map(UnicodeWidthChar::width).sum::<usize>() as i32
}

impl Canvas {
    pub fn new(columns: u16, rows: u16, charset: Charset) -> Canvas {
        const LARGEST_SIDE: u16 = 1000;
        let area = Area {
            x: 0,
            y: 0,
            w: columns.min(LARGEST_SIDE).into(),
            h: rows.min(LARGEST_SIDE).into(),
        };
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

    pub fn area(&self) -> Area {
        self.area
    }

    fn cell(&mut self, x: i32, y: i32) -> Option<&mut Cell> {
        self.clip.contains(x, y).then(|| &mut self.cells[(y * self.area.w + x) as usize])
    }

    pub fn text(&mut self, mut x: i32, y: i32, text: &str, look: Look) {
        for letter in text.chars() {
            for part in 0..letter.width().unwrap_or(0) {
                if let Some(cell) = self.cell(x, y) {
                    *cell = Cell { letter: (part == 0).then_some(letter), look };
                }
                x += 1;
            }
        }
    }

    /// One narrow character.
    pub fn sign(&mut self, x: i32, y: i32, sign: char, look: Look) {
        if let Some(cell) = self.cell(x, y) {
            *cell = Cell { letter: Some(sign), look };
        }
    }

    /// The same, on the ground that the cell has, and only if nothing else is there.
    pub fn sign_over(&mut self, x: i32, y: i32, sign: char, ink: Color) {
        if let Some(cell) = self.cell(x, y).filter(|cell| cell.letter == BLANK.letter) {
            *cell = Cell { letter: Some(sign), look: Look { ink, ..cell.look } };
        }
    }

    /// Changes how the text in `area` stands out. To reverse what is reversed turns it back.
    pub fn emphasise(&mut self, area: Area, emphasis: Emphasis) {
        for (x, y) in area.cells() {
            // Blocks and lines are pictures, which it would spoil.
            let is_picture = |letter: char| ('\u{2500}'..='\u{259f}').contains(&letter);
            let Some(cell) = self.cell(x, y).filter(|cell| !cell.letter.is_some_and(is_picture))
            else {
                continue;
            };
            let is_reversed = cell.look.emphasis == Emphasis::Reverse;
            let turns_back = is_reversed && emphasis == Emphasis::Reverse;
            cell.look.emphasis = if turns_back { Emphasis::None } else { emphasis };
        }
    }

    /// `signs` are the corners from the top left, then the lines across and down. Returns what
    /// lies inside.
    pub fn frame(&mut self, area: Area, signs: [char; 6], look: Look) -> Area {
        let [top_left, top_right, bottom_left, bottom_right, across, down] = signs;
        let inside = area.centred(area.w - 2, area.h - 2);
        let line = across.to_string().repeat(inside.w.max(0) as usize);
        self.text(area.x, area.y, &format!("{top_left}{line}{top_right}"), look);
        self.text(area.x, inside.y + inside.h, &format!("{bottom_left}{line}{bottom_right}"), look);
        for y in inside.y..inside.y + inside.h {
            self.sign(area.x, y, down, look);
            self.sign(inside.x + inside.w, y, down, look);
        }
        inside
    }

    #[cfg(test)]
    pub fn note_text(&mut self, text: &str, area: Area) {
        let is_scrolled_away = self.clip != self.area && !self.clip.contains(self.clip.x, area.y);
        if !text.is_empty() && !is_scrolled_away {
            self.texts.push((text.into(), area));
        }
    }

    pub fn fill(&mut self, area: Area, look: Look) {
        let blanks = " ".repeat(area.w.max(0) as usize);
        (area.y..area.y + area.h).for_each(|y| self.text(area.x, y, &blanks, look));
    }

    /// Fills `area`, whose `y` and `h` count half rows.
    pub fn fill_halves(&mut self, area: Area, color: Color) {
        for (x, half) in area.cells() {
            let Some(cell) = self.cell(x, half.div_euclid(2)) else { continue };
            let Look { ink, fill, .. } = cell.look;
            // A half block shows its ink in one half and its fill in the other.
            let mut halves = match cell.letter {
                Some('▀') => [ink, fill],
                Some('▄') => [fill, ink],
                _ => [fill, fill],
            };
            halves[half.rem_euclid(2) as usize] = color;
            let (letter, ink, fill) = match halves {
                [top, bottom] if top == bottom => (' ', Color::Default, top),
                // The default background cannot be had as an ink.
                [Color::Default, bottom] => ('▄', bottom, Color::Default),
                [top, bottom] => ('▀', top, bottom),
            };
            *cell = Cell { letter: Some(letter), look: Look { ink, fill, ..Look::PLAIN } };
        }
    }

    pub fn add_target(&mut self, area: Area, target: Target) {
        self.targets.extend(area.overlap(self.clip).map(|area| (area, target)));
    }

    pub fn clickable(&mut self, area: Area, command: Option<Command>) {
        if let Some(command) = command {
            self.add_target(area, Target::Button(command));
        }
    }

    /// Blanks what is left of a wide character whose other half is covered or clipped.
    pub fn mend_wide_characters(&mut self) {
        let is_wide = |cell: &Cell| cell.letter.is_some_and(|letter| letter.width() == Some(2));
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

    /// What lies under a cell, and how far it reaches.
    pub fn target(&self, x: i32, y: i32) -> Option<(Area, Target)> {
        self.targets.iter().rfind(|(area, _)| area.contains(x, y)).copied()
    }

    /// What to write to a terminal that shows `old`, of the same size, or something unknown.
    pub fn changes_from(&self, old: Option<&Canvas>) -> String {
        let mut out = String::from(if old.is_none() { "\x1b[0m\x1b[2J" } else { "" });
        let mut cursor = None;
        let mut look = Look::PLAIN;
        for (index, cell) in self.cells.iter().enumerate() {
            let before = old.map_or(BLANK, |old| old.cells[index]);
            let Some(letter) = cell.letter.filter(|_| *cell != before) else { continue };
            let (x, y) = (index % self.area.w as usize, index / self.area.w as usize);
            if cursor != Some((x, y)) {
                let _ = write!(out, "\x1b[{};{}H", y + 1, x + 1);
            }
            if std::mem::replace(&mut look, cell.look) != cell.look {
                look.write_to(&mut out);
            }
            let width = letter.width().unwrap_or(1);
            let stand_in = self.charset.stand_in(letter);
            match stand_in {
                Some(sign) => out.extend(std::iter::repeat_n(sign, width)),
                None => out.push(letter),
            }
            // A terminal that does not say how wide it draws a sign must not shear the row.
            let is_sure = !charset::is_ambiguous(stand_in.unwrap_or(letter));
            cursor = is_sure.then_some((x + width, y));
        }
        if look != Look::PLAIN {
            Look::PLAIN.write_to(&mut out);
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
            canvas.text(1, 1, text, Look::PLAIN);
            canvas
        };
        assert_eq!(canvas("1024").changes_from(Some(&canvas("1024"))), "");
        assert_eq!(canvas("1\x1b\u{9b}924").changes_from(Some(&canvas("1024"))), "\x1b[2;3H9");
    }

    #[test]
    fn half_of_a_wide_character_is_never_written() {
        let mut canvas = Canvas::new(7, 1, Charset::Unicode);
        canvas.text(0, 0, "一二三四", Look::PLAIN);
        canvas.text(1, 0, "ab", Look::PLAIN);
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
            canvas.text(0, 0, "→我a", Look::PLAIN);
            assert_eq!(canvas.changes_from(Some(&blank)), format!("\x1b[1;1H{written}"));
        }
    }
}
