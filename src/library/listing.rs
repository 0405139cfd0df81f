//! The game list: its rows, and their order.

use serde::{Deserialize, Serialize};

use super::{Filter, FilterError, GameId, GameSet, Library, fold};
use crate::go::{ByColor, Color, Size};
use crate::record::{Date, Rank, Winner};

/// A game's line in the list: its info, and what the library knows about it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct GameRow {
    pub id: GameId,
    pub file: String,
    pub collection: String,
    pub black: Option<String>,
    pub white: Option<String>,
    pub black_rank: Option<Rank>,
    pub white_rank: Option<Rank>,
    pub event: Option<String>,
    pub date: Option<Date>,
    pub winner: Option<Winner>,
    /// As SGF writes it, or as the file does where it was not understood.
    pub result: Option<String>,
    pub komi: Option<f32>,
    pub handicap: u8,
    pub size: Size,
    /// Moves and passes on the main line.
    pub moves: u32,
    /// Black and white stones at the end of the main line.
    pub stones: [u16; 2],
    /// The symmetrised Dyer signature.
    pub signature: String,
    pub variations: bool,
    pub commented: bool,
    /// It has a copy in the library.
    pub duplicate: bool,
    pub edited: bool,
    /// Published commentaries.
    pub references: Vec<String>,
    pub tags: Vec<String>,
}

impl GameRow {
    /// Its players, date and result on one line.
    pub fn title(&self) -> String {
        let players = format!("{} – {}", self.black.as_deref().unwrap_or("?"), self.white.as_deref().unwrap_or("?"));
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
    Black,
    White,
    Date,
    Event,
    Result,
    File,
    Moves,
}

/// An order of games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Sort {
    pub key: SortKey,
    pub descending: bool,
}

fn file_name(path: &str) -> &str {
    path.rsplit_once('/').map_or(path, |(_, name)| name)
}

impl Library {
    /// The games that pass a filter, in the order added.
    pub fn games(&self, filter: &Filter) -> Result<Vec<GameRow>, FilterError> {
        Ok(self.select(filter)?.games().ones().filter_map(|id| self.row(id as GameId)).collect())
    }

    /// A game's info, or `None` for an id that no game has.
    pub fn row(&self, id: GameId) -> Option<GameRow> {
        let table = &self.table;
        let (game, heading) = (table.games.get(id as usize)?, table.headings[id as usize]);
        let (summary, file, note) = (&game.summary, table.file_of(id), self.note(id));
        let name = |color: Color| table.names.get(heading.players[color]).map(String::from);
        Some(GameRow {
            id,
            file: file.facts.path.clone(),
            collection: self.shelves[file.shelf as usize].name.clone(),
            black: name(Color::Black),
            white: name(Color::White),
            black_rank: summary.ranks.black,
            white_rank: summary.ranks.white,
            event: table.events.get(heading.event).map(String::from),
            date: summary.date,
            winner: summary.winner,
            result: table.results.get(game.result).map(String::from),
            komi: summary.komi,
            handicap: summary.handicap,
            size: summary.size,
            moves: summary.moves,
            stones: [summary.stones.black, summary.stones.white],
            signature: summary.identity.signature.to_string(),
            variations: summary.tree != 0,
            commented: summary.commented,
            duplicate: self.duplicates().marked.contains(id as usize),
            edited: note.is_some_and(|note| note.edit.is_some()),
            references: self.references_to(id).to_vec(),
            tags: note.into_iter().flat_map(|note| &note.tags).cloned().collect(),
        })
    }

    /// The games of a set in order. Those that lack the value come last either way.
    pub fn sorted(&self, games: &GameSet, sort: Sort) -> Vec<GameId> {
        let table = &self.table;
        let places = match sort.key {
            SortKey::Black | SortKey::White => table.names.places(),
            SortKey::Event => table.events.places(),
            SortKey::Result => table.results.places(),
            SortKey::File => self.file_places(),
            SortKey::Collection | SortKey::Date | SortKey::Moves => Vec::new(),
        };
        let place = |id: usize| match sort.key {
            SortKey::Collection => self.shelf_of(id as GameId).place + 1,
            SortKey::Black => places[table.headings[id].players.black as usize],
            SortKey::White => places[table.headings[id].players.white as usize],
            SortKey::Event => places[table.headings[id].event as usize],
            SortKey::Date => table.headings[id].date.map_or(0, Date::first_day),
            SortKey::Result => places[table.games[id].result as usize],
            SortKey::File => places[table.games[id].file as usize],
            SortKey::Moves => table.games[id].summary.moves + 1,
        };
        let flip = if sort.descending { u64::MAX } else { 0 };
        let key = |id: usize| {
            (u64::from(if sort.descending { place(id) } else { place(id).wrapping_sub(1) }) << 32 | id as u64) ^ flip
        };
        let mut keys: Vec<u64> = games.ones().map(key).collect();
        keys.sort_unstable();
        keys.into_iter().map(|key| (key ^ flip) as GameId).collect()
    }

    fn file_places(&self) -> Vec<u32> {
        let mut files: Vec<_> =
            self.table.files.iter().map(|file| fold(file_name(&file.facts.path))).zip(0..).collect();
        files.sort();
        let mut places = vec![0; files.len()];
        (1..).zip(files).for_each(|(place, (_, file))| places[file] = place);
        places
    }

    /// In a list that [`Library::sorted`] gave, the first place whose value starts with `text`, or else where it would be.
    pub(crate) fn place_of(&self, list: &[GameId], sort: Sort, text: &str) -> usize {
        let (table, text) = (&self.table, fold(text));
        let value = |id: GameId| match (sort.key, &table.headings[id as usize]) {
            (SortKey::Black, heading) => table.names.folded(heading.players.black).into(),
            (SortKey::White, heading) => table.names.folded(heading.players.white).into(),
            (SortKey::Event, heading) => table.events.folded(heading.event).into(),
            (SortKey::Date, heading) => heading.date.map(|date| date.to_string()).unwrap_or_default(),
            (SortKey::Result, _) => table.results.folded(table.games[id as usize].result).into(),
            (SortKey::Moves, _) => table.games[id as usize].summary.moves.to_string(),
            (SortKey::File | SortKey::Collection, _) => fold(file_name(&table.file_of(id).facts.path)),
        };
        if matches!(sort.key, SortKey::Collection | SortKey::Moves) {
            // These are not in alphabetical order, so look for a player or the value.
            let names = self.names_matching(&text, &Filter::default());
            let has_player = |id: GameId| {
                Color::BOTH.iter().any(|&color| names[table.headings[id as usize].players[color] as usize])
            };
            return list.iter().position(|&id| has_player(id) || value(id).starts_with(&text)).unwrap_or(0);
        }
        let is_before =
            |value: String| !value.is_empty() && !value.starts_with(&text) && (value < text) != sort.descending;
        list.partition_point(|&id| is_before(value(id))).min(list.len().saturating_sub(1))
    }

    /// How many of these games each colour won.
    pub fn wins(&self, games: &GameSet) -> ByColor<u32> {
        let mut wins = ByColor::default();
        games.ones().filter_map(|id| self.table.games[id].summary.winner?.color()).for_each(|color| wins[color] += 1);
        wins
    }
}
