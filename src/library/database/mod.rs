//! A library in a store, and all that changes it.
//!
//! The store is the truth. A change is written there in one commit, and then a new snapshot takes the place of the
//! last, in the same way as after a change that another tab made.

pub mod annotate;
pub mod bin;
mod change;
pub mod collections;
pub mod format1;
mod journal;
mod loading;
pub mod questions;
mod rewrite;

pub use change::{Change, Database};
pub use rewrite::{FileMove, rewrite, tidy};

use super::host::Host;
use super::message::Result;

/// Opens what a store holds, of this format or an earlier one.
pub async fn open(database: &Database, host: &dyn Host) -> Result<()> {
    format1::migrate(database, host).await?;
    database.catch_up(host).await
}
