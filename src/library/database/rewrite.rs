//! Puts stored files into new segments: to merge small ones, to drop dead files, to rename, to copy or to read again.

use std::ops::Range;
use std::sync::Arc;

use foldhash::HashMap;

use super::change::{Change, Database};
use crate::library::host::Host;
use crate::library::ids::{CollectionId, SegmentId, SourceId};
use crate::library::message::{Error, Result};
use crate::library::records::{Catalog, SegmentEntry};
use crate::library::segment::{FULL_BYTES, FULL_GAMES, Originals, Segment, SegmentBuilder, read_originals};
use crate::library::snapshot::GameRef;
use crate::record::{Charset, Decoding};

/// Fewer small segments than this are not worth merging.
const MERGED_AT_ONCE: usize = 8;

/// A stored file, and what is to become of it.
#[derive(Clone)]
pub struct FileMove {
    pub segment: Arc<Segment>,
    pub file: u32,
    pub path: String,
    pub decoding: Decoding,
    /// Who gets a copy. Without one, the file's games keep their owners and leave their old segment.
    pub copy_for: Option<SourceId>,
}

impl FileMove {
    /// Leaves a game's file as it is.
    pub fn of(game: GameRef) -> FileMove {
        FileMove::new(game.segment(), game.entry().file)
    }

    fn new(segment: &Arc<Segment>, file: u32) -> FileMove {
        let path = segment.path(file).to_owned();
        FileMove { segment: segment.clone(), file, path, decoding: segment.encodings.of(file), copy_for: None }
    }

    /// With `None`, in the charset that it states or suggests.
    pub fn in_encoding(self, encoding: Option<Charset>) -> FileMove {
        FileMove { decoding: Decoding { encoding, ..self.decoding }, ..self }
    }
}

/// Each new segment is a commit of its own, so the library is whole wherever this stops. Damaged files stay as they are.
pub async fn rewrite(database: &Database, host: &dyn Host, moves: &[FileMove]) -> Result<()> {
    let mut builder = SegmentBuilder::default();
    let mut added = Vec::new();
    let mut held: Option<(SegmentId, Option<Originals>)> = None;
    for (done, next) in moves.iter().enumerate() {
        host.step(done, moves.len()).await?;
        let id = next.segment.id;
        if held.as_ref().is_none_or(|(of, _)| *of != id) {
            held = Some((id, read_originals(host, id).await.ok()));
        }
        if let Some((_, bytes)) = held.as_ref().and_then(|(_, originals)| originals.as_ref()?.get(next.file as usize)) {
            let mut read = |decoding| builder.read(&next.path, bytes, decoding, false);
            let mut facts = read(next.decoding);
            if facts.games.len() < next.segment.games_of(next.file).len() {
                // An encoding that loses games is not the file's.
                facts = read(next.segment.encodings.of(next.file));
            }
            added.push((next, builder.push(&next.path, bytes, facts)));
        }
        if !builder.is_empty() && (builder.is_full() || done + 1 == moves.len()) {
            let mut change = database.change(host).await?;
            replace(&mut change, std::mem::take(&mut builder), &std::mem::take(&mut added))?;
            change.commit().await?;
        }
    }
    Ok(())
}

/// `added` has the games that each file gave in the builder.
fn replace(change: &mut Change, builder: SegmentBuilder, added: &[(&FileMove, Range<u32>)]) -> Result<()> {
    let new = builder.finish(SegmentId(change.host.new_id()));
    let homes = change.records.catalog.homes();
    let mut owners = Vec::new();
    let mut place = None;
    let mut versions = Vec::new();
    for files in added.chunk_by(|a, b| a.0.segment.id == b.0.segment.id) {
        let old = &files[0].0.segment;
        let entry = change.records.catalog.segments.get(&old.id).ok_or(Error::Outdated)?.clone();
        let mut old_owners = entry.owners(old);
        for (file, games) in files {
            if file.copy_for.is_some() {
                owners.extend(games.clone().map(|_| file.copy_for));
                continue;
            }
            place.get_or_insert(entry.place);
            let old_games = old.games_of(file.file);
            let old_games = old_games.start as usize..old_games.end as usize;
            // Read in another encoding, a file may turn out to have more games.
            let earlier = old_games.clone().chain(std::iter::repeat(old_games.end.saturating_sub(1)));
            for (game, before) in games.clone().zip(earlier) {
                owners.push(old_owners.get(before).copied().flatten().filter(|owner| homes.contains_key(owner)));
                if old_games.contains(&before) && games.len() == old_games.len() {
                    let record = new.segment.games[game as usize].summary.record;
                    versions.extend(Some((old.games[before].summary.record, record)).filter(|(old, new)| old != new));
                }
            }
            old_owners[old_games].fill(None);
        }
        change.records.catalog.segments.get_or_default(old.id).set_owners(old, &old_owners);
    }
    // Only UTF-16 gives a record other bytes than the other charsets do.
    change.records.notes.hand_on(&versions, |_| true);
    change.add_segment(new, &owners, place);
    Ok(())
}

/// How many games of a segment are owned.
fn live_games(entry: &SegmentEntry, homes: &HashMap<SourceId, CollectionId>) -> usize {
    let owned = entry.runs.iter().filter(|run| run.owner.is_some_and(|owner| homes.contains_key(&owner)));
    owned.map(|run| run.games as usize).sum()
}

/// Neighbours that are worth merging. None has more games than those after it together, so a merge at least
/// doubles the segment that a game is in, and a game is merged only a few times.
fn small_neighbours(catalog: &Catalog) -> Vec<Vec<SegmentId>> {
    let mut segments = catalog.ordered_segments();
    let mut groups = Vec::new();
    while !segments.is_empty() {
        let mut games = 0;
        let mut bytes = 0;
        let joins = |(_, entry): &&(SegmentId, &SegmentEntry)| {
            let is_small = games == 0 || entry.games() <= games.max(MERGED_AT_ONCE);
            games += entry.games();
            bytes += entry.file_bytes as usize;
            is_small && !entry.damaged && games < FULL_GAMES && bytes < FULL_BYTES
        };
        let count = segments.iter().rev().take_while(joins).count();
        if count >= MERGED_AT_ONCE {
            groups.push(segments.split_off(segments.len() - count).into_iter().map(|(id, _)| id).collect());
        } else {
            segments.pop();
        }
    }
    groups
}

/// Merges small segments, and rewrites those of which more than `dead_share` of the files belong to nobody.
pub async fn tidy(database: &Database, host: &dyn Host, dead_share: f64) -> Result<()> {
    let snapshot = database.snapshot();
    let homes = snapshot.catalog().homes();
    let mut groups = small_neighbours(snapshot.catalog());
    for (&id, entry) in snapshot.catalog().segments.iter() {
        let dead = entry.games() - live_games(entry, &homes);
        if dead as f64 > entry.games() as f64 * dead_share && !groups.iter().any(|group| group.contains(&id)) {
            groups.push(vec![id]);
        }
    }
    for group in groups {
        let mut change = database.change(host).await?;
        let mut moves = Vec::new();
        let mut files = 0;
        for &id in &group {
            let Some(segment) = change.segment(id).await? else { continue };
            let owners = change.records.catalog.segments[&id].owners(&segment);
            let is_owned = |game: u32| owners[game as usize].is_some_and(|owner| homes.contains_key(&owner));
            let owned = (0..segment.file_count()).filter(|&file| segment.games_of(file).any(is_owned));
            moves.extend(owned.map(|file| FileMove::new(&segment, file)));
            files += segment.file_count() as usize;
        }
        drop(change);
        // The dead games of a file that is still wanted cannot be dropped.
        if group.len() > 1 || (files - moves.len()) as f64 > files as f64 * dead_share {
            rewrite(database, host, &moves).await?;
        }
    }
    Ok(())
}
