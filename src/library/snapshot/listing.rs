//! The game list: its rows, and their order.

use serde::{Deserialize, Serialize};

use super::games::GameRef;
use super::references::names_one_game;
use super::state::Snapshot;
use crate::go::{ByColor, Color, Size};
use crate::index::{GameId, GameSet};

use crate::library::signature::Signature;
use crate::library::text::fold;
use crate::record::{Date, Rank, Winner};

/// A game's line in the list: its info, and what the library knows about it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct GameRow {
    /// Its number in the library.
    pub id: GameId,
    /// The path that it was added under.
    pub file: String,
    /// The name of its collection.
    pub collection: String,
    /// The name of the black player.
    pub black: Option<String>,
    /// The name of the white player.
    pub white: Option<String>,
    /// The name that a record without players gives itself.
    pub name: Option<String>,
    /// It is a dictionary or a problem.
    pub study: bool,
    /// The black player's rank then.
    pub black_rank: Option<Rank>,
    /// The white player's rank then.
    pub white_rank: Option<Rank>,
    /// The tournament or match.
    pub event: Option<String>,
    /// Its round or game there.
    pub round: Option<String>,
    /// Its first day, as far as that is known.
    pub date: Option<Date>,
    /// `None` if it has no result.
    pub winner: Option<Winner>,
    /// As SGF writes it, or as the file does where it was not understood.
    pub result: Option<String>,
    /// In points.
    pub komi: Option<f32>,
    /// In stones, with 0 for none.
    pub handicap: u8,
    /// Its board.
    pub size: Size,
    /// Moves and passes on the main line.
    pub moves: u32,
    /// Black and white stones at the end of the main line.
    pub stones: [u16; 2],
    /// The symmetrised Dyer signature.
    pub signature: String,
    /// It has side lines.
    pub variations: bool,
    /// It has comments on its moves.
    pub commented: bool,
    /// It has a copy in the library.
    pub duplicate: bool,
    /// The user's edit stands in for the record. Only the page edits games.
    pub edited: bool,
    /// Published commentaries.
    pub references: Vec<String>,
    /// In alphabetical order.
    pub tags: Vec<String>,
}

impl GameRow {
    /// Whether its signature names it alone, as a reference needs.
    pub fn can_be_referenced(&self) -> bool {
        Signature::read(&self.signature).is_ok_and(|signature| names_one_game(self.size, signature))
    }

    /// What a record without players is called by: its own name, or else its file's.
    pub fn stand_in(&self) -> Option<&str> {
        let has_no_players = self.study || self.black.is_none() && self.white.is_none();
        self.name.as_deref().or(has_no_players.then(|| file_name(&self.file)))
    }

    /// Its players, date and result on one line.
    pub fn title(&self) -> String {
        let players = || format!("{} – {}", self.black.as_deref().unwrap_or("?"), self.white.as_deref().unwrap_or("?"));
        let players = self.stand_in().map_or_else(players, String::from);
        [Some(players), self.date.map(|date| date.to_string()), self.result.clone()]
            .into_iter()
            .flatten()
            .collect::<Vec<_>>()
            .join(", ")
    }
}

/// What games can be sorted by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum SortKey {
    /// The order of the collections, and within each the order in which games were added.
    #[default]
    Collection,
    /// The black player's name.
    Black,
    /// The white player's name.
    White,
    /// The first day.
    Date,
    /// The event's name.
    Event,
    /// The result as text.
    Result,
    /// The file's name, without its folders.
    File,
    /// The length of the main line.
    Moves,
}

/// An order of games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Sort {
    /// What to compare.
    pub key: SortKey,
    /// The greatest first.
    pub descending: bool,
}

fn file_name(path: &str) -> &str {
    path.rsplit_once('/').map_or(path, |(_, name)| name)
}

impl Snapshot {
    pub fn row(&self, game: GameRef) -> GameRow {
        let summary = game.summary();
        let segment = game.segment();
        GameRow {
            id: game.id,
            file: game.path().to_owned(),
            collection: game.collection().map(|collection| collection.name.clone()).unwrap_or_default(),
            black: game.player(Color::Black).map(String::from),
            white: game.player(Color::White).map(String::from),
            name: segment.rounds.get(game.entry().title).map(String::from),
            study: summary.is_study,
            black_rank: summary.ranks.black,
            white_rank: summary.ranks.white,
            event: segment.events.get(game.entry().event).map(String::from),
            round: segment.rounds.get(game.entry().round).map(String::from),
            date: summary.date,
            winner: summary.winner,
            result: segment.results.get(game.entry().result).map(String::from),
            komi: summary.komi,
            handicap: summary.handicap,
            size: summary.size,
            moves: summary.moves,
            stones: [summary.stones.black, summary.stones.white],
            signature: summary.identity.signature.to_string(),
            variations: summary.tree != 0,
            commented: summary.commented,
            duplicate: self.duplicates().marked.contains(game.id as usize),
            edited: game.is_edited(),
            references: self.references_to(summary).to_vec(),
            tags: self.notes().tags_of(summary.record).cloned().collect(),
        }
    }

    /// The games of a set in order. Those that lack the value come last either way.
    pub fn sorted(&self, set: &GameSet, sort: Sort) -> Vec<GameId> {
        let places = match sort.key {
            SortKey::Black | SortKey::White => self.directory().names.places(),
            SortKey::Event => self.directory().events.places(),
            SortKey::Result => self.directory().results.places(),
            SortKey::File => self.file_places(set),
            SortKey::Collection | SortKey::Date | SortKey::Moves => Vec::new(),
        };
        let heading = |game: GameRef| &self.directory().headings[game.id as usize];
        // From 1, with 0 for no value.
        let place = |game: GameRef| match sort.key {
            SortKey::Collection => game.collection().map_or(0, |collection| collection.place + 1),
            SortKey::Black => places[heading(game).players.black.index()],
            SortKey::White => places[heading(game).players.white.index()],
            SortKey::Event => places[heading(game).event.index()],
            SortKey::Date => game.summary().date.map_or(0, Date::first_day),
            SortKey::Result => places[heading(game).result.index()],
            SortKey::File => places[game.id as usize],
            SortKey::Moves => game.summary().moves + 1,
        };
        // An edited game keeps the place of its original among equals.
        let mut edits = foldhash::HashMap::default();
        let flip = if sort.descending { u64::MAX } else { 0 };
        let key = |game: GameRef| {
            let place = if sort.descending { place(game) } else { place(game).wrapping_sub(1) };
            if game.is_edited() {
                edits.insert(game.original().id, game.id);
            }
            (u64::from(place) << 32 | u64::from(game.original().id)) ^ flip
        };
        let mut keys: Vec<u64> = self.games().each(set).map(key).collect();
        keys.sort_unstable();
        keys.into_iter().map(|key| (key ^ flip) as GameId).map(|id| *edits.get(&id).unwrap_or(&id)).collect()
    }

    /// By game.
    fn file_places(&self, set: &GameSet) -> Vec<u32> {
        let mut games: Vec<_> = self.games().each(set).map(|game| (fold(file_name(game.path())), game.id)).collect();
        games.sort_unstable();
        let mut places = vec![0; self.games().id_limit()];
        for (place, (_, id)) in (1..).zip(games) {
            places[id as usize] = place;
        }
        places
    }

    /// In a list that [`Snapshot::sorted`] gave, the first place whose value starts with `text`, or else where it would be.
    pub fn place_of(&self, list: &[GameId], sort: Sort, text: &str) -> usize {
        let directory = self.directory();
        let text = fold(text);
        let value = |id: GameId| {
            let Some(game) = self.games().get(id) else { return String::new() };
            let heading = &directory.headings[id as usize];
            match sort.key {
                SortKey::Black => directory.names.folded(heading.players.black).into(),
                SortKey::White => directory.names.folded(heading.players.white).into(),
                SortKey::Event => directory.events.folded(heading.event).into(),
                SortKey::Date => heading.date.map(|date| date.to_string()).unwrap_or_default(),
                SortKey::Result => directory.results.folded(heading.result).into(),
                SortKey::Moves => game.summary().moves.to_string(),
                SortKey::File | SortKey::Collection => fold(file_name(game.path())),
            }
        };
        if matches!(sort.key, SortKey::Collection | SortKey::Moves) {
            // These are not in alphabetical order, so look for a player or the value.
            let names = self.names_matching(&text, false, false);
            let has_player = |id: GameId| {
                Color::BOTH.iter().any(|&color| names[directory.headings[id as usize].players[color].index()])
            };
            return list.iter().position(|&id| has_player(id) || value(id).starts_with(&text)).unwrap_or(0);
        }
        let is_before =
            |value: String| !value.is_empty() && !value.starts_with(&text) && (value < text) != sort.descending;
        list.partition_point(|&id| is_before(value(id))).min(list.len().saturating_sub(1))
    }

    /// How many of these games each colour won.
    pub fn wins(&self, set: &GameSet) -> ByColor<u32> {
        let mut wins = ByColor::default();
        for color in self.games().each(set).filter_map(|game| game.summary().winner?.color()) {
            wins[color] += 1;
        }
        wins
    }
}
