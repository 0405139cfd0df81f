//! Games in memory: importing, listing, filtering, searching and exporting them.

mod archive;
mod attach;
mod batch;
mod duplicates;
mod export;
mod filter;
mod heirs;
mod import;
mod listing;
mod names;
mod notes;
mod originals;
mod references;
mod sealed;
mod searching;
mod select;
mod signature;
mod sources;
mod table;
mod tags;
mod text;

use std::cell::{OnceCell, RefCell};

use foldhash::HashMap;

pub use archive::{MAX_ARCHIVE_DEPTH, MAX_UNPACKED_RATIO};
pub(crate) use archive::{is_archive_name, is_litter};
pub(crate) use attach::{ChunkId, Shelf};
pub(crate) use batch::{Batch, FileFacts, GameFacts, content_hash};
pub use duplicates::{DuplicatePolicy, NearDuplicate, first_difference};
pub use export::ExportFormat;
pub(crate) use export::{Exporter, ZipOut, safe_path};
pub use filter::{Base, Fate, Filter, FilterError};
pub use import::{ImportOptions, Message, Report};
pub(crate) use import::{Importer, Parcel};
pub use listing::{GameRow, Sort, SortKey};
pub(crate) use notes::{GameKey, Notes};
pub(crate) use originals::Originals;
pub(crate) use sealed::Damaged;
pub use select::Selection;
pub(crate) use signature::Identity;
pub use signature::Signature;
pub(crate) use table::{FileId, Table};
pub(crate) use text::fold;

use crate::go::Size;
use crate::index::Index;
pub(crate) use crate::index::is_searched;
pub use crate::index::{GameId, GameSet, MAX_SEARCHED_LINES};

/// A set of games and their search index.
///
/// ```
/// use katachi::{Library, search::Query};
///
/// let mut library = Library::new();
/// library.add("game.sgf", b"(;PB[Shusaku]RE[B+2];B[qd];W[dc];B[pq];W[oc])");
/// let result = library.search(&Query::new([14, 0], [".....", ".....", ".....", "..X..", "....."]))?;
/// assert_eq!((result.games, result.hits), (1, 3));
/// # Ok::<(), katachi::search::QueryError>(())
/// ```
#[derive(Default)]
pub struct Library {
    pub(crate) shelves: Vec<Shelf>,
    pub(crate) table: Table,
    pub(crate) index: Index,
    pub(crate) notes: Notes,
    /// The files of chunks that are not kept elsewhere.
    pub(crate) originals: HashMap<ChunkId, Vec<u8>>,
    derived: Derived,
}

/// What follows from the games and notes. It is worked out when first needed, and dropped on any change.
#[derive(Default)]
struct Derived {
    duplicates: OnceCell<duplicates::Duplicates>,
    everything: OnceCell<Selection>,
    references: OnceCell<references::References>,
    seen: duplicates::Seen,
    last_read: RefCell<sources::LastRead>,
}

impl Library {
    pub fn new() -> Library {
        Library::default()
    }

    /// The number of games.
    pub fn len(&self) -> usize {
        self.duplicates().listed.count_ones(..)
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The board sizes that it holds with their numbers of games, the commonest first.
    pub fn sizes(&self) -> Vec<(Size, u32)> {
        let mut counts = HashMap::<Size, u32>::default();
        for game in self.duplicates().listed.ones() {
            *counts.entry(self.table.games[game].summary.size).or_default() += 1;
        }
        let mut counts: Vec<_> = counts.into_iter().collect();
        counts.sort_by_key(|&(size, games)| (std::cmp::Reverse(games), size));
        counts
    }

    /// The memory that the search index takes, in bytes.
    pub fn index_bytes(&self) -> usize {
        self.index.bytes()
    }

    pub(crate) fn changed(&mut self) {
        self.derived = Derived::default();
    }
}
