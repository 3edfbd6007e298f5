//! What the window should show, worked out beside it.

use std::time::Duration;

use game2048_app::{
    Command, Input, Point, Theme,
    color::Rgb,
    scene::{Body, Row, Scene},
};
use game2048_core::Game;
use game2048_gui::paint::{DESIGN_SIZE, Painter};
use game2048_profile::{GameId, Origin, SavedGame, Wanted};
use game2048_testkit::{Desktop, LEAP_DAY, Memory, Program, Screenshot, eventually};
use image::{RgbaImage, imageops};

/// The app that a window has when `--seed 1` starts it with `game`, in an empty home.
fn new_program(game: Game) -> Program {
    let is_dealt = game.board() == Game::new(game.rules(), 1).board();
    let origin = if is_dealt { Origin::ChosenSeed } else { Origin::SetUp };
    let game = SavedGame::new(GameId(1), origin, game);
    Program::start(&Memory::default().home(), Wanted::New, game, LEAP_DAY)
}

/// A pixel's column and row.
pub type Pixel = (usize, usize);

/// The size of a window that has not been resized.
const WIDTH: usize = DESIGN_SIZE[0] as usize;
const HEIGHT: usize = DESIGN_SIZE[1] as usize;

fn paint(scene: &Scene, theme: &Theme, cursor: Option<Point>) -> Painter {
    let mut painter = Painter::new().unwrap();
    painter.paint(scene, theme, DESIGN_SIZE, cursor);
    painter
}

/// A window's pixels, row by row; `None` where the colour depends on how the adapter blends.
pub struct Frame(Vec<Option<Rgb>>);

impl Frame {
    pub fn of(scene: &Scene, theme: &Theme) -> Frame {
        let mut painter = paint(scene, theme, None);
        let mut atlas = RgbaImage::new(painter.atlas_side(), painter.atlas_side());
        for upload in painter.take_uploads() {
            imageops::replace(&mut atlas, &upload.image, upload.x.into(), upload.y.into());
        }
        let mut pixels = vec![Some(theme.page); WIDTH * HEIGHT];
        for quad in painter.quads() {
            let from = quad.source;
            let to = quad.target;
            for y in to.y as usize..HEIGHT.min((to.y + to.h) as usize) {
                for x in to.x as usize..WIDTH.min((to.x + to.w) as usize) {
                    let across = from.x + (x as f32 + 0.5 - to.x) * from.w / to.w;
                    let down = from.y + (y as f32 + 0.5 - to.y) * from.h / to.h;
                    let [red, green, blue, alpha] = atlas[(across as u32, down as u32)].0;
                    // Either the sprite is white or its tint is.
                    let sprite = Rgb([red, green, blue]);
                    let color = if sprite == Rgb::WHITE { quad.tint } else { sprite };
                    if alpha > 0 {
                        let is_opaque = alpha == u8::MAX && quad.opacity == 1.0;
                        pixels[y * WIDTH + x] = is_opaque.then_some(color);
                    }
                }
            }
        }
        Frame(pixels)
    }

    /// Only the pixels that differ from `other`'s.
    pub fn apart_from(self, other: Frame) -> Frame {
        let pairs = self.0.into_iter().zip(other.0);
        Frame(pairs.map(|(own, other)| own.filter(|_| own != other)).collect())
    }

    /// The first pixel that `shot` has in another colour.
    pub fn mismatch(&self, shot: &Screenshot) -> Option<Pixel> {
        let mut pixels = (0..HEIGHT).flat_map(|y| (0..WIDTH).map(move |x| (x, y)));
        pixels.find(|&(x, y)| {
            let Some(Rgb(expected)) = self.0[y * WIDTH + x] else { return false };
            let [_, seen @ ..] = shot.at((x, y)).to_be_bytes();
            // An adapter may round differently on the way to linear light and back.
            (0..3).any(|channel| expected[channel].abs_diff(seen[channel]) > 2)
        })
    }

    #[track_caller]
    pub fn wait_for(&self, desktop: &Desktop) {
        let mut wrong = None;
        eventually(|| {
            wrong = self.mismatch(&desktop.screenshot());
            wrong.is_none()
        });
        assert_eq!(wrong, None, "the window never had the right colour at this pixel");
    }
}

/// An app that gets the same commands as the window. It says where to click, and what must show.
pub struct Mirror {
    pub program: Program,
    now: Duration,
}

impl Mirror {
    pub fn new(game: Game) -> Mirror {
        Mirror { program: new_program(game), now: Duration::ZERO }
    }

    /// Runs `command` here alone, and lets every animation end.
    pub fn run(&mut self, command: Command) {
        self.program.app.input(Input::Command(command), self.now);
        self.program.settle();
        self.now += Duration::from_secs(60);
        self.program.app.tick(self.now);
    }

    /// Waits until the window looks as the mirror does.
    #[track_caller]
    pub fn wait_for(&self, desktop: &Desktop) {
        Frame::of(&self.program.app.scene(), self.program.app.theme()).wait_for(desktop);
    }

    /// What the button or row with `label` does. A dialog's buttons come before the toolbar's.
    #[track_caller]
    fn command(&self, label: &str) -> Command {
        let command = match self.program.app.scene().body {
            Body::Game(view) => {
                let in_dialog = view.dialog.iter().flat_map(|dialog| &dialog.buttons);
                let mut buttons = in_dialog.chain(&view.toolbar);
                buttons.find(|button| button.label == label).and_then(|button| button.command)
            }
            Body::Page(_) if label == "Back" => Some(Command::Back),
            Body::Page(page) => page.rows.iter().find_map(|row| match row {
                Row::Item { label: text, .. } if text == label => row.command(),
                Row::Choice { label: text, .. } if *text == label => row.command(),
                _ => None,
            }),
        };
        command.unwrap_or_else(|| panic!("nothing to click is labelled {label:?}"))
    }

    /// The middle of the topmost area that gives `command`.
    #[track_caller]
    fn place(&self, command: Command) -> Pixel {
        let painter = paint(&self.program.app.scene(), self.program.app.theme(), None);
        let is_hit =
            |(x, y): Pixel| painter.target(Point { x: x as f32, y: y as f32 }) == Some(command);
        let mut pixels = (0..HEIGHT).step_by(4).flat_map(|y| (0..WIDTH).map(move |x| (x, y)));
        let (left, top) = pixels.find(|&pixel| is_hit(pixel)).expect("no click gives the command");
        let width = (left..WIDTH).take_while(|&x| is_hit((x, top))).count();
        let height = (top..HEIGHT).take_while(|&y| is_hit((left, y))).count();
        (left + width / 2, top + height / 2)
    }

    /// Clicks where `command` is, and waits for the window to show its result.
    #[track_caller]
    pub fn click_command(&mut self, desktop: &Desktop, command: Command) {
        let place = self.place(command);
        let before = self.program.app.scene();
        self.run(command);
        assert_ne!(self.program.app.scene(), before, "{command:?} changes nothing");
        desktop.click(place);
        self.wait_for(desktop);
    }

    /// Clicks the button or row with `label`, and waits likewise.
    #[track_caller]
    pub fn click(&mut self, desktop: &Desktop, label: &str) {
        let command = self.command(label);
        // The window shares the painter, and so would share a target that lay beside its button.
        assert!(self.lights_up(self.place(command)), "{label} is not drawn where it is clicked");
        self.click_command(desktop, command);
    }

    /// Whether what is drawn at a pixel changes colour when the cursor is there.
    fn lights_up(&self, (x, y): Pixel) -> bool {
        let point = Point { x: x as f32, y: y as f32 };
        let tints = |cursor| -> Vec<Rgb> {
            let painter = paint(&self.program.app.scene(), self.program.app.theme(), cursor);
            let under = painter.quads().iter().filter(|quad| quad.target.contains(point));
            under.map(|quad| quad.tint).collect()
        };
        tints(Some(point)) != tints(None)
    }

    /// The page's title, or the dialog's; `None` over a bare board.
    pub fn title(&self) -> Option<String> {
        match self.program.app.scene().body {
            Body::Game(view) => view.dialog.map(|dialog| dialog.title),
            Body::Page(page) => Some(page.title),
        }
    }
}
