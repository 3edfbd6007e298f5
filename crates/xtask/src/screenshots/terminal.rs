//! The terminal game's output, read by an emulator and drawn as a terminal would draw it.

use std::num::NonZeroU16;

use ab_glyph::{Font, FontVec, ScaleFont, point};
use anyhow::{Context, Result};
use game2048_app::{Theme, color::Rgb, scene::Scene};
use game2048_tty::Palette;
use image::RgbImage;

/// Where Debian's `fonts-dejavu-core` puts its files.
const FONTS: &str = "/usr/share/fonts/truetype/dejavu";
const CELL: [u32; 2] = [10, 20];
const EM: f32 = 16.3;

pub struct Emulator {
    plain: FontVec,
    bold: FontVec,
    /// Fonts for the characters that the monospaced ones lack.
    fallbacks: [FontVec; 2],
}

impl Emulator {
    pub fn new() -> Result<Emulator> {
        let read = |name: &str| -> Result<FontVec> {
            let bytes = std::fs::read(format!("{FONTS}/{name}.ttf"));
            Ok(FontVec::try_from_vec(bytes.context("install Debian's fonts-dejavu-core first")?)?)
        };
        let chinese = FontVec::try_from_vec(game2048_assets::CHINESE_FONTS[0].into())?;
        Ok(Emulator {
            plain: read("DejaVuSansMono")?,
            bold: read("DejaVuSansMono-Bold")?,
            fallbacks: [read("DejaVuSans")?, chinese],
        })
    }

    /// Draws `scene` in a terminal of `size` columns and rows, whose own background is dark if the
    /// theme is.
    pub fn draw(&self, scene: &Scene, theme: &Theme, size: [u16; 2], colors: Palette) -> RgbImage {
        let [columns, rows] = size.map(|length| NonZeroU16::new(length).unwrap_or(NonZeroU16::MIN));
        let mut parser = vt100::Parser::new(rows, columns, 0);
        parser.process(game2048_tty::still(scene, theme, size, colors).as_bytes());
        let [page, text] =
            if theme.page.is_dark() { [0x1d1f21, 0xd0d0d0] } else { [0xffffff, 0x202020] };

        let mut image = RgbImage::new(u32::from(size[0]) * CELL[0], u32::from(size[1]) * CELL[1]);
        for (row, column) in
            (0..size[1]).flat_map(|row| (0..size[0]).map(move |column| (row, column)))
        {
            let Some(cell) = parser.screen().cell(row, column) else { continue };
            if cell.is_wide_continuation() {
                continue;
            }
            let mut fill = color(cell.bgcolor(), Rgb::hex(page));
            let mut ink = color(cell.fgcolor(), Rgb::hex(text));
            if cell.inverse() {
                std::mem::swap(&mut fill, &mut ink);
            }
            if cell.dim() {
                ink = ink.mix(fill, 0.45);
            }
            let font = if cell.bold() { &self.bold } else { &self.plain };
            let letter = cell.contents().chars().next().unwrap_or(' ');
            let coverage = self.coverage(letter, font, if cell.is_wide() { 2 } else { 1 });
            for (y, line) in (u32::from(row) * CELL[1]..).zip(coverage) {
                for (x, share) in (u32::from(column) * CELL[0]..).zip(line) {
                    image[(x, y)].0 = fill.mix(ink, share).0;
                }
            }
        }
        image
    }

    /// How much of each pixel `letter` covers, from 0 to 1, in a box that is `cells` wide.
    fn coverage(&self, letter: char, font: &FontVec, cells: u32) -> Vec<Vec<f32>> {
        let width = cells * CELL[0];
        let mut coverage = vec![vec![0.0; width as usize]; CELL[1] as usize];
        if let Some(covers) = block(letter) {
            for (y, line) in (0..).zip(&mut coverage) {
                for (x, share) in (0..).zip(line) {
                    *share = f32::from(covers(x, y));
                }
            }
            return coverage;
        }
        let mut fonts = [font].into_iter().chain(&self.fallbacks);
        let font = fonts.find(|font| font.glyph_id(letter).0 != 0).unwrap_or(font);
        let font = font.as_scaled(EM * font.height_unscaled() / font.units_per_em().unwrap_or(1.0));
        let mut glyph = font.scaled_glyph(letter);
        glyph.position = point((width as f32 - font.h_advance(glyph.id)) / 2.0, 15.0);
        if let Some(outline) = font.outline_glyph(glyph) {
            let corner = outline.px_bounds().min;
            outline.draw(|x, y, share| {
                let line = coverage.get_mut(y.wrapping_add_signed(corner.y as i32) as usize);
                let x = x.wrapping_add_signed(corner.x as i32) as usize;
                if let Some(pixel) = line.and_then(|line| line.get_mut(x)) {
                    *pixel = share.min(1.0);
                }
            });
        }
        coverage
    }
}

/// For a block character, a test of whether it covers a pixel of its cell. Terminals draw these
/// without a font, so that they meet with no seam.
fn block(letter: char) -> Option<impl Fn(u32, u32) -> bool> {
    let quarters = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█".chars().position(|other| other == letter);
    let eighths = " ▁▂▃▄▅▆▇".chars().position(|other| other == letter);
    quarters.or(eighths)?;
    Some(move |x: u32, y: u32| match quarters {
        Some(bits) => bits >> (2 * x / CELL[0] + 2 * (2 * y / CELL[1])) & 1 == 1,
        None => Some((8 * (CELL[1] - 1 - y) / CELL[1]) as usize) < eighths,
    })
}

/// The first 16 colours, which each terminal chooses for itself, as xterm has them.
const XTERM_COLORS: [[u8; 3]; 16] = [
    [0, 0, 0],
    [205, 0, 0],
    [0, 205, 0],
    [205, 205, 0],
    [0, 0, 238],
    [205, 0, 205],
    [0, 205, 205],
    [229, 229, 229],
    [127, 127, 127],
    [255, 0, 0],
    [0, 255, 0],
    [255, 255, 0],
    [92, 92, 255],
    [255, 0, 255],
    [0, 255, 255],
    [255, 255, 255],
];

fn color(color: vt100::Color, default: Rgb) -> Rgb {
    match color {
        vt100::Color::Default => default,
        vt100::Color::Idx(entry @ 0..16) => Rgb(XTERM_COLORS[usize::from(entry)]),
        vt100::Color::Idx(entry) => game2048_tty::color_of_256(entry),
        vt100::Color::Rgb(red, green, blue) => Rgb([red, green, blue]),
    }
}
