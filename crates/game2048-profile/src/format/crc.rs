//! CRC-32, as in zip and PNG.

/// That of `bytes`.
pub fn of(bytes: &[u8]) -> u32 {
    continued(0, bytes)
}

/// That of some bytes whose own is `sum`, followed by `bytes`.
#[cfg(not(target_family = "wasm"))]
pub fn continued(sum: u32, bytes: &[u8]) -> u32 {
    let mut hasher = crc32fast::Hasher::new_with_initial(sum);
    hasher.update(bytes);
    hasher.finalize()
}

/// The same, without the 16 kB of tables that the web page would have to download.
#[cfg(target_family = "wasm")]
pub fn continued(sum: u32, bytes: &[u8]) -> u32 {
    static ALGORITHM: crc::Crc<u32> = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);
    let mut digest = ALGORITHM.digest_with_initial((!sum).reverse_bits());
    digest.update(bytes);
    digest.finalize()
}
