//! Answers to what players ask of a library, built on searches.
//!
//! Each is a method of [`Library`](crate::Library). The long ones are also values with a `step` method, so that a
//! caller can show progress and stop them.

mod calls;
mod compare;
mod departures;
mod event;
mod event_name;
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

/// The studies as jobs on a snapshot, for a host that lets other work in between their steps.
#[doc(hidden)]
pub mod jobs {
    pub use super::compare::compare;
    pub use super::departures::departures;
    pub use super::event::{Edition, Event, Round, event, series};
    pub use super::novelty::{copies_of, novelties};
    pub use super::player::player;
    pub use super::tree::tree;
}
