//! A library at one moment, and all that can be asked of it.
//!
//! A job keeps the snapshot that it started with, whatever changes meanwhile.

mod directory;
mod duplicates;
mod games;
mod listing;
mod names;
mod numbered;
mod overview;
mod people;
mod reader;
mod references;
mod search;
mod select;
mod selection;
mod state;
mod sweep;
mod twins;

pub use directory::Heading;
pub use duplicates::{NearDuplicate, Sameness, first_difference};
pub use games::{GameRef, Games};
pub use listing::{GameRow, Sort, SortKey};
pub use overview::{CollectionSummary, Overview, SourceSummary};
pub use people::Person;
pub use reader::{FileReader, OpenFile};
pub use search::do_share;
pub(crate) use selection::Scope;
pub use selection::Selection;
pub use state::Snapshot;
pub(crate) use sweep::{Sites, Sweep};
pub use twins::LikelySpelling;
