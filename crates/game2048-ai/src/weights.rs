//! What the coach has learned about one board.

use std::{
    fmt,
    sync::{Arc, LazyLock},
};

use game2048_core::Size;

use crate::{
    FileError,
    network::{self, Arena, Network},
};

/// The built-in networks, in the order of [`Arena::ALL`]. `docs/coach-design.md` has the commands
/// that trained them.
static BUILT_IN: [LazyLock<Network>; 4] = [
    LazyLock::new(|| unpack(include_bytes!("../weights/4x4.weights"))),
    LazyLock::new(|| unpack(include_bytes!("../weights/4x3.weights"))),
    LazyLock::new(|| unpack(include_bytes!("../weights/3x3.weights"))),
    LazyLock::new(|| unpack(include_bytes!("../weights/4x2.weights"))),
];

fn unpack(bytes: &[u8]) -> Network {
    Network::from_bytes(bytes).expect("a test reads the same bytes")
}

/// The trained network that a coach uses on one board, and on its transposed twin. Clones share one
/// copy.
///
/// The default is the built-in weights for 4×4. Built-in weights are unpacked once, when they are
/// first needed.
#[derive(Clone)]
pub struct Weights {
    arena: Arena,
    source: Source,
}

#[derive(Clone)]
enum Source {
    /// Only `built_in` names [`BUILT_IN`], so a program that never calls it is linked without them.
    BuiltIn(&'static LazyLock<Network>),
    Loaded(Arc<Network>),
}

impl Default for Weights {
    fn default() -> Weights {
        Weights::built_in(Arena::FourByFour)
    }
}

impl Weights {
    /// The boards that have weights: 4×4, 4×3, 3×3 and 4×2.
    pub const SIZES: [Size; 4] = [
        Arena::FourByFour.size(),
        Arena::FourByThree.size(),
        Arena::ThreeByThree.size(),
        Arena::FourByTwo.size(),
    ];

    /// The one of [`Weights::SIZES`] whose weights serve `size`: itself, or its transposed twin.
    pub fn size_for(size: Size) -> Option<Size> {
        Arena::of(size).map(Arena::size)
    }

    /// The board that these weights are for: one of [`Weights::SIZES`].
    pub fn size(&self) -> Size {
        self.arena.size()
    }

    /// Reads the contents of a file that `game2048 train` wrote, in any release.
    ///
    /// # Errors
    /// If the file is of another kind, is damaged, or is from a newer release.
    pub fn from_bytes(bytes: &[u8]) -> Result<Weights, FileError> {
        Network::from_bytes(bytes).map(Weights::from_network)
    }

    /// Returns the contents of a weights file, which [`Weights::from_bytes`] reads.
    pub fn to_bytes(&self) -> Vec<u8> {
        self.network().to_bytes()
    }

    /// Checks that a file claims to hold weights, so that a large file of another kind need not be
    /// read. `start` is the file's first [`MAX_FIRST_LINE_LEN`](crate::MAX_FIRST_LINE_LEN) bytes.
    ///
    /// # Errors
    /// If the file is of another kind, a newer release wrote it, or its first line is damaged.
    pub fn check_first_line(start: &[u8]) -> Result<(), FileError> {
        network::FORMAT.after_first_line(start).map(drop)
    }

    pub(crate) fn built_in(arena: Arena) -> Weights {
        Weights { arena, source: Source::BuiltIn(&BUILT_IN[arena as usize]) }
    }

    pub(crate) fn from_network(network: Network) -> Weights {
        Weights { arena: network.arena(), source: Source::Loaded(Arc::new(network)) }
    }

    pub(crate) fn arena(&self) -> Arena {
        self.arena
    }

    pub(crate) fn network(&self) -> &Network {
        match &self.source {
            Source::BuiltIn(network) => network,
            Source::Loaded(network) => network,
        }
    }
}

/// Prints where the weights come from, and not the millions of numbers.
impl fmt::Debug for Weights {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let source = match self.source {
            Source::BuiltIn(_) => "built in",
            Source::Loaded(_) => "loaded",
        };
        write!(f, "Weights({}, {source})", self.size())
    }
}
