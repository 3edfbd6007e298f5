//! The README's animation: the real app gets the last keys of a won game.

use std::{borrow::Cow, collections::HashMap};

use anyhow::{Result, ensure};
use color_quant::NeuQuant;
use game2048_app::Key;
use game2048_core::{Game, Rules};
use game2048_paint::{
    Painter, PointerState, Viewport,
    desktop::{Fonts, Raster},
};
use game2048_testkit::{
    Driver,
    gallery::{WON_SEED, play, won_moves},
};
use image::RgbImage;

const MOVES_SHOWN: usize = 16;
/// How long a frame shows, in the hundredths of a second that a GIF counts in.
const FRAME_DELAY: u16 = 3;
const FRAMES_PER_MOVE: usize = 10;
const FRAMES_AFTER_THE_WIN: usize = 45;
const LAST_FRAME_DELAY: u16 = 200;
const MAX_BYTES: usize = 1_000_000;
/// The palette's last entry, for a pixel that has not changed.
const UNCHANGED: u8 = u8::MAX;

pub fn gif_of_a_win() -> Result<Vec<u8>> {
    let gif = encode(&record_frames()?)?;
    ensure!(gif.len() < MAX_BYTES, "the animation has {} bytes", gif.len());
    Ok(gif)
}

fn record_frames() -> Result<Vec<RgbImage>> {
    let mut driver = Driver::with_game(Game::new(Rules::default(), WON_SEED));
    let moves = won_moves();
    let (before, shown) = moves.split_at(moves.len() - MOVES_SHOWN);
    play(&mut driver, before.iter().copied());
    driver.wait(2000);

    let mut painter = Painter::new(Fonts::default());
    let mut raster = Raster::default();
    let mut frames = Vec::new();
    let mut record = |driver: &mut Driver, count: usize| {
        for _ in 0..count {
            let app = driver.app();
            painter.paint(&app.scene(), app.theme(), Viewport::DEFAULT, PointerState::default());
            frames.push(raster.draw(&painter, app.theme(), Viewport::DEFAULT));
            driver.wait(10 * u64::from(FRAME_DELAY));
        }
    };
    for &direction in shown {
        record(&mut driver, FRAMES_PER_MOVE);
        driver.key(Key::Arrow(direction));
    }
    record(&mut driver, FRAMES_AFTER_THE_WIN);
    Ok(frames)
}

/// Chooses the palette. The commonest colours are kept exactly, since flat areas would show any
/// error, and the rest are quantised.
fn palette(frames: &[RgbImage]) -> Vec<[u8; 3]> {
    const EXACT: usize = 64;
    let mut counts = HashMap::<[u8; 3], usize>::new();
    for pixel in frames.iter().step_by(3).flat_map(|frame| frame.pixels()) {
        *counts.entry(pixel.0).or_default() += 1;
    }
    let mut colors: Vec<[u8; 3]> = counts.keys().copied().collect();
    colors.sort_by_key(|color| (std::cmp::Reverse(counts[color]), *color));
    let rest = colors.split_off(EXACT);
    let rest: Vec<u8> =
        rest.iter().flat_map(|&[red, green, blue]| [red, green, blue, 255]).collect();
    let quantised =
        NeuQuant::new(1, usize::from(UNCHANGED) - EXACT, &rest.repeat(8)).color_map_rgb();
    colors.extend(quantised.chunks(3).map(|color| [color[0], color[1], color[2]]));
    colors
}

fn nearest(palette: &[[u8; 3]], color: [u8; 3]) -> u8 {
    let distance = |entry: &usize| -> u32 {
        (0..3)
            .map(|channel| u32::from(palette[*entry][channel].abs_diff(color[channel])).pow(2))
            .sum()
    };
    (0..palette.len()).min_by_key(distance).unwrap_or(0) as u8
}

fn encode(frames: &[RgbImage]) -> Result<Vec<u8>> {
    let palette = palette(frames);
    let [width, height] = [frames[0].width() as u16, frames[0].height() as u16];
    let mut encoder = gif::Encoder::new(Vec::new(), width, height, palette.as_flattened())?;
    encoder.set_repeat(gif::Repeat::Infinite)?;
    let mut entries = HashMap::new();
    let mut shown = vec![UNCHANGED; usize::from(width) * usize::from(height)];
    for (index, frame) in frames.iter().enumerate() {
        let change = |(pixel, shown): (&image::Rgb<u8>, &mut u8)| {
            let entry = *entries.entry(pixel.0).or_insert_with(|| nearest(&palette, pixel.0));
            if std::mem::replace(shown, entry) == entry { UNCHANGED } else { entry }
        };
        encoder.write_frame(&gif::Frame {
            width,
            height,
            delay: if index + 1 == frames.len() { LAST_FRAME_DELAY } else { FRAME_DELAY },
            transparent: Some(UNCHANGED),
            buffer: Cow::Owned(frame.pixels().zip(&mut shown).map(change).collect()),
            ..gif::Frame::default()
        })?;
    }
    Ok(encoder.into_inner()?)
}
