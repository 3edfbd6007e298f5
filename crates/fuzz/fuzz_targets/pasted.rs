//! Any text gives a safe message, or a board that is the same in a code fence and with CRLF.
#![no_main]

use game2048_core::Board;
use game2048_fuzz::assert_safe;
use game2048_profile::PastedBoard;

fn read(text: &str) -> Option<Board> {
    let pasted = text.parse::<PastedBoard>().inspect_err(assert_safe).ok()?;
    Some(pasted.board)
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let board = read(text);
    if let (Some(board), Ok(in_notation)) = (board, text.parse::<Board>()) {
        // The two readers may differ only over a list's blank items, a line of dashes, or a tab.
        assert!(board == in_notation || text.contains(['[', '-', '_', '–', '\t']));
    }
    if !text.contains(['\r', '\u{feff}']) && text.len() < PastedBoard::LONGEST_TEXT / 4 {
        assert_eq!(read(&format!("```\n{text}\n```").replace('\n', "\r\n")), board);
    }
});
