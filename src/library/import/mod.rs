//! From what was dropped to games in a collection.
//!
//! An [`Importer`] turns files into [`Parcel`]s, and passes over those that are stored already. An [`Import`] commits
//! each parcel under a new source, so whatever has been counted survives a crash. At the end of a folder or an
//! archive, `matching` compares it with the other sources by content, and `settle` joins it to the one that it is a
//! newer state of.

pub mod archive;
mod guessing;
mod gunzip;
mod importer;
mod matching;
mod report;
mod session;
mod settle;
mod single;
mod versions;
pub mod zip_in;

pub use guessing::{Guess, Undecided};
pub use importer::{BackupAt, Importer, Parcel, ParcelBuilder, ParcelShare, SeenFile};
pub use matching::Restoring;
pub use report::{Destination, ImportReport};
pub use session::{Import, known_files};
pub use single::add_game;
