//! A segment: some files, the info of their games, and the shards that index them. It never changes.

mod builder;
mod facts;
mod former;
mod likeness;
mod originals;
mod record_ids;
mod stored;
mod table;
mod texts;

pub use builder::{FULL_BYTES, FULL_GAMES, NewSegment, SegmentBuilder};
pub use facts::{FileFacts, GameFacts, Summary};
pub use likeness::Likeness;
pub use originals::Originals;
pub use stored::{deletions, index_writes, load_parts, load_segment, read_originals, read_table, table_key};
pub use table::{Encodings, GameEntry, Place, Segment};
pub use texts::{TextId, Texts};
