//! Answers to what players ask of a library, built on searches.
//!
//! Long jobs are values with a `step` method, so that a caller can show progress and stop them.

mod compare;
mod departures;
mod guess;
mod link;
mod novelty;
mod player;
mod position;
mod saved;
mod tree;
mod trend;

pub use compare::{Comparison, Difference, Side};
pub use departures::{Departure, Departures};
pub use guess::{Guess, Miss, Quiz, drill_reply};
pub use link::{Inquiry, LinkError};
pub use novelty::{Novelty, NumberedStep, Region};
pub use player::{Favourite, Opponent, Player, YearRecord};
pub use saved::SavedSearch;
pub use tree::{Tree, TreeBuilder, TreeNode, TreeOptions};
pub use trend::{ContinuationOrder, Share, shares};
