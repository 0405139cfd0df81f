//! Carries out what the comparison of a drop with the library has found.

use foldhash::HashSet;

use super::matching::{Dropped, Matching};
use super::report::{Destination, ImportReport};
use super::versions::Replacement;
use crate::library::database::{Change, FileMove};
use crate::library::ids::{RecordId, SourceId};
use crate::library::message::{FileMessage, Trouble};
use crate::library::options::{ImportOptions, is_archive_name};
use crate::library::records::{RemovalCause, Source};
use crate::library::snapshot::{GameRef, Games};

/// Retires the games that others take the place of, and hands their notes on.
/// Returns the new records that have got an edit of their old ones.
pub fn replace(
    change: &mut Change,
    games: &Games,
    dropped: &Dropped,
    matching: &Matching,
    report: &mut ImportReport,
) -> Vec<RecordId> {
    // A backup does not undo what has been read since it was made.
    let is_outdated = |pair: &Replacement| {
        let stored = pair.old.source().and_then(|source| change.records.catalog.source(source));
        dropped.restoring.is_some_and(|backup| stored.is_none_or(|(_, source)| source.read_at >= backup.read_at))
    };
    let turned = |pairs: &[Replacement<'_>]| -> Vec<_> {
        let turn = |pair: &Replacement| {
            if is_outdated(pair) { (pair.new.id, pair.old.id) } else { (pair.old.id, pair.new.id) }
        };
        pairs.iter().map(turn).collect()
    };
    let same = turned(&matching.same);
    let versions = turned(&matching.versions);
    let outdated = matching.versions.iter().filter(|pair| is_outdated(pair)).count();
    report.unchanged += same.len();
    report.outdated += outdated;
    report.updated += versions.len() - outdated;

    let retired: HashSet<_> = versions.iter().map(|&(loser, _)| loser).collect();
    let record = |id| games.get(id).map(GameRef::record).unwrap_or_default();
    let records: Vec<_> = versions.iter().map(|&(loser, winner)| (record(loser), record(winner))).collect();
    let contested = records.iter().filter(|(loser, _)| change.records.notes.edits.contains_key(loser));
    let contested = contested.map(|&(_, winner)| winner).collect();
    let stays = |record| games.find(record).any(|game| !retired.contains(&game.id));
    let has_notes = !change.records.notes.tags.is_empty() || !change.records.notes.edits.is_empty();
    for edit in change.records.notes.hand_on(&records, |record| has_notes && stays(record)) {
        change.bin_edit(&edit);
    }
    change.assign(games, same.into_iter().map(|(loser, _)| loser), None);
    change.bin_games(games, versions.into_iter().map(|(loser, _)| loser).collect(), RemovalCause::Replaced);
    contested
}

/// The files that must be stored again: under their new paths, as copies, or in the encoding of their source.
pub fn moves(change: &Change, dropped: &Dropped, matching: &Matching, home: SourceId, copies: bool) -> Vec<FileMove> {
    let encoding = change.records.catalog.source(home).and_then(|(_, source)| source.encoding);
    let mut moves = Vec::new();
    if dropped.name.is_some() && dropped.restoring.is_none() {
        let is_home = |source| source == home || matching.leftovers.contains(&source);
        for &(game, path) in
            matching.found.iter().filter(|(game, path)| game.path() != *path && game.source().is_some_and(is_home))
        {
            moves.push(FileMove { path: path.to_owned(), ..FileMove::of(game) });
        }
        let replacing = matching.same.iter().chain(&matching.versions).map(|pair| pair.new);
        let fresh = matching.added.iter().copied().chain(replacing).filter(|game| game.source() == dropped.staged);
        let misread = fresh.map(FileMove::of).filter(|file| file.decoding.encoding != encoding);
        moves.extend(misread.map(|file| file.in_encoding(encoding)));
    }
    moves.sort_by_cached_key(|file| (file.segment.id, file.file));
    moves.dedup_by_key(|file| (file.segment.id, file.file));
    if copies {
        let copy = |&(game, path): &(GameRef, &str)| FileMove {
            path: path.to_owned(),
            copy_for: Some(home),
            ..FileMove::of(game).in_encoding(encoding)
        };
        let mut copied: Vec<_> = matching.elsewhere.iter().map(copy).collect();
        copied.sort_by_cached_key(|file| (file.segment.id, file.file));
        // Copies come first, since a move may leave nothing of the segment that they are taken from.
        moves.splice(..0, copied);
    }
    moves
}

/// Chromium's folder handles leave out files and folders with names that some system could not store.
fn is_hidden_from_handles(path: &str) -> bool {
    path.split('/').skip(1).any(|name| {
        let stem = name.split('.').next().unwrap_or_default().to_ascii_lowercase();
        let is_device = matches!(stem.as_bytes(), b"con" | b"prn" | b"aux" | b"nul" | b"clock$" | [b'c', b'o', b'm', _] | [b'l', b'p', b't', _]);
        let is_invisible = |letter| matches!(letter, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{feff}');
        is_device
            || name.trim_matches(|letter: char| letter.is_whitespace() || letter == '.') != name
            || name.contains(|letter: char| "\"*:<>?\\|~".contains(letter) || letter.is_control() || is_invisible(letter))
    })
}

/// The games to ask about: those that are gone, were looked for, and could have been found.
pub fn gone(
    dropped: &Dropped,
    matching: &Matching,
    options: &ImportOptions,
    refused: &[FileMessage],
    report: &mut ImportReport,
) -> Vec<RecordId> {
    let unreadable: HashSet<_> = refused.iter().map(|message| message.file.as_str()).collect();
    if dropped.name.is_some_and(|name| unreadable.contains(name)) {
        return Vec::new();
    }
    let reads_all_levels = options.subfolders || dropped.name.is_some_and(is_archive_name);
    let mut gone = Vec::new();
    for game in &matching.gone {
        let path = game.path();
        let was_looked_for =
            dropped.name.is_none() || options.wants(path) && (reads_all_levels || path.matches('/').count() <= 1);
        let mut with_folders = path.match_indices('/').map(|(at, _)| &path[..at]).chain([path]);
        if matches!(dropped.destination, Destination::Update(_)) && is_hidden_from_handles(path) {
            if game.id == game.file_games().start {
                report.tell(FileMessage::new(path, Trouble::HiddenFromUpdate));
            }
        } else if was_looked_for && !with_folders.any(|path| unreadable.contains(path)) {
            gone.push(game.record());
        }
    }
    gone
}

pub fn file_games(files: &[(GameRef, &str)]) -> usize {
    files.iter().map(|(game, _)| game.file_games().len()).sum()
}

/// Reports on all but the replacements and the copies, and gives the records that are added.
pub fn count(matching: &Matching, copies: bool, report: &mut ImportReport) -> HashSet<RecordId> {
    let copied = if copies { &matching.elsewhere[..] } else { &[] };
    let known = if copies { &[] } else { &matching.elsewhere[..] };
    let replacing: HashSet<_> = matching.same.iter().chain(&matching.versions).map(|pair| pair.new.id).collect();
    let found = matching.found.iter().flat_map(|(game, _)| game.file_games());
    report.added += matching.added.len();
    report.unchanged += found.filter(|id| !replacing.contains(id)).count() + file_games(known);
    for name in known.iter().filter_map(|(game, _)| Some(&game.collection()?.name)) {
        if !report.collections.contains(name) {
            report.collections.push(name.clone());
        }
    }
    for &path in &matching.vanished {
        report.refused += 1;
        report.tell(FileMessage::new(path, Trouble::RemovedMeanwhile));
    }
    let of_file = |game: GameRef<'_>| {
        let segment = game.segment().clone();
        segment.games_of(game.entry().file).map(move |local| segment.games[local as usize].summary.record)
    };
    matching.added.iter().map(|game| game.record()).chain(copied.iter().flat_map(|&(game, _)| of_file(game))).collect()
}

/// Games that the user has chosen to keep are not asked about again while they stay away.
pub fn ask_about(source: &mut Source, mut gone: Vec<RecordId>, has_seen_all: bool) {
    if has_seen_all {
        let still_gone: HashSet<_> = gone.iter().collect();
        source.kept.retain(|record| still_gone.contains(record));
        source.gone.clear();
    }
    let known: HashSet<_> = source.kept.iter().chain(&source.gone).collect();
    gone.retain(|record| !known.contains(record));
    source.gone.extend(gone);
}

/// Once all of a source has been read afresh, its segments that could not be read at all hold nothing more for it.
pub fn drop_lost(change: &mut Change, source: SourceId, has_seen_all: bool) {
    let lost: Vec<_> =
        change.records.catalog.segments.keys().copied().filter(|&id| has_seen_all && change.is_lost(id)).collect();
    for id in lost {
        for run in &mut change.records.catalog.segments.get_or_default(id).runs {
            run.owner.take_if(|owner| *owner == source);
        }
    }
}
