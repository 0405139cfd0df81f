//! Users' files, byte for byte. This is the truth from which everything else is rebuilt.

use serde::{Deserialize, Serialize};

/// Every later release must go on reading this format.
const FORMAT: u8 = 1;

/// The files of one segment.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Originals {
    /// Each file's path, and where it ends in `bytes`.
    files: Vec<(String, u32)>,
    bytes: Vec<u8>,
}

#[derive(Serialize, Deserialize)]
struct Stored<'a> {
    files: std::borrow::Cow<'a, [(String, u32)]>,
    #[serde(with = "serde_bytes")]
    lz4: &'a [u8],
}

impl Originals {
    pub fn push(&mut self, path: &str, bytes: &[u8]) {
        self.bytes.extend_from_slice(bytes);
        self.files.push((path.to_owned(), self.bytes.len() as u32));
    }

    pub fn get(&self, slot: usize) -> Option<(&str, &[u8])> {
        let (path, end) = self.files.get(slot)?;
        let start = slot.checked_sub(1).map_or(0, |before| self.files[before].1);
        Some((path, self.bytes.get(start as usize..*end as usize)?))
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &[u8])> {
        (0..self.files.len()).map_while(|slot| self.get(slot))
    }

    /// The bytes of all its files.
    pub fn size(&self) -> usize {
        self.bytes.len()
    }

    /// In postcard's encoding, then the format's byte, then the CRC-32 of both.
    pub fn write(&self) -> Vec<u8> {
        let lz4 = lz4_flex::block::compress(&self.bytes);
        let paths: usize = self.files.iter().map(|(path, _)| path.len() + 8).sum();
        let stored = Stored { files: (&self.files).into(), lz4: &lz4 };
        let mut bytes = Vec::with_capacity(lz4.len() + paths + 32);
        postcard::to_extend(&stored, &mut bytes).expect("writing to memory cannot fail");
        bytes.push(FORMAT);
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        bytes
    }

    /// `None` if they are damaged.
    pub fn read(stored: &[u8]) -> Option<Originals> {
        let (body, &checksum) = stored.split_last_chunk()?;
        let value = body.strip_suffix(&[FORMAT]).filter(|_| crc32fast::hash(body).to_le_bytes() == checksum)?;
        let Stored { files, lz4 } = postcard::from_bytes(value).ok()?;
        let bytes = lz4_flex::block::decompress(lz4, files.last().map_or(0, |last| last.1 as usize)).ok()?;
        Some(Originals { files: files.into_owned(), bytes })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn files_read_back_and_any_damage_is_noticed() {
        let mut originals = Originals::default();
        originals.push("a/碁.sgf", b"(;B[aa])");
        originals.push("empty.sgf", b"");
        let stored = originals.write();
        assert_eq!(Originals::read(&stored), Some(originals));
        for at in 0..stored.len() {
            let mut damaged = stored.clone();
            damaged[at] ^= 4;
            assert_eq!(Originals::read(&damaged), None);
            assert_eq!(Originals::read(&stored[..at]), None);
        }
    }
}
