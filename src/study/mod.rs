//! Answers to what players ask of a library, built on searches.
//!
//! Each is a method of [`Library`](crate::Library). The long ones are also values with a `step` method, so that a
//! caller can show progress and stop them.

mod calls;
mod commentary;
mod compare;
mod departures;
mod event;
mod event_name;
mod guess;
mod lines;
mod link;
mod novelty;
mod player;
mod position;
#[doc(hidden)]
pub mod repertoire;
mod review;
mod saved;
mod tree;
mod trend;

pub use commentary::Commentary;
pub use compare::{Comparison, Difference, Side};
pub use departures::{Departure, Departures};
pub use guess::{Guess, Miss, Quiz, drill_reply};
pub use lines::{MainLine, Merit, ModelGame, Trend};
pub use link::{Inquiry, LinkError};
pub use novelty::{Novelty, NumberedStep, Region};
pub use player::{Favourite, Opponent, Player, YearRecord};
pub use review::{Choice, Habit, MIN_GAMES, Position, Review, ReviewOptions, ReviewedMove, lessons};
pub use saved::SavedSearch;
pub use tree::{Tree, TreeBuilder, TreeNode, TreeOptions};
pub use trend::{ContinuationOrder, Share, shares};

/// The studies as jobs on a snapshot, for a host that lets other work in between their steps.
#[doc(hidden)]
pub mod jobs {
    pub use super::commentary::commentaries;
    pub use super::compare::compare;
    pub use super::departures::departures;
    pub use super::event::{Edition, Event, Round, event, series};
    pub use super::lines::main_lines;
    pub use super::novelty::{copies_of, known_until, novelties};
    pub use super::player::player;
    pub use super::review::{habits, review, review_moves, widest_around};
    pub use super::tree::tree;
}
#[cfg(feature = "app")]
pub(crate) use link::Breakage;
