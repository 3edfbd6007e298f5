//! Large numbers, from quarter blocks. A pixel is half a cell wide, and half a cell high.

use game2048_core::Tile;

use super::CellRenderer;
use crate::canvas::{Rect, Style};

const GLYPH_WIDTH: i32 = 3;
const GLYPH_HEIGHT: i32 = 5;
/// The block characters, indexed by the pixels that they fill: 1 top left, 2 top right, 4 bottom
/// left, 8 bottom right.
const QUARTERS: [char; 16] =
    [' ', '▘', '▝', '▀', '▖', '▌', '▞', '▛', '▗', '▚', '▐', '▜', '▄', '▙', '▟', '█'];

/// A letter's bitmap. Each octal digit is a row, from the top, and its bits are the pixels, from
/// the left.
fn glyph(letter: u8) -> u16 {
    match letter {
        b'0' => 0o75557,
        b'1' => 0o26227,
        b'2' => 0o71747,
        b'3' => 0o71717,
        b'4' => 0o55711,
        b'5' => 0o74717,
        b'6' => 0o74757,
        b'7' => 0o71122,
        b'8' => 0o75757,
        b'9' => 0o75717,
        b'K' => 0o55655,
        b'M' => 0o57755,
        b'G' => 0o34553,
        b'T' => 0o72222,
        b'P' => 0o75744,
        _ => 0,
    }
}

/// Ways to write a tile, longest first: in full, then in thousands, millions and so on (`16K`).
fn forms(tile: Tile) -> impl Iterator<Item = String> {
    let shortened = (1..).zip(["K", "M", "G", "T", "P"]).filter_map(move |(power, unit)| {
        let count = tile.value() / 1000u64.pow(power);
        (1..1000).contains(&count).then(|| format!("{count}{unit}"))
    });
    [tile.to_string()].into_iter().chain(shortened)
}

/// A number in large digits.
pub struct Digits {
    text: String,
    /// How many pixels across and down each dot of a glyph takes.
    scale: [i32; 2],
}

impl Digits {
    pub fn of(text: &str, scale: [i32; 2]) -> Digits {
        Digits { text: text.into(), scale }
    }

    /// The largest digits that fit a tile of `columns` by `half_rows`. A number that is too long is
    /// shortened.
    pub fn fitting(tile: Tile, columns: i32, half_rows: i32) -> Digits {
        // A row is kept free under the digits, and as much above.
        let tallest = ((half_rows - 5) / GLYPH_HEIGHT).clamp(1, 2);
        for text in forms(tile) {
            for down in (1..=tallest).rev() {
                // Wide strokes start at a cell's edge, and so may need a column more.
                let fits = |digits: &Digits| {
                    digits.columns() + (2 * down - 1).max(digits.scale[0].min(2)) <= columns
                };
                let mut widest_first =
                    (down..=2 * down).rev().map(|across| Digits::of(&text, [across, down]));
                if let Some(digits) = widest_first.find(fits) {
                    return digits;
                }
            }
        }
        Digits::of("", [1, 1])
    }

    /// Whether the number is written in full.
    pub fn is_exact(&self) -> bool {
        self.text.ends_with(|letter: char| letter.is_ascii_digit())
    }

    pub fn columns(&self) -> i32 {
        (self.width() + 1) / 2
    }

    /// The width, in pixels.
    fn width(&self) -> i32 {
        ((GLYPH_WIDTH + 1) * self.text.len() as i32 - 1) * self.scale[0]
    }

    fn height(&self) -> i32 {
        GLYPH_HEIGHT * self.scale[1]
    }

    fn is_set(&self, x: i32, y: i32) -> bool {
        if !(0..self.width()).contains(&x) || !(0..self.height()).contains(&y) {
            return false;
        }
        let across = x / self.scale[0];
        let column = across % (GLYPH_WIDTH + 1);
        let bits = glyph(self.text.as_bytes()[(across / (GLYPH_WIDTH + 1)) as usize]);
        let row = bits >> (GLYPH_WIDTH * (GLYPH_HEIGHT - 1 - y / self.scale[1]));
        column < GLYPH_WIDTH && row >> (GLYPH_WIDTH - 1 - column) & 1 == 1
    }
}

/// Draws `digits` in the middle of `tile`, whose `y` and `h` count half rows.
pub fn draw_digits(ui: &mut CellRenderer, digits: &Digits, tile: Rect, style: Style) {
    let mut left = 2 * tile.x + (2 * tile.w - digits.width()) / 2;
    // Strokes of whole cells look best where they start at a cell's edge.
    if digits.scale[0] % 2 == 0 {
        left -= left % 2;
    }
    let top = tile.y + (tile.h - digits.height()) / 2;
    for row in top / 2..=(top + digits.height() - 1) / 2 {
        for column in tile.x..tile.right() {
            let is_set =
                |&bit: &i32| digits.is_set(2 * column + bit % 2 - left, 2 * row + bit / 2 - top);
            let quarters: usize = (0..4).filter(is_set).map(|bit| 1 << bit).sum();
            // A font's full block may leave seams, so its background gets the ink's colour too.
            let fill = if quarters == 15 { style.ink } else { style.fill };
            let style = Style { ink: style.ink, fill, ..Style::PLAIN };
            ui.canvas.sign(column, row, QUARTERS[quarters], style);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_number_is_shortened_in_its_own_unit() {
        let text = |exponent, columns| {
            Digits::fitting(Tile::from_exponent(exponent).unwrap(), columns, 11).text
        };
        assert_eq!([text(14, 12), text(14, 8), text(24, 12)], ["16384", "16K", "16M"]);
        assert_eq!([text(19, 10), text(19, 6)], ["524K", ""]);
    }
}
