//! A grid of character cells, and the bytes that turn one grid into another.

use std::fmt::Write;

use game2048_app::{Command, color::Rgb};
use unicode_width::UnicodeWidthChar;

use crate::charset::{self, Charset};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Color {
    /// The terminal's own.
    Default,
    /// One of the 16 basic colours.
    Ansi(u8),
    /// One of the 256.
    Indexed(u8),
    Rgb(Rgb),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Emphasis {
    None,
    Bold,
    Faint,
    Reverse,
}

/// A cell's colours and emphasis.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    pub ink: Color,
    pub fill: Color,
    pub emphasis: Emphasis,
}

impl Look {
    pub const PLAIN: Look =
        Look { ink: Color::Default, fill: Color::Default, emphasis: Emphasis::None };
    pub const REVERSE: Look = Look { emphasis: Emphasis::Reverse, ..Look::PLAIN };

    /// Reverse video stays: without colour, it alone shows the focus.
    pub fn bold(self) -> Look {
        if self.emphasis == Emphasis::Reverse {
            self
        } else {
            Look { emphasis: Emphasis::Bold, ..self }
        }
    }

    pub fn faint(self) -> Look {
        Look { emphasis: Emphasis::Faint, ..self }
    }

    /// Written by hand: crossterm sends even the 16 basic colours in the 256-colour form.
    fn write_to(self, out: &mut String) {
        out.push_str(["\x1b[0", "\x1b[0;1", "\x1b[0;2", "\x1b[0;7"][self.emphasis as usize]);
        for (color, base) in [(self.ink, 30), (self.fill, 40)] {
            let _ = match color {
                Color::Default => Ok(()),
                // The codes of the eight bright colours are 60 higher.
                Color::Ansi(index) => write!(out, ";{}", base + index % 8 + 60 * (index / 8)),
                Color::Indexed(index) => write!(out, ";{};5;{index}", base + 8),
                Color::Rgb(Rgb([red, green, blue])) => {
                    write!(out, ";{};2;{red};{green};{blue}", base + 8)
                }
            };
        }
        out.push('m');
    }
}

/// A rectangle of cells. It may lie partly off the canvas.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    pub x: i32,
    pub y: i32,
    pub w: i32,
    pub h: i32,
}

impl Area {
    fn contains(self, x: i32, y: i32) -> bool {
        (self.x..self.x + self.w).contains(&x) && (self.y..self.y + self.h).contains(&y)
    }

    pub fn centred(self, w: i32, h: i32) -> Area {
        Area { x: self.x + (self.w - w) / 2, y: self.y + (self.h - h) / 2, w, h }
    }

    /// Takes a strip off the top, and returns it. The other cuts do the same on their sides.
    pub fn cut_top(&mut self, h: i32) -> Area {
        let cut = Area { h, ..*self };
        self.y += h;
        self.h -= h;
        cut
    }

    pub fn cut_bottom(&mut self, h: i32) -> Area {
        self.h -= h;
        Area { y: self.y + self.h, h, ..*self }
    }

    pub fn cut_left(&mut self, w: i32) -> Area {
        let cut = Area { w, ..*self };
        self.x += w;
        self.w -= w;
        cut
    }

    pub fn cut_right(&mut self, w: i32) -> Area {
        self.w -= w;
        Area { x: self.x + self.w, w, ..*self }
    }
}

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
    pub charset: Charset,
    cells: Vec<Cell>,
    targets: Vec<(Area, Command)>,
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
        Canvas { area, charset, cells, targets: Vec::new() }
    }

    pub fn area(&self) -> Area {
        self.area
    }

    fn cell(&mut self, x: i32, y: i32) -> Option<&mut Cell> {
        self.area.contains(x, y).then(|| &mut self.cells[(y * self.area.w + x) as usize])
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

    pub fn fill(&mut self, area: Area, look: Look) {
        let blanks = " ".repeat(area.w.max(0) as usize);
        (area.y..area.y + area.h).for_each(|y| self.text(area.x, y, &blanks, look));
    }

    /// Fills `area`, whose `y` and `h` count half rows.
    pub fn fill_halves(&mut self, area: Area, color: Color) {
        for (x, half) in
            (area.y..area.y + area.h).flat_map(|y| (area.x..area.x + area.w).map(move |x| (x, y)))
        {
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

    pub fn clickable(&mut self, area: Area, command: Option<Command>) {
        self.targets.extend(command.map(|command| (area, command)));
    }

    /// What a click on a cell does.
    pub fn target(&self, column: u16, row: u16) -> Option<Command> {
        let (x, y) = (i32::from(column), i32::from(row));
        let (_, command) = self.targets.iter().rfind(|(area, _)| area.contains(x, y))?;
        Some(*command)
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
