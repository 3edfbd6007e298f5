//! A second app, in the test's own process, that works out what the real window should show.

use std::time::Duration;

use game2048_app::{
    Command, Point, Target, Theme,
    scene::{Body, Scene},
};
use game2048_core::Game;
use game2048_paint::{
    Painter, PointerState, Rect, Viewport,
    desktop::{Fonts, Raster},
};
use game2048_profile::{GameId, Origin, SavedGame, StartWith};
use game2048_testkit::{Desktop, Driver, LEAP_DAY, Memory, Program, Screenshot, eventually};
use image::RgbImage;

/// The app that a window has when `--seed 1` starts it with `game`, in an empty home.
fn new_driver(game: Game) -> Driver {
    let is_dealt = game.board() == Game::new(game.rules(), 1).board();
    let origin = if is_dealt { Origin::ChosenSeed } else { Origin::SetUp };
    let game = SavedGame::new(GameId(1), origin, game);
    let memory = Memory::default();
    Driver::of(Program::start(&memory, StartWith::New, game, LEAP_DAY), &memory)
}

/// A pixel's column and row.
pub type Pixel = (usize, usize);

fn paint(scene: &Scene, theme: &Theme) -> Painter {
    let mut painter = Painter::new(Fonts::default());
    painter.paint(scene, theme, Viewport::DEFAULT, PointerState::default());
    painter
}

fn middle(area: Rect) -> Point {
    Point { x: area.x + area.w / 2.0, y: area.y + area.h / 2.0 }
}

/// A window's pixels, and which of them are to be compared.
pub struct Frame {
    picture: RgbImage,
    pixels: Vec<Pixel>,
}

impl Frame {
    /// Draws `scene`. The lines that hold a time are not compared, since the mirror's clock is not the window's.
    pub fn of(scene: &Scene, theme: &Theme) -> Frame {
        Frame::painted_by(&paint(scene, theme), theme)
    }

    fn painted_by(painter: &Painter, theme: &Theme) -> Frame {
        let picture = Raster::default().draw(painter, theme, Viewport::DEFAULT);
        let timed = painter.frame().texts.iter().filter(|text| text.text.contains("0:"));
        let rows: Vec<_> =
            timed.map(|text| text.area.y - 4.0..text.area.y + text.area.h + 4.0).collect();
        let all = picture.enumerate_pixels().map(|(x, y, _)| (x as usize, y as usize));
        let pixels =
            all.filter(|&(_, y)| !rows.iter().any(|rows| rows.contains(&(y as f32)))).collect();
        Frame { picture, pixels }
    }

    fn at(&self, (x, y): Pixel) -> [u8; 3] {
        self.picture[(x as u32, y as u32)].0
    }

    /// Limits the comparison to the pixels that differ from `other`'s.
    pub fn apart_from(self, other: &Frame) -> Frame {
        let differs = |&pixel: &Pixel| self.at(pixel) != other.at(pixel);
        Frame { pixels: self.pixels.iter().copied().filter(differs).collect(), ..self }
    }

    /// The first pixel that `shot` has in another colour.
    pub fn mismatch(&self, shot: &Screenshot) -> Option<Pixel> {
        // An adapter rounds in its own way, and smooths a glow that it stretches.
        const TOLERANCE: u8 = 12;
        self.pixels.iter().copied().find(|&pixel| {
            let [_, seen @ ..] = shot.at(pixel).to_be_bytes();
            self.at(pixel)
                .into_iter()
                .zip(seen)
                .any(|(meant, seen)| meant.abs_diff(seen) > TOLERANCE)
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
    driver: Driver,
    /// The painter keeps the last frame, and how far each page is scrolled.
    painter: Painter,
}

impl Mirror {
    pub fn new(game: Game) -> Mirror {
        let driver = new_driver(game);
        let painter = paint(&driver.app().scene(), driver.app().theme());
        Mirror { driver, painter }
    }

    /// Runs `command` in the mirror alone, and lets every animation and the coach finish.
    pub fn run(&mut self, command: Command) {
        self.driver.run(command);
        self.driver.now += Duration::from_secs(100);
        self.driver.think_through();
        self.repaint();
    }

    /// Waits until the window looks as the mirror does.
    #[track_caller]
    pub fn wait_for(&self, desktop: &Desktop) {
        Frame::painted_by(&self.painter, self.driver.app().theme()).wait_for(desktop);
    }

    fn repaint(&mut self) {
        let app = self.driver.app();
        self.painter.paint(&app.scene(), app.theme(), Viewport::DEFAULT, PointerState::default());
    }

    /// Turns the wheel until the page's end shows, here and in the window.
    #[track_caller]
    pub fn scroll_to_the_end(&mut self, desktop: &Desktop) {
        self.painter.scroll(10_000.0);
        self.repaint();
        desktop.xdotool("mousemove --window WINDOW 5 300 click --repeat 20 --delay 1 5");
        desktop.xdotool("mousemove 1099 1399");
        self.wait_for(desktop);
    }

    /// Clicks at `point`, here and in the window, and waits for the window to show the result.
    #[track_caller]
    fn click_at(&mut self, desktop: &Desktop, point: Point) {
        let command = match self.painter.frame().target(point) {
            Some(Target::Button(command)) => command,
            Some(Target::Track(track)) => track.command_at(point),
            other => panic!("{other:?} is at {point:?}"),
        };
        let before = self.driver.app().scene();
        self.run(command);
        assert_ne!(self.driver.app().scene(), before, "{command:?} changes nothing");
        let (x, y) = (point.x as usize, point.y as usize);
        // The pointer then moves off the window, so that nothing stays lit.
        desktop.xdotool(&format!("mousemove --window WINDOW {x} {y} click 1 mousemove 1099 1399"));
        self.wait_for(desktop);
    }

    /// Clicks on the last text that reads `label`.
    #[track_caller]
    pub fn click(&mut self, desktop: &Desktop, label: &str) {
        let text = self.painter.frame().texts.iter().rfind(|text| text.text == label);
        self.click_at(desktop, middle(text.unwrap_or_else(|| panic!("no {label:?}")).area));
    }

    /// Clicks the Back button, which has no label.
    #[track_caller]
    pub fn click_back(&mut self, desktop: &Desktop) {
        self.click_at(
            desktop,
            middle(self.area_of(|target| target == Target::Button(Command::Back))),
        );
    }

    /// Clicks the right end of the slider.
    #[track_caller]
    pub fn slide_to_the_end(&mut self, desktop: &Desktop) {
        let track = self.area_of(|target| matches!(target, Target::Track(_)));
        self.click_at(desktop, Point { x: track.x + track.w - 2.0, ..middle(track) });
    }

    fn area_of(&self, is_wanted: impl Fn(Target) -> bool) -> Rect {
        self.painter.frame().targets.iter().find(|&&(_, target)| is_wanted(target)).unwrap().0
    }

    /// The page's title, or the sheet's.
    pub fn title(&self) -> Option<String> {
        match self.driver.app().scene().body {
            Body::Game(view) => view.sheet.map(|sheet| sheet.title),
            Body::Page(page) => Some(page.title),
        }
    }
}
