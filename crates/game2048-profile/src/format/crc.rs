//! CRC-32, as in zip and PNG.

pub use crc32fast::hash as of;

/// Continues the checksum `sum` over `bytes`.
pub fn continued(sum: u32, bytes: &[u8]) -> u32 {
    let mut hasher = crc32fast::Hasher::new_with_initial(sum);
    hasher.update(bytes);
    hasher.finalize()
}
