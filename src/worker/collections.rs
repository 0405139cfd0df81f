//! Changes to whole collections.

use std::rc::Rc;

use super::Outcome;
use super::blob::buffer;
use super::change::Change;
use super::engine::Engine;
use super::loading::derive;
use super::protocol::{CollectionChange, CollectionId};
use super::serve::Task;
use super::store::Table;
use super::store::manifest::Chunk;
use crate::library::{Message, Originals};
use crate::record::Charset;

impl Change<'_> {
    /// Replaces a chunk by one without its removed files, read in that encoding. One that is damaged stays.
    async fn rewrite(&mut self, collection: CollectionId, chunk: Chunk, encoding: Option<Charset>) -> Outcome<()> {
        let mut kept = Originals::default();
        if chunk.removed.len() < chunk.files as usize {
            let Ok(originals) = self.engine.originals(chunk.id).await? else { return Ok(()) };
            chunk.kept(&originals).for_each(|(path, bytes)| kept.push(path, bytes));
            let batch = derive(&kept, encoding);
            let stored = [kept.write(), batch.write()].map(|bytes| buffer(&bytes));
            self.add_chunk(collection, Chunk { source: chunk.source, encoding, ..Chunk::default() }, batch, stored)?;
            // It is read back when its turn comes, so that a whole collection is never in memory twice.
            self.fresh.clear();
        }
        let chunks = &mut self.manifest.collection(collection)?.chunks;
        if let Some(place) = chunks.iter().position(|old| old.id == chunk.id) {
            _ = if kept.get(0).is_some() { chunks.swap_remove(place) } else { chunks.remove(place) };
        }
        Ok(())
    }

    /// Rewrites the chunks of which at least `share` of the files are removed.
    pub async fn compact(&mut self, share: f64) -> Outcome<()> {
        for collection in self.manifest.collections.clone() {
            for chunk in collection.chunks.into_iter().filter(|chunk| {
                !chunk.removed.is_empty() && chunk.removed.len() as f64 >= f64::from(chunk.files) * share
            }) {
                let encoding = chunk.encoding;
                self.rewrite(collection.id, chunk, encoding).await?;
            }
        }
        Ok(())
    }

    /// Reads the files of a collection, or of one of its sources, in another encoding.
    pub async fn reread(
        &mut self,
        task: &Task,
        id: CollectionId,
        source: Option<u32>,
        encoding: Option<Charset>,
    ) -> Outcome<()> {
        let mut chunks = self.manifest.collection(id)?.chunks.clone();
        chunks.retain(|chunk| chunk.encoding != encoding && source.is_none_or(|source| chunk.source == source));
        for (done, chunk) in chunks.iter().enumerate() {
            task.breathe(done, chunks.len()).await;
            self.rewrite(id, chunk.clone(), encoding).await?;
        }
        Ok(())
    }
}

impl Engine {
    pub async fn change_collections(
        self: &Rc<Self>,
        task: &Task,
        ids: Vec<CollectionId>,
        what: CollectionChange,
    ) -> Outcome<()> {
        let mut change = self.change().await?;
        let mut ids: Vec<_> =
            change.manifest.collections.iter().map(|collection| collection.id).filter(|id| ids.contains(id)).collect();
        if let CollectionChange::Move { earlier: false } = what {
            ids.reverse();
        }
        for &id in &ids {
            let manifest = &mut change.manifest;
            let place = manifest.collections.iter().position(|collection| collection.id == id).unwrap_or(0);
            match &what {
                CollectionChange::Rename(name) if name.trim().is_empty() => {
                    return Err("a collection needs a name".into());
                }
                CollectionChange::Rename(name) => {
                    manifest.collections[place].name.clear();
                    manifest.collections[place].name = manifest.free_name(name.trim());
                }
                CollectionChange::Enable(on) => manifest.collections[place].enabled = *on,
                CollectionChange::Duplicates(policy) => manifest.collections[place].duplicates = *policy,
                CollectionChange::Move { earlier } => {
                    let other = if *earlier { place.wrapping_sub(1) } else { place + 1 };
                    if manifest.collections.get(other).is_some_and(|other| !ids.contains(&other.id)) {
                        manifest.collections.swap(place, other);
                    }
                }
                CollectionChange::Encoding(encoding) => change.reread(task, id, None, *encoding).await?,
                CollectionChange::Remove => {
                    let sources = manifest.collections.remove(place).sources;
                    change.writes.extend(sources.iter().map(|source| (Table::Handles, source.id.to_string(), None)));
                    change.notes |= self.state.borrow_mut().library.drop_notes_of(id);
                }
            }
        }
        if matches!(what, CollectionChange::Enable(_) | CollectionChange::Remove) {
            self.state.borrow_mut().too_large.clear();
        }
        change.finish().await
    }

    pub async fn messages(&self, _: &Task, id: CollectionId) -> Outcome<Vec<Message>> {
        let collection = self.state.borrow_mut().manifest.collection(id)?.clone();
        let mut messages: Vec<_> = collection.sources.into_iter().flat_map(|source| source.refused).collect();
        for chunk in collection.chunks.iter().filter(|chunk| chunk.messages > 0) {
            let files = (0..).zip(self.stored_batch(chunk.id).await?.files);
            for (_, (file, _)) in
                files.filter(|(slot, (file, _))| !file.messages.is_empty() && !chunk.removed.contains(slot))
            {
                messages.extend(file.reported());
            }
        }
        Ok(messages)
    }

    /// Attaches the handle of a source's folder.
    pub async fn folder(&self, task: &Task, source: u32) -> Outcome<()> {
        self.store()
            .get(Table::Handles, source)
            .await?
            .map(|handle| task.attach(handle))
            .ok_or_else(|| "the browser has not kept that folder; drop it again".into())
    }
}
