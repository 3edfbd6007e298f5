//! The entries of the 256-colour palette that stand for the classic and dark themes' colours. The
//! nearest entries would look muddy, since the palette has no warm greys and few pale colours.

use game2048_app::color::Rgb;

#[rustfmt::skip]
const CHOSEN: [(u32, u8); 42] = [
    // Classic: the board, a cell, a panel and the accent; then the tiles from 2.
    (0xbbada0, 246), (0xcdc1b4, 249), (0xe9e1d3, 253), (0x7d6753, 94),
    (0xeee4da, 255), (0xf0dcae, 223), (0xf2b179, 215), (0xf59050, 208), (0xf6745f, 203),
    (0xc9381a, 160), (0xedcf72, 228), (0xdfa821, 178), (0xa9c95a, 149), (0x4fb58b, 79),
    (0xffd21f, 220), (0x7b4fc9, 56), (0x2568b8, 26), (0x0f7578, 23), (0xb5307f, 162),
    (0x40307f, 54), (0x3c3a32, 236),
    // Dark.
    (0x262a34, 235), (0x323744, 237), (0x2f3441, 238), (0x4c62b8, 62),
    (0x555d72, 60), (0x3f6f94, 25), (0x2a7f78, 37), (0x55a362, 77), (0xb0b847, 148),
    (0xe0a23c, 214), (0xe8783c, 202), (0xc23b3b, 160), (0xb8408f, 163), (0x8350cc, 92),
    (0xffd54a, 220), (0x5fd0e8, 81), (0x4a8df0, 33), (0x8be8b0, 121), (0xf29bc8, 218),
    (0xc9b4ff, 183), (0xf4f4f4, 255),
];

pub fn entry_for(color: Rgb) -> Option<u8> {
    CHOSEN.iter().find(|&&(code, _)| Rgb::hex(code) == color).map(|&(_, entry)| entry)
}
