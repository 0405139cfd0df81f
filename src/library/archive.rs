//! Finds the game files in whatever was dropped: zip, tar, tgz and 7z, also inside each other.

use std::io::{self, BufReader, Cursor, Read, Seek};

use flate2::bufread::MultiGzDecoder;

use super::ImportOptions;
use crate::record::{Cause, Charset, limits, split_ending};

/// Archives inside archives, the outermost included.
pub const MAX_ARCHIVE_DEPTH: usize = 4;
/// An archive may unpack to this many times its own size, plus the size limit of one file.
pub const MAX_UNPACKED_RATIO: u64 = 100;
/// The memory that a 7z archive may ask for.
const SEVEN_Z_KILOBYTES: usize = 1 << 20;

/// Something that was met on the way.
pub enum Item<'a> {
    File(&'a str, &'a [u8]),
    Problem(&'a str, String),
    /// A file with some other ending.
    Other,
}

pub trait Input: Read + Seek {}
impl<T: Read + Seek> Input for T {}

/// What operating systems and tools leave lying about.
pub fn is_litter(path: &str) -> bool {
    path.split('/').any(|part| {
        part.starts_with("._")
            || matches!(part, "__MACOSX" | ".DS_Store" | ".git" | ".svn" | ".Trashes" | "Thumbs.db" | "desktop.ini")
    })
}

pub fn is_archive_name(path: &str) -> bool {
    let (_, ending) = split_ending(path);
    ["zip", "tar", "tgz", "gz", "7z", "rar", "bz2", "xz"].iter().any(|known| known.eq_ignore_ascii_case(ending))
}

pub struct Walker<'a> {
    pub options: &'a ImportOptions,
    pub take: &'a mut dyn FnMut(Item),
    /// Bytes that the outermost archive may still unpack to.
    allowance: u64,
    buffer: Vec<u8>,
}

fn refusal(text: impl Into<String>) -> io::Error {
    io::Error::new(io::ErrorKind::QuotaExceeded, text.into())
}

impl<'a> Walker<'a> {
    pub fn new(options: &'a ImportOptions, take: &'a mut dyn FnMut(Item)) -> Walker<'a> {
        Walker { options, take, allowance: 0, buffer: Vec::new() }
    }

    /// Goes through a file or an archive. The paths of an archive's members start with `prefix`.
    pub fn walk(&mut self, path: &str, prefix: &str, input: &mut dyn Input, len: u64) {
        self.allowance = len.saturating_mul(MAX_UNPACKED_RATIO) + limits::FILE_BYTES as u64;
        self.open_or_report(path, prefix, input, len, 0);
    }

    fn open_or_report(&mut self, path: &str, prefix: &str, input: &mut dyn Input, len: u64, depth: usize) {
        if let Err(error) = self.open(path, prefix, input, len, depth) {
            self.report(path, &error);
        }
    }

    fn report(&mut self, path: &str, error: &io::Error) {
        let is_refusal = error.kind() == io::ErrorKind::QuotaExceeded;
        let text = if is_refusal { error.to_string() } else { format!("it is damaged or cannot be read ({error})") };
        (self.take)(Item::Problem(path, text));
    }

    fn open(&mut self, path: &str, prefix: &str, input: &mut dyn Input, len: u64, depth: usize) -> io::Result<()> {
        let head = head(input)?;
        input.rewind()?;
        match &head[..] {
            _ if depth >= MAX_ARCHIVE_DEPTH => {
                Err(refusal(format!("it is past the nesting limit of {MAX_ARCHIVE_DEPTH} archives")))
            }
            [b'P', b'K', 3 | 5, ..] => self.zip(prefix, input, depth),
            [b'7', b'z', 0xbc, 0xaf, ..] => self.seven_z(prefix, input, depth),
            [0x1f, 0x8b, ..] => self.gzip(path, prefix, input, depth),
            _ if is_tar(&head, path) => self.tar(prefix, input, depth),
            [b'R', b'a', b'r', b'!', ..] | [b'B', b'Z', b'h', ..] | [0xfd, b'7', b'z', b'X', ..] => {
                Err(refusal("rar, bzip2 and xz archives are not read; unpack it and drop the folder"))
            }
            _ => self.file(path, input, len),
        }
    }

    fn file(&mut self, path: &str, input: &mut dyn Read, len: u64) -> io::Result<()> {
        let bytes = self.read(input, len)?;
        (self.take)(Item::File(path, &bytes));
        self.buffer = bytes;
        Ok(())
    }

    /// `len` is only a claim, so the limit is checked again.
    fn read(&mut self, input: &mut dyn Read, len: u64) -> io::Result<Vec<u8>> {
        let (mut bytes, limit) = (std::mem::take(&mut self.buffer), limits::FILE_BYTES as u64);
        bytes.clear();
        if len <= limit {
            bytes.reserve(len as usize + 1);
            input.take(limit + 1).read_to_end(&mut bytes)?;
        }
        if len.max(bytes.len() as u64) > limit {
            return Err(refusal(Cause::TooLarge.to_string()));
        }
        Ok(bytes)
    }

    fn spend(&mut self, len: u64) -> io::Result<()> {
        let left = self.allowance.checked_sub(len);
        self.allowance = left.unwrap_or(0);
        let limit = || {
            format!(
                "it is past the limit on unpacked size: {} MB plus {MAX_UNPACKED_RATIO} times its own",
                limits::FILE_BYTES >> 20
            )
        };
        left.map(drop).ok_or_else(|| refusal(limit()))
    }

    /// The path of a member, if it is worth reading.
    fn wanted(&mut self, prefix: &str, name: &str) -> Option<String> {
        let path = format!("{prefix}{}", name.replace('\\', "/").trim_start_matches("./"));
        if is_litter(&path) {
            return None;
        }
        if !self.options.wants(&path) {
            (self.take)(Item::Other);
            return None;
        }
        Some(path)
    }

    fn member(&mut self, path: &str, input: &mut dyn Read, len: u64, depth: usize) {
        let mut input = input.take(len);
        let outcome = match is_archive_name(path) {
            true => self.read(&mut input, len).map(|bytes| {
                self.open_or_report(path, &format!("{path}/"), &mut Cursor::new(bytes), len, depth + 1);
            }),
            false => self.read(&mut input, len).and_then(|bytes| {
                // A zip's checksum is only checked on reading past the end.
                if (bytes.len() as u64) < len || input.into_inner().read(&mut [0])? > 0 {
                    return Err(io::Error::other("the archive breaks off here"));
                }
                (self.take)(Item::File(path, &bytes));
                self.buffer = bytes;
                Ok(())
            }),
        };
        outcome.unwrap_or_else(|error| self.report(path, &error));
    }

    fn name(&self, raw: &[u8], charset: impl FnOnce() -> Charset) -> String {
        str::from_utf8(raw)
            .map_or_else(|_| self.options.encoding.unwrap_or_else(charset).decode(raw).0.into_owned(), str::to_owned)
    }

    fn gzip(&mut self, path: &str, prefix: &str, input: &mut dyn Input, depth: usize) -> io::Result<()> {
        let mut unpacked =
            BufReader::with_capacity(1 << 18, MultiGzDecoder::new(BufReader::with_capacity(1 << 16, input)));
        let head = head(&mut unpacked)?;
        let (inner, _) = split_ending(path);
        let (is_tar, mut whole) = (is_tar(&head, inner), Cursor::new(head).chain(unpacked));
        if is_tar {
            return self.tar(prefix, &mut whole, depth);
        }
        let bytes = self.read(&mut whole, 0)?;
        self.spend(bytes.len() as u64).map(|()| (self.take)(Item::File(inner, &bytes)))
    }

    fn tar(&mut self, prefix: &str, input: &mut dyn Read, depth: usize) -> io::Result<()> {
        // The tar reader takes long names and extended headers in by itself, so they too must be bounded.
        for entry in tar::Archive::new(input.take(self.allowance.saturating_mul(2))).entries()? {
            let mut entry = entry?;
            let len = entry.size();
            self.spend(len + 512)?;
            if entry.header().entry_type().is_file() {
                let name = self.name(&entry.path_bytes(), || Charset::detect(&entry.path_bytes()));
                self.wanted(prefix, &name).into_iter().for_each(|path| self.member(&path, &mut entry, len, depth));
            }
        }
        Ok(())
    }

    fn zip(&mut self, prefix: &str, input: &mut dyn Input, depth: usize) -> io::Result<()> {
        let mut archive = zip::ZipArchive::new(input)?;
        let members =
            (0..archive.len()).map(|at| archive.by_index_data(at).map(|data| (data.name_raw().to_vec(), data.size())));
        let members = members.collect::<Result<Vec<_>, _>>()?;
        // One name is too short to tell its charset by.
        let charset = std::cell::LazyCell::new(|| {
            Charset::detect(&members.iter().take(2000).flat_map(|member| &member.0).copied().collect::<Vec<_>>())
        });
        for (at, (raw, len)) in members.iter().enumerate().filter(|(_, (raw, _))| !raw.ends_with(b"/")) {
            let Some(path) = self.wanted(prefix, &self.name(raw, || *charset)) else { continue };
            // A member past the size limit is refused unread, and costs nothing.
            self.spend(if *len > limits::FILE_BYTES as u64 { 0 } else { *len })?;
            match archive.by_index(at) {
                Ok(mut member) => self.member(&path, &mut member, *len, depth),
                Err(error) => self.report(&path, &error.into()),
            }
        }
        Ok(())
    }

    fn seven_z(&mut self, prefix: &str, input: &mut dyn Input, depth: usize) -> io::Result<()> {
        use sevenz_rust2::{ArchiveReader, Error, Password};
        let explain = |error: Error| match error {
            Error::UnsupportedCompressionMethod(method) if method.contains("AES") => {
                refusal("it needs a password; unpack it and drop the folder")
            }
            error => io::Error::other(error.to_string()),
        };
        let mut archive =
            ArchiveReader::new_with_memory_limit(input, Password::empty(), SEVEN_Z_KILOBYTES).map_err(explain)?;
        archive.set_thread_count(1);
        self.spend(archive.archive().files.iter().fold(0, |sum, entry| entry.size().saturating_add(sum)))?;
        let each = |entry: &sevenz_rust2::ArchiveEntry, input: &mut dyn Read| {
            if let Some(path) = (!entry.is_directory()).then(|| self.wanted(prefix, entry.name())).flatten() {
                self.member(&path, input, entry.size(), depth);
            }
            // Members of a solid archive follow each other in one stream.
            io::copy(input, &mut io::sink())?;
            Ok(true)
        };
        archive.for_each_entries(each).map_err(explain)
    }
}

fn head(input: &mut dyn Read) -> io::Result<Vec<u8>> {
    let mut head = Vec::with_capacity(512);
    input.take(512).read_to_end(&mut head).map(|_| head)
}

/// The oldest tar files have no magic word.
fn is_tar(head: &[u8], path: &str) -> bool {
    head.get(257..262) == Some(b"ustar") && head.contains(&0) || head.len() == 512 && path.ends_with(".tar")
}
