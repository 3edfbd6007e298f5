//! The moves of a replay that first made each large tile.

use game2048_core::{Game, Tile};

use super::{Event, Next, Screen};
use crate::{
    Command, ReplayControl,
    context::Context,
    scene::{Body, Row},
    words::{Grouped, Label, Message},
};

const MOST_TILES: usize = 9;

pub struct Milestones {
    /// Each tile, and the number of the move that made it.
    firsts: Vec<(Tile, usize)>,
    length: usize,
}

impl Milestones {
    pub fn of(game: &Game) -> Milestones {
        let mut firsts = Vec::new();
        for (number, turn) in (1..).zip(game.turns()) {
            let largest = turn.after.largest_tile();
            if largest > turn.before.largest_tile() {
                firsts.extend(largest.map(|tile| (tile, number)));
            }
        }
        firsts.drain(..firsts.len().saturating_sub(MOST_TILES));
        Milestones { firsts, length: game.move_count() }
    }
}

impl Screen for Milestones {
    fn body(&self, _: &Context) -> Body {
        let mut rows = vec![row(Label::Start, 0)];
        rows.extend(
            self.firsts.iter().map(|&(tile, number)| row(Message::FirstTile(tile), number)),
        );
        rows.push(row(Label::End, self.length));
        Body::page(Label::JumpTo, rows)
    }

    fn update(&mut self, event: Event, _: &Context) -> Vec<Next> {
        match event {
            Event::Command(seek @ Command::Replay(_)) => vec![Next::Pop, Next::Run(seek)],
            _ => Vec::new(),
        }
    }
}

fn row(label: impl ToString, position: usize) -> Row {
    let seek = Command::Replay(ReplayControl::Seek(position));
    Row::link(label, Message::MoveNumber(Grouped(position as u64)), seek)
}
