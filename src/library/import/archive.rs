//! Finds the game files in whatever was dropped: zip, tar, tgz and 7z, also inside each other.

use std::io::{self, BufReader, Cursor, Read, Seek};

use super::gunzip::{self, Gunzip};
use super::zip_in::ZipIn;

use crate::library::message::{MAX_ARCHIVE_DEPTH, MAX_UNPACKED_RATIO, Trouble};
use crate::library::options::{ImportOptions, is_archive_name};
use crate::record::{Charset, limits, split_ending};

/// The memory that a 7z archive may ask for.
const SEVEN_Z_KILOBYTES: usize = 1 << 20;

/// Something that was met on the way.
pub enum Item<'a> {
    File(&'a str, &'a [u8]),
    Problem(&'a str, Trouble),
    /// A backup, by how the paths of its files start. Those that have not been met yet are passed over.
    Backup(&'a str),
    /// An archive has turned out to be damaged, so its files cannot be trusted. This is how their paths start.
    Spoiled(&'a str),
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

/// The file that makes its folder a backup.
pub const BACKUP_CONTENTS: &str = "katachi-backup.json";

/// For the path of that file, what comes before its name.
pub fn backup_folder(path: &str) -> Option<&str> {
    path.strip_suffix(BACKUP_CONTENTS).filter(|folder| (folder.is_empty() || folder.ends_with('/')) && !is_litter(path))
}

pub struct Walker<'a> {
    options: &'a ImportOptions,
    take: &'a mut dyn FnMut(Item),
    /// Without this, a backup is read like any folder.
    pub finds_backups: bool,
    backups: Vec<String>,
    /// Bytes that the outermost archive may still unpack to.
    allowance: u64,
    buffer: Vec<u8>,
}

pub(super) fn refusal(trouble: Trouble) -> io::Error {
    io::Error::other(trouble)
}

impl<'a> Walker<'a> {
    pub fn new(options: &'a ImportOptions, take: &'a mut dyn FnMut(Item)) -> Walker<'a> {
        Walker { options, take, finds_backups: false, backups: Vec::new(), allowance: 0, buffer: Vec::new() }
    }

    /// Goes through a file or an archive. An archive inside a folder lends its path to its members.
    pub fn walk(&mut self, path: &str, input: &mut dyn Input, len: u64) {
        self.allowance = len.saturating_mul(MAX_UNPACKED_RATIO) + limits::FILE_BYTES as u64;
        if let Err(error) = self.open(path, &member_prefix(path), input, len, 0) {
            self.report(path, &error);
        }
    }

    fn report(&mut self, path: &str, error: &io::Error) {
        let refusal = error.get_ref().and_then(|cause| cause.downcast_ref()).cloned();
        (self.take)(Item::Problem(path, refusal.unwrap_or_else(|| Trouble::Damaged(error.to_string()))));
    }

    fn open(&mut self, path: &str, prefix: &str, input: &mut dyn Input, len: u64, depth: usize) -> io::Result<()> {
        let head = head(input)?;
        input.rewind()?;
        match &head[..] {
            _ if depth >= MAX_ARCHIVE_DEPTH => Err(refusal(Trouble::NestedTooDeep)),
            [b'P', b'K', 3 | 5, ..] => self.zip(prefix, input, depth),
            [b'7', b'z', 0xbc, 0xaf, ..] => self.seven_z(prefix, input, depth),
            _ if head.starts_with(&gunzip::MAGIC) => self.gzip(path, prefix, input, depth),
            _ if is_tar(&head, path) => self.tar(prefix, input, depth),
            [b'R', b'a', b'r', b'!', ..] | [b'B', b'Z', b'h', ..] | [0xfd, b'7', b'z', b'X', ..] => {
                Err(refusal(Trouble::UnknownArchive))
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
        let limit = limits::FILE_BYTES as u64;
        let mut bytes = std::mem::take(&mut self.buffer);
        bytes.clear();
        if len <= limit {
            bytes.reserve(len as usize + 1);
            input.take(limit + 1).read_to_end(&mut bytes)?;
        }
        if len.max(bytes.len() as u64) > limit {
            return Err(refusal(Trouble::TooLarge));
        }
        Ok(bytes)
    }

    fn spend(&mut self, len: u64) -> io::Result<()> {
        let left = self.allowance.checked_sub(len);
        self.allowance = left.unwrap_or(0);
        left.map(drop).ok_or_else(|| refusal(Trouble::UnpacksTooLarge))
    }

    /// The path of a member, if it is worth reading.
    fn wanted(&mut self, prefix: &str, name: &str) -> Option<String> {
        let path = member_path(prefix, name);
        self.note_backup(&path);
        if is_litter(&path) || self.backups.iter().any(|folder| path.starts_with(folder)) {
            return None;
        }
        if !self.options.wants(&path) {
            (self.take)(Item::Other);
            return None;
        }
        Some(path)
    }

    fn note_backup(&mut self, path: &str) {
        if let Some(folder) = backup_folder(path).filter(|_| self.finds_backups)
            && !self.backups.iter().any(|known| known == folder)
        {
            self.backups.push(folder.to_owned());
            (self.take)(Item::Backup(folder));
        }
    }

    fn member(&mut self, path: &str, input: &mut dyn Read, len: u64, depth: usize) {
        if let Err(error) = self.read_member(path, input, len, depth) {
            self.report(path, &error);
        }
    }

    fn read_member(&mut self, path: &str, input: &mut dyn Read, len: u64, depth: usize) -> io::Result<()> {
        let bytes = self.read(&mut input.take(len), len)?;
        if is_archive_name(path) {
            return self.open(path, &format!("{path}/"), &mut Cursor::new(bytes), len, depth + 1);
        }
        // A zip's checksum is only checked on reading past the end.
        if (bytes.len() as u64) < len || input.read(&mut [0])? > 0 {
            return Err(io::Error::other("the archive breaks off here"));
        }
        (self.take)(Item::File(path, &bytes));
        self.buffer = bytes;
        Ok(())
    }

    fn gzip(&mut self, path: &str, prefix: &str, input: &mut dyn Input, depth: usize) -> io::Result<()> {
        let mut gunzip = Gunzip::new(BufReader::with_capacity(1 << 16, input));
        let mut unpacked = BufReader::with_capacity(1 << 18, &mut gunzip);
        let head = head(&mut unpacked).map_err(|_| refusal(Trouble::Spoiled))?;
        let (inner, _) = split_ending(path);
        let is_tar = is_tar(&head, inner);
        let mut whole = Cursor::new(head).chain(unpacked);
        let result = if is_tar { self.tar(prefix, &mut whole, depth) } else { self.packed_file(inner, &mut whole) };
        if is_tar {
            // This reaches the checksum.
            _ = io::copy(&mut whole.take(self.allowance), &mut io::sink());
        }
        match gunzip.failure {
            None => result,
            Some(io::ErrorKind::UnexpectedEof) => Err(refusal(Trouble::BreaksOff)),
            Some(_) => {
                if is_tar {
                    (self.take)(Item::Spoiled(prefix));
                }
                Err(refusal(Trouble::Spoiled))
            }
        }
    }

    fn packed_file(&mut self, path: &str, input: &mut dyn Read) -> io::Result<()> {
        let bytes = self.read(input, 0)?;
        self.spend(bytes.len() as u64).map(|()| (self.take)(Item::File(path, &bytes)))
    }

    fn tar(&mut self, prefix: &str, input: &mut dyn Read, depth: usize) -> io::Result<()> {
        // The tar reader takes long names and extended headers in by itself, so they too must be bounded.
        for entry in tar::Archive::new(input.take(self.allowance.saturating_mul(2))).entries()? {
            let mut entry = entry?;
            let len = entry.size();
            self.spend(len + 512)?;
            let kind = entry.header().entry_type();
            let target = entry.link_name_bytes().filter(|_| kind.is_hard_link() || kind.is_symlink());
            let encoding = self.options.encoding;
            let decode = |raw: &[u8]| decode_name(raw, || encoding.unwrap_or_else(|| Charset::detect([raw])));
            let target = target.map(|target| decode(&target));
            let name =
                (kind.is_file() || kind.is_contiguous() || target.is_some()).then(|| decode(&entry.path_bytes()));
            let Some(path) = name.and_then(|name| self.wanted(prefix, &name)) else { continue };
            match target {
                Some(target) => (self.take)(Item::Problem(&path, Trouble::Link(target))),
                None => self.member(&path, &mut entry, len, depth),
            }
        }
        Ok(())
    }

    fn zip(&mut self, prefix: &str, input: &mut dyn Input, depth: usize) -> io::Result<()> {
        let archive = ZipIn::new(input)?;
        let members = archive.members(self.options.encoding)?;
        for (name, _) in &members {
            self.note_backup(&member_path(prefix, name));
        }
        for (name, member) in members {
            let Some(path) = self.wanted(prefix, &name) else { continue };
            let len = member.size();
            // A member past the size limit is refused unread, and costs nothing.
            self.spend(if len > limits::FILE_BYTES as u64 { 0 } else { len })?;
            match archive.open(member) {
                Ok(mut member) => self.member(&path, &mut member, len, depth),
                Err(error) => self.report(&path, &error),
            }
        }
        Ok(())
    }

    fn seven_z(&mut self, prefix: &str, input: &mut dyn Input, depth: usize) -> io::Result<()> {
        use sevenz_rust2::{ArchiveReader, Error, Password};
        let explain = |error: Error| match error {
            Error::UnsupportedCompressionMethod(method) if method.contains("AES") => refusal(Trouble::NeedsPassword),
            Error::UnsupportedCompressionMethod(method) => refusal(Trouble::UnknownCompression(method)),
            Error::PasswordRequired => refusal(Trouble::NeedsPassword),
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

/// How the paths of the members of an archive start.
pub fn member_prefix(path: &str) -> String {
    if path.contains('/') { format!("{path}/") } else { String::new() }
}

pub fn member_path(prefix: &str, name: &str) -> String {
    format!("{prefix}{}", name.replace('\\', "/").trim_start_matches("./"))
}

pub(super) fn decode_name(raw: &[u8], charset: impl FnOnce() -> Charset) -> String {
    str::from_utf8(raw).map_or_else(|_| charset().decode(raw).0.into_owned(), str::to_owned)
}

fn head(input: &mut dyn Read) -> io::Result<Vec<u8>> {
    let mut head = Vec::with_capacity(512);
    input.take(512).read_to_end(&mut head).map(|_| head)
}

/// The oldest tar files have no magic word.
fn is_tar(head: &[u8], path: &str) -> bool {
    head.get(257..262) == Some(b"ustar") && head.contains(&0) || head.len() == 512 && path.ends_with(".tar")
}
