//! Reads stored format 1, which knew games by their paths and kept all notes in one text.
//!
//! Its originals, folder handles and the page's own records stay where they are. The migration has three steps, each
//! one commit, and the next opening goes on after the last one that was done.

use std::collections::BTreeMap;

use foldhash::{HashMap, HashSet};
use serde::{Deserialize, Serialize};

use super::annotate::Origin;
use super::change::{Change, Database, refusals_write};
use super::journal::{Journal, MANIFEST, format_of, manifest_write};
use crate::library::host::Host;
use crate::library::ids::{CollectionId, Digest, RecordId, SegmentId, SourceId};
use crate::library::message::{Error, FileMessage, Notice, Result, Trouble};
use crate::library::options::DuplicatePolicy;
use crate::library::records::{Catalog, Edit, Notes, OldNote, Pair, Records, Run, SegmentEntry, Source};
use crate::library::segment::{Encodings, Place};
use crate::library::snapshot::{GameRef, Games};
use crate::library::store::{Guard, Table, Write};
use crate::record::{Charset, Decoding};

const NOTES: &str = "notes";
/// Where notes that cannot be read are put aside.
const DAMAGED_NOTES: &str = "damaged-notes";
/// What a game takes in a file and in the index, where format 1 does not say.
const USUAL_BYTES: u64 = 1500;

#[derive(Deserialize)]
struct Manifest {
    collections: Vec<Collection>,
}

#[derive(Deserialize)]
struct Collection {
    name: String,
    enabled: bool,
    duplicates: DuplicatePolicy,
    id: u32,
    sources: Vec<OldSource>,
    chunks: Vec<Chunk>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct OldSource {
    id: SourceId,
    name: Option<String>,
    has_handle: bool,
    refused: Vec<Refusal>,
}

#[derive(Deserialize)]
struct Refusal {
    file: String,
    text: String,
}

#[derive(Deserialize)]
struct Chunk {
    id: SegmentId,
    source: SourceId,
    encoding: Option<Charset>,
    files: u32,
    /// The files that were replaced or removed. The counts are of the others.
    removed: Vec<u32>,
    games: u32,
    messages: u32,
    bytes: u64,
    damaged: bool,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct OldNotes {
    /// By collection and path.
    games: BTreeMap<u32, BTreeMap<String, Vec<OldNote>>>,
    verdicts: Vec<(Digest, Digest, bool)>,
    aliases: BTreeMap<String, String>,
    references: Vec<(String, String)>,
    hidden_sources: Vec<String>,
}

/// How format 1 named a game in drafts and links.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OldKey {
    pub path: String,
    pub number: u32,
    pub fingerprint: Digest,
}

impl OldKey {
    /// Of the games with its moves, the one that is most like it in its place.
    fn best<'a>(&self, candidates: impl Iterator<Item = GameRef<'a>>) -> Option<GameRef<'a>> {
        candidates.min_by_key(|game| {
            let is_elsewhere = game.segment().place(game.local()).number != self.number;
            (game.path() != self.path, is_elsewhere, game.collection().is_none_or(|home| home.removal.is_some()))
        })
    }

    pub fn find<'a>(&self, games: &'a Games) -> Option<GameRef<'a>> {
        let originals = games.each(&games.present).map(GameRef::original);
        self.best(originals.filter(|game| game.summary().fingerprint_in_format_1() == self.fingerprint))
    }
}

impl OldNotes {
    /// Those on games are all [unplaced](Notes::unplaced) still.
    pub fn convert(self) -> Notes {
        let mut notes = Notes::default();
        for (collection, paths) in self.games {
            for (path, of_file) in paths {
                for note in of_file.into_iter().filter(|note| note.edit.is_some() || !note.tags.is_empty()) {
                    let note = OldNote { path: path.clone(), ..note };
                    let json = serde_json::to_vec(&(collection, &note)).expect("it is plain data");
                    notes.unplaced.insert(Digest::of(&json), note);
                }
            }
        }
        for (a, b, is_same) in self.verdicts {
            notes.verdicts.insert(Pair::new(a, b), is_same);
        }
        for (spelling, name) in self.aliases {
            notes.merge_players(&spelling, &name);
        }
        for reference in self.references {
            notes.references.insert(reference, ());
        }
        for source in self.hidden_sources {
            notes.hidden_sources.insert(source, ());
        }
        notes
    }
}

/// The record that a game has now, which is another if a later version has taken its place.
fn current(game: GameRef, games: &Games, notes: &Notes) -> RecordId {
    let is_listed = |game: GameRef| game.collection().is_some_and(|home| home.removal.is_none());
    notes.lineage(game.record()).find(|&record| games.find(record).any(is_listed)).unwrap_or(game.record())
}

/// Gives unplaced notes to the games that they are about, as far as those are there.
pub async fn place_notes(change: &mut Change<'_>) -> Result<()> {
    let unplaced = change.records.notes.unplaced.clone();
    if unplaced.is_empty() {
        return Ok(());
    }
    let games = change.stored_games(|_, _| true).await?;
    let fingerprints: HashSet<_> = unplaced.values().map(|note| note.fingerprint).collect();
    let mut candidates = HashMap::<_, Vec<_>>::default();
    for game in
        games.each(&games.present).filter(|game| fingerprints.contains(&game.summary().fingerprint_in_format_1()))
    {
        candidates.entry(game.summary().fingerprint_in_format_1()).or_default().push(game);
    }
    let mut by_tag = BTreeMap::<&str, Vec<RecordId>>::new();
    for (id, note) in unplaced.iter() {
        let key = OldKey { path: note.path.clone(), number: note.number, fingerprint: note.fingerprint };
        let Some(game) = key.best(candidates.get(&note.fingerprint).into_iter().flatten().copied()) else { continue };
        let record = current(game, &games, &change.records.notes);
        for tag in &note.tags {
            by_tag.entry(tag).or_default().push(record);
        }
        if let Some(sgf) = note.edit.clone() {
            change.offer_edit(record, Edit::new(sgf).into());
        }
        change.records.notes.unplaced.remove(id);
    }
    for (tag, records) in by_tag {
        change.records.notes.set_tag(records, tag, true);
    }
    Ok(())
}

/// Places notes that have just been read. The edit of a game that is not there can be fetched from the bin.
pub async fn adopt_notes(change: &mut Change<'_>, notes: &Notes) -> Result<()> {
    let mut notes = notes.clone();
    if !notes.verdicts.is_empty() {
        let games = change.stored_games(|_, _| true).await?;
        let summaries = games.each(&games.present).map(GameRef::summary);
        let renewed: HashMap<_, _> =
            summaries.filter_map(|game| Some((game.former_fingerprint?, game.identity.fingerprint))).collect();
        for (&Pair(a, b), is_same) in std::mem::take(&mut notes.verdicts).iter() {
            let [a, b] = [a, b].map(|former| *renewed.get(&former).unwrap_or(&former));
            notes.verdicts.insert(Pair::new(a, b), **is_same);
        }
    }
    change.records.notes.absorb(&notes, |record| record);
    place_notes(change).await?;
    for (id, note) in notes.unplaced.iter() {
        if let Some(sgf) = note.edit.clone().filter(|_| change.records.notes.unplaced.contains_key(id)) {
            change.bin_edit(&Edit::new(sgf));
        }
    }
    Ok(())
}

/// A draft of a library game with its [`Origin`] in place of its old key. `None` for any other record of the page.
pub async fn convert_draft(change: &mut Change<'_>, json: &[u8]) -> Result<Option<Vec<u8>>> {
    let Ok(serde_json::Value::Object(mut draft)) = serde_json::from_slice(json) else { return Ok(None) };
    let Some(key) = draft.get("origin").and_then(|origin| OldKey::deserialize(origin).ok()) else { return Ok(None) };
    let games = change.stored_games(|_, _| true).await?;
    let notes = &change.records.notes;
    let origin = key.find(&games).map(|game| Origin::new(current(game, &games, notes), notes));
    draft.insert("origin".into(), serde_json::json!(origin));
    Ok(serde_json::to_vec(&draft).ok())
}

fn entry(chunk: &Chunk, place: u32) -> SegmentEntry {
    let removed: HashSet<_> = chunk.removed.iter().collect();
    let mut runs = Vec::<Run>::new();
    for file in 0..chunk.files {
        let owner = (!removed.contains(&file)).then_some(chunk.source);
        if runs.last().is_none_or(|last| last.owner != owner) {
            runs.push(Run { from: Place { file, number: 0 }, owner, ..Run::default() });
        }
    }
    // Only the sums are known.
    if let Some(first) = runs.iter_mut().find(|run| run.owner.is_some()) {
        first.games = chunk.games;
        first.messages = chunk.messages;
    }
    let mut encodings = Encodings::default();
    encodings.push(0, Decoding::chosen(chunk.encoding));
    let file_bytes = chunk.bytes.max(u64::from(chunk.games) * USUAL_BYTES);
    SegmentEntry { place, runs, encodings, file_bytes, stored_bytes: chunk.bytes, damaged: chunk.damaged }
}

fn convert_manifest(host: &dyn Host, manifest: Manifest) -> Vec<Write> {
    let mut catalog = Catalog::default();
    let mut writes = Vec::new();
    for old in manifest.collections {
        for chunk in &old.chunks {
            catalog.segments.insert(chunk.id, entry(chunk, catalog.segments.len() as u32));
        }
        let collection = catalog.add_collection(CollectionId(host.new_id()), old.name, old.duplicates);
        collection.enabled = old.enabled;
        collection.birth = old.id;
        for OldSource { id, name, has_handle, refused } in old.sources {
            let encoding = old.chunks.iter().rfind(|chunk| chunk.source == id).and_then(|chunk| chunk.encoding);
            let refusals = refused.len() as u32;
            collection.sources.push(Source { id, name, has_handle, encoding, refusals, ..Source::default() });
            let messages: Vec<_> =
                refused.into_iter().map(|old| FileMessage::new(old.file, Trouble::Sentence(old.text))).collect();
            writes.push(refusals_write(id, &messages));
        }
    }
    writes.extend(Records { catalog, ..Records::default() }.writes_since(&Records::default()));
    writes.extend([manifest_write(), Journal::default().with(host.new_id(), Vec::new()).write()]);
    writes
}

/// Does nothing to a store of the present format, and fails on one of a later format.
pub async fn migrate(database: &Database, host: &dyn Host) -> Result<()> {
    let store = host.store();
    let lock = host.lock().await;
    let (manifest, notes) = futures::try_join!(store.get(Table::Meta, MANIFEST), store.get(Table::Meta, NOTES))?;
    let Some(manifest) = manifest else { return Ok(()) };
    if format_of(&manifest)? == 1 {
        let old = serde_json::from_slice(&manifest).map_err(|error| Error::DamagedManifest(error.to_string()))?;
        // The old index goes first, which makes room on a full disk.
        store.commit(vec![Write::DeleteAll(Table::Index, String::new())], None).await?;
        let mut writes = convert_manifest(host, old);
        // While this key is there, the last step is still to come.
        writes.extend(notes.is_none().then(|| Write::Put(Table::Meta, NOTES.into(), b"{}".into())));
        store.commit(writes, Some(Guard { key: MANIFEST, value: Some(manifest) })).await?;
    } else if notes.is_none() {
        return Ok(());
    }
    drop(lock);

    let mut change = database.change(host).await?;
    let Some(notes) = store.get(Table::Meta, NOTES).await? else { return Ok(()) };
    match serde_json::from_slice::<OldNotes>(&notes) {
        Ok(old) => adopt_notes(&mut change, &old.convert()).await?,
        Err(_) => {
            host.notify(Notice::NotesDamaged);
            change.writes.push(Write::Put(Table::Meta, DAMAGED_NOTES.into(), notes));
        }
    }
    for (key, json) in store.scan(Table::Page, "draft/").await? {
        if let Some(draft) = convert_draft(&mut change, &json).await? {
            change.writes.push(Write::Put(Table::Page, key, draft));
        }
    }
    change.writes.push(Write::Delete(Table::Meta, NOTES.into()));
    change.commit().await
}
