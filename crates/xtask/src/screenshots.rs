//! Draws every screen of the gallery, and the README's pictures, without a display.

mod animation;
mod terminal;

use std::{fs, path::Path};

use anyhow::{Context, Result};
use game2048_app::{Platform, Theme};
use game2048_assets::Language;
use game2048_paint::{
    Painter, PointerState, Viewport,
    desktop::{Fonts, Raster},
};
use game2048_profile::settings::BuiltInTheme;
use game2048_testkit::gallery::{self, Shot, TERMINALS, WINDOWS};
use game2048_tty::Palette;
use image::{RgbImage, imageops};
use rayon::prelude::*;

use crate::workspace;
use terminal::Emulator;

/// The greatest width and height of a contact sheet, in pixels.
const SHEET_SIZE: u32 = 2000;
/// The width that a wider picture is shrunk to on a contact sheet.
const WIDEST_ON_SHEET: u32 = 980;
const GUTTER: u32 = 8;

/// Fills `target/screenshots`, and replaces the pictures in `docs/`. With `only`, it makes just
/// the folders whose names contain that text.
pub fn remake(only: Option<&str>) -> Result<()> {
    let folder = workspace::target_folder()?.join("screenshots");
    let emulator = Emulator::new()?;
    for language in Language::all_built_in() {
        write_all_series(&folder.join(language.tag().to_string()), language, only, &emulator)?;
    }
    println!("Wrote {}", folder.display());
    if only.is_none() {
        write_readme_pictures(&emulator)?;
    }
    Ok(())
}

fn write_all_series(
    folder: &Path,
    language: &Language,
    only: Option<&str>,
    emulator: &Emulator,
) -> Result<()> {
    let windows = gallery::shots_in(language, Platform::WINDOW);
    let terminals = gallery::shots_in(language, Platform::TERMINAL);
    let is_wanted = |name: &str| only.is_none_or(|only| name.contains(only));
    for built_in in BuiltInTheme::all() {
        let theme = Theme::from(built_in);
        for (name, size, scale) in WINDOWS {
            let draw = |shot: &Shot| window(shot, &theme, Viewport { size, scale });
            let name = format!("window-{}-{name}", built_in.name);
            if is_wanted(&name) {
                write_series(&folder.join(name), &windows, draw)?;
            }
        }
        let in_true_color = TERMINALS.map(|size| (size, Palette::TrueColor, ""));
        for (size, colors, suffix) in in_true_color
            .into_iter()
            .chain([([80, 24], Palette::Colors256, "-256"), ([200, 60], Palette::Colors16, "-16")])
        {
            let draw = |shot: &Shot| emulator.draw(&shot.scene, &theme, size, colors);
            let name = format!("terminal-{}-{}x{}{suffix}", built_in.name, size[0], size[1]);
            if is_wanted(&name) {
                write_series(&folder.join(name), &terminals, draw)?;
            }
        }
    }
    Ok(())
}

fn window(shot: &Shot, theme: &Theme, viewport: Viewport) -> RgbImage {
    let mut painter = Painter::new(Fonts::default());
    painter.paint(&shot.scene, theme, viewport, PointerState::default());
    Raster::default().draw(&painter, theme, viewport)
}

/// Writes a picture of each shot, and contact sheets of them all.
fn write_series(
    folder: &Path,
    shots: &[Shot],
    draw: impl Fn(&Shot) -> RgbImage + Sync,
) -> Result<()> {
    if folder.exists() {
        fs::remove_dir_all(folder)?;
    }
    fs::create_dir_all(folder)?;
    let write = |shot: &Shot| {
        let picture = shot.language.speaking(|| draw(shot));
        picture.save(folder.join(format!("{}.png", shot.name)))?;
        let width = picture.width().min(WIDEST_ON_SHEET);
        Ok(imageops::thumbnail(&picture, width, picture.height() * width / picture.width()))
    };
    let thumbnails = shots.par_iter().map(write).collect::<Result<Vec<_>>>()?;
    write_contact_sheets(folder, &thumbnails)
}

/// Writes `thumbnails`, which all have one size, in rows on as many sheets as they need.
fn write_contact_sheets(folder: &Path, thumbnails: &[RgbImage]) -> Result<()> {
    let width = thumbnails[0].width() + GUTTER;
    let height = thumbnails[0].height() + GUTTER;
    let columns = SHEET_SIZE / width;
    let per_sheet = columns * (SHEET_SIZE / height);
    for (number, thumbnails) in (1..).zip(thumbnails.chunks(per_sheet as usize)) {
        let rows = (thumbnails.len() as u32).div_ceil(columns);
        let mut sheet = RgbImage::from_pixel(columns * width, rows * height, [110; 3].into());
        for (index, thumbnail) in (0..).zip(thumbnails) {
            let [x, y] = [index % columns * width, index / columns * height];
            imageops::replace(&mut sheet, thumbnail, x.into(), y.into());
        }
        sheet.save(folder.join(format!("sheet-{number}.png")))?;
    }
    Ok(())
}

fn write_readme_pictures(emulator: &Emulator) -> Result<()> {
    let terminals = gallery::shots_in(&Language::english(), Platform::TERMINAL);
    let docs = workspace::root().join("docs");
    fs::write(docs.join("play.gif"), animation::gif_of_a_win()?)
        .context("cannot write docs/play.gif")?;
    let shot =
        terminals.iter().find(|shot| shot.name == "4x4-play").context("a shot is missing")?;
    let picture =
        emulator.draw(&shot.scene, &BuiltInTheme::dark().into(), [80, 24], Palette::TrueColor);
    picture.save(docs.join("terminal.png"))?;
    println!("Wrote docs/play.gif and docs/terminal.png");
    Ok(())
}
