//! Turns presses and drags of a mouse or finger into clicks, swipes, slides and scrolling.

use game2048_core::Direction;

use super::click::Click;
use crate::{
    Command, Field,
    layout::Point,
    scene::{Body, Slider},
};

/// What an area of the screen does when it is pressed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    /// A click sends this command.
    Button(Command),
    /// A press or a drag moves a slider's knob.
    Track(Track),
    /// A click scrolls the page by this distance.
    Scroll(f32),
    /// A drag scrolls the page this many times as far as the pointer moves.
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
    /// The track of `slider`, whose knob is at `left` in its first position and at `right` in its
    /// last.
    pub fn new(slider: &Slider, left: f32, right: f32) -> Track {
        Track { field: slider.field, last: slider.last, left, right }
    }

    pub fn field(self) -> Field {
        self.field
    }

    /// The command that puts the knob under `point`.
    pub fn command_at(self, point: Point) -> Command {
        let fraction = ((point.x - self.left) / (self.right - self.left)).clamp(0.0, 1.0);
        Command::Set(self.field, (f64::from(fraction) * self.last as f64).round() as usize)
    }
}

/// What a movement of the pointer asks for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    Click(Click),
    /// A swipe on a game, or a move of a slider.
    Command(Command),
    /// The frontend should scroll the page by this distance.
    Scroll(f32),
}

impl Gesture {
    /// The gesture for turning the wheel by `distance`. While a game is shown the wheel does
    /// nothing, so that a covered page stays where it was.
    pub fn of_wheel(distance: f32, body: &Body) -> Option<Gesture> {
        matches!(body, Body::Page(_)).then_some(Gesture::Scroll(distance))
    }
}

/// The gesture in progress.
#[derive(Clone, Copy, Debug, Default)]
pub enum Pointer {
    #[default]
    Up,
    /// The button went down at this point and over this target, and may yet make a click.
    Down(Point, Option<Target>),
    /// The pointer holds a slider's knob, and last sent this command.
    Sliding(Track, Command),
    /// The pointer drags a page. It was last at this point, and the page scrolls by this many times
    /// its movement down.
    Scrolling(Point, f32),
}

impl Pointer {
    /// Notes that the button went down at `at`, over `target`.
    pub fn press(&mut self, at: Point, target: Option<Target>) -> Option<Gesture> {
        *self = match target {
            Some(Target::Track(track)) => Pointer::Sliding(track, track.command_at(at)),
            Some(Target::ScrollBar(ratio)) => Pointer::Scrolling(at, ratio),
            _ => Pointer::Down(at, target),
        };
        match *self {
            Pointer::Sliding(_, command) => Some(Gesture::Command(command)),
            _ => None,
        }
    }

    /// Notes that the pointer moved. A drag of `swipe_length` scrolls a page. On a game it makes
    /// one move, without waiting for the release.
    pub fn drag(&mut self, to: Point, body: &Body, swipe_length: f32) -> Option<Gesture> {
        match *self {
            Pointer::Up => None,
            Pointer::Sliding(track, last) => {
                let command = track.command_at(to);
                *self = Pointer::Sliding(track, command);
                (command != last).then_some(Gesture::Command(command))
            }
            Pointer::Scrolling(from, ratio) => {
                *self = Pointer::Scrolling(to, ratio);
                Some(Gesture::Scroll((to.y - from.y) * ratio))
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

    /// Notes that the button went up over `target`, which is a click if it went down there too. A
    /// second click within the distance `slop` may be half of a double click.
    pub fn release(&mut self, target: Option<Target>, slop: f32) -> Option<Gesture> {
        let Pointer::Down(at, held) = std::mem::take(self) else { return None };
        match target.filter(|_| held == target)? {
            Target::Button(command) => Some(Gesture::Click(Click { command, at, slop })),
            Target::Scroll(distance) => Some(Gesture::Scroll(distance)),
            Target::Track(_) | Target::ScrollBar(_) => None,
        }
    }

    pub fn is_down(self) -> bool {
        !matches!(self, Pointer::Up)
    }

    /// The target that is being pressed.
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
    let direction = if across.abs() > down.abs() {
        if across > 0.0 { Direction::Right } else { Direction::Left }
    } else if down > 0.0 {
        Direction::Down
    } else {
        Direction::Up
    };
    (across.abs().max(down.abs()) >= length).then_some(direction)
}
