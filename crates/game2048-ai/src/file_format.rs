//! What the coach's binary files share: a first line, a body, and a CRC-32 of both.

/// The most bytes that the first line of any of the coach's files can have, with its line feed.
/// [`Weights::check_first_line`](crate::Weights::check_first_line) needs no more of a file.
pub const MAX_FIRST_LINE_LEN: usize = 64;

/// The numbers that share one mask in [`Writer::masked`]. A mask of seven bits is a varint of one
/// byte.
const GROUP: usize = 7;

/// Why a weights file, a checkpoint or a solution cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FileError {
    /// The file is of another kind. The field is the name of the format that was expected.
    #[error("this is not a {0} file")]
    Foreign(&'static str),
    /// A later release wrote the file.
    #[error("a newer version of game2048 wrote this file")]
    Newer,
    /// The file's checksum or content is wrong.
    #[error("the file is damaged or cut short")]
    Damaged,
}

/// A kind of file, as its first line names it.
#[derive(Clone, Copy)]
pub(crate) struct Format {
    pub name: &'static str,
    /// The newest version of the format. All earlier ones can be read too.
    pub newest: u32,
}

impl Format {
    /// Checks the name and the version on the first line, and returns the version and what follows
    /// that line.
    pub fn after_first_line(self, bytes: &[u8]) -> Result<(u32, &[u8]), FileError> {
        let rest = bytes.strip_prefix(self.name.as_bytes()).ok_or(FileError::Foreign(self.name))?;
        let mut line = rest.iter().take(MAX_FIRST_LINE_LEN - self.name.len());
        let end = line.position(|&byte| byte == b'\n').ok_or(FileError::Damaged)?;
        let version = str::from_utf8(&rest[..end]).map_err(|_| FileError::Damaged)?;
        let version: u32 = version.trim().parse().map_err(|_| FileError::Damaged)?;
        if version > self.newest { Err(FileError::Newer) } else { Ok((version, &rest[end + 1..])) }
    }
}

/// Builds a file in memory.
pub(crate) struct Writer(pub Vec<u8>);

impl Writer {
    pub fn new(format: Format, version: u32) -> Writer {
        Writer(format!("{} {version}\n", format.name).into_bytes())
    }

    /// Writes a varint: seven bits a byte, the lowest first.
    pub fn number(&mut self, mut number: u64) {
        while number >= 0x80 {
            self.0.push(number as u8 | 0x80);
            number >>= 7;
        }
        self.0.push(number as u8);
    }

    pub fn float(&mut self, number: f32) {
        self.number(number.to_bits().into());
    }

    /// Writes numbers that are mostly zeros. Each run of zeros becomes a 0 and the run's length.
    pub fn sparse(&mut self, numbers: impl Iterator<Item = u32>) {
        let mut numbers = numbers.peekable();
        while let Some(number) = numbers.next() {
            self.number(number.into());
            if number == 0 {
                self.number(1 + std::iter::from_fn(|| numbers.next_if_eq(&0)).count() as u64);
            }
        }
    }

    /// Writes a sparse list of signed numbers.
    pub fn signed(&mut self, numbers: &[i16]) {
        self.sparse(numbers.iter().map(|&number| to_zigzag(number)));
    }

    /// Writes signed numbers among which zeros are scattered, in fewer bytes than
    /// [`Writer::signed`]. A sparse list has a mask for each group of numbers, with a bit for each
    /// that is not 0. Those numbers follow.
    pub fn masked(&mut self, numbers: &[i16]) {
        self.sparse(numbers.chunks(GROUP).map(|group| {
            group.iter().rev().fold(0, |mask, &number| mask << 1 | u32::from(number != 0))
        }));
        for &number in numbers.iter().filter(|&&number| number != 0) {
            self.number(to_zigzag(number).into());
        }
    }

    /// Appends the checksum, and returns the file.
    pub fn finish(mut self) -> Vec<u8> {
        self.0.extend(crc32fast::hash(&self.0).to_le_bytes());
        self.0
    }
}

/// Reads the body of a file whose first line and checksum are right.
pub(crate) struct Reader<'a> {
    pub version: u32,
    /// The part of the body that has not been read.
    rest: &'a [u8],
}

impl<'a> Reader<'a> {
    pub fn new(bytes: &'a [u8], format: Format) -> Result<Reader<'a>, FileError> {
        let (version, rest) = format.after_first_line(bytes)?;
        let (body, sum) = rest.split_last_chunk().ok_or(FileError::Damaged)?;
        // A fuzzer could never guess a checksum.
        let is_whole =
            cfg!(fuzzing) || crc32fast::hash(&bytes[..bytes.len() - 4]).to_le_bytes() == *sum;
        if is_whole { Ok(Reader { version, rest: body }) } else { Err(FileError::Damaged) }
    }

    #[inline]
    pub fn number<T: TryFrom<u64>>(&mut self) -> Result<T, FileError> {
        let mut number = 0;
        for (index, &byte) in self.rest.iter().enumerate().take(10) {
            number |= u64::from(byte & 0x7f) << (7 * index);
            if byte < 0x80 {
                self.rest = &self.rest[index + 1..];
                return T::try_from(number).map_err(|_| FileError::Damaged);
            }
        }
        Err(FileError::Damaged)
    }

    pub fn float(&mut self) -> Result<f32, FileError> {
        let number = f32::from_bits(self.number()?);
        if number.is_finite() { Ok(number) } else { Err(FileError::Damaged) }
    }

    /// Reads `count` numbers that [`Writer::signed`] wrote.
    pub fn signed(&mut self, count: usize) -> Result<Vec<i16>, FileError> {
        let mut numbers = vec![0; count];
        self.sparse(count, |index, code| numbers[index] = from_zigzag(code))?;
        Ok(numbers)
    }

    /// Reads `count` numbers that [`Writer::masked`] wrote.
    pub fn masked(&mut self, count: usize) -> Result<Vec<i16>, FileError> {
        let mut masks = vec![0; count.div_ceil(GROUP)];
        self.sparse(masks.len(), |group, mask| masks[group] = mask as u8)?;
        let mut numbers = vec![0; count];
        for (group, mut mask) in numbers.chunks_mut(GROUP).zip(masks) {
            while mask != 0 {
                let number = group.get_mut(mask.trailing_zeros() as usize);
                *number.ok_or(FileError::Damaged)? = from_zigzag(self.number()?);
                mask &= mask - 1;
            }
        }
        Ok(numbers)
    }

    /// Reads a sparse list of `count` numbers, and calls `set` with the index and value of each
    /// that is not 0.
    #[inline]
    pub fn sparse(
        &mut self,
        count: usize,
        mut set: impl FnMut(usize, u32),
    ) -> Result<(), FileError> {
        let mut index = 0;
        while index < count {
            index += match self.number()? {
                // The run's length is capped, so that a damaged one fails below and cannot
                // overflow.
                0 => self.number::<usize>()?.min(count + 1),
                number => {
                    set(index, number);
                    1
                }
            };
        }
        if index == count { Ok(()) } else { Err(FileError::Damaged) }
    }
}

/// Moves the sign to the lowest bit, so that small negative numbers make short varints too.
fn to_zigzag(number: i16) -> u32 {
    u32::from((number << 1 ^ number >> 15) as u16)
}

#[inline]
fn from_zigzag(code: u32) -> i16 {
    (code >> 1) as i16 ^ -(code as i16 & 1)
}
