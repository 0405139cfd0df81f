//! All that is derived from the files of one chunk: what the game table and the index need.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

use super::sealed::{Damaged, seal, unseal};
use super::signature::Identity;
use crate::go::{ByColor, Move, Size};
use crate::index::{Encoder, MAX_SEARCHED_LINES, Rows, is_searched};
use crate::record::{Charset, Date, Game, Node, Rank, ReadOptions, Repair, Repairs, Source, Winner};

/// Raise this when the types below, the index's blocks or what a file reads as change. Stored
/// batches of another format are rebuilt from the originals.
const FORMAT: u8 = 1;

/// Points that the setup properties of one file may cover, beyond four for each of its bytes.
const SETUP_POINTS: usize = 4_000_000;

/// What is known about a game, apart from its texts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    /// Its part of the file's text.
    pub span: Range<u32>,
    pub size: Size,
    pub ranks: ByColor<Option<Rank>>,
    pub date: Option<Date>,
    pub winner: Option<Winner>,
    pub komi: Option<f32>,
    pub handicap: u8,
    pub moves: u32,
    pub stones: ByColor<u16>,
    pub identity: Identity,
    /// A hash of its variations, or 0 if it has none.
    pub tree: u32,
    pub commented: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameFacts {
    pub summary: Summary,
    pub players: ByColor<Option<String>>,
    pub event: Option<String>,
    pub result: Option<String>,
    pub rows: Rows,
}

/// What is known about a file, apart from its games.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FileFacts {
    pub path: String,
    /// See [`content_hash`].
    pub hash: u64,
    /// Hashes of its first game's setup and opening, and of its players and date. One of them mostly survives an edit.
    pub gist: [u32; 2],
    pub charset: Charset,
    pub messages: Vec<String>,
}

/// Files in the order of their chunk's originals.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Batch {
    pub files: Vec<(FileFacts, Vec<GameFacts>)>,
}

/// Tells whether a file is stored already.
pub fn content_hash(path: &str, bytes: &[u8]) -> u64 {
    xxh3_64_with_seed(bytes, xxh3_64(path.as_bytes()))
}

impl FileFacts {
    /// Whether two files of one name look like versions of each other.
    pub fn resembles(&self, other: &FileFacts) -> bool {
        self.gist.iter().zip(other.gist).any(|(&ours, theirs)| ours == theirs && ours != 0)
    }
}

impl Batch {
    /// Reads a file into the batch. One that gives no game is there too, with the reason as its message.
    pub fn push(&mut self, path: &str, bytes: &[u8], options: &ReadOptions, encoder: &mut Encoder) {
        let hash = content_hash(path, bytes);
        let mut file =
            FileFacts { path: path.to_owned(), hash, gist: [0; 2], charset: Charset::UTF_8, messages: Vec::new() };
        let (mut games, mut over_budget) = (Vec::with_capacity(1), false);
        encoder.allow(SETUP_POINTS + bytes.len().saturating_mul(4));
        let read = Source::decode(path, bytes, options).and_then(|source| {
            file.charset = source.charset;
            source.each_game(|game, span, repairs| match GameFacts::new(&game, span, encoder, repairs) {
                Some(facts) => {
                    if games.is_empty() {
                        file.gist = gist(&game, &encoder.moves, &facts);
                    }
                    games.push(facts);
                }
                None => over_budget = true,
            })
        });
        match read {
            Ok(_) if over_budget => {
                games.clear();
                file.messages.push(format!("its setup stones are past the limit of {SETUP_POINTS} points"));
            }
            Ok(warnings) => file
                .messages
                .extend(warnings.iter().map(|warning| format!("line {}: {}", warning.line, warning.repair))),
            Err(error) => {
                games.clear();
                file.messages.push(format!("line {}: {}", error.line, error.cause));
            }
        }
        if let Some(size) = games.iter().map(|game| game.summary.size).find(|&size| !is_searched(size)) {
            file.messages
                .push(format!("a {size} game is listed but not searched: the limit is {MAX_SEARCHED_LINES} lines"));
        }
        self.files.push((file, games));
    }

    pub fn games(&self) -> usize {
        self.files.iter().map(|(_, games)| games.len()).sum()
    }

    pub fn write(&self) -> Vec<u8> {
        seal(FORMAT, self, self.games() * 720)
    }

    pub fn read(stored: &[u8]) -> Result<Batch, Damaged> {
        unseal(FORMAT, stored)
    }
}

fn gist(game: &Game, moves: &[Move], facts: &GameFacts) -> [u32; 2] {
    let hash = |start: &[u8], count| {
        let points = moves.iter().take(count).filter_map(|played| played.point).flat_map(|at| [at.x, at.y]);
        xxh3_64_with_seed(&points.collect::<Vec<_>>(), xxh3_64(start)) as u32
    };
    let stones = game.nodes().take(2).flat_map(Node::entries).filter(|(name, _)| matches!(*name, "AB" | "AW"));
    let setup = stones.map(|(name, points)| content_hash(name, points.as_bytes())).fold(0, u64::wrapping_add);
    let is_named = facts.summary.date.is_some() && facts.players != ByColor::default();
    let header = postcard::to_allocvec(&(&facts.players, facts.summary.date)).ok().filter(|_| is_named);
    // Two people may play twice in a day, so the header counts only with the first moves.
    [hash(&setup.to_le_bytes(), 12), header.map_or(0, |header| hash(&header, 3))]
}

impl GameFacts {
    /// `None` if the game is past the encoder's budget.
    pub fn new(game: &Game, span: Range<usize>, encoder: &mut Encoder, repairs: &mut Repairs) -> Option<GameFacts> {
        let (rows, info) = (encoder.encode(game).ok()?, game.info());
        if let Some((node, number)) = encoder.illegal {
            repairs.note(game.node(node).line().unwrap_or(1), Repair::OccupiedPoint(number));
        }
        if let Some(date) = info.ambiguous_date {
            repairs.note(game.root().line().unwrap_or(1), Repair::AmbiguousDate(date.chars().take(40).collect()));
        }
        let summary = Summary {
            span: span.start as u32..span.end as u32,
            size: game.size(),
            ranks: info.ranks,
            date: info.date,
            winner: info.outcome.and_then(|outcome| outcome.winner()),
            komi: info.komi,
            handicap: info.handicap,
            moves: encoder.moves.len() as u32,
            stones: encoder.board.count(),
            identity: Identity::new(&encoder.moves, &encoder.board),
            tree: if rows.branches.is_empty() { 0 } else { xxh3_64(&rows.tree) as u32 | 1 },
            commented: game.has_any("C") && game.nodes().skip(1).any(Node::has_comment),
        };
        let result = info.outcome.map(|outcome| outcome.to_string()).or(info.result);
        Some(GameFacts { summary, players: info.players, event: info.event, result, rows })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_batch_reads_back() {
        let (mut batch, mut encoder) = (Batch::default(), Encoder::new(0));
        batch.push(
            "a.sgf",
            b"(;PB[A]BR[3k]DT[1999-02]AB[aa](;W[bb])(;W[cc]))(;SZ[40])",
            &ReadOptions::default(),
            &mut encoder,
        );
        assert_eq!(batch.games(), 2);
        assert_eq!(Batch::read(&batch.write()), Ok(batch));
    }

    /// Notes are stored under fingerprints, so a change here would detach users' tags and edits.
    #[test]
    fn fingerprints_are_stable() {
        let (mut batch, mut encoder) = (Batch::default(), Encoder::new(0));
        batch.push("a.sgf", b"(;AB[dd];W[pd];B[];W[qf])", &ReadOptions::default(), &mut encoder);
        assert_eq!(batch.files[0].1[0].summary.identity.fingerprint, 1_108_895_583_906_912_115);
    }
}
