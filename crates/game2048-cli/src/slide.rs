//! `game2048 slide`.

use game2048_app::words::Points;
use game2048_assets::say;
use game2048_core::{Board, Direction, Slide};
use serde::Serialize;

use crate::{boards::Boards, output::Format};

#[derive(clap::Args)]
pub struct Flags {
    /// up, down, left or right; or U, D, L or R
    direction: Direction,
    #[command(flatten)]
    boards: Boards,
}

#[derive(Serialize)]
struct SlideResult {
    board: Board,
    points: u64,
    moved: bool,
}

pub fn run(flags: &Flags, format: Format) -> anyhow::Result<()> {
    flags.boards.for_each(|board| {
        let Slide { board, points, moved, .. } = board.slide(flags.direction);
        format.print(&SlideResult { board, points, moved }, || {
            let result =
                if moved { Points(points).to_string() } else { say!("command-nothing-moved") };
            format!("{board}  ({result})")
        })
    })
}
