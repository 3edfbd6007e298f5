//! Pictures of a window, and what can be found in them.

use std::process::Command;

use crate::eventually;

/// The window's pixels at one instant.
pub struct Screenshot {
    pub width: usize,
    pixels: Vec<u32>,
}

impl Screenshot {
    /// Runs `command`, which prints a picture in the PPM format.
    pub(crate) fn from_ppm_output(command: &mut Command) -> Screenshot {
        let ppm = command.output().unwrap().stdout;
        // A PPM is its format, width, height and depth, and then the pixels.
        let parts: Vec<&[u8]> = ppm.splitn(5, u8::is_ascii_whitespace).collect();
        let pixels = parts[4].chunks(3).map(|rgb| u32::from_be_bytes([0, rgb[0], rgb[1], rgb[2]]));
        Screenshot {
            width: str::from_utf8(parts[1]).unwrap().parse().unwrap(),
            pixels: pixels.collect(),
        }
    }

    /// Takes screenshots until `holds` is true of one, and returns that. Panics if none comes.
    #[track_caller]
    pub(crate) fn wait_until(
        take: impl Fn() -> Screenshot,
        holds: impl Fn(&Screenshot) -> bool,
    ) -> Screenshot {
        let mut shot = None;
        assert!(eventually(|| holds(shot.insert(take()))), "the window never looked right");
        shot.unwrap()
    }

    /// Whether every pixel has the same colour.
    pub fn is_blank(&self) -> bool {
        self.pixels.iter().all(|&pixel| pixel == self.pixels[0])
    }

    pub fn height(&self) -> usize {
        self.pixels.len() / self.width
    }

    /// The colour at a pixel, as `0xRRGGBB`.
    pub fn at(&self, (x, y): (usize, usize)) -> u32 {
        self.pixels[y * self.width + x]
    }

    /// The left, top, right and bottom of the area that has `color`. Only runs of pixels count,
    /// since a stray one at the edge of a letter can have any colour.
    pub fn bounds(&self, color: u32) -> Option<[usize; 4]> {
        const RUN: usize = 8;
        let mut bounds = None;
        for (index, run) in self.pixels.windows(RUN).enumerate() {
            if run.iter().all(|&pixel| pixel == color) {
                let (x, y) = (index % self.width, index / self.width);
                let [left, top, right, _] = bounds.unwrap_or([x, y, x, y]);
                bounds = Some([left.min(x), top, right.max(x + RUN), y + 1]);
            }
        }
        bounds
    }
}
