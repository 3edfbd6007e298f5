//! The colours of everything on screen.

use game2048_core::Tile;

use crate::color::Rgb;

/// How one tile value looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TileStyle {
    /// The tile.
    pub fill: Rgb,
    /// Its number.
    pub ink: Rgb,
}

/// A set of colours.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Theme {
    /// Behind everything.
    pub page: Rgb,
    /// Text on the page.
    pub text: Rgb,
    /// The board's frame.
    pub board: Rgb,
    /// An empty cell.
    pub cell: Rgb,
    /// Score panels and buttons.
    pub panel: Rgb,
    /// The focused button, and highlights.
    pub accent: Rgb,
    inks: [Rgb; 2],
    tiles: Vec<Rgb>,
}

impl Theme {
    /// `fill`, with an ink that is easy to read on it.
    pub fn on(&self, fill: Rgb) -> TileStyle {
        TileStyle { fill, ink: fill.readable_ink(self.inks) }
    }

    /// A button that cannot be pressed.
    pub fn disabled(&self) -> TileStyle {
        TileStyle { fill: self.panel, ink: self.on(self.panel).ink.mix(self.panel, 0.62) }
    }

    /// How `tile` looks. Tiles past those the theme names step round the colour wheel.
    pub fn tile(&self, tile: Tile) -> TileStyle {
        let exponent = tile.exponent();
        self.on(self.tiles.get(usize::from(exponent) - 1).copied().unwrap_or_else(|| {
            let (low, high) = if exponent.is_multiple_of(2) { (140, 235) } else { (25, 125) };
            Rgb::from_hue(f32::from(exponent) * 0.382, low, high)
        }))
    }
}

impl Default for Theme {
    fn default() -> Theme {
        let tiles = [
            0xeee4da, 0xf0dcae, 0xf2b179, 0xf59050, 0xf6745f, 0xc9381a, 0xedcf72, 0xdfa821,
            0xa9c95a, 0x4fb58b, 0xffd21f, 0x7b4fc9, 0x2568b8, 0x0f7578, 0xb5307f, 0x40307f,
            0x3c3a32,
        ];
        Theme {
            page: Rgb::hex(0xfaf8ef),
            text: Rgb::hex(0x5c534a),
            board: Rgb::hex(0xbbada0),
            cell: Rgb::hex(0xcdc1b4),
            panel: Rgb::hex(0xe9e1d3),
            accent: Rgb::hex(0x7d6753),
            inks: [Rgb::hex(0x3b2f25), Rgb::hex(0xfffcf7)],
            tiles: tiles.map(Rgb::hex).to_vec(),
        }
    }
}
