//! Stored bytes that tell when they are damaged.

use xxhash_rust::xxh3::xxh3_64_with_seed;

/// Appends a hash of the bytes and of their format's number.
pub fn add_checksum(format: u64, bytes: &[u8]) -> Vec<u8> {
    [bytes, &xxh3_64_with_seed(bytes, format).to_le_bytes()].concat()
}

/// What [`add_checksum`] was given, unless it is damaged or of another format.
pub fn checked(format: u64, stored: &[u8]) -> Option<&[u8]> {
    let (bytes, &checksum) = stored.split_last_chunk()?;
    (xxh3_64_with_seed(bytes, format).to_le_bytes() == checksum).then_some(bytes)
}
