use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::facts::Summary;
use super::texts::{TextId, Texts};
use crate::go::{ByColor, Size};
use crate::index::Shard;
use crate::library::ids::{FileHash, RecordId, SegmentId};
use crate::library::message::Trouble;
use crate::record::Decoding;

/// Where a game lies in a segment. Unlike its id there, this does not depend on what other files read as.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Place {
    pub file: u32,
    /// From 0 in its file.
    pub number: u32,
}

/// The charsets that were chosen or guessed for a segment's files, each with the first file that it holds for.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Encodings(Vec<(u32, Decoding)>);

impl Encodings {
    pub fn of(&self, file: u32) -> Decoding {
        let after = self.0.partition_point(|&(first, _)| first <= file);
        self.0[..after].last().map(|&(_, decoding)| decoding).unwrap_or_default()
    }

    /// Files come in order.
    pub fn push(&mut self, file: u32, mut decoding: Decoding) {
        let before = self.of(file);
        if decoding == Decoding::default() {
            // A file that was read with neither needs no guess, so any will do, and the list stays short.
            decoding.guess = before.guess;
        }
        if before != decoding {
            self.0.push((file, decoding));
        }
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct FileEntry {
    pub hash: FileHash,
    pub first_game: u32,
    /// It names no charset.
    pub is_guessed: bool,
}

#[derive(Serialize, Deserialize)]
pub struct GameEntry {
    pub file: u32,
    pub summary: Summary,
    pub players: ByColor<TextId>,
    pub event: TextId,
    pub round: TextId,
    pub result: TextId,
    /// Among the segment's rounds, since few records have one.
    pub title: TextId,
}

/// Files and games are numbered from 0 within it.
#[derive(Default, Serialize, Deserialize)]
pub struct Segment {
    pub id: SegmentId,
    pub(super) files: Vec<FileEntry>,
    pub(super) paths: Texts,

    pub encodings: Encodings,
    /// By file, in order.
    pub troubles: Vec<(u32, Trouble)>,
    pub games: Vec<GameEntry>,
    /// The games in the order of their records' ids.
    pub(super) by_record: Vec<u32>,
    pub names: Texts,
    pub events: Texts,
    pub rounds: Texts,
    pub results: Texts,
    /// The boards that its games have.
    pub sizes: Vec<Size>,
    pub shards: Vec<Shard>,
}

impl Segment {
    pub fn file_count(&self) -> u32 {
        self.files.len() as u32
    }

    pub fn path(&self, file: u32) -> &str {
        self.paths.get(TextId(file + 1)).unwrap_or_default()
    }

    pub fn hash(&self, file: u32) -> FileHash {
        self.files[file as usize].hash
    }

    pub fn is_guessed(&self, file: u32) -> bool {
        self.files[file as usize].is_guessed
    }

    pub fn games_of(&self, file: u32) -> Range<u32> {
        let first = |file: u32| self.files.get(file as usize).map_or(self.games.len() as u32, |file| file.first_game);
        first(file)..first(file + 1)
    }

    pub fn troubles_of(&self, file: u32) -> impl Iterator<Item = &Trouble> {
        let onward = &self.troubles[self.troubles.partition_point(|(of, _)| *of < file)..];
        onward.iter().take_while(move |(of, _)| *of == file).map(|(_, trouble)| trouble)
    }

    pub fn place(&self, game: u32) -> Place {
        let file = self.games[game as usize].file;
        Place { file, number: game - self.games_of(file).start }
    }

    /// The first game that is not before a place.
    pub fn game_from(&self, place: Place) -> u32 {
        let games = self.games_of(place.file);
        games.start.saturating_add(place.number).min(games.end)
    }

    /// The games that have a record.
    pub fn find(&self, record: RecordId) -> impl Iterator<Item = u32> {
        let record_of = |game: u32| self.games[game as usize].summary.record;
        let onward = &self.by_record[self.by_record.partition_point(|&game| record_of(game) < record)..];
        onward.iter().copied().take_while(move |&game| record_of(game) == record)
    }
}
