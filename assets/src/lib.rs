//! The files embedded in the game2048 programs. Internal: its API may change in any release.

/// Inter Bold, under the licence in `fonts/OFL.txt`.
pub const BOLD_FONT: &[u8] = include_bytes!("../fonts/Inter-Bold.otf");
/// Inter Medium, under the licence in `fonts/OFL.txt`.
pub const MEDIUM_FONT: &[u8] = include_bytes!("../fonts/Inter-Medium.otf");

/// The built-in themes by name, the default first.
pub const THEMES: [(&str, &str); 4] = [
    ("classic", include_str!("../themes/classic.ini")),
    ("dark", include_str!("../themes/dark.ini")),
    ("high-contrast", include_str!("../themes/high-contrast.ini")),
    ("colorblind", include_str!("../themes/colorblind.ini")),
];

/// The icon, a PNG of 256 by 256 pixels.
pub const ICON: &[u8] = include_bytes!("../icon.png");
/// The launcher entry for Linux desktops.
pub const DESKTOP_ENTRY: &str = include_str!("../game2048.desktop");
