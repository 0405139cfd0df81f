use foldhash::HashSet;

use super::importer::ParcelBuilder;
use super::report::Destination;
use super::session::{DEAD_SHARE, Import};
use crate::library::database::annotate::Origin;
use crate::library::database::{Database, tidy};
use crate::library::host::Host;
use crate::library::ids::SourceId;
use crate::library::message::{Error, Result};
use crate::library::options::ImportOptions;
use crate::library::records::Source;
use crate::record::Decoding;

/// Adds one game to the collection of a name, unless the library has that very record.
pub async fn add_game(
    database: &Database,
    host: &dyn Host,
    collection: String,
    file: &str,
    sgf: &str,
) -> Result<Origin> {
    let mut builder = ParcelBuilder::default();
    builder.add(file, sgf.as_bytes(), Decoding::default(), &HashSet::default());
    let mut parcel = builder.finish(host);
    let Some(new) = parcel.segment else { return Err(parcel.refused.pop().map_or(Error::NoSuchGame, Error::File)) };
    let record = new.segment.games[0].summary.record;
    let mut change = database.change(host).await?;
    if change.snapshot().games().find(record).next().is_some() {
        // The library may have an edit of it, which the caller has not seen.
        return Ok(Origin { record, version: record.0 });
    }
    let options = ImportOptions { collection: Some(collection), ..ImportOptions::default() };
    let id = Import::new(change.snapshot(), options, Destination::Automatic, String::new()).collection(&mut change);
    let collection = change.records.catalog.collection_mut(id)?;
    collection.enabled = true;
    let loose = collection.sources.iter().find(|source| source.name.is_none()).map(|source| source.id);
    let source = loose.unwrap_or_else(|| {
        let id = SourceId(host.new_id());
        collection.sources.push(Source { id, ..Source::default() });
        id
    });
    let games = change.stored_games(|other, _| other == id).await?;
    if games.find(record).next().is_none() {
        let owners = vec![Some(source); new.segment.games.len()];
        change.add_segment(new, &owners, None);
    }
    let origin = change.set_edit(record, None).origin;
    change.commit().await?;
    _ = tidy(database, host, DEAD_SHARE).await;
    Ok(origin)
}
