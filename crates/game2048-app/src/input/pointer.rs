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

/// What the player points with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    Mouse,
    Finger,
}

// How far a stroke must go, as multiples of the frontend's `swipe_length`.
/// A page begins to follow the pointer, or a slider to follow a finger.
const DRAG: f32 = 0.33;
/// A stroke that is let go makes a move.
const SHORTEST_SWIPE: f32 = 0.6;
/// A stroke that began on a button is no click, but a move.
const SWIPE_FROM_BUTTON: f32 = 1.0;
/// A straight stroke makes its move without waiting to be let go. A thumb often hooks sideways as
/// it lands, so this must be longer than such a hook.
const CLEAR_SWIPE: f32 = 1.5;
/// A stroke is straight if it goes this many times as far one way as the other.
const STRAIGHTNESS: f32 = 2.0;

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
    /// Notes that `device` went down at `at`, over `target`.
    pub fn press(&mut self, at: Point, target: Option<Target>, device: Device) -> Option<Gesture> {
        *self = match (target, device) {
            (Some(Target::Track(track)), Device::Mouse) => {
                Pointer::Sliding(track, track.command_at(at))
            }
            (Some(Target::ScrollBar(ratio)), Device::Mouse) => Pointer::Scrolling(at, ratio),
            // A finger may have come to scroll the page, wherever it lands.
            _ => Pointer::Down(at, target),
        };
        match *self {
            Pointer::Sliding(_, command) => Some(Gesture::Command(command)),
            _ => None,
        }
    }

    /// Notes that the pointer moved, which scrolls a page, and on a game may make one move.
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
            Pointer::Down(from, target) => {
                let stroke = Stroke::between(from, to, swipe_length);
                let is_page = matches!(body, Body::Page(_));
                let is_sideways = matches!(stroke.direction, Direction::Left | Direction::Right);
                match target {
                    _ if stroke.length < DRAG => None,
                    Some(Target::Track(track)) if is_sideways || !is_page => {
                        *self = Pointer::Sliding(track, track.command_at(to));
                        Some(Gesture::Command(track.command_at(to)))
                    }
                    _ if is_page => {
                        *self = Pointer::Scrolling(from, -1.0);
                        self.drag(to, body, swipe_length)
                    }
                    _ if stroke.is_straight && stroke.length >= CLEAR_SWIPE => {
                        *self = Pointer::Up;
                        Some(Gesture::Command(Command::Move(stroke.direction)))
                    }
                    _ => None,
                }
            }
        }
    }

    /// Notes that the pointer went up at `to`, over `target`. That is a click if it went down there
    /// too, and otherwise ends a swipe in its main direction.
    pub fn release(
        &mut self,
        to: Point,
        target: Option<Target>,
        swipe_length: f32,
    ) -> Option<Gesture> {
        let Pointer::Down(at, held) = std::mem::take(self) else { return None };
        let stroke = Stroke::between(at, to, swipe_length);
        match target.filter(|_| held == target && stroke.length < SWIPE_FROM_BUTTON) {
            Some(Target::Button(command)) => {
                Some(Gesture::Click(Click { command, at, slop: DRAG * swipe_length }))
            }
            Some(Target::Track(track)) => Some(Gesture::Command(track.command_at(to))),
            Some(Target::Scroll(distance)) => Some(Gesture::Scroll(distance)),
            Some(Target::ScrollBar(_)) => None,
            // Sliding a little off a button calls the click off.
            None if held.is_some() && stroke.length < SWIPE_FROM_BUTTON => None,
            None if stroke.length < SHORTEST_SWIPE => None,
            None => Some(Gesture::Command(Command::Move(stroke.direction))),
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

/// The way that the pointer has come since it went down.
struct Stroke {
    /// The direction in which it has gone farthest.
    direction: Direction,
    /// How far it has gone in that direction, in swipe lengths.
    length: f32,
    is_straight: bool,
}

impl Stroke {
    fn between(from: Point, to: Point, swipe_length: f32) -> Stroke {
        let across = to.x - from.x;
        let down = to.y - from.y;
        let direction = if across.abs() > down.abs() {
            if across > 0.0 { Direction::Right } else { Direction::Left }
        } else if down > 0.0 {
            Direction::Down
        } else {
            Direction::Up
        };
        let longer = across.abs().max(down.abs());
        let shorter = across.abs().min(down.abs());
        Stroke {
            direction,
            length: longer / swipe_length,
            is_straight: longer >= STRAIGHTNESS * shorter,
        }
    }
}
