//! What the coach has learned about 4×4.

use std::{
    fmt,
    sync::{Arc, LazyLock},
};

use crate::{
    FileError,
    network::{self, Network},
};

/// The built-in network. `docs/coach-design.md` has the command that trained it.
static BUILT_IN: LazyLock<Network> = LazyLock::new(|| {
    Network::from_bytes(include_bytes!("../coach.weights")).expect("a test reads the same bytes")
});

/// The trained network that a coach uses on 4×4. Clones share one copy.
///
/// The default is the built-in weights, which are unpacked once, when they are first needed.
#[derive(Clone)]
pub struct Weights(Source);

#[derive(Clone)]
enum Source {
    /// The built-in weights. Only `default` names [`BUILT_IN`], so a program that never calls it is
    /// linked without them.
    BuiltIn(&'static LazyLock<Network>),
    Loaded(Arc<Network>),
}

impl Default for Weights {
    fn default() -> Weights {
        Weights(Source::BuiltIn(&BUILT_IN))
    }
}

impl Weights {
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

    pub(crate) fn from_network(network: Network) -> Weights {
        Weights(Source::Loaded(Arc::new(network)))
    }

    pub(crate) fn network(&self) -> &Network {
        match &self.0 {
            Source::BuiltIn(network) => network,
            Source::Loaded(network) => network,
        }
    }
}

/// Prints where the weights come from, and not the millions of numbers.
impl fmt::Debug for Weights {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self.0 {
            Source::BuiltIn(_) => "Weights(built in)",
            Source::Loaded(_) => "Weights(loaded)",
        })
    }
}
