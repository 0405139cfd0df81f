//! Reads a zip by its whole directory. Its count of members may have overflowed, and their names may repeat.

use std::cell::RefCell;
use std::io::{self, BufReader, Read, SeekFrom};

use rawzip::{CompressionMethod, RECOMMENDED_BUFFER_SIZE, ReaderAt, ZipArchive, ZipArchiveEntryWayfinder, ZipLocator};

use super::archive::{Input, decode_name, refusal};
use crate::library::message::Trouble;
use crate::record::Charset;

/// Names that are enough to tell their charset by.
const SAMPLED_NAMES: usize = 2000;

#[derive(Clone, Copy)]
pub struct ZipMember {
    place: ZipArchiveEntryWayfinder,
    method: CompressionMethod,
    is_encrypted: bool,
}

impl ZipMember {
    /// As the directory claims.
    pub fn size(self) -> u64 {
        self.place.uncompressed_size_hint()
    }
}

struct Seeking<R>(RefCell<R>);

impl<R: Input> ReaderAt for Seeking<R> {
    fn read_at(&self, out: &mut [u8], offset: u64) -> io::Result<usize> {
        let mut input = self.0.borrow_mut();
        input.seek(SeekFrom::Start(offset))?;
        input.read(out)
    }
}

pub struct ZipIn<R>(ZipArchive<Seeking<R>>);

impl<R: Input> ZipIn<R> {
    pub fn new(mut input: R) -> io::Result<ZipIn<R>> {
        let len = input.seek(SeekFrom::End(0))?;
        let located =
            ZipLocator::new().locate_in_reader(Seeking(input.into()), &mut vec![0; RECOMMENDED_BUFFER_SIZE], len);
        located.map(ZipIn).map_err(|(_, error)| io::Error::other(error))
    }

    /// Its files, with their names.
    pub fn members(&self, encoding: Option<Charset>) -> io::Result<Vec<(String, ZipMember)>> {
        let mut buffer = vec![0; rawzip::MAX_CENTRAL_DIRECTORY_RECORD_SIZE];
        let mut entries = self.0.entries(&mut buffer);
        let mut members = Vec::new();
        while let Some(entry) = entries.next_entry().map_err(io::Error::other)? {
            let is_encrypted = entry.flags().is_encrypted();
            let member = ZipMember { place: entry.wayfinder(), method: entry.compression_method(), is_encrypted };
            members.extend((!entry.is_dir()).then(|| (entry.file_path().as_bytes().to_vec(), member)));
        }
        let names = members.iter().map(|(name, _)| &name[..]).filter(|name| str::from_utf8(name).is_err());
        let charset =
            std::cell::LazyCell::new(|| encoding.unwrap_or_else(|| Charset::detect(names.take(SAMPLED_NAMES))));
        Ok(members.iter().map(|(name, member)| (decode_name(name, || *charset), *member)).collect())
    }

    /// The checksum is checked on reading to the end.
    pub fn open(&self, member: ZipMember) -> io::Result<Box<dyn Read + '_>> {
        if member.is_encrypted {
            return Err(refusal(Trouble::NeedsPassword));
        }
        let entry = self.0.get_entry(member.place).map_err(io::Error::other)?;
        let packed =
            BufReader::with_capacity(member.place.compressed_size_hint().clamp(1, 1 << 16) as usize, entry.reader());
        let unpacked: Box<dyn Read> = match member.method {
            CompressionMethod::STORE => Box::new(packed),
            CompressionMethod::DEFLATE => Box::new(flate2::bufread::DeflateDecoder::new(packed)),
            CompressionMethod::DEFLATE64 => Box::new(deflate64::Deflate64Decoder::with_buffer(packed)),
            other => return Err(refusal(Trouble::UnknownCompression(other.to_string()))),
        };
        Ok(Box::new(entry.verifying_reader(unpacked)))
    }
}
