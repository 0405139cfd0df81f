//! The files of a backup by name, however it has been unpacked or packed again.

use std::io::{self, Read};

use foldhash::HashMap;
use icu_normalizer::ComposingNormalizerBorrowed;

use crate::library::import::BackupAt;
use crate::library::import::archive::{BACKUP_CONTENTS, Input, Item, Walker, member_path, member_prefix};
use crate::library::import::zip_in::{ZipIn, ZipMember};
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
    ComposingNormalizerBorrowed::new_nfc().normalize_iter(name.chars()).collect()
}

struct InZip<R> {
    archive: ZipIn<R>,
    members: HashMap<String, ZipMember>,
}

impl<R: Input> Members for InZip<R> {
    fn open(&mut self, name: &str) -> io::Result<Option<Box<dyn Read + '_>>> {
        self.members.get(name).map(|&member| self.archive.open(member)).transpose()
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
    let listed = ZipIn::new(&mut input).and_then(|archive| archive.members(None)).unwrap_or_default();
    let prefix = member_prefix(&at.archive);
    let members: HashMap<_, _> = listed
        .into_iter()
        .filter_map(|(name, member)| Some((inner_name(&member_path(&prefix, &name))?, member)))
        .collect();
    if members.contains_key(BACKUP_CONTENTS) {
        return Ok(Box::new(InZip { archive: ZipIn::new(input)?, members }));
    }
    let mut is_spoiled = false;
    let mut members = HashMap::default();
    let mut size = 0;
    let mut take = |item: Item| {
        is_spoiled |= matches!(item, Item::Spoiled(prefix) if at.folder.starts_with(prefix));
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
    if is_spoiled {
        return Err(Error::DamagedBackup("its checksum is wrong".into()));
    }
    if size > MAX_UNPACKED {
        return Err(Error::BackupTooLarge);
    }
    Ok(Box::new(members))
}
