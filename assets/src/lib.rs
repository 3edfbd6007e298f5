//! The fonts, themes, lessons and languages that the programs embed, and the code that speaks a
//! language. Internal: its API may change in any release.
#![deny(clippy::disallowed_methods, clippy::disallowed_types)]
#![deny(clippy::print_stdout, clippy::print_stderr)]

pub mod language;

pub use language::*;

/// Inter Medium and Bold, under the licence in `fonts/OFL.txt`.
pub static LATIN_FONTS: [&[u8]; 2] =
    [include_bytes!("../fonts/Inter-Medium.otf"), include_bytes!("../fonts/Inter-Bold.otf")];
/// The glyphs of Noto Sans SC Medium and Bold that the languages use, under the licence in
/// `fonts/OFL-Noto.txt`. `cargo xtask font` makes these subsets.
pub static CHINESE_FONTS: [&[u8]; 2] = [
    include_bytes!("../fonts/NotoSansSC-Medium.otf"),
    include_bytes!("../fonts/NotoSansSC-Bold.otf"),
];

/// The built-in themes by name, the default first.
pub const THEMES: [(&str, &str); 4] = [
    ("classic", include_str!("../themes/classic.ini")),
    ("dark", include_str!("../themes/dark.ini")),
    ("high-contrast", include_str!("../themes/high-contrast.ini")),
    ("colorblind", include_str!("../themes/colorblind.ini")),
];

/// The Fluent file of each language, by its tag.
pub const LANGUAGES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

/// The lessons, in the format that the file's first lines explain.
pub const LESSONS: &str = include_str!("../lessons.txt");
/// The puzzles that a new player starts with.
pub const PUZZLES: &str = include_str!("../puzzles.txt");

/// The icon, a PNG of 256 by 256 pixels.
pub const ICON: &[u8] = include_bytes!("../icon.png");
/// The launcher entry for Linux desktops.
pub const DESKTOP_ENTRY: &str = include_str!("../game2048.desktop");
/// Tells Linux desktops what a `.2048` file is.
pub const FILE_TYPE: &str = include_str!("../game2048.xml");
