//! Game records: trees of nodes, typed game info, and the file formats.
//!
//! ```
//! use katachi::record::{self, ReadOptions};
//!
//! let reading = record::read("game.sgf", b"(;PB[Shusaku]RE[B+2];B[qd];W[dc])", &ReadOptions::default())?;
//! let game = &reading.games[0];
//! assert_eq!(game.info().players.black.as_deref(), Some("Shusaku"));
//! assert_eq!(game.moves().count(), 2);
//! # Ok::<(), record::ReadError>(())
//! ```

mod charset;
mod convert;
mod cursor;
mod data;
mod decoding;
mod edit;
mod format;
mod game;
mod handicap;
mod info;
pub mod limits;
mod markup;
mod navigate;
mod node;
mod play;
mod problem;
mod property;
mod reading;
mod serde_as_text;
mod servers;
mod sgf;

pub use charset::{Charset, UnknownCharset};
pub use convert::{Conversion, ConvertError, ConvertOptions, Output, convert, convert_with_warnings, write};
pub use cursor::Cursor;
#[doc(hidden)]
pub use decoding::Decoding;
pub use edit::{Editor, Illegal};
pub use format::Format;
pub(crate) use format::split_ending;
pub use game::{Game, NodeId};
pub(crate) use handicap::handicap_moves;
pub(crate) use info::split_name;
pub(crate) use info::team_members;
pub use info::{Date, GameInfo, Margin, Outcome, Rank, Winner};
pub use markup::{Line, Mark, MoveQuality, Standing};
pub use navigate::Jump;
pub use node::Node;
pub use play::NodeKind;
pub(crate) use problem::Repairs;
pub use problem::{Cause, FileKind, ReadError, Repair, Warning};
pub(crate) use reading::FileText;
pub use reading::{ReadOptions, Reading, read};
