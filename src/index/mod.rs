//! The search index: each game as a row of changes, and shards that hold rows both by game and by point.

mod block;
mod columns;
mod corner;
mod main_line;
mod mask;
mod positions;
mod row;
mod shard;

pub(crate) use block::{BLOCK, Packed, Window, bits};
pub(crate) use columns::{Bitmap, Fact, SHARD_ROWS, Times, VECTORS};
pub(crate) use corner::{EARLY, corners, has_early};
pub(crate) use main_line::{MainLine, Turn};
pub use mask::{GameSet, Mask};
pub(crate) use positions::{Key, areas};
pub(crate) use row::{Branch, Encoder, NodeEnds, Rows};
pub use row::{MAX_SEARCHED_LINES, is_searched};
pub use shard::{GameId, Part, Shard};
pub(crate) use shard::{RowGame, RowView, ShardBuilder, ShardView};
