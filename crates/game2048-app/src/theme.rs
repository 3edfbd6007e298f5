//! The colours of everything on screen.

pub mod color;
mod file;
mod surfaces;

use std::sync::Arc;

use game2048_core::Tile;
use game2048_profile::{Location, settings::BuiltInTheme};

use crate::color::Rgb;
pub use surfaces::{Surface, Swatch};

const TILE_COUNT: usize = Tile::MAX.exponent() as usize;

/// A background colour, and the colour of the text on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TileStyle {
    pub fill: Rgb,
    pub ink: Rgb,
}

/// A PNG or JPEG behind everything in the window.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    /// The file, not yet decoded.
    pub bytes: Arc<[u8]>,
    /// The line of the theme file that names the picture.
    source: Location,
}

/// A set of colours. The default is the classic theme.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Theme {
    /// The background of the whole screen.
    pub page: Rgb,
    /// Text on the page.
    pub text: Rgb,
    /// The board's frame.
    pub board: Rgb,
    /// An empty cell.
    pub cell: Rgb,
    /// Buttons.
    pub panel: Rgb,
    /// Score panels, the focused button, and highlights.
    pub accent: Rgb,
    pub picture: Option<Picture>,
    /// A dark text colour and a light one, to choose from for any background.
    inks: [Rgb; 2],
    /// The tiles' colours, by exponent, where the theme file gives them.
    fills: [Option<Rgb>; TILE_COUNT],
    /// The colours of the tiles' numbers, where the theme file gives them.
    numbers: [Option<Rgb>; TILE_COUNT],
}

impl Theme {
    /// `fill`, with a text colour that is easy to read on it.
    pub fn on(&self, fill: Rgb) -> TileStyle {
        TileStyle { fill, ink: fill.readable_ink(self.inks) }
    }

    /// The colours of `tile`. Tiles that the theme does not name step round the colour wheel.
    pub fn tile(&self, tile: Tile) -> TileStyle {
        let exponent = tile.exponent();
        let index = usize::from(exponent) - 1;
        let fill = self.fills[index].unwrap_or_else(|| {
            let (low, high) = if exponent.is_multiple_of(2) { (140, 235) } else { (25, 125) };
            // Steps of the golden angle never come back to the same hue.
            Rgb::from_hue(f32::from(exponent) * 0.382, low, high)
        });
        self.numbers[index].map_or_else(|| self.on(fill), |ink| TileStyle { fill, ink })
    }
}

impl Default for Theme {
    fn default() -> Theme {
        BuiltInTheme::default().into()
    }
}
