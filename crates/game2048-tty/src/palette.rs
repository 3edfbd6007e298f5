//! The theme's colours, as far as the terminal can show them.

mod chosen;
mod detection;

use game2048_app::{Theme, TileStyle, color::Rgb};
use game2048_core::Tile;

use crate::canvas::{Color, Style};

/// How many colours the terminal has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Palette {
    TrueColor,
    Colors256,
    Colors16,
    Monochrome,
}

impl Palette {
    /// Whether there are enough colours to approximate the theme's own.
    pub fn has_theme_colors(self) -> bool {
        matches!(self, Palette::TrueColor | Palette::Colors256)
    }

    pub fn has_color(self) -> bool {
        self != Palette::Monochrome
    }

    /// The style for `colors`, or `fallback` if the terminal has too few colours.
    pub fn style(self, colors: TileStyle, fallback: Style) -> Style {
        match self {
            Palette::TrueColor => {
                Style { ink: Color::Rgb(colors.ink), fill: Color::Rgb(colors.fill), ..Style::PLAIN }
            }
            Palette::Colors256 => style_of_256(closest_of_256(colors.fill)[0], colors.ink),
            Palette::Colors16 | Palette::Monochrome => fallback,
        }
    }

    /// The style for text of `color` on the terminal's own background.
    pub fn ink(self, color: Rgb) -> Style {
        let ink = self.style(TileStyle { fill: color, ink: color }, Style::PLAIN).fill;
        Style { ink, ..Style::PLAIN }
    }

    /// The style of a tile in a game that is over.
    pub fn dimmed_tile(self, theme: &Theme, tile: Tile) -> Style {
        let fallback = match self {
            Palette::Colors16 => {
                Style { ink: Color::Ansi(0), fill: Color::Ansi(7), ..Style::PLAIN }
            }
            _ => Style::PLAIN.faint(),
        };
        self.style(theme.dimmed(theme.tile(tile).fill), fallback)
    }

    pub fn tile(self, theme: &Theme, tile: Tile) -> Style {
        // Sixteen colours cannot follow a theme, so neighbouring tiles merely differ. The bright
        // colours repeat the order of the dark ones, since the Linux console shows both as dark.
        const FILLS_AND_INKS: [(u8, u8); 7] =
            [(7, 0), (3, 0), (1, 15), (5, 15), (4, 15), (6, 0), (2, 0)];
        let index = usize::from(tile.exponent() - 1);
        let (dark, ink) = FILLS_AND_INKS[index % FILLS_AND_INKS.len()];
        let is_bright = index / FILLS_AND_INKS.len() % 2 == 1;
        let (fill, ink) = match (is_bright, dark) {
            // Bright white looks like white, and would vanish on a white terminal. Grey stands in.
            (true, 7) => (8, 15),
            (true, _) => (dark + 8, ink),
            (false, _) => (dark, ink),
        };
        match self {
            Palette::Colors16 => {
                Style { ink: Color::Ansi(ink), fill: Color::Ansi(fill), ..Style::PLAIN }
            }
            Palette::Colors256 => {
                style_of_256(distinct_of_256(theme, tile), theme.tile(tile).ink).bold()
            }
            _ => self.style(theme.tile(tile), Style::PLAIN).bold(),
        }
    }
}

/// The values that a channel can have in the 6×6×6 cube of the 256 colours.
const LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];

/// The colour of an entry of the cube, or of the grey ramp after it.
pub fn color_of_256(entry: u8) -> Rgb {
    match entry {
        232.. => Rgb([8 + 10 * (entry - 232); 3]),
        _ => Rgb([36, 6, 1].map(|place| LEVELS[usize::from(entry.saturating_sub(16) / place % 6)])),
    }
}

/// The style for the entry `fill`. That is not quite the colour that `ink` was chosen for, so the
/// ink may need to change.
fn style_of_256(fill: u8, ink: Rgb) -> Style {
    let nearest = color_of_256(closest_of_256(ink)[0]);
    let ink = closest_of_256(color_of_256(fill).readable_ink([nearest; 2]))[0];
    Style { ink: Color::Indexed(ink), fill: Color::Indexed(fill), ..Style::PLAIN }
}

/// The entries that could stand for a colour, from the best: any that `chosen` lists, and then the
/// closest.
fn closest_of_256(Rgb(color): Rgb) -> Vec<u8> {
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
    chosen::entry_for(Rgb(color))
        .into_iter()
        .chain(entries.into_iter().map(|(index, _)| index))
        .collect()
}

/// The entry for `tile`. Similar tiles must not share an entry, so each takes the closest one that
/// the four tiles below it have not taken.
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
    use super::{Palette::*, *};

    #[test]
    fn on_the_linux_console_any_seven_tiles_in_a_row_differ() {
        let shown = |tile| match Colors16.tile(&Theme::default(), tile).fill {
            Color::Ansi(index) => index % 8,
            other => panic!("{other:?}"),
        };
        let fills: Vec<u8> = (1..).map_while(Tile::from_exponent).map(shown).collect();
        for run in fills.windows(7) {
            assert_eq!(std::collections::BTreeSet::from_iter(run).len(), 7, "{run:?}");
        }
    }

    #[test]
    fn in_16_colours_the_tiles_from_2_to_16384_all_differ() {
        let tiles = (1..=14).filter_map(Tile::from_exponent);
        let fills = Vec::from_iter(tiles.map(|tile| Colors16.tile(&Theme::default(), tile).fill));
        assert!((1..14).all(|index| !fills[..index].contains(&fills[index])), "{fills:?}");
    }

    #[test]
    fn in_256_colours_every_number_is_readable_and_the_usual_themes_have_chosen_entries() {
        for built_in in game2048_profile::settings::BuiltInTheme::all() {
            let theme = Theme::from(built_in);
            for tile in (1..).map_while(Tile::from_exponent) {
                let Style { ink: Color::Indexed(ink), fill: Color::Indexed(fill), .. } =
                    Colors256.tile(&theme, tile)
                else {
                    panic!("{tile} has a colour that is not one of the 256");
                };
                assert!(color_of_256(ink).contrast(color_of_256(fill)) >= 4.5, "{tile}");
                if ["classic", "dark"].contains(&built_in.name) && tile.value() <= 131_072 {
                    assert_eq!(chosen::entry_for(theme.tile(tile).fill), Some(fill), "{tile}");
                }
            }
        }
    }

    #[test]
    fn neighbouring_tiles_differ_in_every_palette() {
        for palette in [TrueColor, Colors256, Colors16] {
            let tiles = (1..).map_while(Tile::from_exponent);
            let fills: Vec<Color> =
                tiles.map(|tile| palette.tile(&Theme::default(), tile).fill).collect();
            assert!(fills.windows(2).all(|pair| pair[0] != pair[1]), "{palette:?}");
        }
    }
}
