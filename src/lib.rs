//! A Go game database: read game records, and find where a shape occurred, what was played next and who won.
//!
//! ```
//! use katachi::{Library, search::Query};
//!
//! let mut library = Library::new();
//! let report = library.add("game.sgf", b"(;PB[Shusaku]RE[B+2];B[jj];W[kj];B[kk];W[jk];B[ij])");
//! assert_eq!(report.added, 1);
//!
//! let crosscut = library.search(&Query::new([8, 8], ["XO", "OX"]))?;
//! assert_eq!((crosscut.hits, crosscut.move_number_sum), (1, 4));
//! # Ok::<(), katachi::search::QueryError>(())
//! ```
//!
//! Each module uses only those before it: [`go`], [`record`], the index, [`search`], [`library`], and then
//! [`study`] and [`diagram`].

#![warn(missing_docs)]

pub mod diagram;
pub mod go;
#[doc(hidden)]
pub mod index;
pub mod library;
#[doc(hidden)]
pub mod phrase;
pub mod record;
pub mod search;
pub mod study;

#[cfg(feature = "app")]
#[doc(hidden)]
pub mod app;
#[cfg(feature = "js")]
mod js;
#[cfg(feature = "browser")]
#[doc(hidden)]
pub mod worker;

pub use library::Library;
