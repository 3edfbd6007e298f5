//! The theme's colours, as far as the terminal can show them.

use std::env;

use game2048_app::{Theme, TileStyle, color::Rgb};
use game2048_core::Tile;

use crate::canvas::{Color, Look};

/// How many colours the terminal has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Palette {
    TrueColor,
    Colors256,
    Colors16,
    Monochrome,
}

impl Palette {
    /// A guess from `NO_COLOR`, `COLORTERM` and `TERM`.
    pub fn from_environment() -> Palette {
        let variable = |name| env::var(name).unwrap_or_default();
        let term = variable("TERM");
        if !variable("NO_COLOR").is_empty() || term.starts_with("vt") {
            Palette::Monochrome
        } else if matches!(&*variable("COLORTERM"), "truecolor" | "24bit")
            || term.ends_with("direct")
            || cfg!(windows)
        {
            Palette::TrueColor
        } else if ["256", "kitty", "alacritty", "foot", "ghostty"]
            .iter()
            .any(|name| term.contains(name))
        {
            Palette::Colors256
        } else {
            Palette::Colors16
        }
    }

    /// Whether the theme's own colours can be shown, more or less.
    pub fn is_rich(self) -> bool {
        matches!(self, Palette::TrueColor | Palette::Colors256)
    }

    /// `style` where colours are rich, or else `fallback`.
    pub fn look(self, style: TileStyle, fallback: Look) -> Look {
        let color = |rgb| {
            if self == Palette::TrueColor {
                Color::Rgb(rgb)
            } else {
                Color::Indexed(closest_of_256(rgb)[0])
            }
        };
        match self.is_rich() {
            true => Look { ink: color(style.ink), fill: color(style.fill), ..Look::PLAIN },
            false => fallback,
        }
    }

    pub fn tile(self, theme: &Theme, tile: Tile) -> Look {
        // Fill and ink. Sixteen colours cannot follow a theme, so neighbours just differ.
        const CYCLE: [(u8, u8); 12] = [
            (7, 0),
            (11, 0),
            (3, 0),
            (9, 0),
            (1, 15),
            (5, 15),
            (13, 0),
            (4, 15),
            (6, 0),
            (2, 0),
            (10, 0),
            (14, 0),
        ];
        let (fill, ink) = CYCLE[usize::from(tile.exponent() - 1) % CYCLE.len()];
        match self {
            Palette::Colors16 => {
                Look { ink: Color::Ansi(ink), fill: Color::Ansi(fill), ..Look::PLAIN }
            }
            Palette::Colors256 => {
                let fill = Color::Indexed(distinct_of_256(theme, tile));
                Look { fill, ..self.look(theme.tile(tile), Look::PLAIN).bold() }
            }
            _ => self.look(theme.tile(tile), Look::PLAIN).bold(),
        }
    }
}

/// The entries of the 6×6×6 cube and the grey ramp that are worth trying, closest first.
fn closest_of_256(Rgb(color): Rgb) -> Vec<u8> {
    const LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];
    // The levels on either side of each channel give the eight corners round the colour.
    let [reds, greens, blues] = color.map(|channel| {
        let above = LEVELS.partition_point(|&level| level < channel).max(1);
        [above - 1, above]
    });
    let cube = (0..8).map(|corner| {
        let steps = [reds[corner & 1], greens[corner >> 1 & 1], blues[corner >> 2]];
        ((16 + 36 * steps[0] + 6 * steps[1] + steps[2]) as u8, steps.map(|step| LEVELS[step]))
    });
    // The ramp's 24 greys are 8, 18, … 238.
    let mean = color.iter().map(|&channel| u32::from(channel)).sum::<u32>() / 3;
    let step = (mean.clamp(8, 238) as u8 - 3) / 10;
    let grey = (232 + step, [8 + 10 * step; 3]);
    let mut entries: Vec<_> = cube.chain([grey]).collect();
    entries.sort_by_key(|(_, other)| {
        (0..3).map(|c| u32::from(color[c].abs_diff(other[c])).pow(2)).sum::<u32>()
    });
    entries.into_iter().map(|(index, _)| index).collect()
}

/// Like tiles must not fall on one entry, so each takes the closest that its last few have left.
fn distinct_of_256(theme: &Theme, tile: Tile) -> u8 {
    let mut taken = vec![closest_of_256(theme.cell)[0]];
    for lower in (1..=tile.exponent()).filter_map(Tile::from_exponent) {
        let entries = closest_of_256(theme.tile(lower).fill);
        let recent = &taken[taken.len().saturating_sub(4)..];
        let free = entries.iter().copied().find(|entry| !recent.contains(entry));
        taken.push(free.unwrap_or(entries[0]));
    }
    taken[taken.len() - 1]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn neighbouring_tiles_differ_in_every_palette() {
        for palette in [Palette::TrueColor, Palette::Colors256, Palette::Colors16] {
            let tiles = (1..).map_while(Tile::from_exponent);
            let fills: Vec<Color> =
                tiles.map(|tile| palette.tile(&Theme::default(), tile).fill).collect();
            assert!(fills.windows(2).all(|pair| pair[0] != pair[1]), "{palette:?}");
        }
    }
}
