//! Pictures of every screen, to look at, and the README's own. None needs a display.

mod animation;
mod terminal;

use std::{fs, path::Path};

use anyhow::{Context, Result};
use game2048_app::{Frontend, Theme};
use game2048_assets::Language;
use game2048_gui::sprites::{Fonts, Raster};
use game2048_paint::{Painter, PointerState, Viewport};
use game2048_profile::settings::BuiltInTheme;
use game2048_testkit::gallery::{self, Shot, TERMINALS, WINDOWS};
use game2048_tty::Colors;
use image::{RgbImage, imageops};
use rayon::prelude::*;

use terminal::Emulator;

/// A contact sheet is at most this many pixels each way.
const SHEET: u32 = 2000;
/// A wider picture is made smaller on a sheet.
const WIDEST_ON_SHEET: u32 = 980;
const GUTTER: u32 = 8;

/// Fills `folder`, and replaces the pictures in `docs/`. With `only`, it makes just the
/// folders whose names hold that.
pub fn remake(folder: &Path, only: Option<&str>) -> Result<()> {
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
    let windows = gallery::shots_in(language, Frontend::Window);
    let terminals = gallery::shots_in(language, Frontend::Terminal);
    let series =
        |name: String, shots: &[Shot], draw: &(dyn Fn(&Shot) -> RgbImage + Sync)| match only
            .is_none_or(|only| name.contains(only))
        {
            true => write_series(&folder.join(name), shots, draw),
            false => Ok(()),
        };
    for built_in in BuiltInTheme::all() {
        let theme = Theme::from(built_in);
        for (name, size, scale) in WINDOWS {
            let draw = |shot: &Shot| window(shot, &theme, Viewport { size, scale });
            series(format!("window-{}-{name}", built_in.name), &windows, &draw)?;
        }
        let in_true_color = TERMINALS.map(|size| (size, Colors::True, ""));
        for (size, colors, suffix) in
            in_true_color.into_iter().chain([([80, 24], Colors::Indexed, "-256")])
        {
            let draw = |shot: &Shot| emulator.draw(&shot.scene, &theme, size, colors);
            let name = format!("terminal-{}-{}x{}{suffix}", built_in.name, size[0], size[1]);
            series(name, &terminals, &draw)?;
        }
    }
    Ok(())
}

fn window(shot: &Shot, theme: &Theme, viewport: Viewport) -> RgbImage {
    let mut painter = Painter::new(Fonts::default());
    painter.paint(&shot.scene, theme, viewport, PointerState::default());
    Raster::default().draw(&painter, theme, viewport)
}

/// A picture of each shot, and contact sheets of them all.
fn write_series(
    folder: &Path,
    shots: &[Shot],
    draw: &(dyn Fn(&Shot) -> RgbImage + Sync),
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
    let pictures = shots.par_iter().map(write).collect::<Result<Vec<_>>>()?;
    let pitch = [pictures[0].width() + GUTTER, pictures[0].height() + GUTTER];
    let across = SHEET / pitch[0];
    for (number, some) in (1..).zip(pictures.chunks((across * (SHEET / pitch[1])) as usize)) {
        let down = (some.len() as u32).div_ceil(across);
        let mut sheet = RgbImage::from_pixel(across * pitch[0], down * pitch[1], [110; 3].into());
        for (index, picture) in (0..).zip(some) {
            let [x, y] = [index % across * pitch[0], index / across * pitch[1]];
            imageops::replace(&mut sheet, picture, x.into(), y.into());
        }
        sheet.save(folder.join(format!("sheet-{number}.png")))?;
    }
    Ok(())
}

fn write_readme_pictures(emulator: &Emulator) -> Result<()> {
    let terminals = gallery::shots_in(&Language::english(), Frontend::Terminal);
    let docs = Path::new("docs");
    fs::write(docs.join("play.gif"), animation::of_a_win()?)
        .context("cannot write docs/play.gif")?;
    let shot =
        terminals.iter().find(|shot| shot.name == "4x4-play").context("a shot is missing")?;
    let picture = emulator.draw(&shot.scene, &BuiltInTheme::dark().into(), [80, 24], Colors::True);
    picture.save(docs.join("terminal.png"))?;
    println!("Wrote docs/play.gif and docs/terminal.png");
    Ok(())
}
