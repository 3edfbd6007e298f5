//! The files embedded in the game2048 programs. Internal: its API may change in any release.

/// Inter Bold, under the licence in `fonts/OFL.txt`.
pub const BOLD_FONT: &[u8] = include_bytes!("../fonts/Inter-Bold.otf");
/// Inter Medium, under the licence in `fonts/OFL.txt`.
pub const MEDIUM_FONT: &[u8] = include_bytes!("../fonts/Inter-Medium.otf");
