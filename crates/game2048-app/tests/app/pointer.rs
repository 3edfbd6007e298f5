//! What a mouse or a finger means by a press, a drag and a release.

use game2048_app::{
    Command, Device, Field, Gesture, Point, Pointer, ScreenName, Target, Track,
    events::ReplayEvent,
    scene::{Body, Slider},
};
use game2048_core::Direction::{self, Down, Left, Right, Up};
use game2048_testkit::Driver;

const SWIPE_LENGTH: f32 = 30.0;
const SEEK: Field =
    Field::Event(|position| game2048_app::events::ScreenEvent::Replay(ReplayEvent::Seek(position)));

fn game() -> Body {
    Driver::new().app().scene().body
}

fn page() -> Body {
    let mut driver = Driver::new();
    driver.run(Command::Open(ScreenName::Help));
    driver.app().scene().body
}

fn track() -> Option<Target> {
    let slider = Slider { field: SEEK, position: 0, last: 1000, marks: Vec::new() };
    Some(Target::Track(Track::new(&slider, -50.0, 150.0)))
}

/// The gestures of a stroke from the origin through `corners`, a pixel at a time: those that came
/// before it was let go, and the one that came then.
fn stroke(
    device: Device,
    target: Option<Target>,
    body: &Body,
    corners: &[[i32; 2]],
) -> (Vec<Gesture>, Option<Gesture>) {
    let mut at = Point { x: 0.0, y: 0.0 };
    let mut pointer = Pointer::default();
    let mut gestures = Vec::from_iter(pointer.press(at, target, device));
    for &[x, y] in corners {
        let from = at;
        let steps = (x as f32 - from.x).abs().max((y as f32 - from.y).abs());
        for step in 1..=steps as i32 {
            let along = |start: f32, end: i32| start + (end as f32 - start) * step as f32 / steps;
            at = Point { x: along(from.x, x), y: along(from.y, y) };
            gestures.extend(pointer.drag(at, body, SWIPE_LENGTH));
        }
    }
    (gestures, pointer.release(at, target, SWIPE_LENGTH))
}

fn swipe(direction: Direction) -> Gesture {
    Gesture::Command(Command::Move(direction))
}

#[test]
fn a_stroke_is_one_move_in_its_main_direction_and_a_clean_one_does_not_wait_to_be_let_go() {
    let on_game = |corners| stroke(Device::Finger, None, &game(), corners);
    assert_eq!(on_game(&[[300, 10]]), (vec![swipe(Right)], None), "long");
    assert_eq!(on_game(&[[-32, 0], [-32, -200]]), (vec![swipe(Up)], None), "hooked");
    assert_eq!(on_game(&[[0, 20]]), (vec![], Some(swipe(Down))), "short");
    assert_eq!(on_game(&[[-100, 80]]), (vec![], Some(swipe(Left))), "diagonal");
    assert_eq!(on_game(&[[8, 3]]), (vec![], None), "a trembling tap");
}

#[test]
fn a_drag_from_a_button_is_no_click() {
    let quit = Some(Target::Button(Command::Quit));
    assert_eq!(stroke(Device::Mouse, quit, &game(), &[[-90, 0]]), (vec![swipe(Left)], None));
    assert_eq!(stroke(Device::Mouse, quit, &page(), &[[0, 90], [0, 0]]).1, None);

    let mut pointer = Pointer::default();
    pointer.press(Point { x: 0.0, y: 0.0 }, quit, Device::Finger);
    assert_eq!(pointer.release(Point { x: 0.0, y: -25.0 }, None, SWIPE_LENGTH), None);
}

#[test]
fn a_page_follows_a_finger_wherever_it_lands() {
    let targets =
        [None, Some(Target::Button(Command::Quit)), track(), Some(Target::ScrollBar(3.0))];
    for target in targets {
        let (gestures, last) = stroke(Device::Finger, target, &page(), &[[4, -120]]);
        let distance = |gesture: &Gesture| match gesture {
            Gesture::Scroll(distance) => *distance,
            _ => panic!("{gesture:?} from {target:?}"),
        };
        assert_eq!((gestures.iter().map(distance).sum::<f32>().round(), last), (120.0, None));
    }
}

#[test]
fn a_slider_follows_a_mouse_at_once_and_a_finger_that_goes_along_it_even_off_its_track() {
    let set = |position| Gesture::Command(Command::Set(SEEK, position));
    assert_eq!(stroke(Device::Mouse, track(), &page(), &[]), (vec![set(250)], None));
    assert_eq!(stroke(Device::Finger, track(), &page(), &[]), (vec![], Some(set(250))));
    for device in [Device::Mouse, Device::Finger] {
        let (gestures, _) = stroke(device, track(), &page(), &[[40, 0], [900, 500]]);
        assert_eq!(gestures.last(), Some(&set(1000)));
    }
}
