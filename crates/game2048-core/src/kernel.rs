//! Picks the routine for a slide, and its vector instructions, at run time.
//!
//! | Routine      | Does                                      | A lane is                    |
//! | ------------ | ----------------------------------------- | ---------------------------- |
//! | `table`      | slides a small board in all four ways     | (it looks lines up)          |
//! | `four_ways`  | slides it four ways with no table         | one of its 16 directed lines |
//! | `any_size`   | slides a large board in one direction     | one of up to 8 lines         |
//! | `neighbours` | finds the legal moves of any board        | a cell                       |
//! | `new_tile`   | adds a tile to a small board              | a cell                       |
//! | `in_play`    | `new_tile` and `four_ways` in one call    |                              |
//!
//! A *small* board is one that fits in 4×4, and any other is *large*. A *line* is a row or a column,
//! and its *wall* is the end that tiles slide towards.
//!
//! `four_ways` and [`Batch`](crate::Batch) slide by arranging cells for `line`, which
//! has the rules of merging. `table` is filled by `four_ways`. Which moves are legal is worked out
//! once for each layout: in `neighbours`, in `line::can_slide` and in the batch's `block`. The
//! tests compare them all with plain loops.
//!
//! Code gets AVX2 or NEON only if it is inlined into the call that enables them. That is why nearly
//! everything here is `#[inline(always)]`.

mod any_size;
mod four_ways;
mod in_play;
pub(crate) mod line;
mod neighbours;
mod new_tile;
pub(crate) mod ops;
mod table;

#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
use fearless_simd::Level;
use fearless_simd::{prelude::*, u8x16};

use crate::{
    Board, Board4x4, Direction, Directions, Size, Slide, Slides,
    any_board::Sealed,
    board::{Form, LargeBoard, SmallBoard, Words},
};
pub(crate) use in_play::InPlay;

/// Runs `$work` with `$simd` bound to the instructions that every processor of this kind has. On
/// x86-64 and AArch64 it is inlined for certain, which `dispatch!` is not.
macro_rules! at_baseline {
    ($simd:ident => $work:expr) => {{
        let level = fearless_simd::Level::baseline();
        #[cfg(target_arch = "x86_64")]
        let inlined = level.as_sse2();
        #[cfg(target_arch = "aarch64")]
        let inlined = level.as_neon();
        'work: {
            #[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
            if let Some($simd) = inlined {
                break 'work $work;
            }
            break 'work fearless_simd::dispatch!(level, $simd => $work);
        }
    }};
}
pub(crate) use at_baseline;

/// Runs `$work` with `$simd` bound to `$kernel`'s instructions.
macro_rules! vectorized {
    ($kernel:expr, $simd:ident => $work:expr) => {
        match $kernel.0 {
            $crate::kernel::Backend::Portable => fearless_simd::dispatch!(fearless_simd::Level::baseline(), $simd => $work),
            #[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
            $crate::kernel::Backend::Vector($simd) => fearless_simd::Simd::vectorize($simd, #[inline(always)] || $work),
        }
    };
}
pub(crate) use vectorized;

#[cfg(target_arch = "x86_64")]
type Vector = fearless_simd::Avx2;
#[cfg(target_arch = "aarch64")]
type Vector = fearless_simd::Neon;

/// The instructions that a kernel uses. A `Vector` value proves that this processor has them.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Backend {
    Portable,
    #[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
    Vector(Vector),
}

/// The instruction set that computes slides: AVX2, NEON or portable. All give the same results.
///
/// Games and batches pick the best by themselves. Use a kernel to slide with no
/// [table](Board4x4#the-table), and in a hot loop pick it once:
///
/// ```
/// # use game2048_core::*;
/// let boards = [Game::new(Rules::default(), 1).board(); 100];
/// let mut legal = 0;
/// Kernel::best().run(#[inline(always)] |kernel| {
///     for board in boards {
///         legal += usize::from(kernel.slide(&board, Direction::Down).moved);
///     }
/// });
/// assert_eq!(legal, 100);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Kernel(pub(crate) Backend);

impl Kernel {
    /// The fastest kernel that this processor supports.
    #[inline]
    pub fn best() -> Kernel {
        #[cfg(target_arch = "x86_64")]
        let vector = Level::new().as_avx2().map(Backend::Vector);
        #[cfg(target_arch = "aarch64")]
        let vector = Level::new().as_neon().map(Backend::Vector);
        #[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
        let vector = None;
        Kernel(match vector {
            Some(vector) => vector,
            None => Backend::Portable,
        })
    }

    /// Every kernel that this processor supports, for tests and benchmarks.
    ///
    /// ```
    /// assert!(game2048_core::Kernel::available().any(|kernel| kernel.name() == "portable"));
    /// ```
    pub fn available() -> impl Iterator<Item = Kernel> {
        let best = Some(Kernel::best()).filter(|best| !matches!(best.0, Backend::Portable));
        best.into_iter().chain([Kernel(Backend::Portable)])
    }

    /// The kernel's name: `avx2`, `neon` or `portable`.
    pub fn name(self) -> &'static str {
        match self.0 {
            Backend::Portable => "portable",
            #[cfg(target_arch = "x86_64")]
            Backend::Vector(_) => "avx2",
            #[cfg(target_arch = "aarch64")]
            Backend::Vector(_) => "neon",
        }
    }

    /// Compiles `work` for this kernel's instructions, so that calls on the kernel inside it are
    /// inlined with no dispatch. Mark the closure `#[inline(always)]`.
    #[inline(always)]
    pub fn run<R>(self, work: impl FnOnce(Kernel) -> R) -> R {
        match self.0 {
            Backend::Portable => work(Kernel(Backend::Portable)),
            #[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
            Backend::Vector(simd) => simd.vectorize(
                #[inline(always)]
                || work(Kernel(Backend::Vector(simd))),
            ),
        }
    }

    /// One slide of a board of any size, as [`Board::slide`] gives it.
    #[inline]
    pub fn slide(self, board: &Board, direction: Direction) -> Slide {
        match &board.0 {
            Form::Small(small) => {
                vectorized!(self, simd => small.after(four_ways::slide_small(simd, *small).get(direction)))
            }
            Form::Large(large) => self.slide_any_size(large, direction),
        }
    }

    #[inline]
    fn slide_any_size(self, board: &LargeBoard, direction: Direction) -> Slide {
        type Routine = fn(Kernel, &LargeBoard, Direction) -> Slide;
        const fn both<const N: usize>() -> [Routine; 2] {
            [Kernel::slide_lines::<N, false>, Kernel::slide_lines::<N, true>]
        }
        // With a table of routines, a random direction costs one mispredicted jump at most.
        static ROUTINES: [[Routine; 2]; 7] = [
            both::<2>(),
            both::<3>(),
            both::<4>(),
            both::<5>(),
            both::<6>(),
            both::<7>(),
            both::<8>(),
        ];
        let by_axis = &ROUTINES[board.size.length(direction) - 2];
        by_axis[direction.axis() as usize](self, board, direction)
    }

    fn slide_lines<const N: usize, const ACROSS: bool>(
        self,
        board: &LargeBoard,
        direction: Direction,
    ) -> Slide {
        vectorized!(self, simd => any_size::slide::<_, N, ACROSS>(simd, board, direction))
    }

    /// The legal moves of `board`, which must have no [`Tile::MAX`](crate::Tile::MAX).
    #[inline(always)]
    pub(crate) fn legal_moves(self, board: SmallBoard) -> Directions {
        if board.size != Size::CLASSIC {
            return Board::from(board).legal_moves();
        }
        vectorized!(self, simd => four_ways::legal_moves(u8x16::load_array(simd, board.cells.0)))
    }

    /// All four slides of a small board, with no table.
    #[inline(always)]
    fn slide_small(self, board: SmallBoard) -> Slides {
        vectorized!(self, simd => four_ways::slide_small(simd, board))
    }

    /// All four slides of `board`, computed with no table. Up to the tile 32768 that is slower than
    /// [`Board4x4::slide_all`], but it leaves the processor's caches free for the caller's own
    /// data, such as the weights of a large model.
    ///
    /// ```
    /// # use game2048_core::*;
    /// let board: Board4x4 = "65536 0 0 0/2 2 0 0/0 0 0 0/0 0 0 0".parse()?;
    /// assert_eq!(Kernel::best().slide_all(board).get(Direction::Left).points, 4);
    /// # Ok::<(), BoardError>(())
    /// ```
    #[inline(always)]
    pub fn slide_all(self, board: Board4x4) -> Slides {
        vectorized!(self, simd => four_ways::slide_all(u8x16::load_array(simd, board.0)))
    }
}

impl Board {
    /// Slides and merges the tiles, with no spawn. See [`Slide`] for an example. For several
    /// directions, [`slide_all`](Board::slide_all) is faster.
    #[inline(always)]
    #[must_use]
    pub fn slide(&self, direction: Direction) -> Slide {
        match &self.0 {
            Form::Small(small) => small.after(table::slide_all(*small).get(direction)),
            Form::Large(large) => large.slide(direction),
        }
    }

    /// All four slides at once. On a board of up to 4×4 they come from a
    /// [table](Board4x4#the-table), for about the price of one.
    ///
    /// ```
    /// # use game2048_core::*;
    /// let slides = "2 2 0/0 0 0".parse::<Board>()?.slide_all();
    /// assert_eq!(slides.get(Direction::Right).board.to_string(), "0 0 4/0 0 0");
    /// assert!(!slides.legal_moves().contains(Direction::Up));
    /// # Ok::<(), BoardError>(())
    /// ```
    #[inline(always)]
    pub fn slide_all(&self) -> Slides<Board> {
        match self.0 {
            Form::Small(small) => {
                table::slide_all(small).map(|cells| Board::from_corner(cells, small.size))
            }
            Form::Large(large) => large.slide_all(),
        }
    }

    /// The directions that change the board.
    ///
    /// ```
    /// # use game2048_core::*;
    /// assert!("2 4/4 2".parse::<Board>()?.legal_moves().is_empty());
    /// # Ok::<(), BoardError>(())
    /// ```
    pub fn legal_moves(&self) -> Directions {
        match &self.0 {
            Form::Small(small) => {
                at_baseline!(simd => neighbours::legal_moves(simd, &small.to_large()))
            }
            Form::Large(large) => large.legal_moves(),
        }
    }
}

impl SmallBoard {
    /// Gives `slide`, which is one of this board's, the board's size.
    #[inline(always)]
    fn after(self, slide: Slide<Board4x4>) -> Slide {
        slide.map(|cells| Board::from_corner(cells, self.size))
    }
}

impl LargeBoard {
    pub(crate) fn legal_moves(&self) -> Directions {
        at_baseline!(simd => neighbours::legal_moves(simd, self))
    }

    #[inline]
    pub(crate) fn slide(&self, direction: Direction) -> Slide {
        Kernel::best().slide_any_size(self, direction)
    }

    fn slide_all(self) -> Slides<Board> {
        Slides::new(Direction::ALL.map(|direction| self.slide(direction)))
    }
}

impl Board4x4 {
    /// All four slides at once, for about the price of one, from a [table](Board4x4#the-table).
    #[inline(always)]
    pub fn slide_all(self) -> Slides {
        table::slide_all(SmallBoard::classic(self))
    }

    /// The directions that change the board, as [`slide_all`](Board4x4::slide_all) gives them.
    ///
    /// ```
    /// # use game2048_core::*;
    /// assert!(Board4x4::from_u64(1).legal_moves().iter().eq([Direction::Down, Direction::Right]));
    /// ```
    #[inline]
    pub fn legal_moves(self) -> Directions {
        self.slide_all().legal
    }

    /// Slides and merges the tiles, with no spawn. For several directions, use
    /// [`slide_all`](Board4x4::slide_all).
    #[inline]
    #[must_use]
    pub fn slide(self, direction: Direction) -> Slide<Board4x4> {
        self.slide_all().get(direction)
    }
}

/// Slides a board whose tiles are too large for `four_ways`, as four separate slides with 64-bit
/// points.
#[cold]
fn slide_all_large(board: SmallBoard) -> Slides {
    board.to_large().slide_all().map(|after| Board4x4::from_words(&after.to_large().words))
}

/// Swaps the rows and the columns of a large board.
pub(crate) fn transposed(words: &Words) -> Words {
    at_baseline!(simd => any_size::transposed(simd, words))
}
