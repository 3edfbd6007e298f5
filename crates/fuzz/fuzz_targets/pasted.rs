//! Any text gives a safe message, or a board that is the same in a code fence and with CRLF.
#![no_main]

use game2048_core::Board;
use game2048_profile::PastedBoard;

fn read(text: &str) -> Option<Board> {
    let read = text.parse::<PastedBoard>();
    let read = read.inspect_err(|error| assert!(!error.to_string().contains(char::is_control)));
    read.ok().map(|pasted| pasted.board)
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let board = read(text);
    if let (Some(board), Ok(in_notation)) = (board, text.parse::<Board>()) {
        // Only here are a list's blank items cells, a line of dashes a divider, and a tab padding.
        assert!(board == in_notation || text.contains(['[', '-', '_', '–', '\t']));
    }
    if !text.contains(['\r', '\u{feff}']) && text.len() < PastedBoard::LONGEST_TEXT / 4 {
        assert_eq!(read(&format!("```\n{text}\n```").replace('\n', "\r\n")), board);
    }
});
