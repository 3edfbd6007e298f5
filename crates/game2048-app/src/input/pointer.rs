//! Turns presses and drags of a mouse or finger into clicks, swipes, slides and scrolling.

use game2048_core::Direction;

use super::click::Click;
use crate::{
    Command, Field,
    scene::{Body, Slider},
};

/// A place on screen, in a unit that is as long across as down.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    /// From the left.
    pub x: f32,
    /// From the top.
    pub y: f32,
}

/// What an area of the screen does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    /// A click gives this command.
    Button(Command),
    /// It is a slider's.
    Track(Track),
    /// A click moves the page up by this distance.
    Scroll(f32),
    /// It is a scroll bar's. A drag along it moves the page this many times as far.
    ScrollBar(f32),
}

/// A slider's track on screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Track {
    field: Field,
    last: usize,
    left: f32,
    right: f32,
}

impl Track {
    /// `slider`, with its knob at `left` in its first position and at `right` in its last.
    pub fn new(slider: &Slider, left: f32, right: f32) -> Track {
        Track { field: slider.field, last: slider.last, left, right }
    }

    /// What it sets.
    pub fn field(self) -> Field {
        self.field
    }

    /// What puts the knob under `point`.
    pub fn command_at(self, point: Point) -> Command {
        let share = ((point.x - self.left) / (self.right - self.left)).clamp(0.0, 1.0);
        Command::Set(self.field, (f64::from(share) * self.last as f64).round() as usize)
    }
}

/// What a movement of the pointer asks for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    /// A click, for the app.
    Click(Click),
    /// Anything else for the app.
    Command(Command),
    /// Moving the page up by this distance, which is the frontend's to do.
    Scroll(f32),
}

impl Gesture {
    /// What turning the wheel by `distance` does. A page that lies under a game stays where it is.
    pub fn of_wheel(distance: f32, body: &Body) -> Option<Gesture> {
        matches!(body, Body::Page(_)).then_some(Gesture::Scroll(distance))
    }
}

/// The gesture in progress.
#[derive(Clone, Copy, Debug, Default)]
pub enum Pointer {
    /// None.
    #[default]
    Up,
    /// It went down here, and may yet be a click.
    Down(Point, Option<Target>),
    /// It holds a slider, and last gave this command.
    Sliding(Track, Command),
    /// It was last here, and moves the page up by this many times its own way down.
    Scrolling(Point, f32),
}

impl Pointer {
    /// The button went down at `at`, over `target`.
    pub fn press(&mut self, at: Point, target: Option<Target>) -> Option<Gesture> {
        *self = match target {
            Some(Target::Track(track)) => Pointer::Sliding(track, track.command_at(at)),
            Some(Target::ScrollBar(gearing)) => Pointer::Scrolling(at, gearing),
            _ => Pointer::Down(at, target),
        };
        match *self {
            Pointer::Sliding(_, command) => Some(Gesture::Command(command)),
            _ => None,
        }
    }

    /// The pointer moved. A drag of `swipe_length` scrolls a page; on a game it is one move, made
    /// without waiting for the release.
    pub fn drag(&mut self, to: Point, body: &Body, swipe_length: f32) -> Option<Gesture> {
        match *self {
            Pointer::Up => None,
            Pointer::Sliding(track, last) => {
                let command = track.command_at(to);
                *self = Pointer::Sliding(track, command);
                (command != last).then_some(Gesture::Command(command))
            }
            Pointer::Scrolling(from, gearing) => {
                *self = Pointer::Scrolling(to, gearing);
                Some(Gesture::Scroll((to.y - from.y) * gearing))
            }
            Pointer::Down(from, _) => {
                let direction = swipe(from, to, swipe_length)?;
                if let Body::Page(_) = body {
                    *self = Pointer::Scrolling(from, -1.0);
                    return self.drag(to, body, swipe_length);
                }
                *self = Pointer::Up;
                Some(Gesture::Command(Command::Move(direction)))
            }
        }
    }

    /// The button went up over `target`. It is a click if it went down there too. A hand that
    /// means to keep still may stray by `tremor`.
    pub fn release(&mut self, target: Option<Target>, tremor: f32) -> Option<Gesture> {
        let Pointer::Down(at, held) = std::mem::take(self) else { return None };
        match target.filter(|_| held == target)? {
            Target::Button(command) => Some(Gesture::Click(Click { command, at, tremor })),
            Target::Scroll(distance) => Some(Gesture::Scroll(distance)),
            Target::Track(_) | Target::ScrollBar(_) => None,
        }
    }

    /// Whether a gesture is in progress.
    pub fn is_down(self) -> bool {
        !matches!(self, Pointer::Up)
    }

    /// What is being pressed, to draw it so.
    pub fn held(self) -> Option<Target> {
        match self {
            Pointer::Down(_, target) => target,
            Pointer::Sliding(track, _) => Some(Target::Track(track)),
            Pointer::Up | Pointer::Scrolling(..) => None,
        }
    }
}

fn swipe(from: Point, to: Point, length: f32) -> Option<Direction> {
    let across = to.x - from.x;
    let down = to.y - from.y;
    let direction = match across.abs() > down.abs() {
        true if across > 0.0 => Direction::Right,
        true => Direction::Left,
        false if down > 0.0 => Direction::Down,
        false => Direction::Up,
    };
    (across.abs().max(down.abs()) >= length).then_some(direction)
}
