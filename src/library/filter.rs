use serde::{Deserialize, Serialize};

use crate::go::Size;
use crate::record::{Date, Rank, Winner};
use crate::search::{Query, QueryError};

/// Conditions on games, all of which must hold. Texts match as substrings, ignoring case and accents.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
pub struct Filter {
    /// Either player.
    pub player: Option<String>,
    /// How the game went for `player`.
    pub fate: Option<Fate>,
    /// Whom `player` played.
    pub opponent: Option<String>,
    pub black: Option<String>,
    pub white: Option<String>,
    pub event: Option<String>,
    /// The first and last day, month or year, both included.
    pub from: Option<Date>,
    pub to: Option<Date>,
    /// Bounds on the ranks of both players.
    pub min_rank: Option<Rank>,
    pub max_rank: Option<Rank>,
    pub winner: Option<Winner>,
    /// Text in the result as SGF writes it, such as `+R`.
    pub result: Option<String>,
    pub komi: Option<f32>,
    pub handicap: Option<u8>,
    /// No handicap, and a komi of at least 4 points.
    pub even: Option<bool>,
    pub size: Option<Size>,
    /// The whole name of a collection.
    pub collection: Option<String>,
    /// Tags combined with `and`, `or`, `not` and parentheses.
    pub tags: Option<String>,
    /// Has comments on its moves.
    pub commented: Option<bool>,
    /// Has a published commentary.
    pub referenced: Option<bool>,
    /// Has a copy in the library.
    pub duplicate: Option<bool>,
    /// Text anywhere in the file's source of the game, such as `RE[W`.
    pub text: Option<String>,
    /// Some or all points of a Dyer signature, in any orientation.
    pub signature: Option<String>,
    /// Patterns that a game must have, or must not.
    pub within: Vec<Base>,
    /// Case and accents count.
    pub exact: bool,
    /// Players' names must match whole.
    pub whole_names: bool,
}

/// How a game went for one player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Fate {
    Won,
    Lost,
}

/// An earlier search, as a condition.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Base {
    pub query: Query,
    /// Keep the games that have no hit.
    #[serde(default)]
    pub without: bool,
}

/// Why a [`Filter`] cannot be applied.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FilterError {
    #[error("{0:?} is not a signature: give up to six SGF points, with ?? for one left out")]
    Signature(String),
    #[error("{0:?} is not a tag filter such as: joseki and (ko or not seen)")]
    Tags(String),
    #[error("the filter {0} needs a player")]
    NeedsPlayer(&'static str),
    #[error("within is past the limit of {} patterns", Filter::MAX_WITHIN)]
    TooManyBases,
    #[error(transparent)]
    Query(#[from] QueryError),
}

impl Filter {
    pub const MAX_WITHIN: usize = 50;

    /// Whether its signature and its tags can be read.
    pub(crate) fn check_syntax(&self) -> Result<(), FilterError> {
        self.signature.as_deref().map(super::Signature::read).transpose()?;
        self.tags.as_deref().map(|tags| super::tags::evaluate(tags, &|_| super::GameSet::new())).transpose().map(drop)
    }
}
