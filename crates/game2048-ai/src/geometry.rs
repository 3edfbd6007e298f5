//! Small boards as 32-bit keys, on which the solver slides and spawns directly.
//!
//! A board is a number in base 11, whose digits are its cells' exponents. Its rotations and
//! reflections, or *images*, have the same value, so the smallest of their numbers is the key of
//! all. That cuts the positions by up to 8 times. A number is a sum over cells, so all 8 images are
//! built at once in one vector, by adding up what each cell or each line contributes.

use game2048_core::{Board, Direction, Size, Symmetry, Tile};

/// Nine cells reach 1024 at most, and 11^9 fits in 32 bits.
pub(crate) const MAX_CELLS: usize = 9;
const BASE: u32 = 11;

pub(crate) type Digits = [u32; MAX_CELLS];

/// A board's number under each of the 8 symmetries. A rectangle has only 4, which appear twice.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Images([u32; 8]);

impl Images {
    /// Returns `self + other * times`. If `other` is a lone 2, that places a tile of exponent
    /// `times`.
    #[inline(always)]
    pub fn plus(self, other: Images, times: u32) -> Images {
        Images(std::array::from_fn(|image| {
            self.0[image].wrapping_add(other.0[image].wrapping_mul(times))
        }))
    }

    #[inline(always)]
    pub fn key(self) -> u32 {
        self.0.into_iter().fold(u32::MAX, u32::min)
    }
}

/// The precomputed slides of one row or column, in one direction.
struct LineTable {
    cells: Vec<usize>,
    /// For each content of the line: what it adds to the board's images after the slide, and its
    /// points.
    slides: Vec<(Images, u32)>,
}

/// Tables that slide and spawn on keys, with no board in between.
pub(crate) struct Geometry {
    size: Size,
    /// The images of a lone 2 on each cell.
    units: Vec<Images>,
    /// The tables of all lines, for each direction.
    lines: [Vec<LineTable>; 4],
}

/// Each cell's exponent, in reading order.
#[inline(always)]
pub(crate) fn digits(mut key: u32) -> Digits {
    std::array::from_fn(|_| {
        let digit = key % BASE;
        key /= BASE;
        digit
    })
}

fn images_of(board: Board) -> Images {
    // Only the first four symmetries keep a rectangle's size.
    let count = if board.size().columns() == board.size().rows() { 8 } else { 4 };
    Images(std::array::from_fn(|image| {
        let digits = board.transformed(Symmetry::ALL[image % count]).exponents();
        digits.iter().rev().fold(0, |key, &digit| key * BASE + u32::from(digit))
    }))
}

/// The key of `board`; `None` if a tile is too large for a digit.
pub(crate) fn key_of(board: Board) -> Option<u32> {
    board.tiles().all(|(_, tile)| u32::from(tile.exponent()) < BASE).then(|| images_of(board).key())
}

/// The solver's layer for `board`: half the sum of its tiles. A slide keeps the layer, a new 2 adds
/// 1, and a new 4 adds 2.
pub(crate) fn layer_of(board: Board) -> usize {
    (board.tiles().map(|(_, tile)| tile.value()).sum::<u64>() / 2).try_into().unwrap_or(usize::MAX)
}

impl Geometry {
    /// Fills the tables with the results of [`Board::slide`], so that the rules are written only
    /// once.
    pub fn new(size: Size) -> Geometry {
        let lone_two = |cell| Board::empty(size).with(cell, Some(Tile::TWO));
        let units = size.cells().map(lone_two).map(images_of).collect();
        let cells = Vec::from_iter(size.cells());
        // Slides every content of one line, alone on the board. `members` are its cells.
        let line = |direction, members: Vec<usize>| {
            let slide = |code| {
                let tiles = members.iter().zip(digits(code));
                let place = |board: Board, (&cell, digit): (&usize, u32)| {
                    board.with(cells[cell], Tile::from_exponent(digit as u8))
                };
                let slide = tiles.fold(Board::empty(size), place).slide(direction);
                (images_of(slide.board), slide.points as u32)
            };
            LineTable {
                slides: (0..BASE.pow(members.len() as u32)).map(slide).collect(),
                cells: members,
            }
        };
        let lines = Direction::ALL.map(|direction| {
            let is_vertical = matches!(direction, Direction::Up | Direction::Down);
            let number =
                |cell: usize| if is_vertical { cells[cell].column } else { cells[cell].row };
            let members =
                |wanted| (0..cells.len()).filter(|&cell| number(cell) == wanted).collect();
            (0..=number(cells.len() - 1)).map(|wanted| line(direction, members(wanted))).collect()
        });
        Geometry { size, units, lines }
    }

    /// Calls `each` with the key and the points of each legal move's result.
    #[inline(always)]
    pub fn slides(&self, key: u32, mut each: impl FnMut(u32, u32)) {
        let digits = digits(key);
        for lines in &self.lines {
            let mut images = Images::default();
            let mut points = 0;
            for line in lines {
                let code =
                    line.cells.iter().rev().fold(0, |code, &cell| code * BASE + digits[cell]);
                let (slid, gained) = line.slides[code as usize];
                images = images.plus(slid, 1);
                points += gained;
            }
            // Image 0 is the board as it lies, so it differs if and only if a tile moved.
            if images.0[0] != key {
                each(images.key(), points);
            }
        }
    }

    /// Calls `each` with the key of each board that a new tile of `exponent` can give.
    #[inline(always)]
    pub fn spawns(&self, key: u32, exponent: u32, mut each: impl FnMut(u32)) {
        let digits = digits(key);
        let cells = || self.units.iter().zip(&digits).take(self.size.cell_count());
        let images =
            cells().fold(Images::default(), |images, (&unit, &digit)| images.plus(unit, digit));
        for (&unit, _) in cells().filter(|&(_, &digit)| digit == 0) {
            each(images.plus(unit, exponent).key());
        }
    }
}
