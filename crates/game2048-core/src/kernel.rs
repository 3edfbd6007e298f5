//! Picks the routine for a slide, and its vector instructions, at run time.
//!
//! | Routine      | Does                                      | A lane is                    |
//! | ------------ | ----------------------------------------- | ---------------------------- |
//! | `table`      | slides a 4×4 board in all four directions | (it looks lines up)          |
//! | `four_ways`  | slides it four ways with no table         | one of its 16 directed lines |
//! | `one_way`    | slides a board up to 4×4 in one direction | one of up to 4 lines         |
//! | `any_size`   | slides any board in one direction         | one of up to 8 lines         |
//! | `neighbours` | finds the legal moves of any board        | a cell                       |
//! | `new_tile`   | adds a tile to a 4×4 board                | a cell                       |
//! | `in_play`    | `new_tile` and `four_ways` in one call    |                              |
//!
//! A *line* is a row or a column, and its *wall* is the end that tiles slide towards.
//!
//! `four_ways`, `one_way` and [`Batch`](crate::Batch) slide by arranging cells for `line`, which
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
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
mod one_way;
pub(crate) mod ops;
mod table;

#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
use fearless_simd::Level;
use fearless_simd::{prelude::*, u8x16};

use crate::{Board, Board4x4, Direction, Directions, Slide, Slides};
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
/// [`Board::slide`] picks the best on each call. In a hot loop, pick it once:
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
        match self.0 {
            #[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
            Backend::Vector(simd) if board.size.columns().max(board.size.rows()) <= 4 => simd
                .vectorize(
                    #[inline(always)]
                    || one_way::slide(simd, board, direction),
                ),
            _ => self.slide_any_size(board, direction),
        }
    }

    #[inline]
    fn slide_any_size(self, board: &Board, direction: Direction) -> Slide {
        type Routine = fn(Kernel, &Board, Direction) -> Slide;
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
        board: &Board,
        direction: Direction,
    ) -> Slide {
        vectorized!(self, simd => any_size::slide::<_, N, ACROSS>(simd, board, direction))
    }

    /// The legal moves of `board`, which must have no [`Tile::MAX`](crate::Tile::MAX).
    #[inline(always)]
    pub(crate) fn legal_moves(self, board: Board4x4) -> Directions {
        vectorized!(self, simd => four_ways::legal_moves(u8x16::load_array(simd, board.0)))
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
    /// Slides and merges the tiles, with no spawn. See [`Slide`] for an example.
    #[inline]
    #[must_use]
    pub fn slide(&self, direction: Direction) -> Slide {
        Kernel::best().slide(self, direction)
    }

    /// The directions that change the board.
    ///
    /// ```
    /// # use game2048_core::*;
    /// assert!("2 4/4 2".parse::<Board>()?.legal_moves().is_empty());
    /// # Ok::<(), BoardError>(())
    /// ```
    pub fn legal_moves(&self) -> Directions {
        at_baseline!(simd => neighbours::legal_moves(simd, self))
    }
}

impl Board4x4 {
    /// All four slides at once, for about the price of one, from a [table](Board4x4#the-table).
    #[inline(always)]
    pub fn slide_all(self) -> Slides {
        table::slide_all(self)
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
fn slide_all_large(board: Board4x4) -> Slides {
    Slides::new(Direction::ALL.map(|direction| {
        let slide = Kernel(Backend::Portable).slide_any_size(&board.into(), direction);
        let board = Board4x4::from_words(&slide.board.words);
        Slide { board, points: slide.points, moved: slide.moved }
    }))
}
