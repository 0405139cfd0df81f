use serde::{Deserialize, Serialize};

use super::ids::{CollectionId, RecordId};
use crate::go::Size;
use crate::record::{Date, Rank, Winner};
use crate::search::{Query, QueryError};

/// Conditions on games, all of which must hold. Texts match as substrings, ignoring case and accents.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
pub struct Filter {
    /// Either player.
    pub player: Option<String>,
    /// How the game went for `player`.
    pub fate: Option<Fate>,
    /// Whom `player` played.
    pub opponent: Option<String>,
    /// The player of the black stones.
    pub black: Option<String>,
    /// The player of the white stones.
    pub white: Option<String>,
    /// Leaves out the games of players with these whole names.
    pub without_players: Vec<String>,
    /// The tournament or match.
    pub event: Option<String>,
    /// The first day, month or year, which is included.
    pub from: Option<Date>,
    /// The last, which is included too.
    pub to: Option<Date>,
    /// The least rank of both players.
    pub min_rank: Option<Rank>,
    /// The greatest rank of both players.
    pub max_rank: Option<Rank>,
    /// Who won.
    pub winner: Option<Winner>,
    /// Text in the result as SGF writes it, such as `+R`.
    pub result: Option<String>,
    /// In points.
    pub komi: Option<f32>,
    /// In stones, with 0 for none.
    pub handicap: Option<u8>,
    /// No handicap, and a komi of at least 4 points.
    pub even: Option<bool>,
    /// The board.
    pub size: Option<Size>,
    /// The whole name of a collection.
    pub collection: Option<String>,
    /// The collection that had that name when the filter was made. Where the library has it, it outranks the name.
    #[doc(hidden)]
    #[cfg_attr(feature = "typescript", ts(skip))]
    pub collection_id: Option<CollectionId>,
    /// Tags combined with `and`, `or`, `not` and parentheses.
    pub tags: Option<String>,
    /// Has comments on its moves.
    pub commented: Option<bool>,
    /// Games, or dictionaries and problems.
    pub kind: Option<Kind>,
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
    /// The same for only some of the names.
    pub whole: Vec<Role>,
    /// A search counts only the hits that this one continued. All the games are still selected.
    pub moves_of: Option<Role>,
    /// Games that are left out, such as the one whose novelties are looked for.
    #[doc(hidden)]
    #[cfg_attr(feature = "typescript", ts(skip))]
    pub except: Vec<RecordId>,
    /// If there are any, the only games that are kept.
    #[doc(hidden)]
    #[cfg_attr(feature = "typescript", ts(skip))]
    pub only: Vec<RecordId>,
}

/// What kinds of record a [`Filter`] keeps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Kind {
    /// Those that somebody played.
    Games,
    /// Dictionaries and problems: records with no players and under 60 moves, that have variations or set white stones up.
    Studies,
    /// Both. The libraries take no kind to mean this, while the page then leaves studies out of its statistics.
    All,
}

/// One of the names in a [`Filter`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[expect(missing_docs, reason = "each is named after its field")]
pub enum Role {
    Player,
    Opponent,
    Black,
    White,
}

/// How a game went for one player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Fate {
    /// The player won.
    Won,
    /// The opponent won.
    Lost,
}

/// An earlier search, as a condition.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Base {
    /// The pattern and its options.
    pub query: Query,
    /// Keep the games that have no hit.
    #[serde(default)]
    #[cfg_attr(feature = "typescript", ts(optional = nullable))]
    pub without: bool,
}

/// Why a [`Filter`] cannot be applied.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's message says what it is")]
pub enum FilterError {
    #[error("{0:?} is not a signature: give up to six SGF points, with ?? for one left out")]
    Signature(String),
    #[error("{0:?} is not a tag filter such as: joseki and (ko or not seen)")]
    Tags(String),
    #[error("the filter {0} needs a player")]
    NeedsPlayer(#[serde(deserialize_with = "field_name")] FieldName),
    #[error("within is past the limit of {} patterns", Filter::MAX_WITHIN)]
    TooManyBases,
    #[error(transparent)]
    Query(#[from] QueryError),
}

/// An alias keeps serde from borrowing it from the input.
type FieldName = &'static str;

pub(super) const NEED_A_PLAYER: [FieldName; 3] = ["won or lost", "opponent", "on whose moves count"];

fn field_name<'de, D: serde::Deserializer<'de>>(input: D) -> Result<FieldName, D::Error> {
    let name = String::deserialize(input)?;
    NEED_A_PLAYER.into_iter().find(|known| *known == name).ok_or_else(|| serde::de::Error::custom("unknown filter"))
}

impl Filter {
    /// The most patterns in [`Filter::within`].
    pub const MAX_WITHIN: usize = 50;

    pub(crate) fn name(&self, role: Role) -> Option<&str> {
        [&self.player, &self.opponent, &self.black, &self.white][role as usize].as_deref()
    }

    pub(crate) fn is_whole(&self, role: Role) -> bool {
        self.whole_names || self.whole.contains(&role)
    }

    /// Says whether one name must match whole, and leaves the others as they are.
    pub fn set_whole(&mut self, role: Role, is_whole: bool) {
        let roles = [Role::Player, Role::Opponent, Role::Black, Role::White];
        let named = roles.into_iter().filter(|&other| self.name(other).is_some());
        let (whole, partial): (Vec<_>, Vec<_>) =
            named.partition(|&other| if other == role { is_whole } else { self.is_whole(other) });
        self.whole_names = partial.is_empty() && !whole.is_empty();
        self.whole = if partial.is_empty() { Vec::new() } else { whole };
    }

    /// As JSON has it. Going through text keeps a komi of 6.1 from becoming 6.099999904632568.
    pub(crate) fn to_json(&self) -> serde_json::Value {
        serde_json::to_string(self).and_then(|text| serde_json::from_str(&text)).unwrap_or_default()
    }
}
