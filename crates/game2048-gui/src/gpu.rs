//! Sends a painted frame to the screen: new sprites go to the atlas, then one batch is drawn.

use game2048_app::{Theme, color::Rgb};
use ggez::{
    GameResult,
    graphics::{
        self, Canvas, Color, DrawParam, GraphicsContext, Image, ImageFormat, InstanceArray,
    },
};

use crate::paint::{Painter, Upload};

#[derive(Default)]
pub struct Gpu {
    batch: Option<InstanceArray>,
}

impl Gpu {
    pub fn draw(
        &mut self,
        gfx: &mut GraphicsContext,
        painter: &mut Painter,
        theme: &Theme,
    ) -> GameResult {
        let side = painter.atlas_side();
        self.batch.take_if(|batch| batch.image().width() != side);
        let batch = self.batch.get_or_insert_with(|| {
            let blank = vec![0; 4 * side as usize * side as usize];
            InstanceArray::new(
                gfx,
                Image::from_pixels(gfx, &blank, ImageFormat::Rgba8UnormSrgb, side, side),
            )
        });
        for upload in painter.take_uploads() {
            write(gfx, &batch.image(), &upload);
        }
        let side = side as f32;
        batch.set(painter.quads().iter().map(|quad| {
            let (source, target) = (quad.source, quad.target);
            DrawParam::new()
                .src(graphics::Rect::new(
                    source.x / side,
                    source.y / side,
                    source.w / side,
                    source.h / side,
                ))
                .dest([target.x, target.y])
                .scale([target.w / source.w, target.h / source.h])
                .color(Color { a: quad.opacity, ..color(quad.tint) })
        }));

        gfx.begin_frame()?;
        let mut canvas = Canvas::from_frame(gfx, color(theme.page));
        canvas.draw(batch, DrawParam::new());
        canvas.finish(gfx)?;
        gfx.end_frame()
    }
}

fn color(Rgb([red, green, blue]): Rgb) -> Color {
    Color::from_rgb(red, green, blue)
}

fn write(gfx: &GraphicsContext, atlas: &Image, upload: &Upload) {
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
