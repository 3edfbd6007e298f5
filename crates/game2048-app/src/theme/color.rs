//! Colours, and how far apart they look.

use game2048_assets::message;
use game2048_profile::{Printable, settings::BadValue};

/// An sRGB colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rgb(pub [u8; 3]);

impl Rgb {
    pub const BLACK: Rgb = Rgb([0; 3]);
    pub const WHITE: Rgb = Rgb([255; 3]);

    /// The colour written `0xRRGGBB`.
    pub const fn hex(code: u32) -> Rgb {
        Rgb([(code >> 16) as u8, (code >> 8) as u8, code as u8])
    }

    /// A colour of the given hue, in turns, whose channels run from `low` to `high`.
    pub(crate) fn from_hue(hue: f32, low: u8, high: u8) -> Rgb {
        Rgb([0.0, 2.0, 1.0].map(|third: f32| {
            let share = (((hue + third / 3.0).fract() * 6.0 - 3.0).abs() - 1.0).clamp(0.0, 1.0);
            low + (f32::from(high - low) * share) as u8
        }))
    }

    /// This colour moved a `share` of the way to `other`.
    #[must_use]
    pub fn mix(self, other: Rgb, share: f32) -> Rgb {
        Rgb(std::array::from_fn(|channel| {
            let from = f32::from(self.0[channel]);
            let to = f32::from(other.0[channel]);
            (from + (to - from) * share).round() as u8
        }))
    }

    /// The channels as amounts of light, from 0 to 1.
    pub fn linear(self) -> [f32; 3] {
        self.0.map(|channel| match f32::from(channel) / 255.0 {
            dark if dark <= 0.04045 => dark / 12.92,
            value => ((value + 0.055) / 1.055).powf(2.4),
        })
    }

    /// The WCAG contrast ratio, from 1 to 21.
    pub fn contrast(self, other: Rgb) -> f32 {
        let [first, second] = [self, other].map(|color| {
            let [red, green, blue] = color.linear();
            0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
        });
        first.max(second) / first.min(second)
    }

    /// Whether white is easier to read on this colour than black.
    pub fn is_dark(self) -> bool {
        self.contrast(Rgb::WHITE) > self.contrast(Rgb::BLACK)
    }

    /// This colour, made just dark or light enough to have `contrast` against `fill`.
    #[must_use]
    pub fn set_off_from(self, fill: Rgb, contrast: f32) -> Rgb {
        const STEPS: u8 = 25;
        let extreme = if fill.is_dark() { Rgb::WHITE } else { Rgb::BLACK };
        let mut shades =
            (0..STEPS).map(|step| self.mix(extreme, f32::from(step) / f32::from(STEPS)));
        shades.find(|shade| shade.contrast(fill) >= contrast).unwrap_or(extreme)
    }

    /// The first of `inks` that is easy to read on this colour, or else black or white.
    #[must_use]
    pub fn readable_ink(self, inks: [Rgb; 2]) -> Rgb {
        let mut candidates = inks.into_iter().chain([Rgb::WHITE]);
        candidates.find(|&ink| self.contrast(ink) >= 4.5).unwrap_or(Rgb::BLACK)
    }
}

impl std::str::FromStr for Rgb {
    type Err = BadValue;

    fn from_str(text: &str) -> Result<Rgb, BadValue> {
        let hex = text.strip_prefix('#').or(text.strip_prefix("0x")).unwrap_or(text);
        let digits: Option<Vec<u8>> =
            hex.chars().map(|digit| Some(digit.to_digit(16)? as u8)).collect();
        match digits.as_deref() {
            Some(&[red, green, blue]) if text.starts_with('#') => {
                Ok(Rgb([red, green, blue].map(|digit| digit * 17)))
            }
            Some(digits @ [_, _, _, _, _, _]) => {
                Ok(Rgb([0, 2, 4].map(|at| digits[at] * 16 + digits[at + 1])))
            }
            _ => Err(BadValue(message!("cause-not-a-color", text = Printable::excerpt(text)))),
        }
    }
}
