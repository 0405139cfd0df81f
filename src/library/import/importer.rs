//! Reads files into parcels. It needs no library, so it can have a worker to itself.

use std::ops::Range;

use foldhash::HashSet;
use serde::{Deserialize, Serialize};

use super::archive::{Input, Item, Walker};
use super::guessing::{Guess, Undecided};
use crate::library::host::Host;
use crate::library::ids::{Digest, FileHash, SegmentId};
use crate::library::message::{FileMessage, Trouble};
use crate::library::options::ImportOptions;
use crate::library::segment::{FULL_BYTES, FULL_GAMES, NewSegment, SegmentBuilder};
use crate::record::Decoding;

/// A file that was not read, since the library has one with the same bytes.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SeenFile {
    pub path: String,
    pub hash: FileHash,
}

/// A backup that was met in an archive.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct BackupAt {
    /// The path of the outermost archive, and how the paths of the backup's files start.
    pub archive: String,
    pub folder: String,
}

/// A segment's worth of an import.
#[derive(Default, Serialize, Deserialize)]
pub struct Parcel {
    /// The new files, if there are any.
    #[serde(skip)]
    pub segment: Option<NewSegment>,
    /// Games of the segment that are not wanted, though others in their files are.
    pub left_out: Vec<u32>,
    pub seen: Vec<SeenFile>,
    /// Files that gave no game.
    pub refused: Vec<FileMessage>,
    pub backups: Vec<BackupAt>,
    /// How the paths start of files that came from a damaged archive, in this parcel or before.
    pub spoiled: Vec<String>,
    pub guesses: Vec<Guess>,
    /// How many files had other endings.
    pub others: usize,
}

#[derive(Default)]
pub struct ParcelBuilder {
    pub parcel: Parcel,
    segment: SegmentBuilder,
    files: usize,
    bytes: usize,
}

impl ParcelBuilder {
    /// Importers that share an archive must agree on this without reading each other's files.
    pub fn is_full(&self) -> bool {
        self.files >= FULL_GAMES || self.bytes >= FULL_BYTES
    }

    fn count(&mut self, bytes: &[u8]) {
        self.files += 1;
        self.bytes += bytes.len();
    }

    /// Gives the file's games in the segment, unless it is known or refused.
    pub fn add(
        &mut self,
        path: &str,
        bytes: &[u8],
        decoding: Decoding,
        known: &HashSet<FileHash>,
    ) -> Option<Range<u32>> {
        self.count(bytes);
        self.read(path, bytes, decoding, false, known)
    }

    fn read(
        &mut self,
        path: &str,
        bytes: &[u8],
        decoding: Decoding,
        strict: bool,
        known: &HashSet<FileHash>,
    ) -> Option<Range<u32>> {
        if let Some(&hash) = (!known.is_empty()).then(|| known.get(&FileHash(Digest::of(bytes)))).flatten() {
            self.parcel.seen.push(SeenFile { path: path.to_owned(), hash });
            return None;
        }
        let facts = self.segment.read(path, bytes, decoding, strict);
        if facts.games.is_empty() {
            self.parcel.refused.extend(facts.troubles.into_iter().map(|trouble| FileMessage::new(path, trouble)));
            return None;
        }
        if let Some(charset) = facts.guess() {
            Guess::new(charset).join(&mut self.parcel.guesses).sample(&mut self.segment, path, bytes, &facts);
        }
        Some(self.segment.push(path, bytes, facts))
    }

    /// Leaves it empty.
    pub fn finish(&mut self, host: &dyn Host) -> Parcel {
        let ParcelBuilder { parcel, segment, .. } = std::mem::take(self);
        Parcel { segment: (!segment.is_empty()).then(|| segment.finish(SegmentId(host.new_id()))), ..parcel }
    }
}

/// Which parcels an importer makes, when several go through one archive.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct ParcelShare {
    pub first: usize,
    pub every: usize,
}

impl ParcelShare {
    pub const ALL: ParcelShare = ParcelShare { first: 0, every: 1 };
}

pub struct Importer {
    options: ImportOptions,
    known: HashSet<FileHash>,
    pub share: ParcelShare,
    /// The parcel that is being filled, and how many came before it.
    builder: ParcelBuilder,
    number: usize,
    /// Files of that parcel that are counted and not yet read.
    undecided: Undecided,
}

impl Importer {
    pub fn new(options: ImportOptions, known: HashSet<FileHash>) -> Importer {
        Importer {
            options,
            known,
            share: ParcelShare::ALL,
            builder: ParcelBuilder::default(),
            number: 0,
            undecided: Undecided::default(),
        }
    }

    fn is_ours(&self) -> bool {
        self.number % self.share.every == self.share.first
    }

    /// Reads a file or an archive, and delivers the parcels that fill up.
    pub fn add(
        &mut self,
        host: &dyn Host,
        path: &str,
        input: &mut dyn Input,
        len: u64,
        deliver: &mut dyn FnMut(Parcel),
    ) {
        let options = self.options.clone();
        let mut take = |item: Item| match item {
            Item::File(path, bytes) => {
                if self.builder.is_full() {
                    self.close(host, deliver);
                }
                self.builder.count(bytes);
                if self.is_ours() && !self.undecided.hold(path, bytes, options.encoding) {
                    self.builder.read(path, bytes, Decoding::chosen(options.encoding), options.strict, &self.known);
                }
            }
            Item::Problem(path, trouble) => self.refuse(path, trouble),
            Item::Backup(folder) => {
                self.builder.parcel.backups.push(BackupAt { archive: path.into(), folder: folder.into() })
            }
            Item::Spoiled(prefix) => self.builder.parcel.spoiled.push(prefix.into()),
            Item::Other => self.builder.parcel.others += 1,
        };
        let mut walker = Walker::new(&options, &mut take);
        walker.finds_backups = true;
        walker.walk(path, input, len);
    }

    pub fn refuse(&mut self, path: &str, trouble: Trouble) {
        self.builder.parcel.refused.push(FileMessage::new(path, trouble));
    }

    /// Delivers the last parcel, and starts counting afresh.
    pub fn finish(&mut self, host: &dyn Host, deliver: &mut dyn FnMut(Parcel)) {
        self.close(host, deliver);
        self.number = 0;
    }

    fn close(&mut self, host: &dyn Host, deliver: &mut dyn FnMut(Parcel)) {
        for file in self.undecided.release() {
            let decoding = Decoding { encoding: self.options.encoding, guess: file.guess };
            self.builder.read(&file.path, &file.bytes, decoding, self.options.strict, &self.known);
        }
        let parcel = self.builder.finish(host);
        if self.is_ours() {
            deliver(parcel);
        }
        self.number += 1;
    }
}
