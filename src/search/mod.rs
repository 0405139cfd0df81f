//! Pattern search. `docs/search.md` defines the answers.
//!
//! A [`Query`] becomes a pattern and its placements. For each placement and shard, `sieve`
//! discards games many at a time, and `replay` alone decides what is a hit.

mod around;
mod history;
mod lookup;
mod near_sieve;
mod pattern;
mod placement;
mod query;
mod replay;
mod result;
mod scan;
mod sieve;
mod site;
mod sketch;
mod tally;
mod ways;

pub use around::Around;
pub use history::{History, Interval, MoveHistory, Record, Sighting, YearCount};
pub use pattern::Cell;
pub use query::{Query, QueryError, Step};
pub use result::{Continuation, Hit, Played, SearchResult, Tally};
pub(crate) use scan::Plan;
pub(crate) use site::Site;
pub use sketch::Sketch;
#[doc(hidden)]
pub use tally::Totals;
pub use ways::Way;
pub(crate) use ways::Ways;
