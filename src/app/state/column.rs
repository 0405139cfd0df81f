//! The columns that the game list can have.

use serde::{Deserialize, Serialize};

/// Settings store these names, so they outlast any change of a heading. Release 0.1 stored the same words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Column {
    Black,
    White,
    Result,
    Date,
    Event,
    Round,
    File,
    Collection,
    Moves,
    Komi,
    Handicap,
    Tags,
}
