//! A cell's colours, and the bytes that set them.

use std::fmt::Write;

use game2048_app::color::Rgb;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Color {
    /// The terminal's own colour.
    Default,
    /// One of the 16 basic colours.
    Ansi(u8),
    /// One of the 256 colours.
    Indexed(u8),
    Rgb(Rgb),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Emphasis {
    None,
    Bold,
    Faint,
    Reverse,
    Underline,
}

/// A cell's colours and emphasis.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Style {
    pub ink: Color,
    pub fill: Color,
    pub emphasis: Emphasis,
}

impl Style {
    pub const PLAIN: Style =
        Style { ink: Color::Default, fill: Color::Default, emphasis: Emphasis::None };
    pub const REVERSE: Style = Style { emphasis: Emphasis::Reverse, ..Style::PLAIN };

    /// The style in bold, unless it is reversed: without colour, only reverse video shows the
    /// focus.
    pub fn bold(self) -> Style {
        if self.emphasis == Emphasis::Reverse {
            self
        } else {
            Style { emphasis: Emphasis::Bold, ..self }
        }
    }

    pub fn faint(self) -> Style {
        Style { emphasis: Emphasis::Faint, ..self }
    }

    /// Appends the escape sequence for this style. crossterm is not used, since it sends even the
    /// 16 basic colours in the 256-colour form.
    pub(super) fn write_to(self, out: &mut String) {
        out.push_str("\x1b[0");
        out.push_str(["", ";1", ";2", ";7", ";4"][self.emphasis as usize]);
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
