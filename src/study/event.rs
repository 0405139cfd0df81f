//! A tournament: its editions, the rounds of one, and the scores of its matches.

use std::collections::BTreeMap;

use foldhash::HashMap;
use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use super::event_name::EventName;
use crate::go::Color;
use crate::library::ids::RecordId;
use crate::library::snapshot::{GameRef, Snapshot};
use crate::library::text::fold;
use crate::library::{GameRow, Selection};
use crate::phrase::Phrase;

/// Games of one edition that are listed.
const MAX_GAMES: usize = 1500;

/// A series, with one of its editions in full.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Event {
    /// Without the number of an edition.
    pub name: String,
    /// The latest first.
    pub editions: Vec<Edition>,
    /// The place of the edition that the rounds are of.
    pub shown: usize,
    /// In the order of play.
    pub rounds: Vec<Round>,
}

/// One holding of an event.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Edition {
    /// Finds it.
    pub title: String,
    /// The year of its last game.
    pub last_year: Option<u16>,
    /// How many of its games there are.
    pub games: usize,
}

/// A round, or a match of several games.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Round {
    /// With its stage, as in "League, Round 3".
    pub name: String,
    /// If it is a match: each player with their wins, the leader first.
    pub score: Option<[(String, u32); 2]>,
    /// In the order of play.
    pub games: Vec<(GameRow, RecordId)>,
}

/// The series whose name holds that of `text`, with their numbers of games, the largest first.
pub fn series(snapshot: &Snapshot, among: &Selection, text: &str) -> Vec<(String, u32)> {
    let directory = snapshot.directory();
    let mut by_event = vec![0; directory.events.ids().count()];
    for game in snapshot.scope(among, false).games.ones() {
        by_event[directory.headings[game].event.index()] += 1;
    }
    let wanted = EventName::new(text);
    let needle = fold(wanted.series);
    let mut found = HashMap::<String, (&str, u32)>::default();
    for id in directory.events.ids().filter(|id| by_event[id.index()] > 0) {
        let Some(name) = directory.events.get(id).map(EventName::new) else { continue };
        let folded = fold(name.series);
        if folded.contains(&needle) && wanted.edition.is_none_or(|edition| name.edition == Some(edition)) {
            let shown = if wanted.edition.is_some() { name.title } else { name.series };
            found.entry(folded).or_insert((shown, 0)).1 += by_event[id.index()];
        }
    }
    let mut found: Vec<_> = found.into_values().map(|(name, games)| (name.to_owned(), games)).collect();
    found.sort_by_cached_key(|(name, games)| (std::cmp::Reverse(*games), name.to_string()));
    found
}

/// A round's name without its number, and that number.
fn numbered(round: &str) -> (&str, Option<u32>) {
    let is_digit = |letter: char| letter.is_ascii_digit();
    let number = round
        .split(|letter| !is_digit(letter))
        .rfind(|digits| !digits.is_empty())
        .and_then(|digits| digits.parse().ok());
    let stem = round.trim_end_matches(['局', '국']).trim_end_matches(is_digit).trim_end_matches([' ', '#', '第', '제']);
    (stem.trim_end_matches("Game").trim_end_matches("game").trim_end_matches([' ', ',']), number)
}

fn pair(snapshot: &Snapshot, row: &GameRow) -> [String; 2] {
    let mut pair = [&row.black, &row.white].map(|name| snapshot.main_name(name.as_deref().unwrap_or("?")).to_owned());
    pair.sort_unstable();
    pair
}

fn score(snapshot: &Snapshot, games: &[(GameRow, RecordId)]) -> [(String, u32); 2] {
    let winner = |row: &GameRow| {
        let name = if row.winner?.color()? == Color::Black { &row.black } else { &row.white };
        Some(snapshot.main_name(name.as_deref()?).to_owned())
    };
    let mut score = pair(snapshot, &games[0].0).map(|name| {
        let wins = games.iter().filter(|(row, _)| winner(row).as_ref() == Some(&name)).count();
        (name, wins as u32)
    });
    score.sort_by_cached_key(|&(_, wins)| std::cmp::Reverse(wins));
    score
}

/// In the order in which they ended. Games that two players have to themselves, apart from their numbers, are a match.
fn rounds(snapshot: &Snapshot, games: &[GameRef]) -> Vec<Round> {
    let mut rows: Vec<_> = games.iter().take(MAX_GAMES).map(|&game| (snapshot.row(game), game.record())).collect();
    rows.sort_by_cached_key(|(row, _)| (row.date, row.round.as_deref().map(|round| numbered(round).1)));
    let name = |row: &GameRow, round: &str| {
        let stage = row.event.as_deref().map_or("", |event| EventName::new(event).stage);
        [stage, round].into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(", ")
    };
    let mut by_stem = IndexMap::<String, Vec<_>>::new();
    for game in rows {
        let stem = name(&game.0, numbered(game.0.round.as_deref().unwrap_or_default()).0);
        by_stem.entry(stem).or_default().push(game);
    }
    let mut rounds = IndexMap::<String, Round>::new();
    for (stem, mut games) in by_stem {
        if games.len() > 1 && games.iter().all(|(row, _)| pair(snapshot, row) == pair(snapshot, &games[0].0)) {
            games.sort_by_cached_key(|(row, _)| row.round.as_deref().map(|round| numbered(round).1));
            let name = if stem.is_empty() { Phrase::Match.text() } else { stem };
            rounds.insert(format!("\n{name}"), Round { score: Some(score(snapshot, &games)), name, games });
            continue;
        }
        for game in games {
            let round = game.0.round.clone().unwrap_or_default();
            let name = name(
                &game.0,
                &if round.parse::<u32>().is_ok() { Phrase::Round.with(&[("number", &round)]) } else { round },
            );
            rounds.entry(fold(&name)).or_insert(Round { name, score: None, games: Vec::new() }).games.push(game);
        }
    }
    let mut rounds: Vec<_> = rounds.into_values().collect();
    rounds.sort_by_cached_key(|round| (round.games.iter().map(|(row, _)| row.date).max(), numbered(&round.name).1));
    rounds
}

/// The edition that `name` gives, or else the latest. A series without numbers has one for each year.
pub fn event(snapshot: &Snapshot, among: &Selection, name: &str) -> Option<Event> {
    let directory = snapshot.directory();
    let wanted = EventName::new(name);
    let series = fold(wanted.series);
    let of_series = |id| directory.events.get(id).map(EventName::new).filter(|name| fold(name.series) == series);
    let names: Vec<_> = directory.events.ids().map(of_series).collect();
    let mut editions = BTreeMap::<Option<u32>, (String, Vec<GameRef>)>::new();
    let scope = snapshot.scope(among, false);
    for game in snapshot.games().each(&scope.games) {
        let heading = directory.headings[game.id as usize];
        let Some(name) = names[heading.event.index()] else { continue };
        let year = heading.date.map(|date| u32::from(date.year())).filter(|_| name.edition.is_none());
        let title = || year.map_or_else(|| name.title.to_owned(), |year| format!("{} {year}", name.series));
        editions.entry(name.edition.or(year)).or_insert_with(|| (title(), Vec::new())).1.push(game);
    }
    let last_year =
        |games: &[GameRef]| games.iter().filter_map(|game| game.summary().date).max().map(|date| date.year());
    let mut editions: Vec<_> = editions.into_iter().rev().collect();
    editions.sort_by_cached_key(|(_, (_, games))| std::cmp::Reverse(last_year(games)));
    let shown = editions.iter().position(|(edition, _)| *edition == wanted.edition && edition.is_some()).unwrap_or(0);
    let rounds = rounds(snapshot, &editions.get(shown)?.1.1);
    let edition = |(_, (title, games)): (_, (String, Vec<GameRef>))| Edition {
        title,
        last_year: last_year(&games),
        games: games.len(),
    };
    Some(Event { name: wanted.series.to_owned(), editions: editions.into_iter().map(edition).collect(), shown, rounds })
}
