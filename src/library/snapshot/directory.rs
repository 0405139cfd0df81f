//! The players, events and results of all segments, each with one number.

use indexmap::IndexMap;

use super::games::Games;
use crate::go::ByColor;
use crate::library::segment::{TextId, Texts};
use crate::library::text::{Needle, fold};
use crate::record::Date;

/// Distinct texts, each with its folded form.
#[derive(Default)]
pub struct Dictionary(IndexMap<Box<str>, Box<str>, foldhash::fast::RandomState>);

impl Dictionary {
    /// For each id of a segment's texts, the id here.
    fn add_all(&mut self, texts: &Texts) -> Vec<TextId> {
        let add = |text: &str| {
            let known = self.0.get_index_of(text);
            TextId(known.unwrap_or_else(|| self.0.insert_full(text.into(), fold(text).into()).0) as u32 + 1)
        };
        std::iter::once(TextId::NONE).chain(texts.iter().map(add)).collect()
    }

    pub fn find(&self, text: &str) -> Option<TextId> {
        self.0.get_index_of(text).map(|at| TextId(at as u32 + 1))
    }

    pub fn get(&self, id: TextId) -> Option<&str> {
        Some(self.0.get_index(id.index().checked_sub(1)?)?.0)
    }

    pub fn folded(&self, id: TextId) -> &str {
        id.index().checked_sub(1).map_or("", |at| &self.0[at])
    }

    /// All of them, from [`TextId::NONE`] on.
    pub fn ids(&self) -> impl Iterator<Item = TextId> + use<> {
        (0..=self.0.len() as u32).map(TextId)
    }

    /// For each id, whether its text holds the needle.
    pub fn matching(&self, needle: &Needle) -> Vec<bool> {
        let found = self.0.iter().map(|(text, folded)| needle.is_in_prepared(if needle.exact { text } else { folded }));
        std::iter::once(false).chain(found).collect()
    }

    /// For each id, its place in alphabetical order. None has place 0.
    pub fn places(&self) -> Vec<u32> {
        let mut ids: Vec<_> = self.ids().skip(1).collect();
        ids.sort_by_cached_key(|&id| self.folded(id));
        let mut places = vec![0; ids.len() + 1];
        for (place, id) in (1..).zip(ids) {
            places[id.index()] = place;
        }
        places
    }
}

/// The part of a game that the commonest filters read, kept apart so that they read little memory.
#[derive(Clone, Copy)]
pub struct Heading {
    pub players: ByColor<TextId>,
    pub event: TextId,
    pub result: TextId,
    pub date: Option<Date>,
}

#[derive(Default)]
pub struct Directory {
    /// By game.
    pub headings: Vec<Heading>,
    pub names: Dictionary,
    pub events: Dictionary,
    pub results: Dictionary,
}

impl Directory {
    pub fn new(games: &Games) -> Directory {
        let mut directory = Directory { headings: Vec::with_capacity(games.id_limit()), ..Directory::default() };
        for segment in games.placed.iter().map(|placed| &placed.segment) {
            let names = directory.names.add_all(&segment.names);
            let events = directory.events.add_all(&segment.events);
            let results = directory.results.add_all(&segment.results);
            directory.headings.extend(segment.games.iter().map(|game| Heading {
                players: ByColor::from_fn(|color| names[game.players[color].index()]),
                event: events[game.event.index()],
                result: results[game.result.index()],
                date: game.summary.date,
            }));
        }
        directory
    }
}
