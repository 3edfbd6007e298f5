//! Sends a painted frame to `canvas.js`, which also draws the text.

use std::{cell::RefCell, collections::HashMap, rc::Rc};

use game2048_app::color::Rgb;
use game2048_assets::Language;
use game2048_core::Game;
use game2048_paint::{BORDER, FontMetrics, Frame, Quad, Sprite, Weight};
use wasm_bindgen::{Clamped, prelude::*};

/// The cache of text widths is emptied when it holds more than this many.
const MOST_WIDTHS: usize = 4096;
/// The cache of sprites is emptied when it holds more than this many pixels.
const MOST_PIXELS: u32 = 1 << 24;

#[wasm_bindgen]
extern "C" {
    pub type Canvas;
    #[wasm_bindgen(method)]
    fn measure(this: &Canvas, text: &str, is_bold: bool) -> f32;
    #[wasm_bindgen(method, js_name = beginSprite)]
    fn begin_sprite(this: &Canvas, width: u32, height: u32, pixels: Clamped<&[u8]>);
    #[wasm_bindgen(method)]
    fn write(this: &Canvas, text: &str, size: f32, is_bold: bool, ink: u32, place: &[f32]);
    #[wasm_bindgen(method, js_name = endSprite)]
    fn end_sprite(this: &Canvas) -> Bitmap;
    #[wasm_bindgen(method)]
    fn label(this: &Canvas, board: &str, score: &str, language: &str);
    #[wasm_bindgen(method)]
    fn clear(this: &Canvas, color: u32);
    #[wasm_bindgen(method)]
    fn fill(this: &Canvas, color: u32, opacity: f32, target: &[f32]);
    #[wasm_bindgen(method)]
    fn draw(this: &Canvas, bitmap: &Bitmap, opacity: f32, place: &[f32]);

    type Bitmap;
    #[wasm_bindgen(method)]
    fn close(this: &Bitmap);
}

/// The browser's fonts. Clones share one cache of widths.
#[derive(Clone)]
pub struct Fonts {
    canvas: Rc<Canvas>,
    widths: Rc<RefCell<HashMap<(String, Weight), f32>>>,
}

impl FontMetrics for Fonts {
    fn width(&self, text: &str, weight: Weight) -> f32 {
        let mut widths = self.widths.borrow_mut();
        if widths.len() > MOST_WIDTHS {
            widths.clear();
        }
        let measure = || self.canvas.measure(text, weight == Weight::Bold);
        *widths.entry((text.into(), weight)).or_insert_with(measure)
    }
}

/// The cache of baked sprites. A canvas cannot tint what it draws, so a sprite is baked once for
/// each colour.
pub struct Sprites {
    pub fonts: Fonts,
    bitmaps: HashMap<(Sprite, Rgb), Bitmap>,
    pixels: u32,
}

impl Sprites {
    pub fn new(canvas: Canvas) -> Sprites {
        let fonts = Fonts { canvas: canvas.into(), widths: Rc::default() };
        Sprites { fonts, bitmaps: HashMap::new(), pixels: 0 }
    }

    /// Publishes the board and the score for scripts, and the language for a screen reader.
    pub fn label(&self, game: &Game) {
        let language = Language::spoken().tag().to_string();
        self.fonts.canvas.label(&game.board().to_string(), &game.score().to_string(), &language);
    }

    pub fn draw(&mut self, frame: &Frame, page: Rgb) {
        if self.pixels > MOST_PIXELS {
            for (_, bitmap) in self.bitmaps.drain() {
                bitmap.close();
            }
            self.pixels = 0;
        }
        let canvas = &self.fonts.canvas;
        canvas.clear(code(page));
        for &Quad { ref source, target, tint, opacity } in &frame.quads {
            let target = [target.x, target.y, target.w, target.h];
            let Some((sprite, part)) = source else {
                canvas.fill(code(tint), opacity, &target);
                continue;
            };
            let bitmap = self.bitmaps.entry((sprite.clone(), tint)).or_insert_with(|| {
                self.pixels += sprite.size().iter().product::<u32>();
                bake(sprite, tint, &self.fonts)
            });
            let border = BORDER as f32;
            let source = [part.x + border, part.y + border, part.w, part.h];
            // A whole bitmap is drawn twice as fast as a part of one.
            if *part == sprite.area() && source[2..] == target[2..] {
                canvas.draw(bitmap, opacity, &[target[0] - border, target[1] - border]);
            } else {
                canvas.draw(bitmap, opacity, [source, target].as_flattened());
            }
        }
    }
}

fn bake(sprite: &Sprite, tint: Rgb, fonts: &Fonts) -> Bitmap {
    let mut shape = sprite.shape().unwrap_or_default();
    if tint != Rgb::WHITE {
        for pixel in shape.pixels_mut() {
            pixel.0[..3].copy_from_slice(&tint.0);
        }
    }
    let [width, height] = sprite.size();
    fonts.canvas.begin_sprite(width, height, Clamped(&shape));
    if let Some(line) = sprite.text_run(fonts) {
        let ink = code(if tint == Rgb::WHITE { line.ink } else { tint });
        let is_bold = line.weight == Weight::Bold;
        // WebKit rounds each letter's width at small sizes, so a long line would lose its end if the
        // canvas were not told how wide it may be.
        let place = [line.left, line.baseline, line.width];
        fonts.canvas.write(&line.text, line.size, is_bold, ink, &place);
    }
    fonts.canvas.end_sprite()
}

/// A colour as `0xRRGGBB`.
fn code(Rgb([red, green, blue]): Rgb) -> u32 {
    u32::from_be_bytes([0, red, green, blue])
}
