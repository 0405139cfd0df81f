//! From files and archives to chunks that can be stored and attached.

use std::io::Cursor;

use foldhash::HashSet;
use serde::{Deserialize, Serialize};

use super::archive::{Input, Item, Walker, is_archive_name};
use super::batch::content_hash;
use super::{Batch, ChunkId, DuplicatePolicy, Library, Originals, Shelf};
use crate::index::Encoder;
use crate::record::{Charset, ReadOptions, split_ending};

/// A chunk is closed once its files have this many bytes.
const CHUNK_BYTES: usize = 3 << 20;

/// How [`Library::add_with`] reads files.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ImportOptions {
    /// The charset of every file, whatever the files say.
    pub encoding: Option<Charset>,
    /// Refuse files that would need repair.
    pub strict: bool,
    /// The endings of the files to read in a folder or an archive, in any letter case.
    pub endings: Vec<String>,
    /// Read the folders inside a dropped folder.
    pub subfolders: bool,
    pub duplicates: DuplicatePolicy,
    /// The name of the collection that the games join.
    pub collection: Option<String>,
}

impl Default for ImportOptions {
    fn default() -> ImportOptions {
        let endings = ["sgf", "mgt", "gib", "ngf", "ugf", "ugi"].map(String::from).into();
        ImportOptions {
            encoding: None,
            strict: false,
            endings,
            subfolders: true,
            duplicates: DuplicatePolicy::default(),
            collection: None,
        }
    }
}

impl ImportOptions {
    /// Whether a file in a folder or an archive is read. An ending of `*` stands for all.
    pub(crate) fn wants(&self, path: &str) -> bool {
        let (_, ending) = split_ending(path);
        is_archive_name(path)
            || self
                .endings
                .iter()
                .any(|wanted| wanted == "*" || wanted.trim_start_matches(['*', '.']).eq_ignore_ascii_case(ending))
    }

    pub(crate) fn nothing_found(&self) -> String {
        format!("it holds no game files (.{})", self.endings.join(", ."))
    }
}

/// Why a file was left out, or what was repaired in it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Message {
    pub file: String,
    pub text: String,
}

/// How an import went.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Report {
    /// Games.
    pub added: usize,
    pub messages: Vec<Message>,
}

/// One chunk's worth of an import.
#[derive(Default)]
pub(crate) struct Parcel {
    /// Its place among the parcels of its importer's input.
    pub number: usize,
    pub originals: Originals,
    pub batch: Batch,
    /// Files that gave no game.
    pub refused: Vec<Message>,
    /// The hashes of files that were known already.
    pub unchanged: Vec<u64>,
    /// How many files had other endings.
    pub others: usize,
}

/// Reads files into [`Parcel`]s.
pub(crate) struct Importer<'a, F> {
    options: &'a ImportOptions,
    known: &'a HashSet<u64>,
    /// Which parcels to make, as a remainder and a divisor, when several importers share one archive.
    pub share: (usize, usize),
    deliver: F,
    encoder: Encoder,
    parcel: Parcel,
    bytes: usize,
}

impl<'a, F: FnMut(Parcel)> Importer<'a, F> {
    pub fn new(options: &'a ImportOptions, known: &'a HashSet<u64>, deliver: F) -> Importer<'a, F> {
        Importer {
            options,
            known,
            share: (0, 1),
            deliver,
            encoder: Encoder::new(0),
            parcel: Parcel::default(),
            bytes: 0,
        }
    }

    /// Reads a file or an archive. An archive inside a folder lends its path to its members.
    pub fn add(&mut self, path: &str, input: &mut dyn Input, len: u64) {
        let prefix = if path.contains('/') { format!("{path}/") } else { String::new() };
        Walker::new(self.options, &mut |item| self.take(item)).walk(path, &prefix, input, len);
    }

    pub fn refuse(&mut self, path: &str, text: String) {
        self.take(Item::Problem(path, text));
    }

    fn is_ours(&self) -> bool {
        self.parcel.number % self.share.1 == self.share.0
    }

    fn take(&mut self, item: Item) {
        match item {
            Item::File(path, bytes) => {
                if self.bytes >= CHUNK_BYTES {
                    self.close();
                }
                self.bytes += bytes.len() + 64;
                if self.is_ours() {
                    self.read(path, bytes);
                }
            }
            Item::Problem(path, text) => self.parcel.refused.push(Message { file: path.to_owned(), text }),
            Item::Other => self.parcel.others += 1,
        }
    }

    fn read(&mut self, path: &str, bytes: &[u8]) {
        let Parcel { originals, batch, refused, unchanged, .. } = &mut self.parcel;
        if let Some(hash) =
            (!self.known.is_empty()).then(|| content_hash(path, bytes)).filter(|hash| self.known.contains(hash))
        {
            return unchanged.push(hash);
        }
        let options = ReadOptions { format: None, encoding: self.options.encoding, strict: self.options.strict };
        batch.push(path, bytes, &options, &mut self.encoder);
        match batch.files.pop_if(|(_, games)| games.is_empty()) {
            Some((file, _)) => {
                refused.extend(file.messages.into_iter().map(|text| Message { file: path.to_owned(), text }))
            }
            None => originals.push(path, bytes),
        }
    }

    /// Delivers the parcel that is being filled.
    pub fn close(&mut self) {
        let (is_ours, number) = (self.is_ours(), self.parcel.number + 1);
        let parcel = std::mem::replace(&mut self.parcel, Parcel { number, ..Parcel::default() });
        self.bytes = 0;
        if is_ours {
            (self.deliver)(parcel);
        }
    }
}

impl Library {
    /// Adds the games of one file or archive. A file that cannot be read only gives a message.
    pub fn add(&mut self, name: &str, bytes: &[u8]) -> Report {
        self.add_with(name, bytes, &ImportOptions::default())
    }

    /// [`Library::add`] with options.
    pub fn add_with(&mut self, name: &str, bytes: &[u8], options: &ImportOptions) -> Report {
        let collection = options.collection.as_deref().unwrap_or("Games");
        let found =
            self.shelves.iter().position(|shelf| shelf.name == collection && shelf.duplicates == options.duplicates);
        let shelf = found.unwrap_or_else(|| {
            let id = self.shelves.len() as u32;
            self.shelve(Shelf { id, name: collection.to_owned(), place: id, duplicates: options.duplicates })
        });
        let (mut report, first, nothing) = (Report::default(), self.table.games.len(), HashSet::default());
        // Adding games leaves this true, and so many small additions cost no more than one large one.
        let seen = std::mem::take(&mut self.derived.seen);
        let mut importer = Importer::new(options, &nothing, |parcel: Parcel| {
            report.messages.extend(parcel.refused);
            report.messages.extend(parcel.batch.files.iter().flat_map(|(file, _)| file.reported()));
            if !parcel.batch.files.is_empty() {
                let chunk = self.originals.len() as ChunkId;
                self.originals.insert(chunk, parcel.originals.write());
                self.attach(shelf, chunk, parcel.batch, &[]);
            }
        });
        importer.add(name, &mut Cursor::new(bytes), bytes.len() as u64);
        importer.close();
        report.added = self.table.games.len() - first;
        let mut note = |text| report.messages.push(Message { file: name.to_owned(), text });
        if options.duplicates == DuplicatePolicy::Reject {
            let rejected = self.count_later_copies(first, seen);
            if rejected > 0 {
                report.added -= rejected;
                note(format!("{rejected} of its games were rejected as duplicates"));
            }
        }
        if report == Report::default() {
            report.messages.push(Message { file: name.to_owned(), text: options.nothing_found() });
        }
        report
    }
}

impl super::batch::FileFacts {
    pub(crate) fn reported(&self) -> impl Iterator<Item = Message> {
        self.messages.iter().map(|text| Message { file: self.path.clone(), text: text.clone() })
    }
}
