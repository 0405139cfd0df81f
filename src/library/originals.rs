//! Users' files, byte for byte. This is the truth from which everything else is rebuilt.

use serde::{Deserialize, Serialize};

use super::sealed::{Damaged, seal, unseal};

/// Every later release must go on reading this format.
const FORMAT: u8 = 1;

/// The files of one chunk.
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

    pub fn write(&self) -> Vec<u8> {
        let lz4 = lz4_flex::block::compress(&self.bytes);
        let paths: usize = self.files.iter().map(|(path, _)| path.len() + 8).sum();
        seal(FORMAT, &Stored { files: (&self.files).into(), lz4: &lz4 }, lz4.len() + paths + 16)
    }

    pub fn read(stored: &[u8]) -> Result<Originals, Damaged> {
        let Stored { files, lz4 } = unseal(FORMAT, stored)?;
        let bytes =
            lz4_flex::block::decompress(lz4, files.last().map_or(0, |last| last.1 as usize)).map_err(|_| Damaged)?;
        Ok(Originals { files: files.into_owned(), bytes })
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
        assert_eq!(Originals::read(&stored), Ok(originals));
        for at in 0..stored.len() {
            let mut damaged = stored.clone();
            damaged[at] ^= 4;
            assert_eq!(Originals::read(&damaged), Err(Damaged));
            assert_eq!(Originals::read(&stored[..at]), Err(Damaged));
        }
    }
}
