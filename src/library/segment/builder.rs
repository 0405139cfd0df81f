use std::ops::Range;
use std::sync::Arc;

use foldhash::HashMap;

use super::facts::{FileFacts, GameFacts};
use super::originals::Originals;
use super::table::{FileEntry, GameEntry, Segment};
use super::texts::{TextId, Texts};
use crate::go::{ByColor, Size};
use crate::index::{Branch, Encoder, RowGame, SHARD_ROWS, ShardBuilder};
use crate::library::ids::SegmentId;
use crate::record::Decoding;

/// A segment takes no more files once it has so many games, which fill a shard, or so many bytes.
pub const FULL_GAMES: usize = SHARD_ROWS;
pub const FULL_BYTES: usize = 8 << 20;

/// A segment that is not stored yet.
#[derive(Clone)]
pub struct NewSegment {
    pub segment: Arc<Segment>,
    /// Its [`Originals`], as they are stored.
    pub originals: Vec<u8>,
    /// The size of its files.
    pub file_bytes: usize,
}

#[derive(Default)]
struct Interner {
    texts: Texts,
    ids: HashMap<Box<str>, TextId>,
}

impl Interner {
    fn intern(&mut self, text: Option<&str>) -> TextId {
        let Some(text) = text else { return TextId::NONE };
        if let Some(&id) = self.ids.get(text) {
            return id;
        }
        let id = self.texts.push(text);
        self.ids.insert(text.into(), id);
        id
    }
}

/// Gathers files for a [`Segment`].
pub struct SegmentBuilder {
    segment: Segment,
    originals: Originals,
    names: Interner,
    events: Interner,
    rounds: Interner,
    results: Interner,
    open_shards: Vec<ShardBuilder>,
    encoder: Encoder,
}

impl Default for SegmentBuilder {
    fn default() -> SegmentBuilder {
        SegmentBuilder {
            segment: Segment::default(),
            originals: Originals::default(),
            names: Interner::default(),
            events: Interner::default(),
            rounds: Interner::default(),
            results: Interner::default(),
            open_shards: Vec::new(),
            encoder: Encoder::new(0),
        }
    }
}

impl SegmentBuilder {
    pub fn is_empty(&self) -> bool {
        self.segment.files.is_empty()
    }

    pub fn is_full(&self) -> bool {
        self.segment.games.len() >= FULL_GAMES || self.originals.size() >= FULL_BYTES
    }

    /// Reads a file, and does not add it yet.
    pub fn read(&mut self, path: &str, bytes: &[u8], decoding: Decoding, strict: bool) -> FileFacts {
        FileFacts::read(path, bytes, decoding, strict, &mut self.encoder)
    }

    /// Adds a file, and gives its games.
    pub fn push(&mut self, path: &str, bytes: &[u8], facts: FileFacts) -> Range<u32> {
        let segment = &mut self.segment;
        let file = segment.file_count();
        let first_game = segment.games.len() as u32;
        segment.files.push(FileEntry { hash: facts.hash, first_game, is_guessed: facts.guess().is_some() });
        segment.paths.push(path);
        segment.encodings.push(file, facts.decoding);
        segment.troubles.extend(facts.troubles.into_iter().map(|trouble| (file, trouble)));
        self.originals.push(path, bytes);
        for game in facts.games {
            self.push_game(file, game);
        }
        first_game..self.segment.games.len() as u32
    }

    fn push_game(&mut self, file: u32, game: GameFacts) {
        let GameFacts { summary, players, event, round, result, title, rows } = game;
        let has_tree = !rows.branches.is_empty();
        let id = self.segment.games.len() as u32;
        let row_game = RowGame { id, winner: summary.winner, date: summary.date, has_tree };
        if !rows.main.is_empty() {
            self.push_row(summary.size, &rows.main, &[], row_game);
        }
        if has_tree {
            self.push_row(summary.size, &rows.tree, &rows.branches, row_game);
        }
        if !self.segment.sizes.contains(&summary.size) {
            self.segment.sizes.push(summary.size);
        }
        self.segment.games.push(GameEntry {
            file,
            summary,
            players: ByColor::from_fn(|color| self.names.intern(players[color].as_deref())),
            event: self.events.intern(event.as_deref()),
            round: self.rounds.intern(round.as_deref()),
            result: self.results.intern(result.as_deref()),
            title: self.rounds.intern(title.as_deref()),
        });
    }

    fn push_row(&mut self, size: Size, blocks: &[u8], branches: &[Branch], game: RowGame) {
        let is_tree = !branches.is_empty();
        let open = self.open_shards.iter().position(|shard| shard.is_for(size, is_tree)).unwrap_or_else(|| {
            self.open_shards.push(ShardBuilder::new(size, is_tree));
            self.open_shards.len() - 1
        });
        self.open_shards[open].push(blocks, branches, game);
        if self.open_shards[open].is_full() {
            self.segment.shards.push(self.open_shards.remove(open).finish());
        }
    }

    pub fn finish(self, id: SegmentId) -> NewSegment {
        let originals = self.originals.write();
        let file_bytes = self.originals.size();
        NewSegment { segment: Arc::new(self.finish_index(id)), originals, file_bytes }
    }

    /// For a segment whose originals are stored already, or not at all.
    pub fn finish_index(self, id: SegmentId) -> Segment {
        let mut segment = self.segment;
        segment.games.shrink_to_fit();
        segment.shards.extend(self.open_shards.into_iter().map(ShardBuilder::finish));
        let mut by_record: Vec<_> = segment.games.iter().map(|game| game.summary.record).zip(0..).collect();
        by_record.sort_unstable();
        Segment {
            id,
            by_record: by_record.into_iter().map(|(_, game)| game).collect(),
            names: self.names.texts,
            events: self.events.texts,
            rounds: self.rounds.texts,
            results: self.results.texts,
            ..segment
        }
    }
}
