//! The games of some collections, numbered from 0 across their segments.

use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use foldhash::HashMap;

use crate::go::Color;
use crate::index::{GameId, GameSet};
use crate::library::ids::{CollectionId, FileHash, RecordId, SegmentId, SourceId};
use crate::library::records::{Collection, Edit, Entries, SegmentEntry};
use crate::library::segment::{FileFacts, GameEntry, Segment, SegmentBuilder, Summary};
use crate::record::Decoding;

#[derive(Clone, Copy, PartialEq, Eq)]
struct Owner {
    /// Its place in [`Games::collections`].
    collection: u32,
    source: SourceId,
}

/// A segment with ids for its games.
pub struct Placed {
    pub segment: Arc<Segment>,
    pub first: GameId,
    /// Those of its games that are present, in order.
    runs: Vec<(Range<u32>, Owner)>,
}

impl Placed {
    pub fn ids(&self) -> Range<usize> {
        self.first as usize..self.first as usize + self.segment.games.len()
    }
}

#[derive(Default)]
pub struct Games {
    /// No other value of this type has the same.
    pub(super) serial: u64,
    pub collections: Vec<(CollectionId, Arc<Collection>)>,
    /// Edited games come last, in a segment that is not stored.
    pub placed: Vec<Placed>,
    /// The games that one of the collections has. An edit is there in place of its original.
    pub present: GameSet,
    /// The original of each edited game.
    originals: Vec<GameId>,
}

/// One game of [`Games`].
#[derive(Clone, Copy)]
pub struct GameRef<'a> {
    pub id: GameId,
    games: &'a Games,
    placed: &'a Placed,
}

impl Games {
    /// Segments come in the order of their games.
    pub fn new<'a>(
        collections: Vec<(CollectionId, Arc<Collection>)>,
        segments: impl IntoIterator<Item = (Arc<Segment>, &'a SegmentEntry)>,
    ) -> Games {
        static SERIAL: AtomicU64 = AtomicU64::new(1);
        let mut owners = HashMap::default();
        for (place, (_, collection)) in (0..).zip(&collections) {
            owners.extend(
                collection.sources.iter().map(|source| (source.id, Owner { collection: place, source: source.id })),
            );
        }
        let mut games = Games { serial: SERIAL.fetch_add(1, Ordering::Relaxed), collections, ..Games::default() };
        for (segment, entry) in segments {
            let runs =
                entry.ranges(&segment).filter_map(|(games, owner)| Some((games, *owners.get(&owner?)?))).collect();
            games.place(segment, runs);
        }
        games
    }

    fn place(&mut self, segment: Arc<Segment>, runs: Vec<(Range<u32>, Owner)>) {
        let first = self.id_limit();
        self.present.grow(first + segment.games.len());
        for (games, _) in &runs {
            self.present.insert_range(first + games.start as usize..first + games.end as usize);
        }
        self.placed.push(Placed { segment, first: first as GameId, runs });
    }

    /// Puts each edit in the place of the games that it is of.
    pub fn with_edits(mut self, edits: &Entries<RecordId, Edit>) -> Games {
        let mut builder = SegmentBuilder::default();
        let mut runs = Vec::new();
        let mut originals = Vec::new();
        for (&record, edit) in edits.iter() {
            for original in self.find(record) {
                let Some((owner, mut game)) = original.owner().zip(edit.facts().cloned()) else { continue };
                game.summary.record = record;
                let file = FileFacts {
                    hash: original.file_hash(),
                    decoding: Decoding::default(),
                    games: vec![game],
                    troubles: Vec::new(),
                };
                runs.push((builder.push(original.path(), &[], file), owner));
                originals.push(original.id);
            }
        }
        if !originals.is_empty() {
            self.place(Arc::new(builder.finish_index(SegmentId::default())), runs);
        }
        for &original in &originals {
            self.present.remove(original as usize);
        }
        Games { originals, ..self }
    }

    /// One more than the greatest id.
    pub fn id_limit(&self) -> usize {
        self.present.len()
    }

    /// The segments that are stored.
    pub fn segments(&self) -> impl Iterator<Item = &Arc<Segment>> {
        self.placed[..self.placed.len() - usize::from(!self.originals.is_empty())].iter().map(|placed| &placed.segment)
    }

    /// `None` for an id that no game has.
    pub fn get(&self, id: GameId) -> Option<GameRef<'_>> {
        let placed = self.placed[..self.placed.partition_point(|placed| placed.first <= id)].last()?;
        placed.ids().contains(&(id as usize)).then_some(GameRef { id, games: self, placed })
    }

    /// The games of a set, in order. Ids that no game has are passed over.
    pub fn each<'a>(&'a self, set: &GameSet) -> impl Iterator<Item = GameRef<'a>> {
        let mut onward = &self.placed[..];
        set.ones().map_while(move |id| {
            while id >= onward.first()?.ids().end {
                onward = &onward[1..];
            }
            Some(GameRef { id: id as GameId, games: self, placed: &onward[0] })
        })
    }

    /// The first of a set's games in each file.
    pub fn files<'a>(&'a self, set: &GameSet) -> impl Iterator<Item = GameRef<'a>> {
        let mut end_of_last = 0;
        self.each(set).filter(move |game| game.id >= std::mem::replace(&mut end_of_last, game.file_games().end))
    }

    /// Whether all games of a game's file are present, and of one source.
    pub fn has_whole_file(&self, game: GameRef) -> bool {
        game.file_games()
            .all(|id| self.present.contains(id as usize) && GameRef { id, ..game }.source() == game.source())
    }

    /// The games that are present and have a record.
    pub fn find(&self, record: RecordId) -> impl Iterator<Item = GameRef<'_>> {
        let all = self.placed.iter().flat_map(move |placed| {
            placed.segment.find(record).map(move |local| GameRef { id: placed.first + local, games: self, placed })
        });
        all.filter(|game| self.present.contains(game.id as usize))
    }

    /// The games of the collections and sources for which `is_wanted` holds.
    pub fn owned(&self, is_wanted: impl Fn(CollectionId, SourceId) -> bool) -> GameSet {
        let mut set = GameSet::with_capacity(self.id_limit());
        for placed in &self.placed {
            for (games, owner) in &placed.runs {
                if is_wanted(self.collections[owner.collection as usize].0, owner.source) {
                    set.insert_range((placed.first + games.start) as usize..(placed.first + games.end) as usize);
                }
            }
        }
        set.intersect_with(&self.present);
        set
    }

    /// Keeps the games of a set for which `test` holds.
    pub fn keep(&self, set: &mut GameSet, mut test: impl FnMut(GameRef) -> bool) {
        for game in self.each(&set.clone()) {
            if !test(game) {
                set.remove(game.id as usize);
            }
        }
    }
}

impl<'a> GameRef<'a> {
    pub fn segment(self) -> &'a Arc<Segment> {
        &self.placed.segment
    }

    /// Its number in its segment.
    #[inline]
    pub fn local(self) -> u32 {
        self.id - self.placed.first
    }

    #[inline]
    pub fn entry(self) -> &'a GameEntry {
        &self.placed.segment.games[self.local() as usize]
    }

    #[inline]
    pub fn summary(self) -> &'a Summary {
        &self.entry().summary
    }

    pub fn record(self) -> RecordId {
        self.summary().record
    }

    pub fn player(self, color: Color) -> Option<&'a str> {
        self.placed.segment.names.get(self.entry().players[color])
    }

    /// Whether it is a dictionary or a problem, and so no game that anybody played.
    pub fn is_study(self) -> bool {
        self.summary().is_study
    }

    pub fn path(self) -> &'a str {
        self.placed.segment.path(self.entry().file)
    }

    pub fn file_hash(self) -> FileHash {
        self.placed.segment.hash(self.entry().file)
    }

    /// The ids of all games in its file, present or not.
    pub fn file_games(self) -> Range<GameId> {
        let games = self.placed.segment.games_of(self.entry().file);
        self.placed.first + games.start..self.placed.first + games.end
    }

    fn owner(self) -> Option<Owner> {
        let runs = &self.placed.runs;
        let (games, owner) = runs.get(runs.partition_point(|(games, _)| games.end <= self.local()))?;
        games.contains(&self.local()).then_some(*owner)
    }

    /// `None` for a game that none of the collections has.
    pub fn collection(self) -> Option<&'a Collection> {
        self.owner().map(|owner| &*self.games.collections[owner.collection as usize].1)
    }

    pub fn source(self) -> Option<SourceId> {
        self.owner().map(|owner| owner.source)
    }

    pub fn is_edited(self) -> bool {
        self.id as usize >= self.games.id_limit() - self.games.originals.len()
    }

    /// The game as its file has it.
    pub fn original(self) -> GameRef<'a> {
        let original = self.is_edited().then(|| self.games.originals[self.local() as usize]);
        original.and_then(|id| self.games.get(id)).unwrap_or(self)
    }
}
