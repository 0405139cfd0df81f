//! Stored bytes with a format number and a checksum.

use serde::{Deserialize, Serialize};

/// Stored bytes are damaged, or of another format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Damaged;

/// The value in postcard's encoding, then the format's byte, then the CRC-32 of both.
pub fn seal(format: u8, value: &impl Serialize, capacity: usize) -> Vec<u8> {
    let mut bytes = postcard::to_extend(value, Vec::with_capacity(capacity)).expect("writing to memory cannot fail");
    bytes.push(format);
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    bytes
}

pub fn unseal<'a, T: Deserialize<'a>>(format: u8, bytes: &'a [u8]) -> Result<T, Damaged> {
    let (body, &checksum) = bytes.split_last_chunk().ok_or(Damaged)?;
    match body.split_last() {
        Some((&found, value)) if found == format && crc32fast::hash(body).to_le_bytes() == checksum => {
            postcard::from_bytes(value).map_err(|_| Damaged)
        }
        _ => Err(Damaged),
    }
}
