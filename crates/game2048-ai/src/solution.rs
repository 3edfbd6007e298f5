//! The file of a solved game. A hint reads only one layer of it, so it is quick and needs little
//! memory.
//!
//! The file is a header, and then the layers from the last to the first, in the order in which the
//! solver values them. A layer holds the sorted keys of its afterstates, each with its value.

use std::{
    fmt,
    io::{self, Read, Seek, SeekFrom},
    sync::{
        Mutex, PoisonError,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
};

use game2048_core::{Board, FourChance, Size};

use crate::{
    file_format::{FileError, Format, Reader, Writer},
    geometry::{key_of, layer_of},
};

const FORMAT: Format = Format { name: "game2048-solution", newest: 1 };
/// The header is padded to this size, so that it can be written last and read first.
const HEADER_SIZE: usize = 8192;
/// The size of an entry: a `u32` key and an `f32` value.
const ENTRY_SIZE: usize = 8;

/// The size in bytes of a layer, including the checksum at its end.
fn layer_size(entries: usize) -> usize {
    entries * ENTRY_SIZE + 4
}

/// The header's fields that say which game a file solves.
fn identity(size: Size, chance: FourChance) -> [u64; 3] {
    [size.columns() as u64, size.rows() as u64, chance.percent().to_bits()]
}

pub(crate) struct SolutionWriter {
    header: Writer,
    bytes: Vec<u8>,
}

impl SolutionWriter {
    /// Starts a file whose layers have these numbers of `entries`, from the first layer up. The
    /// layers themselves must then be added from the last down.
    pub fn new(size: Size, chance: FourChance, entries: Vec<usize>) -> SolutionWriter {
        let mut header = Writer::new(FORMAT, FORMAT.newest);
        for number in identity(size, chance) {
            header.number(number);
        }
        header.number(entries.len() as u64);
        for &count in &entries {
            header.number(count as u64);
        }
        let mut bytes =
            Vec::with_capacity(HEADER_SIZE + entries.into_iter().map(layer_size).sum::<usize>());
        bytes.resize(HEADER_SIZE, 0);
        SolutionWriter { header, bytes }
    }

    pub fn add_layer(&mut self, keys: &[u32], values: &[f64]) {
        let start = self.bytes.len();
        for (key, &value) in keys.iter().zip(values) {
            self.bytes.extend_from_slice(
                [key.to_le_bytes(), (value as f32).to_le_bytes()].as_flattened(),
            );
        }
        self.bytes.extend(crc32fast::hash(&self.bytes[start..]).to_le_bytes());
    }

    pub fn finish(mut self, positions: u64, expected_score: f64) -> Vec<u8> {
        self.header.number(positions);
        self.header.number(expected_score.to_bits());
        self.header.0.resize(HEADER_SIZE - 4, 0);
        self.bytes[..HEADER_SIZE].copy_from_slice(&self.header.finish());
        self.bytes
    }
}

trait Source: Read + Seek + Send {}

impl<T: Read + Seek + Send> Source for T {}

/// The exact value of every reachable position, for one size and chance of a 4.
///
/// [`solve`](crate::solve) makes a solution's file, and has an example.
/// [`Coach::with_solution`](crate::Coach::with_solution) puts a solution to use.
pub struct Solution {
    /// How many positions play can reach, counting a board's rotations and reflections as one.
    pub positions: u64,
    /// The mean final score under best play.
    pub expected_score: f64,
    identity: [u64; 3],
    has_found_damage: AtomicBool,
    /// Each layer's offset and size.
    layers: Vec<(u64, usize)>,
    source: Mutex<Box<dyn Source>>,
}

impl fmt::Debug for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solution").field("positions", &self.positions).finish_non_exhaustive()
    }
}

impl Solution {
    /// Opens a file that [`solve`](crate::solve) made. Only its header and its length are checked
    /// here. The rest stays in `source`, and each part is read and checked when a coach needs it.
    ///
    /// # Errors
    /// If `source` is damaged, or is not the solution for `size` and `chance`.
    pub fn open(
        mut source: impl Read + Seek + Send + 'static,
        size: Size,
        chance: FourChance,
    ) -> Result<Solution, FileError> {
        let mut bytes = vec![0; HEADER_SIZE];
        source.read_exact(&mut bytes).map_err(|_| FileError::Damaged)?;
        let mut header = Reader::new(&bytes, FORMAT)?;
        let found: [u64; 3] = [header.number()?, header.number()?, header.number()?];
        let length = source.seek(SeekFrom::End(0)).map_err(|_| FileError::Damaged)?;
        // The first layer is at the end, so the offsets count back, and must arrive at the header.
        let mut layers = Vec::new();
        let mut offset = length;
        for _ in 0..header.number::<u16>()? {
            let size = layer_size(header.number::<u32>()?.min(1 << 24) as usize);
            offset = offset.checked_sub(size as u64).ok_or(FileError::Damaged)?;
            layers.push((offset, size));
        }
        let positions = header.number()?;
        let expected_score = f64::from_bits(header.number()?);
        if found != identity(size, chance) || offset != HEADER_SIZE as u64 {
            return Err(FileError::Damaged);
        }
        Ok(Solution {
            positions,
            expected_score,
            identity: found,
            has_found_damage: AtomicBool::new(false),
            layers,
            source: Mutex::new(Box::new(source)),
        })
    }

    /// Whether a coach has run into a part of the file that is damaged or cannot be read. The coach
    /// then falls back on its heuristic search for that board.
    pub fn has_found_damage(&self) -> bool {
        self.has_found_damage.load(Relaxed)
    }

    /// The value of each move; `None` under other rules, if play from an opening cannot reach
    /// `board`, or if its layer is damaged.
    pub(crate) fn values(&self, board: Board, chance: FourChance) -> Option<[Option<f64>; 4]> {
        if identity(board.size(), chance) != self.identity {
            return None;
        }
        self.look_up(board).inspect_err(|_| self.has_found_damage.store(true, Relaxed)).ok()?
    }

    fn look_up(&self, board: Board) -> io::Result<Option<[Option<f64>; 4]>> {
        let Some(&(offset, size)) = self.layers.get(layer_of(board)) else { return Ok(None) };
        let mut bytes = vec![0; size];
        let mut source = self.source.lock().unwrap_or_else(PoisonError::into_inner);
        source.seek(SeekFrom::Start(offset))?;
        source.read_exact(&mut bytes)?;
        drop(source);
        let (entries, sum) = bytes.split_at(size - 4);
        if crc32fast::hash(entries).to_le_bytes() != sum {
            return Err(io::Error::other(FileError::Damaged));
        }

        // A slide keeps the sum of the tiles, so all four results are in this board's layer.
        let entries = entries.as_chunks::<4>().0.as_chunks::<2>().0;
        let mut values = [None; 4];
        for direction in board.legal_moves().iter() {
            let slide = board.slide(direction);
            let find =
                |key| entries.binary_search_by_key(&key, |[key, _]| u32::from_le_bytes(*key)).ok();
            let Some(index) = key_of(slide.board).and_then(find) else { return Ok(None) };
            values[direction as usize] =
                Some(slide.points as f64 + f64::from(f32::from_le_bytes(entries[index][1])));
        }
        Ok(Some(values))
    }
}
