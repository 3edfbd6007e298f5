//! The processor time that building one frame of the window takes, on a full 8×8 board.

use std::time::Duration;

use criterion::Criterion;
use game2048_app::{Command, Input};
use game2048_core::{Board, Direction, Game, Rules, Size, Tile};
use game2048_paint::{
    Painter, PointerState, Viewport,
    desktop::{Atlas, Fonts},
};
use game2048_profile::{GameId, Origin, SavedGame, StartWith};
use game2048_testkit::{LEAP_DAY, Memory, Program};

fn fresh() -> (Painter, Atlas) {
    let fonts = Fonts::default();
    (Painter::new(fonts.clone()), Atlas::new(fonts))
}

fn frames(criterion: &mut Criterion) {
    let size = Size::new(8, 8).unwrap();
    let tiles = (0..).map(|index: u8| Tile::from_exponent(1 + index / 2 % 20));
    let board = size
        .cells()
        .zip(tiles)
        .fold(Board::empty(size), |board, (cell, tile)| board.with(cell, tile));
    let game = SavedGame::new(
        GameId(1),
        Origin::Dealt,
        Game::from_board(Rules::new(size), board, 1).unwrap(),
    );
    let mut app = Program::start(&Memory::default(), StartWith::New, game, LEAP_DAY).app;
    app.input(Input::Command(Command::Move(Direction::Left)), Duration::ZERO);
    app.tick(Duration::from_millis(50));

    let four_k = Viewport { size: [3840.0, 2160.0], scale: 2.0 };
    for (name, window) in [("480x700", Viewport::DEFAULT), ("3840x2160", four_k)] {
        let paint = |(painter, atlas): &mut (Painter, Atlas)| {
            painter.paint(&app.scene(), app.theme(), window, PointerState::default());
            atlas.place(painter.frame()).len() + atlas.take_uploads().len()
        };
        let mut warm = fresh();
        criterion.bench_function(&format!("frame/{name}/baked"), |bencher| {
            bencher.iter(|| paint(&mut warm))
        });
        criterion.bench_function(&format!("frame/{name}/baking_every_sprite"), |bencher| {
            bencher.iter(|| paint(&mut fresh()));
        });
    }
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    frames(&mut criterion);
    criterion.final_summary();
}
