//! The files of a backup by name, however it has been unpacked or packed again.

use std::io::{self, Read};

use foldhash::HashMap;
use unicode_normalization::UnicodeNormalization;
use zip::ZipArchive;

use crate::library::import::BackupAt;
use crate::library::import::archive::{BACKUP_CONTENTS, Input, Item, Walker, member_path, member_prefix, zip_members};
use crate::library::message::{Error, Result, Trouble};
use crate::library::options::ImportOptions;
use crate::record::limits;

/// The list of a million files is the largest member.
const MAX_MEMBER: usize = 2 * limits::FILE_BYTES;
/// A backup in anything but a zip has to be unpacked into memory.
const MAX_UNPACKED: usize = 1 << 30;

pub trait Members {
    /// `None` if there is no such member. Its name is a [`normal_name`].
    fn open(&mut self, name: &str) -> io::Result<Option<Box<dyn Read + '_>>>;

    fn read(&mut self, name: &str) -> Result<Vec<u8>, Trouble> {
        let damaged = |error: io::Error| Trouble::Damaged(error.to_string());
        let member = self.open(&normal_name(name)).map_err(damaged)?.ok_or(Trouble::MissingFromBackup)?;
        let mut bytes = Vec::new();
        member.take(MAX_MEMBER as u64 + 1).read_to_end(&mut bytes).map_err(damaged)?;
        if bytes.len() > MAX_MEMBER { Err(Trouble::TooLarge) } else { Ok(bytes) }
    }
}

/// Some file systems split letters from their accents.
pub fn normal_name(name: &str) -> String {
    if name.is_ascii() { name.to_owned() } else { name.nfc().collect() }
}

struct InZip<R> {
    archive: ZipArchive<R>,
    places: HashMap<String, usize>,
}

impl<R: Input> Members for InZip<R> {
    fn open(&mut self, name: &str) -> io::Result<Option<Box<dyn Read + '_>>> {
        let Some(&place) = self.places.get(name) else { return Ok(None) };
        Ok(Some(Box::new(self.archive.by_index(place)?)))
    }
}

impl Members for HashMap<String, Vec<u8>> {
    fn open(&mut self, name: &str) -> io::Result<Option<Box<dyn Read + '_>>> {
        Ok(self.get(name).map(|bytes| Box::new(&bytes[..]) as Box<dyn Read>))
    }
}

/// The members of a backup that an importer has met in an archive.
pub fn in_archive<'a>(mut input: impl Input + 'a, len: u64, at: &BackupAt) -> Result<Box<dyn Members + 'a>> {
    let inner_name = |path: &str| path.strip_prefix(&at.folder).map(normal_name);
    let names = ZipArchive::new(&mut input).ok().and_then(|mut archive| zip_members(&mut archive, None).ok());
    let paths = names.into_iter().flatten().map(|(name, _)| member_path(&member_prefix(&at.archive), &name));
    let places: HashMap<_, _> =
        paths.enumerate().filter_map(|(place, path)| Some((inner_name(&path)?, place))).collect();
    if places.contains_key(BACKUP_CONTENTS) {
        return Ok(Box::new(InZip { archive: ZipArchive::new(input).map_err(io::Error::from)?, places }));
    }
    let mut members = HashMap::default();
    let mut size = 0;
    let mut take = |item: Item| {
        if let Item::File(path, bytes) = item
            && let Some(name) = inner_name(path)
        {
            size = bytes.len().saturating_add(size);
            members.extend((size <= MAX_UNPACKED).then(|| (name, bytes.to_vec())));
        }
    };
    input.rewind()?;
    Walker::new(&ImportOptions { endings: vec!["*".into()], ..ImportOptions::default() }, &mut take).walk(
        &at.archive,
        &mut input,
        len,
    );
    if size > MAX_UNPACKED {
        return Err(Error::BackupTooLarge);
    }
    Ok(Box::new(members))
}
