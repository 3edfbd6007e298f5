//! Sends a painted frame to the screen: new sprites go to the atlas, then one batch is drawn.

use std::sync::Arc;

use game2048_app::{Picture, Theme, color::Rgb};
use game2048_paint::{
    Frame, Quad, Rect,
    desktop::{Atlas, Fonts, Upload},
};
use game2048_profile::Problem;
use ggez::{
    GameResult,
    graphics::{
        self, Canvas, Color, DrawParam, GraphicsContext, Image, ImageFormat, InstanceArray,
    },
};

const FORMAT: ImageFormat = ImageFormat::Rgba8UnormSrgb;

/// The textures that last from frame to frame.
pub struct Gpu {
    atlas: Atlas,
    /// The quads to draw, together with the atlas's texture.
    batch: Option<InstanceArray>,
    /// The theme's picture, and its texture if it could be decoded.
    picture: Option<(Picture, Option<Image>)>,
}

impl Gpu {
    pub fn new(fonts: Fonts) -> Gpu {
        Gpu { atlas: Atlas::new(fonts), batch: None, picture: None }
    }

    /// Decodes the theme's picture, once.
    pub fn load_picture(&mut self, gfx: &GraphicsContext, theme: &Theme) -> Result<(), Problem> {
        const LARGEST_SIDE: u32 = 4096;
        let wanted = theme.picture.as_ref();
        self.picture.take_if(|(loaded, _)| {
            !wanted.is_some_and(|wanted| Arc::ptr_eq(&wanted.bytes, &loaded.bytes))
        });
        let Some(picture) = wanted.filter(|_| self.picture.is_none()) else { return Ok(()) };
        // The picture is noted before it is decoded, so that a bad picture is reported once.
        let (_, texture) = self.picture.insert((picture.clone(), None));
        let mut image =
            image::load_from_memory(&picture.bytes).map_err(|error| picture.problem(error))?;
        if image.width().max(image.height()) > LARGEST_SIDE {
            image = image.thumbnail(LARGEST_SIDE, LARGEST_SIDE);
        }
        let pixels = image.into_rgba8();
        let (width, height) = pixels.dimensions();
        *texture = Some(Image::from_pixels(gfx, &pixels, FORMAT, width, height));
        Ok(())
    }

    pub fn draw(&mut self, gfx: &mut GraphicsContext, frame: &Frame, theme: &Theme) -> GameResult {
        let placed = self.atlas.place(frame);
        let side = self.atlas.side();
        // An atlas that has grown needs a new texture.
        self.batch.take_if(|batch| batch.image().width() != side);
        let batch = self.batch.get_or_insert_with(|| {
            let blank = vec![0; 4 * side as usize * side as usize];
            InstanceArray::new(gfx, Image::from_pixels(gfx, &blank, FORMAT, side, side))
        });
        for upload in self.atlas.take_uploads() {
            write_sprite(gfx, &batch.image(), &upload);
        }
        batch.set(placed.into_iter().map(|(source, quad)| instance(source, quad, side as f32)));

        gfx.begin_frame()?;
        let mut canvas = Canvas::from_frame(gfx, color(theme.page));
        if let Some((_, Some(picture))) = &self.picture {
            let (width, height) = gfx.drawable_size();
            let cover = (width / picture.width() as f32).max(height / picture.height() as f32);
            canvas.draw(
                picture,
                DrawParam::new()
                    .offset([0.5; 2])
                    .dest([width / 2.0, height / 2.0])
                    .scale([cover; 2]),
            );
        }
        canvas.draw(batch, DrawParam::new());
        canvas.finish(gfx)?;
        gfx.end_frame()
    }
}

fn instance(
    source: Rect,
    &Quad { target, tint, opacity, .. }: &Quad,
    atlas_side: f32,
) -> DrawParam {
    // ggez takes the source as fractions of the texture.
    let [x, y, w, h] = [source.x, source.y, source.w, source.h].map(|length| length / atlas_side);
    DrawParam::new()
        .src(graphics::Rect::new(x, y, w, h))
        .dest([target.x, target.y])
        .scale([target.w / source.w, target.h / source.h])
        .color(Color { a: opacity, ..color(tint) })
}

fn color(Rgb([red, green, blue]): Rgb) -> Color {
    Color::from_rgb(red, green, blue)
}

/// Copies a new sprite into the atlas. This goes through wgpu, since ggez cannot change a part of
/// an image.
fn write_sprite(gfx: &GraphicsContext, atlas: &Image, upload: &Upload) {
    let (width, height) = upload.image.dimensions();
    gfx.wgpu().queue.write_texture(
        wgpu::TexelCopyTextureInfo {
            origin: wgpu::Origin3d { x: upload.x, y: upload.y, z: 0 },
            ..atlas.wgpu().texture().as_image_copy()
        },
        &upload.image,
        wgpu::TexelCopyBufferLayout {
            offset: 0,
            bytes_per_row: Some(4 * width),
            rows_per_image: None,
        },
        wgpu::Extent3d { width, height, depth_or_array_layers: 1 },
    );
}
