//! All that is derived from one file.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use super::former;
use super::likeness::Likeness;
use super::record_ids::RecordIds;
use crate::go::{ByColor, Color, Size};
use crate::index::{Encoder, Rows, is_searched};
use crate::library::ids::{Digest, FileHash, RecordId};
use crate::library::message::{MAX_SETUP_POINTS, Trouble};
use crate::library::signature::Identity;
use crate::record::{Charset, Date, Decoding, FileText, Game, Node, Rank, ReadOptions, Repair, Repairs, Winner};

/// What is known about a game, apart from its texts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub record: RecordId,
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
    /// The fingerprint that format 1 stored notes under, where that was another.
    pub former_fingerprint: Option<Digest>,
    pub likeness: Likeness,
    /// A hash of its variations, or 0 if it has none.
    pub tree: u32,
    pub commented: bool,
    /// It is a dictionary or a problem.
    pub is_study: bool,
}

impl Summary {
    /// The fingerprint that format 1 knew it by.
    pub fn fingerprint_in_format_1(&self) -> Digest {
        self.former_fingerprint.unwrap_or(self.identity.fingerprint)
    }
}

#[derive(Clone, Debug)]
pub struct GameFacts {
    pub summary: Summary,
    pub players: ByColor<Option<String>>,
    pub event: Option<String>,
    pub round: Option<String>,
    pub result: Option<String>,
    /// The record's own name, if it has no players to be called by.
    pub title: Option<String>,
    pub rows: Rows,
}

pub struct FileFacts {
    pub hash: FileHash,
    /// How to read it again. Unless the user chose an encoding, it has a guess only if it needed one.
    pub decoding: Decoding,
    pub games: Vec<GameFacts>,
    /// What was repaired, or why there is no game.
    pub troubles: Vec<Trouble>,
}

impl FileFacts {
    /// The charset that it was read in, if it names none.
    pub fn guess(&self) -> Option<Charset> {
        self.decoding.guess.filter(|_| self.decoding.encoding.is_none())
    }

    /// The players and the event of one game, on one line. A game is preferred whose names depend on the charset.
    pub fn names(&self) -> Option<String> {
        let names = self.games.iter().filter_map(GameFacts::names);
        names.clone().find(|names| !names.is_ascii()).or_else(|| names.clone().next())
    }

    pub(crate) fn read(
        path: &str,
        bytes: &[u8],
        mut decoding: Decoding,
        strict: bool,
        encoder: &mut Encoder,
    ) -> FileFacts {
        let options = ReadOptions { format: None, encoding: decoding.encoding, strict };
        let mut overruled = None;
        let mut games = Vec::with_capacity(1);
        let mut has_too_much_setup = false;
        encoder.allow(MAX_SETUP_POINTS + bytes.len().saturating_mul(4));
        let read = FileText::decode_guessing(path, bytes, &options, decoding.guess).and_then(|file| {
            if decoding.encoding.is_none() {
                decoding.guess = file.is_guessed.then_some(file.charset);
                overruled = former::overruled_charset(&file, bytes);
            }
            let mut ids = RecordIds::new(&file, bytes);
            file.each_game(|game, span, repairs| {
                let record = ids.next(&game, span.clone());
                match GameFacts::new(&game, record, span, encoder, repairs) {
                    Some(facts) => games.push(facts),
                    None => has_too_much_setup = true,
                }
            })
        });
        if read.is_err() || has_too_much_setup {
            games.clear();
        }
        if let Some(charset) = overruled {
            former::note_fingerprints(path, bytes, charset, &mut games, encoder);
        }
        let mut troubles = match read {
            Err(error) => vec![Trouble::Refused { line: error.line, cause: error.cause }],
            Ok(_) if has_too_much_setup => vec![Trouble::TooMuchSetup],
            Ok(warnings) => {
                warnings.into_iter().map(|found| Trouble::Repaired { line: found.line, repair: found.repair }).collect()
            }
        };
        let mut sizes = games.iter().map(|game| game.summary.size);
        troubles.extend(sizes.find(|&size| !is_searched(size)).map(Trouble::NotSearched));
        FileFacts { hash: FileHash(Digest::of(bytes)), decoding, games, troubles }
    }
}

/// A main line with so many moves is a game, whatever else its record has.
const GAME_MOVES: usize = 60;

/// Whether a record without players is a dictionary, which has variations, or a problem, which sets white stones up.
fn is_study(game: &Game, moves: usize, has_variations: bool) -> bool {
    moves < GAME_MOVES && (has_variations || game.has_any("AW"))
}

impl GameFacts {
    /// Its players and its event, on one line.
    pub fn names(&self) -> Option<String> {
        let parts = [&self.players.black, &self.players.white, &self.event];
        let parts: Vec<_> = parts.into_iter().filter_map(Option::as_deref).collect();
        (!parts.is_empty()).then(|| parts.join(" · "))
    }

    /// `None` if the game is past the encoder's budget.
    fn new(
        game: &Game,
        record: RecordId,
        span: Range<usize>,
        encoder: &mut Encoder,
        repairs: &mut Repairs,
    ) -> Option<GameFacts> {
        let rows = encoder.encode(game).ok()?;
        let info = game.info();
        if let Some((node, number)) = encoder.illegal {
            repairs.note(game.node(node).line().unwrap_or(1), Repair::OccupiedPoint(number));
        }
        if let Some(date) = &info.ambiguous_date {
            repairs.note(game.root().line().unwrap_or(1), Repair::AmbiguousDate(date.chars().take(40).collect()));
        }
        let has_players = Color::BOTH
            .into_iter()
            .any(|color| info.players[color].as_ref().is_some_and(|name| !name.eq_ignore_ascii_case(color.name())));
        let title = if has_players {
            None
        } else {
            game.root()
                .get("GN")
                .map(|name| name.split_whitespace().collect::<Vec<_>>().join(" "))
                .filter(|name| !name.is_empty())
        };
        let identity = Identity::of_game(&encoder.moves, &encoder.board);
        let summary = Summary {
            record,
            span: span.start as u32..span.end as u32,
            size: game.size(),
            ranks: info.ranks,
            date: info.date,
            winner: info.outcome.and_then(|outcome| outcome.winner()),
            komi: info.komi,
            handicap: info.handicap,
            moves: encoder.moves.len() as u32,
            stones: encoder.board.count(),
            identity,
            former_fingerprint: former::fingerprint(game, encoder).filter(|&former| former != identity.fingerprint),
            likeness: Likeness::new(game, &info, &encoder.moves),
            tree: if rows.branches.is_empty() { 0 } else { xxh3_64(&rows.tree) as u32 | 1 },
            commented: game.has_any("C") && game.nodes().skip(1).any(Node::has_comment),
            is_study: !has_players && is_study(game, encoder.moves.len(), !rows.branches.is_empty()),
        };
        let result = info.outcome.map(|outcome| outcome.to_string()).or(info.result);
        Some(GameFacts { summary, players: info.players, event: info.event, round: info.round, result, title, rows })
    }

    /// Those of the first game in some SGF.
    pub fn of_sgf(sgf: &str) -> Option<GameFacts> {
        let game = Game::from_sgf(sgf).into_iter().next()?;
        let mut encoder = Encoder::new(MAX_SETUP_POINTS + sgf.len().saturating_mul(4));
        GameFacts::new(&game, RecordId::default(), 0..0, &mut encoder, &mut Repairs::default())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn summaries(bytes: &[u8], encoding: Option<&str>) -> Vec<Summary> {
        let decoding = Decoding::chosen(encoding.map(|name| name.parse().unwrap()));
        let facts = FileFacts::read("a.sgf", bytes, decoding, false, &mut Encoder::new(0));
        facts.games.into_iter().map(|game| game.summary).collect()
    }

    /// Notes are stored under these, so a change here would detach users' tags, edits and decisions.
    #[test]
    fn identities_are_stable() {
        let sgf = b"(;AB[dd];W[pd];B[];W[qf])";
        let summary = summaries(sgf, None).remove(0);
        assert_eq!(summary.identity.fingerprint, Digest(1_108_895_583_906_912_115));
        assert_eq!(summary.record, RecordId(Digest(xxh3_64(sgf))));
    }

    #[test]
    fn a_record_keeps_its_id_in_any_charset_and_beside_any_games() {
        let games: [&[u8]; 3] = [b"(;PB[\xd5\xd4(\xc7\xe5)];B[aa])", b"(;B[bb])", b"(;PB[\xba\xcd];B[cc]"];
        let alone = games.map(|game| RecordId(Digest::of(game)));
        for encoding in ["GBK", "EUC-KR", "windows-1252", "UTF-8"] {
            let together = summaries(&games.join(&b"\r\n"[..]), Some(encoding));
            assert_eq!(together.iter().map(|game| game.record).collect::<Vec<_>>(), alone, "{encoding}");
        }
    }
}
