//! Pictures of a window, and what can be found in them.

use std::process::Command;

use crate::eventually;

/// The window's pixels at one instant.
pub struct Screenshot {
    width: usize,
    pixels: Vec<u32>,
}

impl Screenshot {
    /// What `command` prints, as a PPM.
    pub(crate) fn by(command: &mut Command) -> Screenshot {
        let ppm = command.output().unwrap().stdout;
        // A PPM is its format, width, height and depth, and then the pixels.
        let parts: Vec<&[u8]> = ppm.splitn(5, u8::is_ascii_whitespace).collect();
        let pixels = parts[4].chunks(3).map(|rgb| u32::from_be_bytes([0, rgb[0], rgb[1], rgb[2]]));
        Screenshot {
            width: str::from_utf8(parts[1]).unwrap().parse().unwrap(),
            pixels: pixels.collect(),
        }
    }

    /// The first that `take` gives for which `holds` is true. Panics if none comes.
    #[track_caller]
    pub(crate) fn first(
        take: impl Fn() -> Screenshot,
        holds: impl Fn(&Screenshot) -> bool,
    ) -> Screenshot {
        let mut shot = None;
        assert!(eventually(|| holds(shot.insert(take()))), "the window never looked right");
        shot.unwrap()
    }

    /// Whether it has only one colour.
    pub fn is_blank(&self) -> bool {
        self.pixels.iter().all(|&pixel| pixel == self.pixels[0])
    }

    /// In pixels.
    pub fn height(&self) -> usize {
        self.pixels.len() / self.width
    }

    /// In pixels.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The colour at a pixel, as `0xRRGGBB`.
    pub fn at(&self, (x, y): (usize, usize)) -> u32 {
        self.pixels[y * self.width + x]
    }

    /// The left, top, right and bottom of the runs of `color`. Stray pixels at text's edges do not count.
    pub fn bounds(&self, color: u32) -> Option<[usize; 4]> {
        let runs = self
            .pixels
            .windows(8)
            .enumerate()
            .filter(|(_, run)| run.iter().all(|&pixel| pixel == color));
        runs.map(|(at, _)| {
            [at % self.width, at / self.width, at % self.width + 8, at / self.width + 1]
        })
        .reduce(|a, b| [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])])
    }
}
