//! Games in memory: importing, listing, filtering, searching and exporting them.
//!
//! [`Library`] runs the same core as the page, over a store in memory. The core's modules are public so that the
//! page's worker and the tests can host it, but they are no part of the released API.

#[doc(hidden)]
pub mod backup;
mod checksum;
#[doc(hidden)]
pub mod database;
#[doc(hidden)]
pub mod export;
mod filter;
#[doc(hidden)]
pub mod host;
#[doc(hidden)]
pub mod ids;
#[doc(hidden)]
pub mod import;
mod in_memory;
#[doc(hidden)]
pub mod message;
mod options;
mod pending;
#[doc(hidden)]
pub mod records;
#[doc(hidden)]
pub mod segment;
mod signature;
#[doc(hidden)]
pub mod snapshot;
#[doc(hidden)]
pub mod spellings;
#[doc(hidden)]
pub mod store;
mod tag_filter;
pub(crate) mod text;

pub use export::ExportFormat;
#[doc(hidden)]
pub use export::safe_path;
pub use filter::{Base, Fate, Filter, FilterError, Kind, Role};
#[doc(hidden)]
pub use import::archive::is_litter;
pub use in_memory::Library;
pub use message::{MAX_ARCHIVE_DEPTH, MAX_UNPACKED_RATIO};
pub use options::{DuplicatePolicy, ImportOptions, is_archive_name};
pub use pending::{Message, Report};
pub(crate) use signature::Identity;
pub use signature::Signature;
pub use snapshot::{GameRow, LikelySpelling, NearDuplicate, Selection, Sort, SortKey, first_difference};

pub use crate::index::{GameId, GameSet, MAX_SEARCHED_LINES, is_searched};
