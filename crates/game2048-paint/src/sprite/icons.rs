//! The icons, as paths to stroke on a square whose side is [`GRID`].

use game2048_app::scene::Icon;
use game2048_core::Direction;

pub const GRID: f32 = 20.0;

type Path = Vec<[f32; 2]>;

/// A path through the points `x, y, x, y, …`. A single point is a dot.
fn line(coordinates: &[u8]) -> Path {
    coordinates.chunks(2).map(|point| [point[0].into(), point[1].into()]).collect()
}

fn frame(left: u8, top: u8, right: u8, bottom: u8) -> Path {
    line(&[left, top, right, top, right, bottom, left, bottom, left, top])
}

/// A clockwise arc. Its angles are in degrees, from the right.
fn arc([x, y]: [f32; 2], radius: f32, from: i16, to: i16) -> Path {
    let point = |degrees: i16| {
        let (sine, cosine) = f32::from(degrees).to_radians().sin_cos();
        [x + radius * cosine, y + radius * sine]
    };
    (from..to).step_by(10).chain([to]).map(point).collect()
}

fn mapped(icon: Icon, map: fn([f32; 2]) -> [f32; 2]) -> Vec<Path> {
    paths(icon).into_iter().map(|path| path.into_iter().map(map).collect()).collect()
}

fn mirrored(icon: Icon) -> Vec<Path> {
    mapped(icon, |[x, y]| [GRID - x, y])
}

pub fn paths(icon: Icon) -> Vec<Path> {
    match icon {
        Icon::Alert => {
            vec![line(&[10, 2, 19, 17, 1, 17, 10, 2]), line(&[10, 8, 10, 11]), line(&[10, 14])]
        }
        Icon::Arrow(Direction::Left) => vec![line(&[16, 10, 4, 10]), line(&[9, 5, 4, 10, 9, 15])],
        Icon::Arrow(Direction::Right) => mirrored(Icon::Arrow(Direction::Left)),
        Icon::Arrow(Direction::Up) => mapped(Icon::Arrow(Direction::Left), |[x, y]| [y, x]),
        Icon::Arrow(Direction::Down) => mapped(Icon::Arrow(Direction::Right), |[x, y]| [y, x]),
        Icon::Forward => mirrored(Icon::Back),
        Icon::Back => vec![line(&[13, 3, 6, 10, 13, 17])],
        Icon::Bars => vec![line(&[4, 17, 4, 11]), line(&[10, 17, 10, 3]), line(&[16, 17, 16, 7])],
        Icon::Bin => vec![
            line(&[3, 6, 17, 6]),
            line(&[5, 6, 6, 18, 14, 18, 15, 6]),
            line(&[7, 6, 8, 2, 12, 2, 13, 6]),
        ],
        Icon::Bulb => {
            let glass = [line(&[7, 14]), arc([10.0, 7.5], 5.5, 130, 410), line(&[13, 14, 7, 14])];
            vec![glass.concat(), line(&[8, 18, 12, 18])]
        }
        Icon::Calendar => vec![
            frame(3, 4, 17, 17),
            line(&[3, 9, 17, 9]),
            line(&[7, 2, 7, 5]),
            line(&[13, 2, 13, 5]),
        ],
        Icon::Checked => vec![frame(2, 2, 18, 18), line(&[6, 10, 9, 14, 14, 6])],
        Icon::Clipboard => {
            vec![line(&[7, 4, 4, 4, 4, 18, 16, 18, 16, 4, 13, 4]), frame(7, 2, 13, 6)]
        }
        Icon::Erase => {
            let key = line(&[7, 4, 18, 4, 18, 16, 7, 16, 2, 10, 7, 4]);
            vec![key, line(&[10, 8, 14, 12]), line(&[14, 8, 10, 12])]
        }
        Icon::Exclamation => vec![line(&[10, 5, 10, 11]), line(&[10, 15])],
        Icon::Export => vec![
            line(&[3, 11, 3, 17, 17, 17, 17, 11]),
            line(&[10, 12, 10, 2]),
            line(&[6, 6, 10, 2, 14, 6]),
        ],
        Icon::Flag => vec![line(&[4, 18, 4, 3, 16, 3, 13, 7, 16, 11, 4, 11])],
        Icon::Folder => vec![line(&[2, 4, 8, 4, 10, 7, 18, 7, 18, 16, 2, 16, 2, 4])],
        Icon::Gauge => vec![arc([10.0, 12.0], 8.0, 150, 390), line(&[10, 13, 13, 8])],
        Icon::Graph => vec![line(&[3, 3, 3, 17, 18, 17]), line(&[7, 12, 10, 8, 13, 11, 17, 5])],
        Icon::Grid => vec![frame(3, 3, 17, 17), line(&[10, 3, 10, 17]), line(&[3, 10, 17, 10])],
        Icon::Keyboard => {
            let keys = [line(&[6, 8]), line(&[10, 8]), line(&[14, 8]), line(&[6, 12, 14, 12])];
            [frame(2, 4, 18, 16)].into_iter().chain(keys).collect()
        }
        Icon::Menu => vec![line(&[3, 5, 17, 5]), line(&[3, 10, 17, 10]), line(&[3, 15, 17, 15])],
        Icon::Pause => vec![line(&[7, 4, 7, 16]), line(&[13, 4, 13, 16])],
        Icon::Pencil => {
            vec![line(&[3, 17, 4, 12, 13, 3, 17, 7, 8, 16, 3, 17]), line(&[11, 5, 15, 9])]
        }
        Icon::Person => vec![arc([10.0, 6.0], 3.5, 0, 360), arc([10.0, 19.5], 7.0, 195, 345)],
        Icon::Play => vec![line(&[5, 3, 17, 10, 5, 17, 5, 3])],
        Icon::Plus => vec![line(&[10, 3, 10, 17]), line(&[3, 10, 17, 10])],
        Icon::Power => vec![arc([10.0, 11.0], 7.0, -50, 230), line(&[10, 2, 10, 10])],
        Icon::Question => vec![
            [arc([10.0, 6.5], 4.0, 180, 410), line(&[10, 11, 10, 13])].concat(),
            line(&[10, 17]),
        ],
        Icon::Redo => mirrored(Icon::Undo),
        Icon::Robot => vec![
            frame(3, 6, 17, 17),
            line(&[10, 6, 10, 2]),
            line(&[7, 11, 7, 12]),
            line(&[13, 11, 13, 12]),
        ],
        Icon::Sliders => vec![
            line(&[2, 6, 18, 6]),
            line(&[7, 3, 7, 9]),
            line(&[2, 14, 18, 14]),
            line(&[13, 11, 13, 17]),
        ],
        Icon::StepBack => vec![line(&[15, 4, 8, 10, 15, 16]), line(&[4, 4, 4, 16])],
        Icon::StepOn => mirrored(Icon::StepBack),
        Icon::Unchecked => vec![frame(2, 2, 18, 18)],
        Icon::Undo => {
            let way = [line(&[3, 7]), arc([12.0, 12.0], 5.0, -90, 90), line(&[8, 17])];
            vec![way.concat(), line(&[7, 3, 3, 7, 7, 11])]
        }
    }
}
