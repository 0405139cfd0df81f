//! One player's record and habits.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use foldhash::HashMap;
use serde::{Deserialize, Serialize};

use super::Region;
use super::position::canonical;
use crate::go::{Board, ByColor, Color, Rect, Size};
use crate::library::{Filter, GameId, GameSet, Library, Selection};
use crate::search::{Query, Record};

/// Favourites of each kind.
const FAVOURITES: usize = 4;
/// Favourites are nominated from at most this many of a player's games, and then counted in all.
const SAMPLE: usize = 1000;

/// A player's record and habits.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Player {
    pub name: String,
    /// The spellings that are merged into the name.
    pub spellings: Vec<String>,
    pub games: u32,
    /// With each colour.
    pub records: ByColor<Record>,
    pub years: Vec<YearRecord>,
    /// The most frequent first.
    pub opponents: Vec<Opponent>,
    /// Positions after three moves of the player's games with Black, and after four of those with White.
    pub openings: ByColor<Vec<Favourite>>,
    /// The first three stones in a corner, whoever played them.
    pub corners: Vec<Favourite>,
}

/// A player's games of one year.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct YearRecord {
    pub year: u16,
    pub games: u32,
    pub record: Record,
}

/// A player's games against one other.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Opponent {
    pub name: String,
    pub games: u32,
    pub record: Record,
}

/// An opening or a corner pattern that a player often has.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Favourite {
    pub query: Query,
    pub games: u32,
    /// Of the player's games, and of the library's, from 0 to 1.
    pub share: f64,
    pub average: f64,
}

impl Library {
    /// The player of that whole name, or of a spelling that is merged with it.
    pub fn player(&self, name: &str) -> Option<Player> {
        let is_player = self.names_matching(name, &Filter { whole_names: true, ..Filter::default() });
        let (table, merged) = (&self.table, self.merged_names());
        let main_name =
            |id: u32| table.names.get(id).map(|name| self.notes.aliases.get(name).map_or(name, String::as_str));
        let (mut records, mut sets) =
            (ByColor::<Record>::default(), ByColor::from_fn(|_| GameSet::with_capacity(table.games.len())));
        let (mut years, mut opponents) =
            (BTreeMap::<u16, (u32, Record)>::new(), HashMap::<u32, (u32, Record)>::default());
        for id in self.everything().scope(self, false).games.ones() {
            let heading = table.headings[id];
            let Some(color) = Color::BOTH.into_iter().find(|&color| is_player[heading.players[color] as usize]) else {
                continue;
            };
            sets[color].insert(id);
            let won = table.games[id].summary.winner.and_then(|winner| winner.color()).map(|winner| winner == color);
            won.into_iter().for_each(|won| records[color].add(won));
            let year = heading.date.map(|date| years.entry(date.year()).or_default());
            for (games, record) in
                year.into_iter().chain([opponents.entry(merged[heading.players[!color] as usize]).or_default()])
            {
                *games += 1;
                won.into_iter().for_each(|won| record.add(won));
            }
        }
        let all = &sets.black | &sets.white;
        let name = main_name(merged[is_player.iter().position(|&is| is)?]).filter(|_| !all.is_clear())?;
        let mut opponents: Vec<_> = opponents
            .into_iter()
            .filter_map(|(id, (games, record))| Some(Opponent { name: main_name(id)?.to_owned(), games, record }))
            .collect();
        opponents.sort_by(|a, b| b.games.cmp(&a.games).then_with(|| a.name.cmp(&b.name)));
        Some(Player {
            name: name.to_owned(),
            spellings: self
                .notes
                .aliases
                .iter()
                .filter(|(_, main)| *main == name)
                .map(|(spelling, _)| spelling.clone())
                .collect(),
            games: all.count_ones(..) as u32,
            records,
            years: years.into_iter().map(|(year, (games, record))| YearRecord { year, games, record }).collect(),
            opponents,
            openings: ByColor::from_fn(|color| {
                self.favourites(&sets[color], &[Region::WholeBoard], 3 + color as usize)
            }),
            corners: self.favourites(&all, &Region::ALL[1..], 3),
        })
    }

    fn favourites(&self, games: &GameSet, regions: &[Region], stones: usize) -> Vec<Favourite> {
        let mut starts = HashMap::<(Size, Rect, Board), u32>::default();
        for id in games.ones().step_by(games.count_ones(..) / SAMPLE + 1) {
            for region in regions {
                self.first_stones(id as GameId, *region, stones)
                    .into_iter()
                    .for_each(|start| *starts.entry(start).or_default() += 1);
            }
        }
        let mut counts = HashMap::<Query, u32>::default();
        for ((_, rect, board), count) in starts {
            *counts.entry(canonical(&Query::from_board(&board, rect), None).0).or_default() += count;
        }
        let mut counts: Vec<_> = counts.into_iter().collect();
        counts.sort_by(|a, b| b.1.cmp(&a.1).then_with(|| a.0.rows.cmp(&b.0.rows)));
        let own = Selection::new(games.clone());
        let share = |query: &Query, selection: &Selection| {
            let found = self.search_in(query, selection).map_or(0, |result| result.games);
            (found, f64::from(found) / f64::from(self.count_on(query.size, selection).max(1)))
        };
        let favourite = |(query, _): (Query, u32)| {
            let ((games, share), (_, average)) = (share(&query, &own), share(&query, self.everything()));
            Favourite { query, games, share, average }
        };
        let mut favourites: Vec<_> = counts.into_iter().take(FAVOURITES).map(favourite).collect();
        favourites.sort_by_key(|favourite| Reverse(favourite.games));
        favourites
    }

    /// The position of a region once that many moves have been played there.
    fn first_stones(&self, id: GameId, region: Region, stones: usize) -> Option<(Size, Rect, Board)> {
        let (size, changes) = self.changes(id)?;
        let (rect, mut board, mut moves) = (region.rect(size), Board::new(size), 0);
        for packed in changes.filter(|packed| rect.contains(packed.point())) {
            board.set(packed.point(), packed.is_added().then_some(packed.color()), &mut Vec::new());
            moves += usize::from(packed.is_move());
            if moves == stones {
                return Some((size, rect, board));
            }
        }
        None
    }

    /// How many games on that board a search looks at.
    fn count_on(&self, size: Size, selection: &Selection) -> u32 {
        let masks = self.index.segments.iter().zip(&selection.scope(self, false).masks);
        masks.filter(|(segment, _)| segment.size == size).map(|(_, mask)| mask.len()).sum()
    }
}
