//! A segment in a store. Whatever part of its index cannot be read is made again from its files.

use super::builder::SegmentBuilder;
use super::originals::Originals;
use super::table::{Encodings, Segment};
use crate::index::Part;
use crate::library::checksum::{add_checksum, checked};
use crate::library::host::Host;
use crate::library::ids::SegmentId;
use crate::library::message::{Error, Notice, Result};
use crate::library::store::{Table, Write};

/// Raise this when a segment's types, the index's layout or what a file reads as change.
const FORMAT: u64 = 6;

pub fn table_key(id: SegmentId) -> String {
    format!("{id}/games")
}

fn part_key(id: SegmentId, shard: usize, part: Part) -> String {
    format!("{id}/{shard}/{part:?}")
}

/// Stores the game info of a segment whose shards are loaded, and then each part of each shard.
pub fn index_writes(segment: &Segment) -> impl Iterator<Item = Write> {
    let put = |key, bytes: &[u8]| Write::Put(Table::Index, key, add_checksum(FORMAT, bytes));
    let table = postcard::to_vec(segment).expect("writing to memory cannot fail");
    let parts = segment.shards.iter().enumerate().flat_map(move |(number, shard)| {
        Part::ALL.map(|part| put(part_key(segment.id, number, part), shard.bytes(part)))
    });
    std::iter::once(put(table_key(segment.id), &table)).chain(parts)
}

pub fn deletions(id: SegmentId) -> [Write; 2] {
    [Write::Delete(Table::Originals, id.to_string()), Write::DeleteAll(Table::Index, format!("{id}/"))]
}

/// From the values of [`index_writes`], in order. Shards for which there are none stay to be loaded.
pub fn read_table(mut values: impl Iterator<Item = Vec<u8>>) -> Option<Segment> {
    let segment: Segment = postcard::from_bytes(checked(FORMAT, &values.next()?)?).ok()?;
    let parts = segment.shards.iter().flat_map(|shard| Part::ALL.map(|part| (shard, part)));
    for ((shard, part), stored) in parts.zip(values) {
        shard.load(part, checked(FORMAT, &stored)?).then_some(())?;
    }
    Some(segment)
}

/// Fails with [`Error::DamagedFiles`] also where the segment has been deleted, which only the catalogue can tell.
pub async fn read_originals(host: &dyn Host, id: SegmentId) -> Result<Originals> {
    let stored = host.store().get(Table::Originals, &id.to_string()).await?;
    stored.and_then(|stored| Originals::read(&stored)).ok_or(Error::DamagedFiles(id))
}

/// A segment without the parts of its shards, and whether it had to be rebuilt.
pub async fn load_segment(host: &dyn Host, id: SegmentId, encodings: &Encodings) -> Result<(Segment, bool)> {
    let stored = host.store().get(Table::Index, &table_key(id)).await?;
    match read_table(stored.into_iter()) {
        Some(segment) => Ok((segment, false)),
        None => Ok((rebuild(host, id, encodings).await?, true)),
    }
}

/// Loads those of some parts that a shard lacks.
pub async fn load_parts(host: &dyn Host, segment: &Segment, number: usize, parts: &[Part]) -> Result<()> {
    let shard = &segment.shards[number];
    for &part in parts {
        if shard.has(part) {
            continue;
        }
        let stored = host.store().get(Table::Index, &part_key(segment.id, number, part)).await?;
        let bytes = stored.as_deref().and_then(|stored| checked(FORMAT, stored));
        if !shard.has(part) && !bytes.is_some_and(|bytes| shard.load(part, bytes)) {
            mend(host, segment).await?;
        }
    }
    Ok(())
}

async fn mend(host: &dyn Host, segment: &Segment) -> Result<()> {
    let rebuilt = rebuild(host, segment.id, &segment.encodings).await?;
    for (shard, twin) in segment.shards.iter().zip(&rebuilt.shards) {
        for part in Part::ALL {
            shard.load(part, twin.bytes(part));
        }
    }
    if !segment.shards.iter().all(|shard| shard.is_loaded()) {
        return Err(Error::DamagedFiles(segment.id));
    }
    host.notify(Notice::IndexRebuilt(segment.games.len()));
    Ok(())
}

async fn rebuild(host: &dyn Host, id: SegmentId, encodings: &Encodings) -> Result<Segment> {
    let originals = read_originals(host, id).await?;
    let mut builder = SegmentBuilder::default();
    for (file, (path, bytes)) in (0..).zip(originals.iter()) {
        let facts = builder.read(path, bytes, encodings.of(file), false);
        builder.push(path, bytes, facts);
    }
    let segment = builder.finish_index(id);
    if host.store().is_durable() {
        // If this fails, it is rebuilt again next time.
        _ = host.store().commit(index_writes(&segment).collect(), None).await;
    }
    Ok(segment)
}
